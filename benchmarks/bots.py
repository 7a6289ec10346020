"""Rasa bots that are written and trained for a benchmark."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import yaml

from rasa_mc.training.examples import Example

Json = dict[str, Any]
FORM = "booking_form"
_SUBMIT = {
    "rule": "submit",
    "condition": [{"active_loop": FORM}],
    "steps": [{"action": FORM}, {"active_loop": None}, {"action": "utter_done"}],
}
# Rasa's default pipeline, which `rasa init` also writes.
DIET = [
    {"name": "WhitespaceTokenizer"},
    {"name": "RegexFeaturizer"},
    {"name": "LexicalSyntacticFeaturizer"},
    {"name": "CountVectorsFeaturizer"},
    {"name": "CountVectorsFeaturizer", "analyzer": "char_wb", "min_ngram": 1, "max_ngram": 4},
    {"name": "DIETClassifier", "epochs": 100, "constrain_similarities": True, "random_seed": 0},
    {"name": "EntitySynonymMapper"},
    {"name": "ResponseSelector", "epochs": 100, "constrain_similarities": True},
    {"name": "FallbackClassifier", "threshold": 0.3, "ambiguity_threshold": 0.1},
]
# The flight bot's intent classifier.
INTENTS = [
    {"name": "WhitespaceTokenizer"},
    {"name": "rasa_mc.NgramIntentClassifier"},
    {"name": "FallbackClassifier", "threshold": 0.3},
]


def config_of(system: str) -> Json:
    """`system` is rasa-mc, diet or from_text."""
    config: Json = {
        "recipe": "default.v1",
        "assistant_id": "benchmark",
        "language": "en",
        "pipeline": DIET if system == "diet" else INTENTS,
        # The fallback would undo the form's last turn whenever a baseline finds nothing.
        "policies": [{"name": "RulePolicy", "enable_fallback_prediction": False}],
    }
    if system == "rasa-mc":
        config["importers"] = [{"name": "rasa_mc.Importer"}]
        config["pipeline"] = [*INTENTS, {"name": "rasa_mc.ComprehensionExtractor"}]
        config["policies"].append({"name": "rasa_mc.ConfirmationPolicy"})
    return config


def trained_bot(
    folder: Path, system: str, slots: Mapping[str, Json], examples: Sequence[Example]
) -> Path:
    """A baseline in `folder` is not trained again."""
    from rasa.model_training import train

    model = folder / "model.tar.gz"
    if model.exists() and system != "rasa-mc":
        return model
    write_bot(folder, system, slots, examples)
    paths = (str(folder / f"{name}.yml") for name in ("domain", "config", "data"))
    train(*paths, output=str(folder), fixed_model_name="model")
    return model


def write_bot(
    folder: Path, system: str, slots: Mapping[str, Json], examples: Sequence[Example]
) -> None:
    """A bot with one form, which any message starts. Only DIET is given the examples' entities.

    `slots` gives each slot's question and kind.
    """
    folder.mkdir(parents=True, exist_ok=True)
    intents = ["inform", "other", "nlu_fallback"]
    files = {
        "config": config_of(system),
        "domain": {
            "intents": intents,
            "entities": list(slots) if system != "from_text" else [],
            "slots": {
                name: {"type": "any", "mappings": [_mapping(system, name, slot)]}
                for name, slot in slots.items()
            },
            "forms": {FORM: {"required_slots": list(slots)}},
            "responses": {"utter_done": [{"text": "Done."}]}
            | {f"utter_ask_{name}": [{"text": slot["question"]}] for name, slot in slots.items()},
        },
        "data": {
            "nlu": [
                {
                    "intent": intent,
                    "examples": [
                        {"text": _annotated(each, system == "diet")}
                        for each in examples
                        if each.text.strip() and bool(each.spans) == (intent == "inform")
                    ],
                }
                for intent in intents[:2]
            ],
            "rules": [
                {
                    "rule": intent,
                    "steps": [{"intent": intent}, {"action": FORM}, {"active_loop": FORM}],
                }
                for intent in intents
            ]
            + [_SUBMIT],
        },
    }
    for name, content in files.items():
        text = yaml.safe_dump({"version": "3.1", **content}, sort_keys=False)
        (folder / f"{name}.yml").write_text(text, encoding="utf-8")


def _mapping(system: str, name: str, slot: Json) -> Json:
    if system == "from_text":
        return {"type": "from_text", "conditions": [{"active_loop": FORM, "requested_slot": name}]}
    return {"type": "from_entity", "entity": name, **(slot if system == "rasa-mc" else {})}


def _annotated(example: Example, with_entities: bool) -> str:
    pieces = (
        f"[{text}]({slot})" if slot and with_entities else text for text, slot in example.pieces()
    )
    return " ".join("".join(pieces).split())
