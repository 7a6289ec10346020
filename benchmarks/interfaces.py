"""Time every interface, with 5 and 100 slots, on usual messages and on ones ten times as long.

Prints two Markdown tables. docs/commands.md gives the method.
"""

from __future__ import annotations

import itertools
import json
import os
import shlex
import subprocess
import sys
import time
import uuid
from argparse import ArgumentParser
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median

import pexpect
import requests

from benchmarks.bots import Json, write_bot
from benchmarks.output import only_to_stderr
from rasa_mc import SlotFiller
from rasa_mc.cli import project
from rasa_mc.cli.servers import free_port
from rasa_mc.training.development import held_out_messages
from tests.channels.platforms import MessengerUser, Platforms, SlackUser
from tests.channels.workers import Worker
from tests.driving import ROOT
from tests.samples import BABI
from tests.web.conftest import serving

Say = Callable[[str], object]
_RASA_MC = (sys.executable, "-m", "rasa_mc")
_PROMPT, _OWN_MESSAGE = "Your input ->", "Type out your own message"
_PROMPT_ENDED = r"\x1b\[\?2004l"  # the terminal is told to stop marking pasted text
_FIRST_RESULT = "import rasa_mc; rasa_mc.SlotFiller({slots}).fill({text!r})"


def milliseconds(work: Callable[[], object]) -> float:
    """Work that has steps which should not count returns its own seconds."""
    started = time.perf_counter()
    result = work()
    return 1000 * (result if isinstance(result, float) else time.perf_counter() - started)


def commands(folder: Path, slots: Mapping[str, Json], texts: list[str]) -> dict[str, float]:
    """Seconds from a new process's start to its end."""
    script = {"conversations": [{"name": "One turn", "steps": [{"user": texts[0]}]}]}
    (folder / "talk.yaml").write_text(json.dumps(script))
    (folder / "passage.txt").write_text(" ".join(texts), "utf-8")
    (folder / "babi.txt").write_text(BABI)
    name, slot = next(iter(slots.items()))
    (folder / "labelled.yaml").write_text(
        f'version: "3.1"\nnlu:\n- intent: inform\n  examples: |\n    - it is [Rome]({name})\n'
    )
    program = _FIRST_RESULT.format(slots=slots, text=texts[0])
    train = "train --force --data data.yml --out . --fixed-model-name model"
    ask = f"ask {shlex.quote(slot['question'])} passage.txt"
    fresh = uuid.uuid4()
    own = {
        "`rasa-mc --help`": "--help",
        "`rasa-mc init`": f"init new-{fresh}",
        "`rasa-mc check`": "check",
        "`rasa-mc test`, one turn": "test talk.yaml --model model.tar.gz",
        "`rasa-mc evaluate`, one example": "evaluate labelled.yaml --model model.tar.gz",
        "`rasa-mc ask`": ask,
        "`rasa-mc ask --reader fastqa`": f"{ask} --reader fastqa",
        "`rasa-mc train memnn`, one step": f"train memnn --data babi.txt --epochs 1 --out {fresh}",
    }
    lines = {
        "`rasa train`, nothing cached": [*project.RASA, *train.split()],
        "A first `SlotFiller` result": [sys.executable, "-c", program],
    } | {name: [*_RASA_MC, *shlex.split(line)] for name, line in own.items()}
    run = partial(subprocess.run, cwd=folder, check=True, capture_output=True)
    return {name: milliseconds(partial(run, line)) / 1000 for name, line in lines.items()}


@contextmanager
def python_api(folder: Path, slots: Mapping[str, Json]) -> Iterator[dict[str, Say]]:
    yield {"`SlotFiller.fill`": SlotFiller(slots).fill}


@contextmanager
def inspector(folder: Path, slots: Mapping[str, Json]) -> Iterator[dict[str, Say]]:
    question = next(iter(slots.values()))["question"]
    with serving(folder) as server:

        def post(path: str, **content: str) -> None:
            assert server.call(path, content)[0] == 200

        yield {
            "Inspector, `/api/slots`": lambda text: post("/api/slots", message=text),
            "Inspector, `/api/answer`": lambda text: post(
                "/api/answer", question=question, passage=text
            ),
        }


