"""A bot's folder: its files, its trained model and its action server."""

from __future__ import annotations

import hashlib
import os
import socket
import subprocess
import sys
import time
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from rasa_mc.errors import ConfigError

RASA = (sys.executable, "-m", "rasa_mc.cli.quiet_rasa")
ACTION_LOG = Path("actions.log")
_MODEL_PREFIX = "rasa-mc-"
_PACKAGE = Path(__file__).parents[1]
_START_SECONDS = 60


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
    return first_present("domain.yml", "domain.yaml", "domain", folder=folder)


def read_yaml(path: Path) -> dict[str, Any]:
    import yaml

    try:
        return dict(yaml.load(path.read_bytes(), yaml.CSafeLoader) or {})
    except (yaml.YAMLError, TypeError, ValueError) as error:
        raise ConfigError(f"{path} is not a YAML mapping: {error}") from error


def endpoints() -> dict[str, Any]:
    return read_yaml(Path("endpoints.yml")) if Path("endpoints.yml").exists() else {}


def trained_model(data_name: str) -> Path:
    """The model for the bot's files as they are now, trained first if there is none."""
    from rasa_mc.readers.folder import fingerprint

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
            *sorted(_PACKAGE.glob("[cd]*/*.py")),
            _PACKAGE / "dialogue/responses.yml",
        ]:
            digest.update(path.read_bytes() if path.is_file() else b"")
        pipeline = read_yaml(config).get("pipeline") or []
        for reader in sorted(
            {"default", *(str(each["reader"]) for each in pipeline if "reader" in each)}
        ):
            digest.update(fingerprint(reader).encode())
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
        for old in model.parent.glob(f"{_MODEL_PREFIX}*.tar.gz"):
            if old != model:
                old.unlink()
    return model


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


@contextmanager
def action_server() -> Iterator[str | None]:
    """Run the bot's `actions` on loopback and give their URL, or None if it has none."""
    if not any(Path(name).exists() for name in ("actions", "actions.py")):
        yield None
        return
    port = free_port()
    with ACTION_LOG.open("wb") as log:
        server = subprocess.Popen(
            [sys.executable, "-m", "rasa_sdk", "--actions", "actions", "--port", str(port)],
            env=os.environ | {"SANIC_HOST": "127.0.0.1"},
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
        )
    try:
        wait_for_port(port, server, f"The action server did not start. See {ACTION_LOG}.")
        yield f"http://127.0.0.1:{port}/webhook"
    finally:
        server.terminate()
        server.wait()


def wait_for_port(port: int, server: subprocess.Popen[bytes], failure: str) -> None:
    deadline = time.monotonic() + _START_SECONDS
    while server.poll() is None and time.monotonic() < deadline:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.02)
    raise ConfigError(failure)
