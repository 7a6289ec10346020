"""Cutting a long passage into pieces of the length that a reader was trained on."""

from __future__ import annotations

from collections.abc import Iterator

from rasa_mc.readers.encoding import Tokens

_OVERLAP = 20


def windows(tokens: Tokens, passage: str, size: int) -> Iterator[Tokens]:
    """Whole sentences where possible. A cut inside a sentence overlaps, to keep values whole."""
    start = 0
    while len(tokens) - start > size:
        cuts = range(start + size, start + size // 4, -1)
        cut = next((at for at in cuts if _starts_sentence(tokens, passage, at)), None)
        yield tokens[start : cut or start + size]
        start = cut or start + size - _OVERLAP
    if len(tokens):
        yield tokens[start:]


def sentence_starts(tokens: Tokens, passage: str) -> list[int]:
    later = range(1, len(tokens))
    return [0, *(index for index in later if _starts_sentence(tokens, passage, index))]


def _starts_sentence(tokens: Tokens, passage: str, index: int) -> bool:
    end, start = tokens.offsets[index - 1, 1], tokens.offsets[index, 0]
    if "\n" in passage[end:start]:
        return True
    # A full stop after a short word may only end an abbreviation, as in "St. Louis" or "5 p.m."
    word = passage[max(end - 5, 0) : end - 1]
    stop = passage[end - 1] in "?!" or (passage[end - 1] == "." and word.isalnum())
    return bool(stop and start > end)