@contextmanager
def channels(folder: Path, slots: Mapping[str, Json]) -> Iterator[dict[str, Say]]:
    """Each message opens a conversation. A platform's time ends when a reply arrives."""
    credentials, endpoints = folder / "credentials.yaml", folder / "endpoints.yaml"
    credentials.write_text((ROOT / "credentials.yml").read_text() + "rest:\n")
    endpoints.write_text("{}")
    files = {"credentials": credentials, "endpoints": endpoints}
    with (
        Platforms() as platforms,
        Worker(folder, "model.tar.gz", environment=platforms.environment, **files) as worker,
    ):
        worker.wait_until_up()

        def rest(text: str) -> None:
            content = {"sender": uuid.uuid4().hex, "message": text}
            assert requests.post(f"{worker.url}/webhooks/rest/webhook", json=content).json()

        yield {
            "REST": rest,
            "Slack": lambda text: SlackUser(platforms, worker.url).say(text, ending=""),
            "Messenger": lambda text: MessengerUser(platforms, worker.url).say(text, ending=""),
        }


@contextmanager
def shell(folder: Path, slots: Mapping[str, Json]) -> Iterator[dict[str, Say]]:
    """From typing a message to the bot's reply. The conversation is restarted before each."""
    port = ["--interface", "127.0.0.1", "--port", str(free_port())]
    command = [*project.RASA, "shell", "--quiet", "--model", "model.tar.gz", *port]
    # Or each prompt would wait a second for a real terminal to report its cursor.
    environment = os.environ | {"PROMPT_TOOLKIT_NO_CPR": "1"}
    terminal = pexpect.spawn(
        command[0], command[1:], cwd=folder, env=environment, encoding="utf-8", timeout=120
    )
    terminal.delaybeforesend = None

    def say(text: str) -> float:
        terminal.expect(_PROMPT)
        started = time.perf_counter()
        terminal.send(f"\x1b[200~{text}\x1b[201~\r")  # pasted
        terminal.expect(_PROMPT_ENDED)
        has_buttons = terminal.expect([_PROMPT, _OWN_MESSAGE])
        taken = time.perf_counter() - started
        if has_buttons:
            terminal.send("\x1b[A\r")  # the last choice
            terminal.expect(_PROMPT)
        terminal.send("/restart\r")
        terminal.expect(_PROMPT_ENDED)
        return taken

    with terminal:
        yield {"`rasa shell`": say}


def main() -> None:
    parser = ArgumentParser("python -m benchmarks.interfaces", description=__doc__)
    parser.add_argument("work", type=Path, help="a folder for the two bots")
    parser.add_argument("--messages", type=int, default=30, help="of each length (%(default)s)")
    options = parser.parse_args()
    examples = held_out_messages("test", whole_only=True)
    said = [each.text for each in examples[::7]]
    usual = said[: options.messages]
    long = [" ".join(said[at : at + 10]) for at in range(options.messages)]
    asked = {slot: each for example in examples for slot, each in example.questions.items()}
    questions = [wordings[index] for index in range(5) for wordings in asked.values()]
    starts: dict[str, list[float]] = {}
    turns: dict[str, list[float]] = {}
    with only_to_stderr():
        for count in (5, 100):
            folder = options.work.resolve() / f"{count}-slots"
            slots = {f"slot_{index}": {"question": questions[index]} for index in range(count)}
            write_bot(folder, "rasa-mc", slots, examples[::4])
            for name, seconds in commands(folder, slots, usual).items():
                starts.setdefault(name, []).append(seconds)
            for interface in (python_api, inspector, channels, shell):
                started = time.perf_counter()
                with interface(folder, slots) as sayers:
                    next(iter(sayers.values()))(said[-1])
                    if interface in _STARTS:
                        starts.setdefault(_STARTS[interface], []).append(
                            time.perf_counter() - started
                        )
                    for (name, say), texts in itertools.product(sayers.items(), (usual, long)):
                        times = [milliseconds(partial(say, text)) for text in texts]
                        turns.setdefault(name, []).append(median(times))
    print_table("Seconds | 5 slots | 100 slots", starts, 2)
    print_table("Median, ms | 5 slots | 5 slots, long | 100 slots | 100 slots, long", turns, 1)
    print("Median characters:", *(round(median(map(len, texts))) for texts in (usual, long)))


def print_table(heading: str, rows: Mapping[str, list[float]], digits: int) -> None:
    print(f"| {heading} |\n" + "|---" * (heading.count("|") + 1) + "|")
    for name, row in rows.items():
        print(f"| {name} | {' | '.join(f'{each:.{digits}f}' for each in row)} |")
    print()


_STARTS = {
    inspector: "`rasa-mc serve`, to its first answer",
    channels: "`rasa run`, to its first reply",
    shell: "`rasa shell`, to its first reply",
}

if __name__ == "__main__":
    main()
