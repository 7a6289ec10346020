"""Tuning the shipped reader on SQuAD or bAbI files."""

from __future__ import annotations

import copy
import tempfile
from collections.abc import Sequence
from pathlib import Path

from rasa_mc.readers import load_reader
from rasa_mc.training.examples import Example
from rasa_mc.training.one_pass.export import export, load_network
from rasa_mc.training.one_pass.finetune import tunable, tune
from rasa_mc.training.questions import Question, checksum, hold_out, located
from rasa_mc.training.scoring.answers import headline
from rasa_mc.training.trainer import Reporting

_REPORTS = 4


def finetune_on_files(data: Sequence[Path], out: Path, *, seed: int) -> None:
    questions, held_out = hold_out(data)
    reader = tunable(load_reader())
    examples = list(map(_example, located(questions)))
    network = load_network(reader)

    def scores() -> dict[str, float]:
        with tempfile.TemporaryDirectory() as scratch:
            now = copy.deepcopy(network).cpu()
            export(now, reader.tokenizer, Path(scratch), like=reader.manifest)
            return headline(load_reader(scratch), held_out or questions)

    tune(
        network,
        reader,
        examples,
        seed,
        checkpoint=out / "checkpoint.safetensors",
        settings={"data": checksum(questions)},
        reporting=Reporting(out / "progress.png", scores, _REPORTS, bool(held_out)),
    )
    export(network, reader.tokenizer, out / "reader", like=reader.manifest)


def _example(question: Question) -> Example:
    spans = {question.text: (question.starts[0], question.ends[0])} if question.answers else {}
    return Example(question.passage, spans, {question.text: [question.text]})
