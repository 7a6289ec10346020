"""The built-in responses, and the steps that say them."""

from __future__ import annotations

import hashlib
import json
from pathlib import Path
from typing import Any

import yaml

from rasa_mc.dialogue.acts import button_payload
from rasa_mc.dialogue.state import Step

PREFIX = "utter_rasa_mc_"
WORDING_SLOTS = ("rasa_mc_label", "rasa_mc_value", "rasa_mc_detail")
TOKEN_SLOT = "rasa_mc_token"
_WITH_BUTTONS = ("confirm", "confirm_change", "review")


def default_responses() -> dict[str, list[dict[str, Any]]]:
    sentences = yaml.safe_load(Path(__file__).with_name("responses.yml").read_bytes())
    responses: dict[str, list[dict[str, Any]]] = {
        PREFIX + name: [{"text": text}] for name, text in sentences.items()
    }
    for name in _WITH_BUTTONS:
        responses[PREFIX + name][0]["buttons"] = [
            {"title": answer.title(), "payload": button_payload(answer, f"{{{TOKEN_SLOT}}}")}
            for answer in ("yes", "no")
        ]
    return responses


def say(
    name: str,
    label: str = "",
    value: str = "",
    detail: str = "",
    *,
    slots: dict[str, Any] | None = None,
) -> Step:
    # Rasa sends the raw template if a value holds "0[", so a word joiner parts the two.
    wording = {
        slot: text.replace("0[", "0\N{WORD JOINER}[")
        for slot, text in zip(WORDING_SLOTS, (label, value, detail), strict=True)
        if text
    }
    return Step(PREFIX + name, wording | (slots or {}))


def token_for(*subject: Any) -> str:
    """Ties a pair of buttons to the values that they were shown with."""
    return hashlib.sha256(json.dumps(subject, sort_keys=True, default=str).encode()).hexdigest()[:6]
