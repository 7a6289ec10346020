"""Finding a reader by name."""

from __future__ import annotations

import os
from functools import cache
from pathlib import Path

from rasa_mc.errors import ReaderError
from rasa_mc.extras import require_training
from rasa_mc.readers.base import Reader
from rasa_mc.readers.folder import DEFAULT_READER, MANIFEST, SHIPPED


def load_reader(name: str | os.PathLike[str] = DEFAULT_READER) -> Reader:
    """Open `default`, a reader folder, or a question-answering model on Hugging Face."""
    if name == DEFAULT_READER:
        return _shipped()
    folder = Path(name)
    if (folder / MANIFEST).exists():
        return _one_pass(folder)
    on_hub = isinstance(name, str) and name.count("/") == 1 and name[0].isalnum()
    if not (folder / "config.json").exists() and (folder.exists() or not on_hub):
        raise ReaderError(
            f"There is no reader '{name}'. Give '{DEFAULT_READER}', a folder that holds "
            f"{MANIFEST} or config.json, or a Hugging Face model such as "
            "'deepset/tinyroberta-squad2'."
        )
    require_training(f"The reader '{name}'")
    from rasa_mc.readers.hub import HubReader

    return HubReader(str(name))


@cache
def _shipped() -> Reader:
    return _one_pass(SHIPPED)


def _one_pass(folder: Path) -> Reader:
    from rasa_mc.readers.one_pass import OnePassReader  # ONNX Runtime is slow to import

    return OnePassReader(folder)
