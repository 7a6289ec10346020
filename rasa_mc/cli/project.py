"""A bot's folder: its files and its trained model."""

from __future__ import annotations

import hashlib
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from rasa_mc.errors import ConfigError
from rasa_mc.text_files import DOMAIN_NAMES, read_yaml

RASA = (sys.executable, "-m", "rasa_mc.cli.quiet_rasa")
_MODEL_PREFIX = "rasa-mc-"
_SHAPING_FOLDERS = ("components", "dialogue", "slots", "training/one_pass")
_PACKAGE = Path(__file__).parents[1]


def add_data_argument(parser: ArgumentParser) -> None:
    parser.add_argument("--data", default="data", help="the bot's training data (%(default)s)")


def first_present(*names: str, folder: Path = Path()) -> Path:
    for name in names:
        if (folder / name).exists():
            return folder / name
    raise ConfigError(
        f"There is no {' or '.join(names)} in {folder.resolve()}. Run this in a bot's folder."
    )


def domain(folder: Path = Path()) -> Path:
    return first_present(*DOMAIN_NAMES, folder=folder)


def endpoints() -> dict[str, Any]:
    return read_yaml(Path("endpoints.yml")) if Path("endpoints.yml").exists() else {}


def trained_model(data_name: str) -> Path:
    """The model for the bot's files as they are now, trained first if there is none."""
    from rasa_mc.dialogue.config import extractor_of
    from rasa_mc.readers.names import fingerprint

    config = first_present("config.yml")
    domain_path = domain()
    data = first_present(data_name)

    def model_path() -> Path:
        digest = hashlib.sha256()
        sources = [
            config,
            domain_path,
            *sorted(domain_path.rglob("*")),
            *sorted(data.rglob("*")),
            data,
        ]
        # The plugin's code decides what goes into a model, too.
        for path in [
            *sources,
            *(path for name in _SHAPING_FOLDERS for path in sorted(_PACKAGE.glob(f"{name}/*.py"))),
            _PACKAGE / "dialogue/responses.yml",
        ]:
            digest.update(path.read_bytes() if path.is_file() else b"")
        digest.update(fingerprint(str(extractor_of(read_yaml(config))["reader"])).encode())
        return Path("models", f"{_MODEL_PREFIX}{digest.hexdigest()[:12]}.tar.gz")

    model = model_path()
    if not model.exists():
        arguments = [
            "--domain",
            str(domain_path),
            "--data",
            str(data),
            "--fixed-model-name",
            model.name,
        ]
        if (
            subprocess.run([*RASA, "train", *arguments], check=False).returncode
            or not model.exists()
        ):
            raise ConfigError("Training failed; the reason is above.")
        model = model.replace(model_path())  # Rasa may have added to config.yml
        for old in model.parent.glob(f"{_MODEL_PREFIX}{'[0-9a-f]' * 12}.tar.gz"):
            if old != model:
                old.unlink()
    return model
