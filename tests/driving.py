"""Training and running real bots from tests."""

import asyncio
import os
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

import yaml

from rasa_mc.cli import main

ROOT = Path(__file__).parents[1]


@contextmanager
def inside(folder):
    previous = Path.cwd()
    os.chdir(folder)
    try:
        yield
    finally:
        os.chdir(previous)


def write_bot(folder, edit=None):
    """The starter bot in `folder`, after `edit(config, domain, nlu)` has changed its files."""
    assert main(["init", str(folder)]) == 0
    paths = [folder / name for name in ("config.yml", "domain.yml", "data/nlu.yml")]
    contents = [yaml.safe_load(path.read_bytes()) for path in paths]
    if edit:
        edit(*contents)
    for path, content in zip(paths, contents, strict=True):
        path.write_text(yaml.safe_dump(content, sort_keys=False, allow_unicode=True), "utf-8")
    return folder


def train(folder):
    """Real Rasa training, in this process to save its start-up."""
    from rasa.model_training import train

    with inside(folder):
        return folder / train("domain.yml", "config.yml", "data").model


def talk(agent, *messages, now=datetime(2030, 5, 1, 9)):
    from rasa_mc.conversations.session import Session

    session = Session(agent, now)
    for message in messages:
        asyncio.run(session.say(message))
    return session
