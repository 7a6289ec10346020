"""What one message amounts to. The extractor writes it, and the policy acts on it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

Act = Literal["yes", "no", "cancel", "start_over", "skip", "wrong", "too_long"]
Verdict = Literal["accept", "confirm", "refuse"]


@dataclass(frozen=True)
class Proposal:
    """A value for a slot. For a list slot it is the whole new list."""

    slot: str
    value: Any
    words: str
    verdict: Verdict
    confidence: float = 1.0
    ambiguous: bool = False
    problem: str | None = None  # the limit that a refused value breaks


@dataclass(frozen=True)
class Heard:
    act: Act | None = None
    named: str | None = None  # the slot that is said to be wrong
    token: str | None = None  # of the question whose button was pressed
    proposals: list[Proposal] = field(default_factory=list)
    before: dict[str, Any] = field(default_factory=dict)  # the form's values before the message
    confidences: dict[str, float] = field(default_factory=dict)

    @classmethod
    def from_json(cls, content: Mapping[str, Any]) -> Heard:
        return cls(**{**content, "proposals": [Proposal(**each) for each in content["proposals"]]})
