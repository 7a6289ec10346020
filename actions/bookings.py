"""The bookings, in SQLite."""

from __future__ import annotations

import os
import secrets
import sqlite3
from contextlib import closing

_ALPHABET = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"  # no 0, O, 1 or I
_SCHEMA = """
CREATE TABLE IF NOT EXISTS bookings (
    request TEXT PRIMARY KEY,
    reference TEXT NOT NULL UNIQUE,
    origin TEXT NOT NULL,
    destination TEXT NOT NULL,
    date TEXT NOT NULL,
    tickets INTEGER NOT NULL
)"""
_BOOK = """
INSERT INTO bookings VALUES (?, ?, ?, ?, ?, ?)
ON CONFLICT (request) DO UPDATE SET
    origin = excluded.origin, destination = excluded.destination,
    date = excluded.date, tickets = excluded.tickets"""


def book(request: str, origin: str, destination: str, date: str, tickets: int) -> str:
    """Store a booking and return its reference. Repeating a `request` books nothing more."""
    reference = "".join(secrets.choice(_ALPHABET) for _ in range(8))
    path = os.environ.get("BOOKINGS_DB", "bookings.db")
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(_SCHEMA)
        database.execute(_BOOK, (request, reference, origin, destination, date, tickets))
        stored = database.execute("SELECT reference FROM bookings WHERE request = ?", (request,))
        return str(stored.fetchone()[0])
