"""Span scores. F1 is the mean over slots, ignoring spaces and `.,!?` at a span's ends."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from statistics import fmean
from typing import Literal

from rasa_mc.training.examples import Offsets

Match = Literal["exact", "overlaps", "right"]
_IGNORED = " \t\n.,!?"


@dataclass(frozen=True)
class Outcome:
    """One slot in one message."""

    slot: str
    text: str
    expected: Offsets | None
    found: Offsets | None
    confidence: float = 0.0
    same_value: bool = False  # the spans may differ, as "two" and "two seats" do
    ambiguous: bool = False

    @property
    def right(self) -> bool:
        return self.same_value or self.exact

    @property
    def exact(self) -> bool:
        return self._trimmed(self.expected) == self._trimmed(self.found)

    @property
    def overlaps(self) -> bool:
        if not self.expected or not self.found:
            return self.exact
        return self.found[0] < self.expected[1] and self.expected[0] < self.found[1]

    def words(self, span: Offsets | None) -> str | None:
        return self.text[slice(*span)] if span else None

    def _trimmed(self, span: Offsets | None) -> Offsets | None:
        if span is None:
            return None
        words = self.text[slice(*span)]
        start = span[0] + len(words) - len(words.lstrip(_IGNORED))
        return start, start + len(words.strip(_IGNORED))


@dataclass(frozen=True)
class Score:
    precision: float
    recall: float
    f1: float
    support: int


@dataclass(frozen=True)
class Tradeoff:
    threshold: float
    confirmed: float  # percentage of the values found
    accuracy: float  # percentage of the values accepted


def tradeoff(outcomes: Iterable[Outcome], threshold: float) -> Tradeoff:
    found = [outcome for outcome in outcomes if outcome.found]
    accepted = [each.right for each in found if each.confidence >= threshold and not each.ambiguous]
    confirmed = 1 - len(accepted) / len(found) if found else 0.0
    return Tradeoff(threshold, 100 * confirmed, 100 * fmean(accepted or [True]))


def slot_scores(outcomes: Iterable[Outcome], *, match: Match = "exact") -> dict[str, Score]:
    """Percentages for each slot that is expected or found at least once."""
    by_slot = defaultdict(list)
    for outcome in outcomes:
        if outcome.expected or outcome.found:
            by_slot[outcome.slot].append(outcome)
    scores = {}
    for slot, each in sorted(by_slot.items()):
        right = 100 * sum(getattr(outcome, match) for outcome in each)
        found = sum(outcome.found is not None for outcome in each)
        expected = sum(outcome.expected is not None for outcome in each)
        scores[slot] = Score(
            right / max(found, 1),
            right / max(expected, 1),
            2 * right / (found + expected),
            expected,
        )
    return scores


def mean_f1(outcomes: Iterable[Outcome], *, match: Match = "exact") -> float:
    """The mean over the slots that have an expected value somewhere."""
    scores = slot_scores(outcomes, match=match).values()
    return fmean([score.f1 for score in scores if score.support] or [0.0])
