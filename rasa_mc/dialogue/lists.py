"""Adding to and removing from a list slot."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

_REMOVAL = (
    r"\b(?:remove|delete|drop|lose|take (?:off|out|away)|leave (?:off|out)|no(?: more)?|not"
    r"|without|hold|skip|cancel|minus|instead of|rather than|swap|replace|change|get rid of"
    r"|(?:don'?t|do not) (?:want|need|like))"
    r"(?: (?:the|any|my|a|an))? (?:(?:\w+ )?\w+(?:,| and| or) (?:the )?(?=\w))?"
)
_ADDITION = re.compile(r"\b(add|also|too|as well|plus|extra|throw in)\b|^and\b", re.I)
_REPLACEMENT = re.compile(
    r"\b(only|just|instead|make (it|that)|change (it|that|them) to|should be)\b", re.I
)


def is_removed(item: Any, text: str) -> bool:
    word = rf"{re.escape(str(item).removesuffix('s'))}(?:e?s)?(?!\w)"
    for match in re.finditer(
        rf"({_REMOVAL}){word}|\b(?:take|leave) (?:the )?{word} (?:off|out)\b", text, re.I
    ):
        # "not ham, olives" corrects; only "and" or "or" carries a removal on to the next item.
        if "," not in (match[1] or ""):
            return True
    return False


def edited(current: Sequence[Any], mentioned: Sequence[Any], text: str) -> list[Any]:
    """The list after a message that mentions these items."""
    kept = [item for item in current if not is_removed(item, text)]
    wanted = [item for item in mentioned if not is_removed(item, text)]
    if (
        wanted
        and len(kept) == len(current)
        and _REPLACEMENT.search(text)
        and not _ADDITION.search(text)
    ):
        return wanted
    present = {str(item).casefold() for item in kept}
    return kept + [item for item in wanted if str(item).casefold() not in present]


def is_addition(text: str) -> bool:
    return bool(_ADDITION.search(text))
