"""Schema-Guided Dialogue, with the SGD-X paraphrases of its slot descriptions."""

from __future__ import annotations

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from num2words import num2words

from rasa_mc.training.examples import Example, Offsets

Json = dict[str, Any]
NEW_TEST_DOMAINS = ("Alarm", "Messaging", "Payment", "Trains")
_MAX_REQUEST_LENGTH = 80


def dialogues(data: Path, split: str) -> Iterator[Json]:
    for path in sorted((data / "sgd" / split).glob("dialogues_*.json")):
        yield from json.loads(path.read_bytes())


def descriptions(data: Path, split: str) -> dict[str, dict[str, list[str]]]:
    """Service -> slot -> its description, then the five paraphrases."""
    root = data / "sgd"
    paths = [root / split / "schema.json", *sorted(root.glob(f"sgd_x/data/v*/{split}/schema.json"))]
    # SGD-X renames services and slots, but keeps their order.
    versions = [json.loads(path.read_bytes()) for path in paths]
    return {
        services[0]["service_name"]: {
            slots[0]["name"]: [slot["description"] for slot in slots]
            for slots in zip(*(service["slots"] for service in services), strict=True)
        }
        for services in zip(*versions, strict=True)
    }


def slots_of(frame: Json, act: str) -> dict[str, list[str]]:
    return {each["slot"]: each["values"] for each in frame["actions"] if each["act"] == act}


def marked_spans(frame: Json) -> dict[str, Offsets]:
    return {span["slot"]: (span["start"], span["exclusive_end"]) for span in frame["slots"]}


def found_spans(frame: Json, text: str) -> dict[str, Offsets]:
    """The marked spans, and categorical values that stand exactly once in the text."""
    spans = marked_spans(frame)
    informed = slots_of(frame, "INFORM")
    for slot, values in informed.items():
        if slot in spans or list(informed.values()).count(values) > 1:
            continue
        forms = [values[0], *([num2words(values[0])] if values[0].isdigit() else [])]
        matches = [
            match.span()
            for match in re.finditer(rf"\b({'|'.join(map(re.escape, forms))})\b", text, re.I)
            if not any(start <= match.start() < end for start, end in spans.values())
        ]
        if len(matches) == 1:
            spans[slot] = matches[0]
    return spans


def read(data: Path, split: str, *, for_training: bool = False) -> list[Example]:
    """User turns, with slots named `Service.slot`.

    For scoring, the spans are the authors' own and the wordings are the descriptions. Training
    adds categorical values and the system's own requests.
    """
    described = descriptions(data, split)
    requests: dict[tuple[str, str], list[str]] = defaultdict(list)
    answerable: dict[str, set[str]] = defaultdict(set)
    turns = []
    for dialogue in dialogues(data, split):
        prompt, requested = "", []
        for turn in dialogue["turns"]:
            text, frames = turn["utterance"], turn["frames"]
            if turn["speaker"] == "SYSTEM":
                prompt, requested = text, list(slots_of(frames[0], "REQUEST"))
                plain = [action["values"] for action in frames[0]["actions"]] == [[]]
                if requested and plain and len(text) < _MAX_REQUEST_LENGTH:
                    requests[frames[0]["service"], requested[0]].append(text)
                continue
            for frame in frames:
                spans = found_spans(frame, text) if for_training else marked_spans(frame)
                answerable[frame["service"]] |= spans.keys()
                unmarked = slots_of(frame, "INFORM").keys() - spans.keys()
                turns.append((frame["service"], text, spans, unmarked, prompt, requested))

    if for_training:
        for (service, slot), asked in requests.items():
            described[service][slot] = described[service][slot] * (len(asked) // 6 + 1) + asked
    return [
        Example(
            text,
            {f"{service}.{slot}": span for slot, span in spans.items()},
            {
                f"{service}.{slot}": described[service][slot]
                for slot in sorted(answerable[service] - (unmarked if for_training else set()))
            },
            prompt,
            tuple(f"{service}.{slot}" for slot in requested if slot in answerable[service]),
        )
        for service, text, spans, unmarked, prompt, requested in turns
    ]
