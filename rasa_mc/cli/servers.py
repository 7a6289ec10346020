"""The servers of the bot in this folder, on loopback, for as long as a command needs them."""

from __future__ import annotations

import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from rasa_mc.cli import project
from rasa_mc.errors import ConfigError

ACTION_LOG, BOT_LOG = Path("actions.log"), Path("bot.log")
_START_SECONDS = 120


def leave_tidily(*also: signal.Signals) -> None:
    """Leave through the `finally` blocks, so that no server outlives a closed terminal."""
    import asyncio

    def leave(received: int, _: object) -> None:
        try:
            # An exception in the middle of the event loop's own work can leave it stuck.
            asyncio.get_running_loop().call_soon_threadsafe(sys.exit, 128 + received)
        except RuntimeError:
            sys.exit(128 + received)

    for number in (signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM), *also):
        signal.signal(number, leave)


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


@contextmanager
def action_server() -> Iterator[str | None]:
    """Run the bot's `actions` and give their URL, or None if it has none."""
    if not any(Path(name).exists() for name in ("actions", "actions.py")):
        yield None
        return
    command = [sys.executable, "-m", "rasa_sdk", "--actions", "actions"]
    with running("The action server", command, ACTION_LOG, SANIC_HOST="127.0.0.1") as url:
        yield f"{url}/webhook"


@contextmanager
def rasa_arguments(model: Path) -> Iterator[list[str]]:
    """For `rasa shell` or `rasa run`, with the bot's actions running."""
    import yaml

    with action_server() as url, tempfile.TemporaryDirectory() as scratch:
        endpoints = Path(scratch, "endpoints.yml")
        content = project.endpoints() | ({"action_endpoint": {"url": url}} if url else {})
        endpoints.write_text(yaml.safe_dump(content), encoding="utf-8")
        yield ["--model", str(model), "--endpoints", str(endpoints), "--interface", "127.0.0.1"]


@contextmanager
def running_bot(model: Path) -> Iterator[tuple[str, str]]:
    """Run the bot with its REST channel alone, and give its URL and its HTTP API's token."""
    import secrets

    token = secrets.token_hex()
    with rasa_arguments(model) as arguments, tempfile.TemporaryDirectory() as scratch:
        credentials = Path(scratch, "credentials.yml")
        credentials.write_text("rest:\n", encoding="utf-8")
        api = ["--credentials", str(credentials), "--enable-api", "--auth-token", token]
        with running("The bot", [*project.RASA, "run", *arguments, *api], BOT_LOG) as url:
            yield url, token


@contextmanager
def running(name: str, command: Sequence[str], log: Path, **environment: str) -> Iterator[str]:
    port = free_port()
    with log.open("wb") as output:
        server = subprocess.Popen(
            [*command, "--port", str(port)],
            env=os.environ | environment,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        )
    try:
        wait_for_port(port, server, f"{name} did not start. See {log}.")
        yield f"http://127.0.0.1:{port}"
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
