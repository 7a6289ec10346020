"""The `rasa-mc` command. Each subcommand imports what it needs only when it runs."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Sequence
from io import TextIOWrapper

from rasa_mc.cli import ask, chat, check, evaluate, init, serve, test, train
from rasa_mc.errors import RasaMCError

COMMANDS = (init, check, chat, test, serve, evaluate, ask, train)


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        "rasa-mc", description="Fill Rasa form slots by reading comprehension."
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for module in COMMANDS:
        name = module.__name__.rpartition(".")[2]
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    options = parser.parse_args(arguments)
    if isinstance(sys.stdout, TextIOWrapper):  # its encoding may lack a letter of the user's text
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        return int(options.run(options))
    except (RasaMCError, OSError) as error:
        print(f"rasa-mc: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
