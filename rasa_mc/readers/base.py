"""What every reader offers."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

CANDIDATES = 20  # enough spans to judge `abstains` by
_SURROGATE = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True)
class Span:
    """`passage[start:end]`, with the probability that it is the answer."""

    text: str
    start: int
    end: int
    confidence: float

    def overlaps(self, other: Span) -> bool:
        return self.start < other.end and other.start < self.end


def whole_characters(text: str) -> str:
    """Half an emoji is valid JSON, but no tokenizer takes it. The offsets stay the same."""
    return _SURROGATE.sub(" ", text)


def abstains(spans: Sequence[Span]) -> bool:
    """Whether the probability that the ranked spans leave over outweighs the best of them."""
    return not spans or 1 - sum(span.confidence for span in spans) > spans[0].confidence


@dataclass(frozen=True)
class Attention:
    """`weights[row][column]`: how much each row, such as a question word, attends to a column."""

    rows: list[str]
    columns: list[list[int]]  # the start and end of each word or sentence in the passage
    weights: list[list[float]]


class Reader(ABC):
    language: str | None = None  # None if unknown
    extractive = True  # whether every answer is a span of the passage

    @abstractmethod
    def read(
        self,
        questions: Sequence[str],
        passage: str,
        *,
        prompt: str = "",
        top: int = 5,
        floor: float = 0.0,
    ) -> list[list[Span]]:
        """For each question, at most `top` spans with a confidence above `floor`, best first.

        `prompt` is the bot's message that the passage replies to.
        """

    @abstractmethod
    def save(self, folder: Path) -> None:
        """Write a folder that `load_reader` opens."""

    def prepare(self, questions: Sequence[str]) -> None:  # noqa: B027 (optional to override)
        """Do ahead of time whatever depends on the questions alone."""

    def answer(self, question: str, passage: str, *, top: int = 10) -> list[Span]:
        """The likeliest answers, best first."""
        return self.read([question], passage, top=top)[0]

    def answer_all(self, pairs: Sequence[tuple[str, str]], *, top: int = 10) -> list[list[Span]]:
        """`answer` for each question and passage."""
        return [self.answer(question, passage, top=top) for question, passage in pairs]

    def attention(self, question: str, passage: str, near: int = 0) -> Attention | None:
        """The attention within the window that holds the offset `near`, if the reader shows it."""
        return None
