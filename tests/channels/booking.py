"""A user who books a flight, and confirms whatever the bot is unsure of."""

import sqlite3
from contextlib import closing

OPENING = "I want to book a flight"
GREETING, GOODBYE, WELCOME = "pretend flights.", "Goodbye!", "You're welcome."
READ_BACK = "Is that right?"
AMBIGUOUS_DATE = "03/04"


def talk_until(user, reply, ending, *, date="March 17, 2040", tickets=2):
    """Answer `reply` and the questions after it, up to the one that ends so."""
    answers = {"leave?": "Boston", "go?": "Denver", "depart?": date, "want?": str(tickets)}
    for _ in range(12):
        if reply.text.endswith(ending):
            return reply
        if reply.buttons:
            reply = user.click(reply.buttons["Yes"])
        else:
            reply = user.say(answers[reply.text.split()[-1]])
    raise AssertionError(f"The bot never said {ending!r}: {user.texts}")


def book(user, **trip):
    return talk_until(user, user.say(OPENING), "bought.", **trip)


def reach_date_confirmation(user):
    talk_until(user, user.say(OPENING), "depart?")
    question = user.say(AMBIGUOUS_DATE)
    assert list(question.buttons) == ["Yes", "No"]
    return question


def bookings(flight_bot, user):
    with closing(sqlite3.connect(flight_bot / "bookings.db")) as database:
        return database.execute(
            "SELECT origin, destination, date, tickets FROM bookings WHERE request LIKE ?",
            (f"{user.id}@%",),
        ).fetchall()
