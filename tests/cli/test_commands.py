import json
from xml.etree import ElementTree

import pytest

from rasa_mc.cli import main
from tests.driving import inside, train, write_bot

ANNOTATED = """
version: "3.1"
nlu:
  - intent: book_table
    examples:
      - text: a table for [4 people](guests) on [Friday](date)
      - text: we are [six](guests)
      - text: a table for 3 people on [June 9th](date)
      - text: "[Okoye](name)"
        metadata: {requested_slot: name}
"""


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    return train(write_bot(tmp_path_factory.mktemp("starter")))


@pytest.fixture
def run(model, capsys):
    def run(*arguments):
        with inside(model.parents[1]):
            status = main(list(map(str, arguments)))
        return status, "".join(capsys.readouterr())

    return run


def test_the_starter_bot_passes_its_own_tests(run, model):
    status, output = run("test", "--model", model)
    assert (status, output.splitlines()[-1]) == (0, "1 passed, 0 failed")


def test_init_overwrites_nothing(run):
    status, output = run("init", ".")
    assert status == 2
    assert "already has config.yml" in output


def test_a_wrong_slot_value_fails_with_a_readable_difference(run, model, tmp_path):
    """RasaHQ/rasa 6796."""
    script = tmp_path / "wrong.yml"
    script.write_text(
        "conversations:\n- name: <wrong>\n  steps:\n  - user: a table for 2 people\n"
        "    slots: {guests: 3, guest: 2}\n    bot: Goodbye\n    form: null\n"
    )
    status, output = run("test", script, "--model", model, "--junit", tmp_path / "junit.xml")
    assert status == 1
    assert f"{script}:4: slot guests: expected 3, found 2" in output
    for words in (
        'did not say "Goodbye"',
        "Did you mean `guests`",
        'found "table_form"',
        "bot: Which day",
    ):
        assert words in output
    case = ElementTree.parse(tmp_path / "junit.xml").find(".//testcase")
    assert case.get("name") == "<wrong>"
    assert "expected 3" in case.find("failure").text


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        ("[{user: hi, slot: {a: 1}}]", ":3: the key `slot` is unknown. Did you mean `slots`"),
        ("[{bot: hi}]", ":3: a step needs either"),
        ("[{user: a, user: b}]", ":3: a key stands twice"),
        ("[{user: [a}]", "not valid YAML"),
    ],
)
def test_a_faulty_test_file_is_named_with_its_line(run, tmp_path, steps, message):
    (tmp_path / "bad.yml").write_text(f"conversations:\n- name: a\n  steps: {steps}\n")
    status, output = run("test", tmp_path / "bad.yml")
    assert status == 2
    assert "bad.yml" in output
    assert message in output


@pytest.mark.parametrize("command", ["test", "evaluate"])
def test_a_damaged_archive_is_named(run, model, tmp_path, command):
    (tmp_path / "cut.tar.gz").write_bytes(model.read_bytes()[:100_000])
    status, output = run(
        command, *(["x.yml"] if command == "evaluate" else []), "--model", tmp_path / "cut.tar.gz"
    )
    assert status == 2
    assert "cut.tar.gz cannot be read" in output


def test_evaluate_scores_each_slot_and_draws_the_thresholds(run, model, tmp_path):
    (tmp_path / "nlu.yml").write_text(ANNOTATED)
    plot = tmp_path / "plot.png"
    status, output = run(
        "evaluate", tmp_path / "nlu.yml", "--plot", plot, "--json", "--model", model
    )
    report = json.loads(output)
    assert status == 0
    assert report["slots"]["guests"] == pytest.approx(
        {"precision": 200 / 3, "recall": 100, "f1": 80, "support": 2}
    )
    assert report["slots"]["name"]["f1"] == 100
    assert [(each["expected"], each["found"]) for each in report["errors"]] == [(None, "3")]
    assert plot.read_bytes().startswith(b"\x89PNG")
    _, tables = run("evaluate", tmp_path / "nlu.yml", "--plot", plot)
    assert "guests: expected None, found '3'" in tables


def test_evaluate_says_when_nothing_is_annotated(run):
    status, output = run("evaluate", "data/nlu.yml")
    assert status == 2
    assert "annotates none of the slots" in output
