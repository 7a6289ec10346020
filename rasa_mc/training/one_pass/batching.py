"""Examples to tensors for the one-pass network."""

from __future__ import annotations

import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
import torch
from tokenizers import Tokenizer

from rasa_mc.networks.layers import Layout
from rasa_mc.networks.one_pass import Batch
from rasa_mc.readers.encoding import (
    WINDOW_TOKENS,
    Bools,
    Ints,
    Tokens,
    candidate_spans,
    heeded,
    padding_layout,
    passage_features,
    question_features,
    tokenize,
)
from rasa_mc.training.examples import Example, Offsets

# The CPU compiles a matrix kernel for each new shape, so token counts are rounded up.
_ROW_MULTIPLE = 64


@dataclass(frozen=True)
class Encoded:
    passage: Ints
    answer_rows: Ints
    candidates: Bools
    questions: list[tuple[Ints, Bools]]  # features, and which of them are heeded
    answers: list[tuple[int, int]]


class Batcher:
    def __init__(self, tokenizer: Tokenizer, idle_tokens: Sequence[str] = ()) -> None:
        self._tokenizer, self._idle_tokens = tokenizer, idle_tokens
        self._question = cache(self._encode_question)

    def batches(self, examples: Sequence[Example], size: int, rng: random.Random) -> list[Batch]:
        """Shuffled batches of passages of about one length. A slot's first wording is used."""
        encoded = [each for each in map(self._encode, examples) if each.questions]
        # The jitter keeps a batch from holding one corpus alone.
        encoded.sort(key=lambda each: len(each.passage) * rng.uniform(0.6, 1.4))
        batches = [_collate(encoded[at : at + size]) for at in range(0, len(encoded), size)]
        rng.shuffle(batches)
        return batches

    def can_learn(self, example: Example) -> bool:
        """Whether each of its spans is one that the network can point at."""
        return len(self._encode(example).questions) == len(example.questions)

    def _encode_question(self, text: str) -> tuple[Ints, Bools]:
        features = question_features(tokenize(self._tokenizer, text))
        return features, heeded(self._tokenizer, features, self._idle_tokens)

    def _encode(self, example: Example) -> Encoded:
        message = tokenize(self._tokenizer, example.text)[:WINDOW_TOKENS]
        passage, answer_rows = passage_features(tokenize(self._tokenizer, example.prompt), message)
        candidates = candidate_spans(message.word_edges)
        questions, answers = [], []
        for slot, wordings in example.questions.items():
            answer = _positions(message, example.spans[slot]) if slot in example.spans else (0, 0)
            if answer is not None and candidates[answer]:
                questions.append(self._question(wordings[0]))
                answers.append(answer)
        return Encoded(passage, answer_rows, candidates, questions, answers)


def _positions(message: Tokens, span: Offsets) -> tuple[int, int] | None:
    inside = np.flatnonzero((message.offsets[:, 1] > span[0]) & (message.offsets[:, 0] < span[1]))
    if not len(inside) or message.offsets[inside[-1], 1] < span[1]:
        return None
    return int(inside[0]) + 1, int(inside[-1]) + 1


def _pack(sequences: Sequence[Ints]) -> tuple[torch.Tensor, Layout]:
    rows, real, cells = padding_layout([len(sequence) for sequence in sequences])
    spare = (0, -len(cells) % _ROW_MULTIPLE)
    features = np.pad(np.concatenate(sequences), (spare, (0, 0)))
    layout = Layout(*map(torch.from_numpy, (rows, real, np.pad(cells, spare))))
    return torch.from_numpy(features), layout


def _collate(encoded: Sequence[Encoded]) -> Batch:
    passages, passage_layout = _pack([each.passage for each in encoded])
    longest = max(len(each.answer_rows) for each in encoded)
    answer_rows = np.zeros((len(encoded), longest), np.int64)
    candidates = np.zeros((len(encoded), longest, longest), np.bool_)
    for index, each in enumerate(encoded):
        size = len(each.answer_rows)
        answer_rows[index, :size] = each.answer_rows
        candidates[index, :size, :size] = each.candidates
    questions, flags = zip(*(asked for each in encoded for asked in each.questions), strict=True)
    ends = np.cumsum([each.sum() for each in flags])
    heeded_rows, heeded_layout = _pack(np.split(np.argwhere(np.concatenate(flags)), ends[:-1]))
    return Batch(
        passages,
        passage_layout,
        torch.from_numpy(answer_rows) + passage_layout.rows[:, :1],
        torch.from_numpy(candidates),
        *_pack(questions),
        heeded_rows[:, 0],
        heeded_layout,
        torch.tensor([index for index, each in enumerate(encoded) for _ in each.questions]),
        torch.tensor([answer for each in encoded for answer in each.answers]),
    )
