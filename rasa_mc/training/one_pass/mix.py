"""What the shipped reader trains on, and in what shares."""

from __future__ import annotations

import random
import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from rasa_mc.training.corpora import sgd, squad, tagged
from rasa_mc.training.examples import Example, sample_questions
from rasa_mc.training.generator.business import load_businesses
from rasa_mc.training.generator.messages import MessageGenerator
from rasa_mc.training.generator.noise import roughen
from rasa_mc.training.generator.values import MAKERS

Source = Callable[[random.Random], Example]

PUBLIC_SHARES = {"sgd": 45, "squad": 25, "multidogo": 10, "snips": 8, "multiwoz": 6, "slurp": 6}
CHAT_SHARES = {
    "generated": 68,
    "sgd": 10,
    "squad": 10,
    "multidogo": 4,
    "snips": 3,
    "multiwoz": 2,
    "slurp": 3,
}

# The public corpora draw on few values, so some are swapped for made-up ones of the same kind.
_SWAPS = {
    "date": re.compile(r"(\bdate|_date|Day)$"),
    "time": re.compile(r"(\btime|_time|Time|Leave|Arrive)$"),
    "city": re.compile(r"city"),
    "money": re.compile(r"\.amount$"),
}
_SHARE_WITHOUT_VALUES = 0.25


def load_sources(data: Path) -> dict[str, Source]:
    return {
        "generated": MessageGenerator(load_businesses("businesses")).draw,
        "sgd": _corpus(sgd.read(data, "train", for_training=True)),
        "squad": _corpus(squad.read(data)),
        "multidogo": _corpus(tagged.multidogo(data)),
        "multiwoz": _corpus(tagged.multiwoz(data)),
        "snips": _corpus(tagged.snips(data)),
        "slurp": _corpus(tagged.slurp(data)),
    }


def draw(
    sources: Mapping[str, Source], shares: Mapping[str, int], count: int, rng: random.Random
) -> list[Example]:
    names = rng.choices(list(shares), list(shares.values()), k=count)
    return [sample_questions(sources[name](rng), rng) for name in names]


def _corpus(examples: Iterable[Example]) -> Source:
    with_values: list[Example] = []
    without: list[Example] = []
    for example in examples:
        (with_values if example.spans else without).append(example)

    def source(rng: random.Random) -> Example:
        example = rng.choice(
            without if without and rng.random() < _SHARE_WITHOUT_VALUES else with_values
        )
        if rng.random() < 0.4:
            example = example.rewritten(
                (_swapped(text, slot, rng) if slot else text, slot)
                for text, slot in example.pieces()
            )
        return roughen(example, rng)

    return source


def _swapped(text: str, slot: str, rng: random.Random) -> str:
    makers = [maker for maker, pattern in _SWAPS.items() if pattern.search(slot)]
    return MAKERS[makers[0]](rng) if makers and " " not in slot else text
