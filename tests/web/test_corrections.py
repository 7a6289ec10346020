import json
import sqlite3

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from rasa.shared.nlu.training_data.formats.rasa_yaml import RasaYAMLReader

from rasa_mc.cli import main
from rasa_mc.components.scoring import stored_filler
from rasa_mc.training.questions import read_questions
from rasa_mc.web.corrections import Correction, Corrections, Label
from rasa_mc.web.exports import as_nlu, as_squad
from tests.driving import inside
from tests.web.conftest import flight_files

ENTITY = {"entity": "city", "role": "to"}
PIECES = [
    "[x](y)",
    "]{",
    '"',
    "\\u0022",
    "${HOME}",
    "\n- intent: x\n",
    "#",
    ": ",
    "🙂",
    "\t",
    "\x85",
    "a",
]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=5).map("".join)


def message(before, value, after):
    labels = [
        Label("Where to?", len(before), len(before + value), "to", ENTITY),
        Label("When?", None, None, "date", {"entity": "date"}),
    ]
    return Correction(before + value + after, labels, "to", "inform")


@given(TEXTS, TEXTS, TEXTS)
@example("\\u0022", "${HOME}", "[x](y)")
def test_any_text_stays_text_in_the_nlu_export(before, value, after):
    correction = message(f"<{before}", f"<{value}>", f"{after}>")
    [read] = RasaYAMLReader().reads(as_nlu([correction])).training_examples
    assert read.get("text") == correction.text.replace("[", "(").replace("]", ")")
    [entity], label = read.get("entities"), correction.labels[0]
    assert (entity["start"], entity["end"], entity["role"]) == (label.start, label.end, "to")
    assert read.get("metadata")["example"] == {"requested_slot": "to", "absent_slots": ["date"]}


def test_the_squad_export_reads_back(tmp_path):
    (path := tmp_path / "out.json").write_text(
        json.dumps(as_squad({1: message("🙂 ", "Rome", "!")}))
    )
    assert [(each.answers, each.starts) for each in read_questions(path)] == [
        (("Rome",), (2,)),
        ((), ()),
    ]
    assert RasaYAMLReader().reads(as_nlu([])).is_empty()


@pytest.mark.parametrize(
    ("statement", "cause"),
    [("PRAGMA user_version = 2", "Upgrade"), ("PRAGMA application_id = 0", "another program")],
)
def test_a_file_that_is_not_ours_to_write_is_left_alone(statement, cause, tmp_path):
    store = Corrections(tmp_path / "corrections.db")
    store.add(message("", "Rome", ""))
    sqlite3.connect(store.path, isolation_level=None).execute(statement).connection.close()
    before = store.path.read_bytes()
    with pytest.raises(OSError, match=cause):
        store.add(message("", "Oslo", ""))
    assert store.path.read_bytes() == before


def test_an_exported_no_answer_is_learnt_by_rasa_train(tmp_path):
    """The shipped reader is sure of Rome, and an unannotated example would not overrule it."""
    labels = [Label("Where to?", None, None, "destination", {"entity": "destination"})]
    wrong = Correction("I want to fly to Rome", labels, None, "other")
    right = Correction("two tickets", [Label("How many?", 0, 3, "tickets", {"entity": "tickets"})], None, "book_flight")  # fmt: skip
    (flight_files(tmp_path) / "data").mkdir()
    (tmp_path / "data/corrections.yml").write_text(as_nlu([wrong, right]), "utf-8")
    config = tmp_path / "config.yml"
    config.write_text(config.read_text().replace("Extractor\n", "Extractor\n    finetune: true\n"))
    with inside(tmp_path):
        assert main(["chat", "--train-only"]) == 0
    _, filler = stored_filler(next(tmp_path.glob("models/*.tar.gz")))
    assert filler.fill("I want to fly to Rome") == {}
