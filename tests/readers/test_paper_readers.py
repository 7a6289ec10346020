"""The trained readers under models/readers."""

import io
import json

import pytest

from rasa_mc import RasaMCError, SlotFiller, load_reader
from rasa_mc.cli import main
from rasa_mc.readers.names import installed
from tests.samples import BABI, squad

SPAN_READERS = ["multi-attention", "multi-attention-contextual", "bidaf", "fastqa"]
FACT = "The museum was founded in 1884 by Clara Weiss."
FILLER = "Visitors often walk along the river afterwards, and many stop for lunch. "


@pytest.fixture(scope="module", params=SPAN_READERS)
def reader(request):
    return load_reader(request.param)


def test_each_is_small_and_found_from_any_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in [*SPAN_READERS, "memnn"]:
        assert (installed()[name] / "weights.safetensors").stat().st_size <= 25_000_000


def test_answers_are_ranked_spans_with_offsets_in_code_points(reader):
    passage = f"🎉🎉 {FACT}"
    spans = reader.answer("Who founded the museum?", passage)
    assert spans[0].text == "Clara Weiss"
    assert all(passage[span.start : span.end] == span.text for span in spans)
    confidences = [span.confidence for span in spans]
    assert confidences == sorted(confidences, reverse=True)
    assert sum(confidences) <= 1 + 1e-6


def test_a_long_passage_is_read_to_its_end(reader):
    passage = FILLER * 90 + FACT
    best = reader.answer("When was the museum founded?", passage)[0]
    assert best.text == "1884"
    attention = reader.attention("When was the museum founded?", passage, best.start)
    assert [best.start, best.end] in attention.columns
    assert (len(attention.weights), len(attention.weights[0])) == (6, len(attention.columns))


@pytest.mark.parametrize(
    ("question", "passage"), [("", "x"), ("Who?", "\ud83d \0"), ("Who?", "é" * 3000)]
)
def test_odd_text_is_read(reader, question, passage):
    assert all(
        passage[each.start : each.end] == each.text for each in reader.answer(question, passage)
    )
    assert reader.answer(question, " ") == []


def test_a_window_too_long_for_the_encoder_is_cut_again():
    passage = "Xylophagous zyzzyvas quaffed kvetching syzygies. " * 60 + FACT
    assert (
        load_reader("multi-attention-contextual").answer("Who founded it?", passage)[0].text
        == "Clara Weiss"
    )


def test_a_span_reader_fills_slots_and_the_memory_network_is_refused():
    slots = {"founder": "Who founded the museum?"}
    assert SlotFiller(slots, reader="bidaf").fill(FACT)["founder"].value == "Clara Weiss"
    with pytest.raises(RasaMCError, match="cannot fill slots"):
        SlotFiller(slots, reader="memnn")


def test_the_memory_network_chains_two_facts():
    story = "John got the milk. John went to the garden. Mary went to the office."
    assert load_reader("memnn").answer("Where is the milk?", story)[0].text == "garden"


def test_ask_reads_a_file_or_standard_input(tmp_path, monkeypatch, capsys):
    (path := tmp_path / "notes.txt").write_text(FACT, "utf-8-sig")
    assert main(["ask", "Who founded the museum?", str(path), "--reader", "fastqa", "--json"]) == 0
    [answer] = json.loads(capsys.readouterr().out)["answers"]
    assert (answer["text"], answer["start"]) == ("Clara Weiss", FACT.index("Clara"))
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(FACT.encode())))
    assert main(["ask", "When was the museum founded?"]) == 0
    assert capsys.readouterr().out.endswith("  1884\n")
    path.write_text(FACT, "utf-16")
    assert main(["ask", "Who?", str(path)]) == 2
    assert "not UTF-8" in capsys.readouterr().err


def test_evaluate_scores_squad_and_babi_files(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    asked = {"Who founded the museum?": "Weiss", "When was the museum founded?": "1884"}
    unanswerable = {FILLER: {"How many moons does Saturn have?": None}}
    (tmp_path / "1.json").write_text(json.dumps(squad({FACT: asked})))
    (tmp_path / "2.json").write_text(json.dumps(squad({FACT: asked} | unanswerable)))
    assert main(["evaluate", "1.json", "2.json", "--reader", "bidaf", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert report["1.json"] == pytest.approx({"exact": 50, "f1": 250 / 3, "start": 50, "end": 100})
    assert report["2.json"]["unanswerable_exact"] == 100
    assert report["2.json"]["exact"] == pytest.approx(200 / 3)
    (tmp_path / "babi.txt").write_text(BABI)
    assert main(["evaluate", "babi.txt", "--reader", "memnn"]) == 0
    assert capsys.readouterr().out.split()[:3] == ["exact", "f1", "file"]
