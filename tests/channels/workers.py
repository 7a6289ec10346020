"""`rasa run`, in a process of its own."""

import os
import subprocess

import requests

from rasa_mc.cli import project, servers
from tests.channels.platforms import PATIENCE, until
from tests.driving import ROOT

_API_TOKEN = "api-token"


class Worker:
    def __init__(self, folder, model, *, credentials, endpoints, environment):
        port = servers.free_port()
        self.url, self.log = f"http://127.0.0.1:{port}", folder / f"rasa-{port}.log"
        command = [
            *(*project.RASA, "run", "--interface", "127.0.0.1", "--port", str(port)),
            *("--model", model, "--credentials", credentials, "--endpoints", endpoints),
            *("--enable-api", "--auth-token", _API_TOKEN),
        ]
        with self.log.open("wb") as log:
            self.process = subprocess.Popen(
                command,
                cwd=folder,
                env=os.environ | environment | {"PYTHONPATH": str(ROOT)},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def wait_until_up(self):
        def is_up():
            assert self.process.poll() is None, self.log.read_text()
            try:
                return requests.get(self.url, timeout=PATIENCE).ok
            except requests.ConnectionError:
                return False

        until(is_up, self.log.read_text, patience=600)

    def heard(self, user, count):
        """The user's messages in Rasa's tracker, once it has `count` of them."""

        def stored():
            tracker = requests.get(
                f"{self.url}/conversations/{user.id}/tracker",
                params={"token": _API_TOKEN},
                timeout=PATIENCE,
            ).json()
            events = [event for event in tracker["events"] if event["event"] == "user"]
            return events if len(events) >= count else None

        until(lambda: user.replies, lambda: "a first reply")  # asking would start a session
        return until(stored, lambda: f"{count} stored messages")
