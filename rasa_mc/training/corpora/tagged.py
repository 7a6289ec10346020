"""The corpora that name their slots but give no questions; `questions.yml` supplies those."""

from __future__ import annotations

import csv
import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from pathlib import Path

import yaml

from rasa_mc.training.examples import Example, Piece, join

_SLURP_PIECE = re.compile(r"\[(\w+) : ([^]]+)\]|([^[]+)")
_SPACE_BEFORE_PUNCTUATION = re.compile(r" (?=[,.?!]|n't|'\w)")


@cache
def _questions(corpus: str) -> dict[str, dict[str, list[str]]]:
    domains = yaml.safe_load(Path(__file__).with_name("questions.yml").read_bytes())[corpus]
    return {
        domain: {slot: wordings.split(" | ") for slot, wordings in slots.items()}
        for domain, slots in domains.items()
    }


def _example(corpus: str, domain: str, pieces: Sequence[Piece], prompt: str = "") -> Example:
    """A slot that is mentioned twice is not asked about, as neither mention is the answer."""
    mentions = Counter(slot for _, slot in pieces)
    questions = {
        slot: wordings
        for slot, wordings in _questions(corpus)[domain].items()
        if mentions[slot] < 2
    }
    text, spans = join((text, slot if slot in questions else None) for text, slot in pieces)
    return Example(text, spans, questions, prompt)


def _runs(words: Sequence[str], tags: Sequence[str | None]) -> list[Piece]:
    return [
        (_SPACE_BEFORE_PUNCTUATION.sub("", "".join(f" {word}" for word, _ in run)), tag)
        for tag, run in groupby(zip(words, tags, strict=True), key=lambda pair: pair[1])
    ]


def multidogo(data: Path) -> Iterator[Example]:
    for domain in _questions("multidogo"):
        with (data / "multidogo" / domain / "train.tsv").open(encoding="utf-8", newline="") as file:
            rows = {
                row["utterance"]: row["slot-labels"] for row in csv.DictReader(file, delimiter="\t")
            }
        for text, labels in rows.items():
            words, tags = text.split(), labels.split()
            if len(words) != len(tags):
                continue
            example = _example("multidogo", domain, _runs(words, tags))
            # The agent's turns are not published, but a bare value must have been asked for.
            asked = tuple(example.spans) if "O" not in tags else ()
            yield Example(example.text, example.spans, example.questions, requested=asked)


def multiwoz(data: Path) -> Iterator[Example]:
    for name in ("val.json", "test.json"):
        for dialogue in json.loads((data / "multiwoz" / name).read_bytes()).values():
            log = dialogue["log"]
            for before, turn in zip([{"text": ""}, *log[1::2]], log[::2], strict=False):
                domains = {span[0].split("-")[0] for span in turn["span_info"]}
                if len(domains) != 1 or not domains <= _questions("multiwoz").keys():
                    continue
                words = turn["text"].split()
                tags: list[str | None] = [None] * len(words)
                for _, slot, _, first, last in turn["span_info"]:
                    tags[first : last + 1] = [slot] * len(words[first : last + 1])
                yield _example("multiwoz", domains.pop(), _runs(words, tags), before["text"])


def snips(data: Path) -> Iterator[Example]:
    for intent in _questions("snips"):
        path = data / "snips" / f"train_{intent}_full.json"
        for record in json.loads(path.read_text(encoding="utf-8", errors="replace"))[intent]:
            pieces = [(piece["text"], piece.get("entity")) for piece in record["data"]]
            yield _example("snips", intent, pieces)


def slurp(data: Path) -> Iterator[Example]:
    for name in ("devel.jsonl", "test.jsonl"):
        for record in map(json.loads, (data / "slurp" / name).read_bytes().splitlines()):
            if record["scenario"] in _questions("slurp"):
                found = _SLURP_PIECE.findall(record["sentence_annotation"])
                pieces = [(value or plain, slot or None) for slot, value, plain in found]
                yield _example("slurp", record["scenario"], pieces)
