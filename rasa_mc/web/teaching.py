"""Fine-tuning a reader on the stored corrections. This needs the `train` extra."""

from __future__ import annotations

import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from rasa_mc.readers import Reader
from rasa_mc.readers.one_pass import OnePassReader
from rasa_mc.training.examples import Example
from rasa_mc.training.export import export, load_network
from rasa_mc.training.finetune import tunable, tune
from rasa_mc.training.one_pass_files import windowed
from rasa_mc.training.questions import Question
from rasa_mc.web.corrections import Correction


def teach(reader: Reader, corrections: Iterable[Correction], folder: Path) -> None:
    """Write the tuned reader to `folder`. An earlier one there stays until this one is whole."""
    reader = tunable(reader)
    network = load_network(reader)
    tune(network, reader, [each for one in corrections for each in _examples(one, reader)], 0)
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        export(network, reader.tokenizer, Path(scratch, "new"), like=reader.manifest)
        if folder.exists():
            folder.rename(Path(scratch, "old"))
        Path(scratch, "new").rename(folder)


def _examples(correction: Correction, reader: OnePassReader) -> Iterator[Example]:
    text = correction.text
    questions = {label.slot: [label.question] for label in correction.labels if label.slot}
    if questions:
        spans = {str(label.slot): (start, end) for start, end, label in correction.spans()}
        requested = (correction.requested,) if correction.requested else ()
        absent = tuple(slot for slot in questions if slot not in spans)
        yield Example(text, spans, questions, requested=requested, rivals=absent)
        return
    for label in correction.labels:
        if label.start is None:
            yield from windowed(Question(label.question, text, ()), reader)
        else:
            answer = text[label.start : label.end]
            yield from windowed(Question(label.question, text, (answer,), (label.start,)), reader)
