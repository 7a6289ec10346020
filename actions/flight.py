"""Validating and booking a flight."""

from __future__ import annotations

from datetime import date
from typing import Any

from rasa_sdk import Action, FormValidationAction, Tracker
from rasa_sdk.events import AllSlotsReset
from rasa_sdk.executor import CollectingDispatcher
from rasa_sdk.types import DomainDict

from actions.bookings import book

MAX_TICKETS = 9
Slots = dict[str, Any]


class ValidateFlightForm(FormValidationAction):
    def name(self) -> str:
        return "validate_flight_form"

    def validate_origin(
        self, value: str, dispatcher: CollectingDispatcher, tracker: Tracker, _: DomainDict
    ) -> Slots:
        # When one message gives both ends, it is the destination that is refused.
        if "destination" in tracker.slots_to_validate():
            return {"origin": value}
        return _unless_same("origin", value, tracker.get_slot("destination"), dispatcher)

    def validate_destination(
        self, value: str, dispatcher: CollectingDispatcher, tracker: Tracker, _: DomainDict
    ) -> Slots:
        return _unless_same("destination", value, tracker.get_slot("origin"), dispatcher)

    def validate_date(self, value: str, dispatcher: CollectingDispatcher, *_: Any) -> Slots:
        if date.fromisoformat(value) >= date.today():
            return {"date": value}
        dispatcher.utter_message(f"{_in_words(value)} is in the past.")
        return {"date": None}

    def validate_tickets(self, value: int, dispatcher: CollectingDispatcher, *_: Any) -> Slots:
        if 1 <= value <= MAX_TICKETS:
            return {"tickets": value}
        dispatcher.utter_message(f"I can book from 1 to {MAX_TICKETS} tickets, not {value}.")
        return {"tickets": None}


class BookFlight(Action):
    def name(self) -> str:
        return "action_book_flight"

    async def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict
    ) -> list[dict[str, Any]]:
        origin, destination, day, tickets = (
            tracker.slots[slot] for slot in ("origin", "destination", "date", "tickets")
        )
        reference = book(_request_id(tracker), origin, destination, day, tickets)
        dispatcher.utter_message(
            f"Booked: {tickets} ticket{'s' * (tickets > 1)} from {origin} to {destination} "
            f"on {_in_words(day)}. Your reference is {reference}. "
            "This is an example: no real flight was bought."
        )
        return [AllSlotsReset()]


def _unless_same(
    slot: str, city: str, other_end: str | None, dispatcher: CollectingDispatcher
) -> Slots:
    if other_end is None or city.casefold() != other_end.casefold():
        return {slot: city}
    dispatcher.utter_message(f"The origin and the destination can't both be {city}.")
    return {slot: None}


def _in_words(day: str) -> str:
    parsed = date.fromisoformat(day)
    return f"{parsed:%A, %B} {parsed.day}, {parsed.year}"


def _request_id(tracker: Tracker) -> str:
    """The same for every attempt at one booking, since each booking ends by resetting the slots."""
    boundaries = ("reset_slots", "session_started", "restart")
    since = next(
        (event["timestamp"] for event in reversed(tracker.events) if event["event"] in boundaries),
        0,
    )
    return f"{tracker.sender_id}@{since}"
