"""What users stored with a released version must go on opening. Never regenerate these samples.

The archive is the starter bot with a toy reader that knows one sentence. The folders under
models/readers are the samples of their kinds.
"""

import asyncio
import json
import shutil
import time

from rasa.core.agent import Agent
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_mc.components.scoring import stored_filler
from rasa_mc.conversations.session import Session, load_agent
from rasa_mc.web.corrections import Correction, Corrections, Label
from tests.driving import ROOT

STORED = ROOT / "tests/stored"


def test_a_version_1_reader_opens():
    _, filler = stored_filler(STORED / "archive-1.tar.gz")
    assert filler.fill("a table for 2 on 06/07")["guests"].value == 2


def test_a_version_1_intent_classifier_opens():
    parsed = asyncio.run(Agent.load(STORED / "intents-1.tar.gz").parse_message("hello there"))
    assert parsed["intent"]["name"] == "greet"


def test_version_1_corrections_open_whole(tmp_path):
    copy = shutil.copy(STORED / "corrections-1.db", tmp_path / "corrections.db")
    origin = Label("Where from?", 10, 15, "origin", {"entity": "city", "role": "from"})
    date = Label("When?", None, None, "date", {"entity": "date"})
    assert Corrections(copy).all() == {
        1: Correction("🙂 Rome ex Milan", [origin, date], "origin", "inform"),
        2: Correction("The ferry leaves Dover.", [Label("From where?", 17, 22)]),
    }


def test_a_version_1_archive_goes_on_with_a_version_1_conversation():
    agent = load_agent(STORED / "archive-1.tar.gz")
    session = Session(agent)
    events = json.loads((STORED / "conversation-1.json").read_bytes())
    # Rasa would start a new session for a conversation that has lain idle for an hour.
    age = time.time() - events[-1]["timestamp"]
    events = [event | {"timestamp": event["timestamp"] + age} for event in events]
    tracker = DialogueStateTracker.from_dict(session.sender, events, agent.domain.slots)
    asyncio.run(agent.tracker_store.save(tracker))
    assert asyncio.run(session.say("yes")) == ["What name is the booking under?"]
    assert (session.slots["guests"], session.slots["date"]) == (2, "2030-06-07")
