"""The labelled message that every corpus is read into."""

from __future__ import annotations

import random
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

ABSENT_SLOTS = "absent_slots"  # in the metadata of a Rasa NLU example: its `rivals`

Offsets = tuple[int, int]
Piece = tuple[str, str | None]  # text, and the slot that it answers


@dataclass(frozen=True)
class Example:
    """A message. A slot in `questions` and not in `spans` has no answer in it."""

    text: str
    spans: Mapping[str, Offsets]
    questions: Mapping[str, Sequence[str]]  # each slot's wordings
    prompt: str = ""  # the bot's last message; without one, the requested slots' questions
    requested: tuple[str, ...] = ()
    rivals: tuple[str, ...] = ()  # absent slots that are easily mistaken for present ones

    @property
    def group(self) -> str:
        """The service or trade, where slots are named `group.slot`."""
        return next(iter(self.questions), "").partition(".")[0]

    def context(self) -> str:
        return self.prompt or " ".join(self.questions[slot][0] for slot in self.requested)

    def renamed(self, prefix: str) -> Example:
        return Example(
            self.text,
            {prefix + slot: span for slot, span in self.spans.items()},
            {prefix + slot: wordings for slot, wordings in self.questions.items()},
            self.prompt,
            tuple(prefix + slot for slot in self.requested),
        )

    def pieces(self) -> list[Piece]:
        """The text cut at its spans. Of two overlapping spans the first is kept."""
        pieces: list[Piece] = []
        position = 0
        for slot, (start, end) in sorted(self.spans.items(), key=lambda item: item[1]):
            if start >= position:
                pieces += [(self.text[position:start], None), (self.text[start:end], slot)]
                position = end
        return [*pieces, (self.text[position:], None)]

    def rewritten(self, pieces: Iterable[Piece]) -> Example:
        text, spans = join(pieces)
        lost = self.spans.keys() - spans.keys()
        questions = {slot: asked for slot, asked in self.questions.items() if slot not in lost}
        return replace(self, text=text, spans=spans, questions=questions)


def join(pieces: Iterable[Piece]) -> tuple[str, dict[str, Offsets]]:
    """The pieces' text, and each slot's first span in it."""
    text = ""
    spans: dict[str, Offsets] = {}
    for piece, slot in pieces:
        if slot and piece.strip():
            start = len(text) + len(piece) - len(piece.lstrip())
            spans.setdefault(slot, (start, start + len(piece.strip())))
        text += piece
    return text, spans


def sample_questions(example: Example, rng: random.Random) -> Example:
    """Keep the answered slots and a few absent ones, with one wording each."""
    absent = [slot for slot in example.questions if slot not in example.spans]
    rng.shuffle(absent)
    tempting = {*example.requested, *example.rivals}
    absent.sort(key=lambda slot: not (slot in tempting and rng.random() < 0.8))
    slots = [*example.spans, *absent[: rng.randint(1, 3) + (not example.spans)]]
    questions = {slot: [rng.choice(example.questions[slot])] for slot in slots}
    # A bot often asks in the very words that the reader is given, but not always.
    asked = [
        rng.choice(
            (questions if slot in questions and rng.random() < 0.6 else example.questions)[slot]
        )
        for slot in example.requested
        if slot in example.questions
    ]
    return replace(example, questions=questions, prompt=example.prompt or " ".join(asked))
