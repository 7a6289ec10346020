"""A bot of another trade: three forms, sixteen slots, TED, a second extractor and custom actions."""

import shutil
from xml.etree import ElementTree

from rasa_mc.cli import main
from tests.driving import ROOT, inside, train


def test_conversations(tmp_path, capsys):
    bot = shutil.copytree(ROOT / "tests/bots/inn", tmp_path / "inn")
    model = train(bot)
    with inside(bot):
        assert main(["test", "--model", str(model), "--junit", "junit.xml"]) == 0, (
            capsys.readouterr().out
        )
    assert len(ElementTree.parse(bot / "junit.xml").findall(".//testcase")) >= 19


def test_check_says_what_the_diet_and_duckling_version_needs(capsys):
    assert main(["check", str(ROOT / "tests/bots/inn_before")]) == 1
    output = capsys.readouterr().out
    for line in (
        "- name: rasa_mc.Importer",
        "arrival (text): Which day do you arrive?",
        "Slot 'nights' has no question",
        "Slots 'adults' and 'children' share the entity 'number'",
        "arrival: add `kind: date`",
        "remove DucklingEntityExtractor",
    ):
        assert line in output


def test_check_does_not_pass_a_bot_with_nothing_to_read(tmp_path, capsys):
    shutil.copy(ROOT / "config.yml", tmp_path)
    (tmp_path / "domain.yml").write_text("")
    assert main(["check", str(tmp_path)]) == 1
    assert "No slot would be read" in capsys.readouterr().out


def test_check_passes_the_moved_version(capsys):
    assert main(["check", str(ROOT / "tests/bots/inn")]) == 0
    assert "The bot is ready to train." in capsys.readouterr().out
