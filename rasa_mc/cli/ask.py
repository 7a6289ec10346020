"""Answer a question about a text file or standard input."""

from __future__ import annotations

import json
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from rasa_mc.cli.arguments import COUNT
from rasa_mc.errors import ConfigError


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("question")
    add("file", nargs="?", default="-", help="the passage (default: standard input)")
    add("--reader", default="default", help="a name, a folder or a Hugging Face model")
    add("--top", type=COUNT, default=1, metavar="N", help="how many answers (%(default)s)")
    add("--json", action="store_true", help="print JSON, with each answer's offsets")


def run(options: Namespace) -> int:
    from dataclasses import asdict

    from rasa_mc.readers import load_reader
    from rasa_mc.readers.base import CANDIDATES, abstains
    from rasa_mc.text_files import decode, read_text

    if options.file == "-":
        if sys.stdin.isatty():
            print("Type the passage, then press Ctrl-D.", file=sys.stderr)
        passage = decode(sys.stdin.buffer.read(), "Standard input")
    else:
        passage = read_text(Path(options.file))
    for name, text in (("question", options.question), ("passage", passage)):
        if not text.strip():
            raise ConfigError(f"The {name} is empty.")
    reader = load_reader(options.reader)
    spans = reader.answer(options.question, passage, top=max(options.top, CANDIDATES))
    if options.json:
        print(json.dumps({"answers": [asdict(span) for span in spans[: options.top]]}, indent=2))
        return 0
    for span in spans[: options.top]:
        shown = "".join(each if each.isprintable() else " " for each in span.text)
        print(f"{span.confidence:.2f}  {' '.join(shown.split())}")
    if abstains(spans):
        print("The reader doubts that the passage answers this.", file=sys.stderr)
    return 0
