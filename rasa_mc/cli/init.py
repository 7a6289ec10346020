"""Write a small working bot into a folder that has none."""

from __future__ import annotations

import shlex
import shutil
from argparse import ArgumentParser, Namespace
from pathlib import Path

from rasa_mc.errors import ConfigError

_STARTER = Path(__file__).with_name("starter")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR")


def run(options: Namespace) -> int:
    folder: Path = options.folder
    files = [path.relative_to(_STARTER) for path in _STARTER.rglob("*.yml")]
    if taken := [str(file) for file in files if (folder / file).exists()]:
        raise ConfigError(
            f"{folder} already has {', '.join(sorted(taken))}. Name a new folder, or run "
            "`rasa-mc check` there to add rasa-mc to that bot."
        )
    for file in files:
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(_STARTER / file, folder / file)
    print(f"Wrote a bot that books a table. Next:\n\n  cd {shlex.quote(str(folder))}")
    print("  rasa-mc chat    # talk to it\n  rasa-mc test    # run its conversation tests")
    return 0
