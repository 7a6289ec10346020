"""Train the one-pass reader. Run it again to resume."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from pathlib import Path

from rasa_mc.extras import require_training


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--data", type=Path, required=True, help="the folder of public data sets")
    add(
        "--out",
        type=Path,
        default=Path("runs/one-pass"),
        help="for checkpoints and the reader (%(default)s)",
    )
    add("--warm-start", type=Path, help="safetensors weights that replace the first stage")
    add("--public-steps", type=int, default=47_000, help="first stage, public data (%(default)s)")
    add(
        "--chat-steps",
        type=int,
        default=10_000,
        help="second stage, with generated chat (%(default)s)",
    )
    add("--seed", type=int, default=0)


def run(options: Namespace) -> int:
    require_training("Training")
    from rasa_mc.training.recipe import train_reader

    folder = train_reader(
        options.data,
        options.out,
        public_steps=options.public_steps,
        chat_steps=options.chat_steps,
        warm_start=options.warm_start,
        seed=options.seed,
    )
    print(f"The reader is in {folder}")
    return 0
