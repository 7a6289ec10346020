"""Looking things up in a bot's config.yml."""

from __future__ import annotations

import re

from rasa_mc.dialogue.bindings import Json


def component_named(components: list[Json] | None, name: str) -> Json | None:
    return next(
        (each for each in components or [] if each["name"].rpartition(".")[2] == name), None
    )


def language_of(config: Json) -> str:
    return str(re.split("[-_]", config.get("language") or "en")[0])


def locale_of(given: str | None, language: str) -> str:
    return given or ("en_US" if language == "en" else language)
