"""Checks for the packages that only some features need."""

from __future__ import annotations

import sys
from importlib.util import find_spec

from rasa_mc.errors import MissingDependencyError


def can_train() -> bool:
    return all(find_spec(name) for name in ("torch", "transformers", "onnx", "faker"))


def require_training(feature: str) -> None:
    if not can_train():
        raise MissingDependencyError(
            f"{feature} needs the `train` extra. In a clone of rasa-mc, run: pip install '.[train]'"
        )


def require_rasa(feature: str) -> None:
    if find_spec("rasa"):
        return
    running = ".".join(map(str, sys.version_info[:2]))
    if running == "3.10":
        raise MissingDependencyError(f"{feature} needs Rasa. Run: pip install rasa==3.6.21")
    raise MissingDependencyError(
        f"{feature} needs Rasa 3.6, which does not run on Python {running}. "
        "Install rasa-mc in a Python 3.10 environment, which brings Rasa with it."
    )
