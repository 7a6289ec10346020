"""Exact match and F1 by the official rules of SQuAD 1.1 and 2.0."""

from __future__ import annotations

import re
import string
from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from rasa_mc.readers.base import CANDIDATES, Reader, abstains
from rasa_mc.training.questions import Question

_NO_PUNCTUATION = str.maketrans("", "", string.punctuation)
_ARTICLE = re.compile(r"\b(?:a|an|the)\b")


def normalized(answer: str) -> list[str]:
    return _ARTICLE.sub(" ", answer.lower().translate(_NO_PUNCTUATION)).split()


def match(found: str, answers: Sequence[str], *, version_2: bool) -> tuple[bool, float]:
    """Exact match and F1 against the closest of `answers`.

    In 2.0, an empty answer is the right one for a question that has none.
    """
    words, truths = normalized(found), [normalized(each) for each in answers]
    if version_2:
        truths = [truth for truth in truths if truth] or [[]]
        if not words:
            return words in truths, float(words in truths)
    shared = [(Counter(words) & Counter(truth)).total() for truth in truths]
    return words in truths, max(
        2 * count / (len(words) + len(truth)) if count else 0.0
        for count, truth in zip(shared, truths, strict=True)
    )


def score(reader: Reader, questions: Sequence[Question]) -> dict[str, float]:
    """Percentages. With an unanswerable question, the rules are 2.0's: the reader may abstain."""
    version_2 = not all(question.answers for question in questions)
    ranked = reader.answer_all([(each.text, each.passage) for each in questions], top=CANDIDATES)
    shares: dict[str, list[float]] = {"exact": [], "f1": []}
    for question, spans in zip(questions, ranked, strict=True):
        best = spans[0] if spans and not (version_2 and abstains(spans)) else None
        exact, f1 = match(best.text if best else "", question.answers, version_2=version_2)
        marks = {"exact": exact, "f1": f1}
        if version_2:
            kind = "answerable" if question.answers else "unanswerable"
            marks |= {f"{kind}_{name}": mark for name, mark in marks.items()}
        if question.starts:
            marks["start"] = best is not None and best.start in question.starts
            marks["end"] = best is not None and best.end in question.ends
        for name, mark in marks.items():
            shares.setdefault(name, []).append(mark)
    return {name: 100 * fmean(marks) for name, marks in shares.items()}


def headline(reader: Reader, questions: Sequence[Question]) -> dict[str, float]:
    scores = score(reader, questions)
    return {"EM": scores["exact"], "F1": scores["f1"]}
