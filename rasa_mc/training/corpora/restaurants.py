"""Restaurants-8k. It is a benchmark: the shipped reader never trains on any of it."""

from __future__ import annotations

import json
from pathlib import Path

from rasa_mc.training.examples import Example

QUESTIONS = {
    "date": (
        "What date would you like to book for?",
        "Which day?",
        "On what day are you coming?",
        "Please give the date of the reservation.",
        "Booking date",
    ),
    "time": (
        "What time would you like the table?",
        "What time?",
        "At what time are you coming?",
        "Please give the time of the reservation.",
        "Booking time",
    ),
    "people": (
        "How many people is the booking for?",
        "How many people?",
        "How large is your party?",
        "Please give the number of guests.",
        "Party size",
    ),
    "first_name": (
        "What is your first name?",
        "First name?",
        "Which first name is the booking under?",
        "Please give your first name.",
        "Given name",
    ),
    "last_name": (
        "What is your last name?",
        "Last name?",
        "Which surname is the booking under?",
        "Please give your last name.",
        "Family name",
    ),
}


def read(data: Path, name: str) -> list[Example]:
    """`name` is `test`, or `train_N` for 1/2^N of the training set."""
    return [
        Example(
            record["userInput"].get("text", ""),
            {
                label["slot"]: (
                    label["valueSpan"].get("startIndex", 0),
                    label["valueSpan"]["endIndex"],
                )
                for label in record.get("labels", [])
            },
            QUESTIONS,
            requested=tuple(dict.fromkeys(record.get("context", {}).get("requestedSlots", []))),
        )
        for record in json.loads((data / "restaurants8k" / f"{name}.json").read_bytes())
    ]
