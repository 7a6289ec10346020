"""Types of command-line arguments."""

from __future__ import annotations

import math
from argparse import ArgumentTypeError
from collections.abc import Callable


def within(kind: type[float], least: float, most: float = math.inf) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not (least <= kind(text) <= most and math.isfinite(kind(text))):
            limit = f"at least {least:g}" if most == math.inf else f"from {least:g} to {most:g}"
            raise ArgumentTypeError(f"it must be {limit}, not {text}")
        return kind(text)

    return number


COUNT = within(int, 1)
