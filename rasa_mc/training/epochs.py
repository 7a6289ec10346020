"""Passes over a data set, in batches of about one length."""

from __future__ import annotations

import itertools
import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypeVar

T = TypeVar("T")
U = TypeVar("U")
_BATCHES_PER_POOL = 50


@dataclass(frozen=True)
class Epochs:
    steps: int
    batch_size: int
    seed: int

    def batches(
        self,
        items: Sequence[T],
        prepare: Callable[[T, float, random.Random], U],
        length: Callable[[U], Any],
        step: int,
    ) -> Iterator[list[U]]:
        """The batches from `step` on. `prepare` is told what share of the run is done."""

        @lru_cache(2)
        def shuffled(epoch: int) -> list[T]:
            return random.Random(f"{self.seed}/epoch {epoch}").sample(items, len(items))

        size = self.batch_size
        # A pool within one epoch cannot fill a batch with copies of one item.
        per_pool = max(1, min(_BATCHES_PER_POOL, len(items) // size))

        def pool(index: int, rng: random.Random) -> list[list[U]]:
            places = range(index * per_pool * size, (index + 1) * per_pool * size)
            drawn = [shuffled(at // len(items))[at % len(items)] for at in places]
            done = index * per_pool / self.steps
            ready = sorted((prepare(item, done, rng) for item in drawn), key=length)
            batches = [ready[at : at + size] for at in range(0, len(ready), size)]
            rng.shuffle(batches)
            return batches

        return from_pools(pool, per_pool, str(self.seed), step)


def from_pools(
    pool: Callable[[int, random.Random], list[T]], per_pool: int, seed: str, step: int
) -> Iterator[T]:
    """The batches from `step` on. Each pool has its own seed, so a run can resume anywhere."""
    first, skip = divmod(step, per_pool)
    for index in itertools.count(first):
        yield from pool(index, random.Random(f"{seed}/{index}"))[skip if index == first else 0 :]
