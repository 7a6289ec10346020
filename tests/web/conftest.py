import json
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from rasa_mc.cli.servers import free_port
from tests.driving import ROOT


@dataclass
class Server:
    url: str
    folder: Path

    def call(self, path, content=None, *, method=None, **headers):
        """The status and the body, which is parsed if it is JSON."""
        body = content if isinstance(content, bytes | None) else json.dumps(content)
        connection = HTTPConnection(self.url.removeprefix("http://"), timeout=120)
        named = {key.replace("_", "-"): value for key, value in headers.items()}
        connection.request(method or ("GET" if body is None else "POST"), path, body, named)
        response = connection.getresponse()
        text = response.read().decode()
        connection.close()
        is_json = response.headers["Content-Type"] == "application/json"
        return response.status, json.loads(text) if is_json else text


@contextmanager
def serving(folder, *arguments, python=sys.executable):
    command = [python, "-m", "rasa_mc", "serve", "--port", "0", *arguments]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as process:
        try:
            line = next(line for line in process.stdout if line.startswith("The inspector is at"))
            yield Server(line.split()[-1], folder)
        finally:
            process.terminate()
            try:
                assert process.wait(60) == 128 + signal.SIGTERM
            finally:
                process.kill()


def flight_files(folder):
    for name in ("config.yml", "domain.yml"):
        shutil.copy(ROOT / name, folder)
    return folder


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """In the flight bot's folder. Its `--bot` is itself, which has no REST channel."""
    port = str(free_port())
    folder = flight_files(tmp_path_factory.mktemp("inspected"))
    with serving(folder, "--port", port, "--bot", f"http://127.0.0.1:{port}") as running:
        yield running


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        expect.set_options(timeout=60_000)
        path = shutil.which("chromium") or shutil.which("google-chrome")
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def page(browser):
    """A page on which any script error, or anything that the page's policy blocks, is a failure."""
    faults = []
    with browser.new_context(permissions=["clipboard-read", "clipboard-write"]) as context:
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda said: "Security Policy" in said.text and faults.append(said))
        yield page
    assert faults == []
