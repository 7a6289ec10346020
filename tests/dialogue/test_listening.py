"""Replies that the reader alone would miss, or would be too sure of."""

from datetime import datetime

import pytest

from rasa_mc import SlotFiller
from rasa_mc.dialogue.listening import Context, listen

SLOTS = {
    "name": "What is your name?",
    "address": "What is your address?",
    "rooms": {"question": "How many rooms need painting?", "kind": "integer"},
    "start": {"question": "Which day should we start?", "kind": "date"},
    "end": {"question": "Which day must it be finished?", "kind": "date"},
    "pets": {"question": "Do you have any pets?", "kind": "bool"},
    "extras": {
        "question": "Which extras?",
        "values": ["ceilings", "doors", "window frames"],
        "many": True,
    },
}


@pytest.fixture(scope="module")
def hear():
    filler = SlotFiller(SLOTS)

    def heard(text, requested, **more):
        context = Context(
            groups=[list(SLOTS)], form="f", requested=requested, now=datetime(2030, 5, 1), **more
        )
        return listen(filler, text, context, {})[0]

    return heard


@pytest.mark.parametrize(
    ("text", "slot", "more", "value"),
    [
        ("one downstairs and two in the attic", "rooms", {}, None),
        ("three days later", "end", {"values": {"start": "2030-06-10"}}, "2030-06-13"),
        ("the next day", "end", {"values": {"start": "2030-06-10"}}, "2030-06-11"),
        ("two weeks later", "start", {}, "2030-05-15"),
        ("we've got three cats", "pets", {}, True),
        ("all of them", "extras", {}, ["ceilings", "doors", "window frames"]),
        ("everything but the doors", "extras", {}, ["ceilings", "window frames"]),
        ("the usual", "name", {"asked_before": True}, "the usual"),
        (
            "sorry, it's 4 Elm Road",
            "address",
            {"values": {"address": "40 Elm Road, Bath"}},
            "4 Elm Road",
        ),
    ],
)
def test_it_is_put_to_the_user(hear, text, slot, more, value):
    [proposal] = hear(text, slot, **more).proposals
    assert (proposal.slot, proposal.verdict) == (slot, "confirm")
    assert value in (None, proposal.value)


@pytest.mark.parametrize(
    ("text", "slot"),
    [("one second", "pets"), ("the usual", "name"), ("everything but cheap", "extras")],
)
def test_nothing_is_guessed(hear, text, slot):
    assert hear(text, slot).proposals == []


def test_a_list_keeps_every_listed_value(hear):
    [proposal] = hear("doors and the window frames on both floors", "extras").proposals
    assert proposal.value == ["doors", "window frames"]


def test_a_refusal_is_a_wish_to_skip_and_never_a_cancellation(hear):
    assert hear("I won't give that out, forget it", "address").act == "skip"
