"""A slot's ranked spans to its typed answers."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from babel import Locale

from rasa_mc.readers import Span
from rasa_mc.slots.kinds import PARSERS
from rasa_mc.slots.kinds.base import Mention
from rasa_mc.slots.limits import broken_limit
from rasa_mc.slots.spec import SlotSpec

WRONG_KIND = "kind"
_SEPARATOR = re.compile(
    r"\s*(?:,(?!\d)\s*(?:and\s+)?|[;&]|\b(?:and|plus)\b|\s\+\s)\s*(?:(?:some|also|the|an?)\s+)?",
    re.I,
)
_SURROUNDINGS = 40


@dataclass(frozen=True)
class Answer(Span):
    """A span with its typed value."""

    value: Any = None
    ambiguous: bool = False  # the words can be read another way, as "03/04" can
    currency: str | None = None
    problem: str | None = None  # WRONG_KIND, or the limit that the value breaks
    items: tuple[Answer, ...] = ()  # a list's members


@dataclass(frozen=True)
class Interpreter:
    """Reads the spans of one message."""

    message: str
    locale: Locale
    now: datetime

    def ranked(self, spec: SlotSpec, spans: Sequence[Span]) -> list[Answer]:
        """Best first. Spans that give one value, like "two" and "two seats", pool their confidence."""
        pooled: dict[str, Answer] = {}
        for span in spans:
            answer = self.typed(spec, span)
            first = pooled.setdefault(repr((answer.value, answer.currency)), answer)
            if first is not answer and answer.problem != WRONG_KIND:
                confidence = min(first.confidence + answer.confidence, 1.0)
                pooled[repr((answer.value, answer.currency))] = replace(
                    first, confidence=confidence
                )
        return sorted(pooled.values(), key=lambda answer: -answer.confidence)

    def typed(self, spec: SlotSpec, span: Span) -> Answer:
        whole = self._single(spec, span)
        if not spec.many:
            return whole
        items = tuple(self._single(spec, part) for part in self._parts(span))
        # A listed value may itself hold "and", as "fish and chips" does.
        if not items or (str(whole.value).casefold() == whole.text.casefold() and spec.values):
            items = (whole,)
        good = tuple(item for item in items if item.problem != WRONG_KIND)
        if not good:
            return replace(whole, value=None, problem=WRONG_KIND)
        return replace(
            whole,
            value=list(dict.fromkeys(item.value for item in good)),
            # A list that lost a member is shown to the user.
            ambiguous=len(good) < len(items) or any(item.ambiguous for item in good),
            problem=next((item.problem for item in good if item.problem), None),
            items=good,
        )

    def _single(self, spec: SlotSpec, span: Span) -> Answer:
        before = self.message[max(span.start - _SURROUNDINGS, 0) : span.start]
        after = self.message[span.end : span.end + _SURROUNDINGS]
        parsed = PARSERS[spec.kind](Mention(span.text, spec, self.locale, self.now, before, after))
        answer = Answer(span.text, span.start, span.end, span.confidence)
        if parsed is None:
            return replace(answer, problem=WRONG_KIND)
        return replace(answer, **vars(parsed), problem=broken_limit(spec, parsed, self.now.date()))

    def _parts(self, span: Span) -> list[Span]:
        cuts = [
            at
            for match in _SEPARATOR.finditer(self.message, span.start, span.end)
            for at in match.span()
        ]
        edges = [span.start, *cuts, span.end]
        return [
            Span(self.message[start:end], start, end, span.confidence)
            for start, end in zip(edges[::2], edges[1::2], strict=True)
            if start < end
        ]
