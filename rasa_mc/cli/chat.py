"""Train the bot in this folder if it has changed, start its actions, and open `rasa shell`."""

from __future__ import annotations

import signal
import subprocess
import sys
import tempfile
from argparse import ArgumentParser, Namespace
from pathlib import Path

from rasa_mc.cli import project
from rasa_mc.extras import require_rasa


def add_arguments(parser: ArgumentParser) -> None:
    project.add_data_argument(parser)
    parser.add_argument("--train-only", action="store_true", help="stop once the model is trained")


def run(options: Namespace) -> int:
    require_rasa("`rasa-mc chat`")
    import yaml

    model = project.trained_model(options.data)
    if options.train_only:
        print(f"The model is {model}")
        return 0
    # Leave through the `finally` blocks, so that no server outlives a closed terminal.
    for number in (signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)):
        signal.signal(number, lambda received, _: sys.exit(128 + received))
    with project.action_server() as url, tempfile.TemporaryDirectory() as scratch:
        endpoints = Path(scratch, "endpoints.yml")
        content = project.endpoints() | ({"action_endpoint": {"url": url}} if url else {})
        endpoints.write_text(yaml.safe_dump(content), encoding="utf-8")
        network = ["--interface", "127.0.0.1", "--port", str(project.free_port())]
        shell = ["shell", "--quiet", "--model", str(model), "--endpoints", str(endpoints), *network]
        return subprocess.call([*project.RASA, *shell])
