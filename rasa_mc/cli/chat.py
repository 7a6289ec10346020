"""Train the bot in this folder if it has changed, start its actions, and open `rasa shell`."""

from __future__ import annotations

import subprocess
from argparse import ArgumentParser, Namespace

from rasa_mc.cli import project, servers
from rasa_mc.extras import require_rasa


def add_arguments(parser: ArgumentParser) -> None:
    project.add_data_argument(parser)
    parser.add_argument("--train-only", action="store_true", help="stop once the model is trained")


def run(options: Namespace) -> int:
    require_rasa("`rasa-mc chat`")
    model = project.trained_model(options.data)
    if options.train_only:
        print(f"The model is {model}")
        return 0
    servers.leave_tidily()
    with servers.rasa_arguments(model) as arguments:
        port = ["--port", str(servers.free_port())]
        return subprocess.call([*project.RASA, "shell", "--quiet", *arguments, *port])
