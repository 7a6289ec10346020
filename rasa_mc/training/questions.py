"""Questions about passages, from files in the formats of SQuAD and bAbI."""

from __future__ import annotations

import hashlib
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeVar

from rasa_mc.errors import ConfigError
from rasa_mc.text_files import read_text

T = TypeVar("T")
_BABI_LINE = re.compile(r"(\d+)[^\S\t]+(\S[^\t]*?) *(?:\t(\S[^\t]*?) *(?:\t([\d ]*))?)?")
_HELD_OUT_SHARE, _MOST_HELD_OUT = 0.02, 1000
_JSON_NAMES = {str: "a string", list: "a list", int: "a whole number"}


@dataclass(frozen=True)
class Question:
    text: str
    passage: str
    answers: tuple[str, ...]  # any of them is right; none if the passage does not say
    starts: tuple[int, ...] = ()  # SQuAD: where each answer is in the passage
    support: tuple[int, ...] = ()  # bAbI: where the facts that the answer rests on are

    @property
    def ends(self) -> list[int]:
        return [
            start + len(answer) for start, answer in zip(self.starts, self.answers, strict=False)
        ]


def read_questions(path: Path) -> list[Question]:
    """A `.json` file is SQuAD 1.1 or 2.0, and any other is bAbI."""
    questions = list(_squad(path) if path.suffix.lower() == ".json" else _babi(path))
    if not questions:
        raise ConfigError(f"{path} holds no questions.")
    return questions


def hold_out(
    data: Sequence[Path], dev: Sequence[Path] | None = None
) -> tuple[list[Question], list[Question]]:
    """The questions to train on, and those to score on: `dev`, or else the end of each file."""
    questions: list[Question] = []
    held_out = [question for path in dev or () for question in read_questions(path)]
    for path in data:
        found = read_questions(path)
        spared = 0 if dev else min(int(_HELD_OUT_SHARE * len(found)), _MOST_HELD_OUT)
        questions += found[: len(found) - spared]
        held_out += found[len(found) - spared :]
    return questions, held_out


def located(questions: Sequence[Question]) -> list[Question]:
    """For a span reader: bAbI's answers get their place, and those like "yes" are dropped."""
    kept = []
    for question in questions:
        if question.starts or not question.answers:
            kept.append(question)
            continue
        word = re.compile(rf"\b{re.escape(question.answers[0])}\b", re.IGNORECASE)
        mentions = [match.start() for match in word.finditer(question.passage)]
        supported = [
            at for at in mentions if question.passage.rfind("\n", 0, at) + 1 in question.support
        ]
        if mentions:
            kept.append(replace(question, starts=((supported or mentions)[-1],)))
    if not kept:
        raise ConfigError("No answer is a span of its passage. Only memnn can learn such answers.")
    return kept


def checksum(questions: Sequence[Question]) -> str:
    digest = hashlib.sha256()
    for question in questions:
        digest.update(repr(question).encode())
    return digest.hexdigest()[:12]


def _squad(path: Path) -> Iterator[Question]:
    try:
        content = json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise ConfigError(f"{path} is not JSON: {error}") from error
    for a, article in enumerate(_field(content, "data", list, str(path))):
        for p, paragraph in enumerate(_field(article, "paragraphs", list, f"{path}: data[{a}]")):
            place = f"{path}: data[{a}].paragraphs[{p}]"
            passage = _field(paragraph, "context", str, place)
            for q, record in enumerate(_field(paragraph, "qas", list, place)):
                named = (
                    f" (id {record['id']})" if isinstance(record, dict) and "id" in record else ""
                )
                yield _squad_question(record, passage, f"{place}.qas[{q}]{named}")


def _squad_question(record: Any, passage: str, place: str) -> Question:
    text = _field(record, "question", str, place)
    answers = [] if record.get("is_impossible") else _field(record, "answers", list, place)
    texts = tuple(_field(each, "text", str, f"{place}: an answer") for each in answers)
    starts = tuple(_field(each, "answer_start", int, f"{place}: an answer") for each in answers)
    for answer, start in zip(texts, starts, strict=True):
        if not answer.strip() or start < 0 or not passage.startswith(answer, start):
            raise ConfigError(
                f"{place}: the answer {answer!r} is not at {start} in its context, which has "
                f"{passage[start : start + len(answer)]!r} there."
            )
    return Question(text, passage, texts, starts)


def _field(record: Any, key: str, kind: type[T], place: str) -> T:
    value = record.get(key) if isinstance(record, dict) else None
    if not isinstance(value, kind):
        raise ConfigError(f'{place} needs "{key}", {_JSON_NAMES[kind]}.')
    return value


def _babi(path: Path) -> Iterator[Question]:
    story = ""
    facts: dict[int, int] = {}  # a line's number, and where it starts in the story
    for number, line in enumerate(read_text(path).splitlines(), 1):
        if not line.strip():
            continue
        match = _BABI_LINE.fullmatch(line.strip())
        if not match or ("?" in match[2] and not match[3]):
            raise ConfigError(
                f"{path}, line {number}: {line[:80]!r} is not bAbI. Write a number and a sentence, "
                "or a number and a question, a tab, and its answer."
            )
        index, text, answer, support = match.groups("")
        if int(index) == 1:
            story, facts = "", {}
        if not answer:
            facts[int(index)] = len(story)
            story += f"{text}\n"
        elif not facts or not facts.keys() >= set(map(int, support.split())):
            raise ConfigError(
                f"{path}, line {number}: the question rests on a sentence that its story lacks."
            )
        else:
            yield Question(
                text, story, (answer,), (), tuple(facts[int(i)] for i in support.split())
            )
