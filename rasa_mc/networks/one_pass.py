"""The one-pass reader: the message is encoded once, and each question then attends to it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor, nn

from rasa_mc.networks.layers import MASKED, NORM_EPSILON, EncoderLayer, Layout

SHAPES = 6  # three kinds of case, each with and without a space before the token


@dataclass(frozen=True)
class OnePassConfig:
    vocabulary: int = 30522
    positions: int = 512
    width: int = 384
    heads: int = 12
    layers: int = 6
    layers_apart: int = 3  # a question passes these alone, so they are run once per question
    pointer_width: int = 128


class Batch(NamedTuple):
    passage_features: Tensor  # [passage tokens, 4]
    passage_layout: Layout
    answer_rows: Tensor  # [passages, answer positions]: rows of the passage tokens
    candidates: Tensor  # [passages, answer positions, answer positions]
    question_features: Tensor  # [question tokens, 4]
    question_layout: Layout
    heeded_rows: Tensor  # [heeded tokens]: the question tokens that go on to the upper layers
    heeded_layout: Layout
    owners: Tensor  # [questions]: the passage that each is asked of
    answers: Tensor  # [questions, 2]: first and last answer position, inclusive; 0 for none


class OnePassNetwork(nn.Module):
    def __init__(self, config: OnePassConfig) -> None:
        super().__init__()
        self.config = config
        width = config.width
        self.words = nn.Embedding(config.vocabulary, width).requires_grad_(False)
        self.positions = nn.Embedding(config.positions, width)
        self.segments = nn.Embedding(2, width)
        self.shapes = nn.Embedding.from_pretrained(torch.zeros(SHAPES, width), freeze=False)
        self.embedding_norm = nn.LayerNorm(width, NORM_EPSILON)
        self.layers = nn.ModuleList(EncoderLayer(width, config.heads) for _ in range(config.layers))
        self.passage_head, self.question_head = (
            nn.Sequential(
                nn.Linear(width, width), nn.GELU(), nn.Linear(width, 2 * config.pointer_width)
            )
            for _ in range(2)
        )

    def encode_apart(self, features: Tensor, layout: Layout | None) -> Tensor:
        """The lower layers, in which passages and questions see only themselves."""
        tables = (self.words, self.positions, self.segments, self.shapes)
        word, position, segment, shape = (table(features[:, i]) for i, table in enumerate(tables))
        states: Tensor = self.embedding_norm(word + position + segment + shape)
        for layer in self.layers[: self.config.layers_apart]:
            states, _ = layer(states, layout)
        return states

    def point(
        self,
        passages: Tensor,
        passage_layout: Layout | None,
        answer_rows: Tensor,
        questions: Tensor,
        question_layout: Layout,
        owners: Tensor | None = None,
    ) -> Tensor:
        """The upper layers and the pointers: [questions, 2, answer positions] start and end logits.

        Without `owners` there is one passage, which every question is asked of.
        """
        for layer in self.layers[self.config.layers_apart :]:
            passages, memory = layer(passages, passage_layout)
            seen = memory if owners is None else memory.select(owners)
            questions, _ = layer(questions, question_layout, seen, layer is self.layers[-1])
        pointer_width = self.config.pointer_width
        keys = (
            self.passage_head(passages).view(-1, 2, pointer_width)[answer_rows].permute(0, 2, 3, 1)
        )
        if owners is not None:
            keys = keys.index_select(0, owners)
        queries = self.question_head(questions).view(-1, 2, 1, pointer_width)
        with torch.autocast(keys.device.type, enabled=False):
            logits: Tensor = (queries.float() @ keys.float())[:, :, 0] * (4 * pointer_width**-0.5)
        return logits

    def forward(self, batch: Batch) -> Tensor:
        questions = self.encode_apart(batch.question_features, batch.question_layout)
        return self.point(
            self.encode_apart(batch.passage_features, batch.passage_layout),
            batch.passage_layout,
            batch.answer_rows,
            questions.index_select(0, batch.heeded_rows),
            batch.heeded_layout,
            batch.owners,
        )


def span_log_probabilities(logits: Tensor, batch: Batch) -> Tensor:
    """[questions, start, end]: one distribution over every possible span and "no answer"."""
    scores = logits[:, 0, :, None] + logits[:, 1, None, :]
    scores = scores.masked_fill(~batch.candidates[batch.owners], MASKED)
    return scores.flatten(1).log_softmax(-1).view_as(scores)


def span_loss(network: nn.Module, batch: Batch) -> Tensor:
    log_probabilities = span_log_probabilities(network(batch), batch)
    first, last = batch.answers.unbind(1)
    return -log_probabilities[torch.arange(len(first)), first, last].mean()
