"""The built wheel, in empty environments away from the checkout, with no torch and no model hub."""

import json
import os
import subprocess
import sys
import zipfile

import pytest

from tests.driving import ROOT
from tests.web.conftest import serving

UV = (sys.executable, "-m", "uv", "--quiet")


def run(*command, folder, text=""):
    environment = os.environ | {"HF_HUB_OFFLINE": "1", "RASA_TELEMETRY_ENABLED": "false"}
    environment.pop("PYTHONPATH", None)
    return subprocess.run(
        command, cwd=folder, env=environment, input=text, capture_output=True, text=True
    )


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    subprocess.run([*UV, "build", "--wheel", "--out-dir", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


def installed(wheel, folder, python, *options):
    subprocess.run([*UV, "venv", "--python", python, "env"], cwd=folder, check=True)
    subprocess.run(
        [*UV, "pip", "install", "--python", "env", wheel, *options], cwd=folder, check=True
    )
    assert not list(folder.glob("env/lib/*/site-packages/torch"))
    return folder / "env/bin"


def test_it_holds_the_package_and_no_other_reader(wheel):
    names = zipfile.ZipFile(wheel).namelist()
    assert all(name.startswith("rasa_mc") and not name.endswith(".safetensors") for name in names)


def test_with_rasa_a_new_bot_trains_and_talks(wheel, tmp_path):
    tools = installed(
        wheel, tmp_path, sys.executable, "--constraints", ROOT / "requirements/chat.txt"
    )
    assert run(tools / "rasa-mc", "init", "bot", folder=tmp_path).returncode == 0
    trained = run(tools / "rasa", "train", "--fixed-model-name", "new", folder=tmp_path / "bot")
    assert trained.returncode == 0, trained.stderr
    talked = run(tools / "rasa-mc", "test", "--model", "models/new.tar.gz", folder=tmp_path / "bot")
    assert talked.returncode == 0, talked.stdout + talked.stderr
    assert " passed, 0 failed" in talked.stdout


def test_on_a_later_python_everything_but_rasa_works(wheel, tmp_path):
    tools = installed(wheel, tmp_path, ">=3.11")
    program = "import rasa_mc; print(rasa_mc.SlotFiller({'to': 'Where to?'}).fill('fly to Rome')['to'].text)"
    assert run(tools / "python", "-c", program, folder=tmp_path).stdout == "Rome\n"
    asked = run(
        tools / "rasa-mc", "ask", "Where to?", "--json", folder=tmp_path, text="fly to Rome"
    )
    assert json.loads(asked.stdout)["answers"][0]["text"] == "Rome"
    assert run(tools / "rasa-mc", "init", ".", folder=tmp_path).returncode == 0
    for command, cause in (("chat", "Python 3.10"), ("train --data .", "`train` extra")):
        refused = run(tools / "rasa-mc", *command.split(), folder=tmp_path)
        assert (refused.returncode, cause in refused.stderr) == (2, True), refused.stderr
    with serving(tmp_path, python=tools / "python") as server:
        assert server.call("/page/app.js")[0] == 200
        _, content = server.call("/api/slots", {"message": "a table for 2 people"})
        assert content["slots"]["guests"]["value"] == 2
        assert server.call("/api/answer", {}, Origin="null")[0] == 403
        assert server.call("/api/tune", {})[0] == 501
