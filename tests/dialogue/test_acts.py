import pytest

from rasa_mc.dialogue import acts, lists

LABELS = {
    "origin": "origin",
    "date": "date",
    "return_date": "return date",
    "tickets": "number of tickets",
}


@pytest.mark.parametrize(
    ("act", "texts"),
    [
        (
            "cancel",
            [
                "cancel",
                "Never mind, thanks",
                "please stop",
                "forget it",
                "I want to cancel the booking",
            ],
        ),
        ("start_over", ["start over", "can we start again?", "let's start from scratch"]),
        ("skip", ["skip", "I don't know", "not sure, sorry", "doesn't matter", "n/a"]),
        (None, ["one stop", "start on Monday", "Skipton", "what if I cancel later?"]),
    ],
)
def test_commands_are_whole_messages(act, texts):
    assert {text: acts.act_of(text) for text in texts} == dict.fromkeys(texts, act)


def test_a_sign_of_correction_counts_only_near_the_value():
    text = "I need it on Monday, and six would be the best time for me to actually get there"
    assert not acts.corrects_with(text, 13, 19)
    assert acts.corrects_with("Monday, actually", 0, 6)


def test_a_form_that_cancels_orders_is_not_cancelled_by_its_own_task():
    assert acts.act_of("cancel my order", "cancel_order_form") is None
    assert acts.act_of("never mind", "cancel_order_form") == "cancel"


@pytest.mark.parametrize(
    ("text", "expected", "slot"),
    [
        ("the date is wrong", False, "date"),
        ("no, wrong day", False, "date"),
        ("can I change the return date?", False, "return_date"),
        ("the number of tickets isn't right", False, "tickets"),
        ("tickets", True, "tickets"),
        ("tickets", False, None),
        ("change the date to Friday", False, None),
        ("that's wrong", True, None),
    ],
)
def test_naming_a_wrong_slot(text, expected, slot):
    assert acts.slot_called_wrong(text, LABELS, expected=expected) == slot


@pytest.mark.parametrize(
    ("text", "mentioned", "result"),
    [
        ("add feta", ["feta"], ["ham", "olives", "feta"]),
        ("remove the olives", ["olives"], ["ham"]),
        ("no ham or olives", [], []),
        ("take the ham off", [], ["olives"]),
        ("feta instead of ham", ["feta"], ["olives", "feta"]),
        ("no ham, olives are fine", ["olives"], ["olives"]),
        ("no, ham", ["ham"], ["ham", "olives"]),
        ("just feta", ["feta"], ["feta"]),
        ("Ham too", ["Ham"], ["ham", "olives"]),
    ],
)
def test_list_edits(text, mentioned, result):
    assert lists.edited(["ham", "olives"], mentioned, text) == result
