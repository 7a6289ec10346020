"""Start and end logits to ranked spans."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rasa_mc.readers.base import Span
from rasa_mc.readers.encoding import Ints, Tokens, candidate_spans


def span_probabilities(
    logits: NDArray[np.floating[Any]], tokens: Tokens
) -> tuple[NDArray[np.floating[Any]], Ints]:
    """[questions, spans] probabilities, and each span's start and end in the passage.

    `logits` is [questions, 2, 1 + tokens]; position 0 is "no answer". One softmax covers that and
    every possible span, as in training.
    """
    firsts, lasts = np.nonzero(candidate_spans(tokens.word_edges))
    scores = logits[:, 0, firsts] + logits[:, 1, lasts]
    weights = np.exp(scores - scores.max(1, keepdims=True))
    offsets = np.stack([tokens.offsets[firsts[1:] - 1, 0], tokens.offsets[lasts[1:] - 1, 1]], 1)
    return (weights / weights.sum(1, keepdims=True))[:, 1:], offsets


def decode(
    logits: NDArray[np.float32], tokens: Tokens, passage: str, *, top: int, floor: float
) -> list[list[Span]]:
    probabilities, offsets = span_probabilities(logits, tokens)
    ranked: list[list[Span]] = [[] for _ in logits]
    for question in np.flatnonzero(probabilities.max(1, initial=0) > floor):
        ranked[question] = rank(probabilities[question], offsets, passage, top=top, floor=floor)
    return ranked


def rank(
    probabilities: NDArray[np.floating[Any]], offsets: Ints, passage: str, *, top: int, floor: float
) -> list[Span]:
    likely = np.flatnonzero(probabilities > floor)
    spans = []
    for index in likely[np.argsort(-probabilities[likely])[:top]]:
        start, end = offsets[index].tolist()
        spans.append(Span(passage[start:end], start, end, float(probabilities[index])))
    return spans


def merge(windows: Iterable[list[Span]], top: int) -> list[Span]:
    """One question's spans from several windows, each span once at its highest confidence."""
    best: dict[tuple[int, int], Span] = {}
    for span in sorted((span for spans in windows for span in spans), key=lambda s: -s.confidence):
        best.setdefault((span.start, span.end), span)
    return list(best.values())[:top]
