"""The answers that a builder has put right, kept in SQLite."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict, dataclass
from itertools import pairwise
from pathlib import Path

from rasa_mc.errors import ConfigError

FORMAT_VERSION = 1
_APPLICATION_ID = int.from_bytes(b"RaMC", "big")
_LOCK_SECONDS = 30


@dataclass(frozen=True)
class Label:
    question: str
    start: int | None  # both None for "no answer"
    end: int | None
    slot: str | None = None
    entity: dict[str, str] | None = None  # the slot's entity, role and group


@dataclass(frozen=True)
class Correction:
    """A passage with its question, or a message with each of its slots."""

    text: str
    labels: list[Label]
    requested: str | None = None
    intent: str | None = None

    def check(self) -> None:
        if not self.labels:
            raise ConfigError("A correction needs `labels`, at least one.")
        for label in self.labels:
            start, end = label.start, label.end
            if start is None and end is None:
                continue
            if start is None or end is None or not 0 <= start < end <= len(self.text):
                raise ConfigError(
                    f"{start} to {end} is not a span of the {len(self.text)} characters."
                )
            if self.text[start:end] != self.text[start:end].strip():
                raise ConfigError(f"The span {start} to {end} starts or ends with a space.")
        slots = [label.slot for label in self.labels if label.slot]
        if slots and not (len(set(slots)) == len(self.labels) and self.intent):
            raise ConfigError("A message needs an `intent`, and a different `slot` in each label.")
        if self.requested not in (None, *slots):
            raise ConfigError(f"The requested slot '{self.requested}' has no label.")
        for (_, end, one), (start, _, other) in pairwise(self.spans()):
            if slots and start < end:
                raise ConfigError(f"'{one.slot}' and '{other.slot}' cannot share words.")

    def spans(self) -> list[tuple[int, int, Label]]:
        found = [
            (label.start, label.end, label)
            for label in self.labels
            if label.start is not None and label.end is not None
        ]
        return sorted(found, key=lambda span: span[:2])


class Corrections:
    """Any number of threads and processes may share the file. It is made by the first write."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def add(self, correction: Correction) -> int:
        """A correction of the same text and questions replaces the earlier one."""
        correction.check()
        asked = sorted(label.slot or label.question for label in correction.labels)
        subject = json.dumps([correction.text, correction.requested, asked])
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self._transaction() as database:
            added = database.execute(
                "INSERT OR REPLACE INTO corrections (subject, content) VALUES (?, ?)",
                (subject, json.dumps(asdict(correction))),
            )
            return added.lastrowid or 0

    def remove(self, number: int) -> bool:
        if not self.path.exists() or number >= 2**63:
            return False
        with self._transaction() as database:
            return database.execute("DELETE FROM corrections WHERE id = ?", (number,)).rowcount > 0

    def all(self) -> dict[int, Correction]:
        if not self.path.exists():
            return {}
        with self._transaction() as database:
            rows = database.execute("SELECT id, content FROM corrections ORDER BY id").fetchall()
        stored = {number: json.loads(content) for number, content in rows}
        return {
            number: Correction(**each | {"labels": [Label(**label) for label in each["labels"]]})
            for number, each in stored.items()
        }

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(self.path, _LOCK_SECONDS)) as database, database:
                database.execute("BEGIN IMMEDIATE")
                self._prepare(database)
                yield database
        except sqlite3.Error as error:
            raise OSError(f"The corrections in {self.path} cannot be used: {error}") from error

    def _prepare(self, database: sqlite3.Connection) -> None:
        if not database.execute("SELECT 1 FROM sqlite_master").fetchone():
            database.execute(
                "CREATE TABLE corrections (id INTEGER PRIMARY KEY AUTOINCREMENT, "
                "subject TEXT NOT NULL UNIQUE, content TEXT NOT NULL)"
            )
            database.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
            database.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
        if database.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION_ID:
            raise sqlite3.DatabaseError("it is another program's database. Name another file.")
        if database.execute("PRAGMA user_version").fetchone()[0] > FORMAT_VERSION:
            raise sqlite3.DatabaseError("a later rasa-mc wrote it. Upgrade rasa-mc.")
