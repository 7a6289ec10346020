"""Tuning the shipped reader on SQuAD or bAbI files."""

from __future__ import annotations

import copy
import tempfile
from collections.abc import Sequence
from pathlib import Path

from rasa_mc.networks.one_pass import OnePassNetwork
from rasa_mc.readers import load_reader
from rasa_mc.readers.encoding import WINDOW_TOKENS, tokenize
from rasa_mc.readers.one_pass import OnePassReader
from rasa_mc.readers.windows import windows
from rasa_mc.training.answer_scores import headline
from rasa_mc.training.examples import Example
from rasa_mc.training.export import export, load_network
from rasa_mc.training.finetune import tunable, tune
from rasa_mc.training.questions import Question, checksum, hold_out, located
from rasa_mc.training.trainer import Reporting

_REPORTS = 4


def finetune_on_files(data: Sequence[Path], out: Path, *, seed: int) -> None:
    questions, held_out = hold_out(data)
    reader = tunable(load_reader())
    examples = [each for question in located(questions) for each in windowed(question, reader)]
    network: OnePassNetwork = load_network(reader)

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
        reporting=Reporting(out / "progress.png", scores, _REPORTS),
    )
    export(network, reader.tokenizer, out / "reader", like=reader.manifest)


def windowed(question: Question, reader: OnePassReader) -> list[Example]:
    """The window that holds the answer, or every window if there is none."""
    asked = {question.text: [question.text]}
    examples = []
    tokens = tokenize(reader.tokenizer, question.passage)
    for window in windows(tokens, question.passage, WINDOW_TOKENS):
        first, last = int(window.offsets[0, 0]), int(window.offsets[-1, 1])
        text = question.passage[first:last]
        if not question.answers:
            examples.append(Example(text, {}, asked))
        elif first <= question.starts[0] and question.ends[0] <= last:
            span = (question.starts[0] - first, question.ends[0] - first)
            return [Example(text, {question.text: span}, asked)]
    return examples
