"""What every reader offers."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Span:
    """`passage[start:end]`, with the probability that it is the answer."""

    text: str
    start: int
    end: int
    confidence: float

    def overlaps(self, other: Span) -> bool:
        return self.start < other.end and other.start < self.end


class Reader(ABC):
    language: str | None = None  # None if unknown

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
