import threading
from datetime import datetime, timezone

import pytest

from tests.channels.booking import (
    GOODBYE,
    GREETING,
    OPENING,
    WELCOME,
    book,
    bookings,
    reach_date_confirmation,
    talk_until,
)
from tests.channels.platforms import MessengerUser, SlackUser

TRIP = ("Boston", "Denver", "2040-03-17", 2)


def test_books_a_flight(user, flight_bot):
    assert "Your reference is" in book(user).text
    assert bookings(flight_bot, user) == [TRIP]


@pytest.mark.parametrize("kind", [SlackUser, MessengerUser])
def test_books_a_flight_through_the_stock_connector(kind, platforms, bot, flight_bot):
    user = kind(platforms, bot.url, f"stock_{kind.route}")
    book(user)
    assert bookings(flight_bot, user) == [TRIP]
    assert any(list(reply.buttons) == ["Yes", "No"] for reply in user.replies)


def test_a_stale_button_does_not_confirm_a_newer_value(user):
    first = reach_date_confirmation(user)
    talk_until(user, user.click(first.buttons["No"]), "depart?")
    second = user.say("05/06")
    assert second.buttons["Yes"] != first.buttons["Yes"]
    assert user.click(first.buttons["Yes"]).text == second.text
    assert "earlier question" in user.texts[-2]


def test_a_wrong_or_missing_signature_is_refused(user):
    event = user.message("thanks")
    assert user.post(event, secret="another secret").status_code == 403
    for signature in ("", "md5=0", "sha256=é"):
        headers = {"X-Slack-Signature": signature, "X-Hub-Signature-256": signature}
        assert user.post(event, headers=headers).status_code == 403
    user.say("bye", ending=GOODBYE)
    assert user.texts == [GOODBYE]


@pytest.mark.parametrize("body", [b"", b"{", b"[]", b"null", b'{"event": 1, "entry": 1}'])
def test_a_malformed_request_is_refused(user, body):
    assert user.post(body).status_code == 400


def test_a_redelivered_event_is_handled_once(user):
    event = user.message("thanks")
    user.send(event)
    user.send(event)
    user.hear(WELCOME)
    user.send(event)
    user.say("bye", ending=GOODBYE)
    assert user.texts == [WELCOME, GOODBYE]


def test_messages_are_acknowledged_and_put_in_order_while_a_reply_hangs(user, platforms):
    gate = platforms.gates[user.id] = threading.Event()
    user.say("hello", ending=GREETING)
    earlier, later = user.message("thanks"), user.message("bye")
    user.send(later)
    user.send(earlier)
    other = type(user)(platforms, user.bot_url)
    other.say("bye", ending=GOODBYE)
    assert len(user.replies) == 1
    gate.set()
    user.hear(GOODBYE)
    assert user.texts[1:] == [WELCOME, GOODBYE]


def test_dates_count_from_when_the_message_was_sent(user):
    talk_until(user, user.say(OPENING), "depart?")
    noon = datetime(2041, 6, 10, 12, tzinfo=timezone.utc).timestamp()
    user.send(user.message("in 3 days", at=noon))
    assert "June 13, 2041" in talk_until(user, user.hear(), "bought.").text


def test_a_refused_reply_keeps_the_turn_and_logs_no_words(user, platforms, bot):
    platforms.faults[user.id].append((400, {}, {}))
    user.send(user.message("I want to book a flight to Zanzibar"))
    user.send(user.message("cancel"))
    user.hear("dropped your answers.")
    log = bot.log.read_text()
    assert "did not take a reply (HTTP 400" in log
    assert "Zanzibar" not in log
