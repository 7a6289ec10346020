"""Adapting a one-pass reader to a bot's annotated examples."""

from __future__ import annotations

import itertools
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from rasa_mc.errors import ConfigError
from rasa_mc.networks.one_pass import Batch, OnePassNetwork, span_loss
from rasa_mc.readers import Reader
from rasa_mc.readers.one_pass import OnePassReader
from rasa_mc.training.examples import Example, sample_questions
from rasa_mc.training.generator.business import load_businesses
from rasa_mc.training.generator.messages import MessageGenerator
from rasa_mc.training.generator.noise import roughen
from rasa_mc.training.one_pass.batching import Batcher
from rasa_mc.training.one_pass.export import export, load_network
from rasa_mc.training.one_pass.windowing import windowed
from rasa_mc.training.trainer import train
from rasa_mc.training.updates import Schedule

_BATCH_SIZE, _BATCHES_PER_POOL = 20, 16
_REHEARSAL_SHARE = 0.2  # generated messages, which keep the reader good at other slots
_LEARNING_RATE = 1e-4
_FEWEST_STEPS = 24
_SURE = 0.9


def finetune(reader: Reader, examples: Sequence[Example], folder: Path) -> None:
    """Write the adapted reader to `folder`."""
    reader = tunable(reader)
    annotated = {slot for example in examples for slot in example.spans}
    if not annotated and not any(example.rivals for example in examples):
        raise ConfigError(
            "`finetune: true` needs annotated examples, such as `- fly to [Rome](destination)`, "
            "and none names a slot that is read. Add some, or remove the option."
        )
    own = [_completed(example, annotated, reader) for example in examples]
    own = [example for example in own if example.questions]
    network = load_network(reader)
    tune(network, reader, own, 0)
    export(network, reader.tokenizer, folder, like=reader.manifest)


def tunable(reader: Reader) -> OnePassReader:
    if not isinstance(reader, OnePassReader):
        raise ConfigError(
            "Fine-tuning works on the default reader and others like it. Train another reader "
            "with `rasa-mc train` or with its own tools, and name its folder in `reader:`."
        )
    return reader


def tune(
    network: OnePassNetwork, reader: OnePassReader, own: Sequence[Example], seed: int, **run: Any
) -> None:
    """`run` holds options of `train`."""
    own = [part for example in own for part in windowed(example, reader.tokenizer)]
    if not own:
        raise ConfigError("None of the examples has anything that the reader can learn.")
    # About 20 passes over 128 examples, and 5 over 8,000.
    steps = max(_FEWEST_STEPS, round(8 * len(own) ** 0.63))
    batches = _batches(own, Batcher(reader.tokenizer, reader.manifest.idle_tokens), seed)
    schedule = Schedule(steps, _LEARNING_RATE, seed=seed)
    stream = [lambda step: itertools.islice(batches, step, None)]
    train(network, span_loss, stream, schedule, label="Tuning", **run)


def _completed(example: Example, annotated: set[str], reader: Reader) -> Example:
    """Keep a missing annotation from teaching "no answer" where it only means "not annotated".

    That is so for a slot that no example annotates, and for an example written for its intent
    alone. There the reader's own sure answer is kept, or the slot is left out.
    """
    unsure = [
        slot
        for slot in example.questions
        if (slot not in annotated or not example.spans) and slot not in example.rivals
    ]
    found = reader.read(
        [example.questions[slot][0] for slot in unsure],
        example.text,
        prompt=example.context(),
        top=1,
        floor=1 - _SURE,
    )
    spans, questions = dict(example.spans), dict(example.questions)
    for slot, ranked in zip(unsure, found, strict=True):
        if not ranked:
            continue
        best = ranked[0]
        free = all(best.end <= start or end <= best.start for start, end in spans.values())
        if slot in annotated:
            if best.confidence >= _SURE:
                del questions[slot]
        elif best.confidence >= _SURE and free:
            spans[slot] = (best.start, best.end)
        else:
            del questions[slot]
    return replace(example, spans=spans, questions=questions)


def _batches(own: Sequence[Example], batcher: Batcher, seed: int) -> Iterator[Batch]:
    rng = random.Random(seed)
    generator = MessageGenerator(load_businesses("businesses"))
    values = defaultdict(list)
    for example in own:
        for slot, (start, end) in example.spans.items():
            values[slot].append(example.text[start:end])
    shuffled = itertools.chain.from_iterable(rng.sample(own, len(own)) for _ in itertools.count())

    def varied(example: Example) -> Example:
        if rng.random() < 0.3:
            example = example.rewritten(
                (rng.choice(values[slot]) if slot else text, slot)
                for text, slot in example.pieces()
            )
        return roughen(example, rng) if rng.random() < 0.3 else example

    while True:
        pool = [
            generator.draw(rng) if rng.random() < _REHEARSAL_SHARE else varied(next(shuffled))
            for _ in range(_BATCH_SIZE * _BATCHES_PER_POOL)
        ]
        yield from batcher.batches([sample_questions(each, rng) for each in pool], _BATCH_SIZE, rng)
