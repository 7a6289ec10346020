"""Transformer layers over sequences laid end to end, so that padding costs nothing."""

from __future__ import annotations

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional as F

MASKED = -1e4
NORM_EPSILON = 1e-12


def hide(scores: Tensor, real: Tensor) -> Tensor:
    """Scores that a softmax gives no weight to, where `real` is false."""
    return scores + torch.where(real, 0.0, MASKED).to(scores.dtype)


class Layout(NamedTuple):
    """Where each sequence lies among the rows of a [tokens, width] tensor."""

    rows: Tensor  # [sequences, longest]
    real: Tensor  # [sequences, longest]
    cells: Tensor  # [tokens]: each row's place in the flattened grid

    def pad(self, flat: Tensor) -> Tensor:
        return F.embedding(self.rows, flat)


class Memory(NamedTuple):
    """What attention looks at."""

    keys: Tensor  # [sequences, heads, tokens, head width]
    values: Tensor
    real: Tensor | None  # [sequences, tokens]; None if nothing is padded

    def select(self, sequences: Tensor) -> Memory:
        real = None if self.real is None else self.real[sequences]
        return Memory(
            self.keys.index_select(0, sequences), self.values.index_select(0, sequences), real
        )

    def scores(self, queries: Tensor) -> Tensor:
        scores = queries @ self.keys.transpose(2, 3)
        return scores if self.real is None else hide(scores, self.real[:, None, None])


def attend(queries: Tensor, own: Memory, other: Memory | None) -> Tensor:
    """One softmax over both memories. A single `other` sequence is shared without a copy."""
    if other is None:
        return own.scores(queries).softmax(-1) @ own.values
    weights = torch.cat([own.scores(queries), other.scores(queries)], -1).softmax(-1)
    split = own.keys.shape[2]
    return weights[..., :split] @ own.values + weights[..., split:] @ other.values


class EncoderLayer(nn.Module):
    """A BERT layer whose tokens may also attend to another sequence."""

    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.width, self.heads, self.head_width = width, heads, width // heads
        self.qkv = nn.Linear(width, 3 * width)
        self.attention_out = nn.Linear(width, width)
        self.attention_norm = nn.LayerNorm(width, NORM_EPSILON)
        self.expand = nn.Linear(width, 4 * width)
        self.contract = nn.Linear(4 * width, width)
        self.output_norm = nn.LayerNorm(width, NORM_EPSILON)

    def forward(
        self,
        states: Tensor,
        layout: Layout | None,
        other: Memory | None = None,
        first_only: bool = False,
    ) -> tuple[Tensor, Memory]:
        """New states (each sequence's first alone if `first_only`), and this layer's memory.

        Without a layout, `states` is one sequence.
        """
        projected = self.qkv(states)
        padded = layout.pad(projected) if layout else projected[None]
        by_head = padded.reshape(padded.shape[0], -1, 3 * self.heads, self.head_width)
        queries, keys, values = by_head.transpose(1, 2).split(self.heads, 1)
        queries = queries * self.head_width**-0.5
        own = Memory(keys, values, layout.real if layout else None)
        if layout and first_only:
            states = states.index_select(0, layout.rows[:, 0])
            attended = attend(queries[:, :, :1], own, other).reshape(-1, self.width)
        else:
            attended = attend(queries, own, other).transpose(1, 2).reshape(-1, self.width)
            attended = attended.index_select(0, layout.cells) if layout else attended
        states = self.attention_norm(states + self.attention_out(attended))
        return self.output_norm(states + self.contract(F.gelu(self.expand(states)))), own
