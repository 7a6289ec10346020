"""Reading the text files that users name."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from rasa_mc.errors import ConfigError

DOMAIN_NAMES = ("domain.yml", "domain.yaml", "domain")  # where Rasa looks, in its order


def read_text(path: Path) -> str:
    return decode(path.read_bytes(), str(path))


def read_yaml(path: Path) -> dict[str, Any]:
    """As YAML 1.2, like Rasa: `no` and `09:30` are strings."""
    from ruamel.yaml import YAML
    from ruamel.yaml.error import YAMLError

    try:
        return dict(YAML(typ="safe", pure=True).load(path.read_bytes()) or {})
    except (YAMLError, TypeError, ValueError) as error:
        raise ConfigError(f"{path} is not a YAML mapping: {error}") from error


def decode(content: bytes, name: str) -> str:
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise ConfigError(f"{name} is not UTF-8 ({error}). Save it as UTF-8.") from error
