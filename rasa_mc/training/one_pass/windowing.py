"""Examples cut to the length that the one-pass reader takes in."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from tokenizers import Tokenizer

from rasa_mc.readers.encoding import WINDOW_TOKENS, tokenize
from rasa_mc.readers.windows import windows
from rasa_mc.training.examples import Example, Offsets


def windowed(example: Example, tokenizer: Tokenizer) -> Iterator[Example]:
    """The windows that hold its spans, or all of them if it has none."""
    tokens = tokenize(tokenizer, example.text)
    if len(tokens) <= WINDOW_TOKENS:
        yield example
        return
    parts = list(windows(tokens, example.text, WINDOW_TOKENS))
    places = [(int(part.offsets[0, 0]), int(part.offsets[-1, 1])) for part in parts]
    for span in example.spans.values():
        if not any(_holds(place, span) for place in places):  # it crosses a cut
            first = max(int(tokens.offsets[:, 1].searchsorted(span[0])) - WINDOW_TOKENS // 4, 0)
            around = tokens.offsets[first : first + WINDOW_TOKENS]
            places.append((int(around[0, 0]), int(around[-1, 1])))
    for start, end in places:
        spans = {
            slot: (span[0] - start, span[1] - start)
            for slot, span in example.spans.items()
            if _holds((start, end), span)
        }
        elsewhere = example.spans.keys() - spans.keys()
        questions = {
            slot: each for slot, each in example.questions.items() if slot not in elsewhere
        }
        if spans or not example.spans:
            yield replace(example, text=example.text[start:end], spans=spans, questions=questions)


def _holds(outer: Offsets, inner: Offsets) -> bool:
    return outer[0] <= inner[0] and inner[1] <= outer[1]
