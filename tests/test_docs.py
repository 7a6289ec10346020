import re

import pytest
import yaml

from rasa_mc.components.policy import ConfirmationPolicy
from rasa_mc.dialogue.config import EXTRACTOR_DEFAULTS
from rasa_mc.slots.spec import KINDS, OPTIONS
from tests.driving import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^ *```{language}\n(.*?)^ *```", page.read_text("utf-8"), re.S | re.M)


def test_python_examples_run():
    examples = [code for page in PAGES for code in blocks(page, "python")]
    assert examples
    for code in examples:
        exec(code, {})


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_yaml_parses_and_links_lead_somewhere(page):
    assert all(yaml.load(text, yaml.CSafeLoader) for text in blocks(page, "yaml"))
    for target in re.findall(
        r"\]\(((?!http)[\w./-]+\.\w+|[\w./-]*/[\w./-]+)[#)]", page.read_text("utf-8")
    ):
        assert (page.parent / target).exists(), target


def test_every_option_is_documented():
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    names = {*OPTIONS, *KINDS, *EXTRACTOR_DEFAULTS, *ConfirmationPolicy.get_default_config()}
    assert [name for name in names - {"priority"} if f"`{name}" not in manual] == []
