"""Score the bot in this folder on a Rasa NLU file, or a reader on SQuAD or bAbI files."""

from __future__ import annotations

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from rasa_mc.cli import project
from rasa_mc.errors import ConfigError


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("files", type=Path, nargs="+", metavar="FILE")
    add("--json", action="store_true", help="print JSON instead of tables")
    add("--reader", help="SQuAD and bAbI: a name, a folder or a Hugging Face model (default)")
    add = parser.add_argument_group("Rasa NLU files").add_argument
    add("--model", type=Path, help="score this archive's reader, such as a fine-tuned one")
    add("--errors", type=int, default=10, metavar="N", help="how many errors to show (%(default)s)")
    add(
        "--plot",
        type=Path,
        default=Path("results/thresholds.png"),
        help="where to draw (%(default)s)",
    )
    project.add_data_argument(parser)


def run(options: Namespace) -> int:
    if any(map(_is_nlu, options.files)):
        if options.reader or len(options.files) > 1:
            raise ConfigError("Give a Rasa NLU file alone. It is read by the bot's own reader.")
        from rasa_mc.cli.evaluate_bot import evaluate_bot

        evaluate_bot(options.files[0], options)
    elif options.model:
        raise ConfigError("--model is for a Rasa NLU file. For these files, give --reader.")
    else:
        _evaluate_reader(options)
    return 0


def _is_nlu(path: Path) -> bool:
    if path.suffix.lower() == ".json":
        return b'"paragraphs"' not in path.read_bytes()
    return path.suffix.lower() in (".yml", ".yaml") or path.is_dir()


def _evaluate_reader(options: Namespace) -> None:
    from statistics import fmean

    from rasa_mc.readers import load_reader
    from rasa_mc.training.questions import read_questions
    from rasa_mc.training.scoring.answers import score

    files = {str(path): read_questions(path) for path in options.files}
    reader = load_reader(options.reader or "default")
    report = {name: score(reader, questions) for name, questions in files.items()}
    columns = list(dict.fromkeys(key for scores in report.values() for key in scores))
    if len(report) > 1:
        shared = [key for key in columns if all(key in scores for scores in report.values())]
        report["mean"] = {key: fmean(scores[key] for scores in report.values()) for key in shared}
    if options.json:
        print(json.dumps(report, indent=2))
        return
    print(*(f"{key:>6}" for key in columns), "file", sep="  ")
    for name, scores in report.items():
        cells = {key: f"{scores[key]:.2f}" if key in scores else "" for key in columns}
        print(*(cell.rjust(max(6, len(key))) for key, cell in cells.items()), name, sep="  ")
