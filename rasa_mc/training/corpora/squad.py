"""SQuAD cut to sentences, which keeps the reader able to follow any question."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter
from pathlib import Path

from rasa_mc.training.examples import Example
from rasa_mc.training.questions import read_questions

_SENTENCE = re.compile(r"\S.*?(?:(?<=[a-z0-9)\"]{2})[.!?](?=\s+[A-Z])|$)")
_MAX_SENTENCE_LENGTH = 200
_MAX_ANSWER_WORDS = 7


def read(data: Path) -> Iterator[Example]:
    """Each sentence with its own questions. The paragraph's others have no answer in it."""
    paragraphs = groupby(read_questions(data / "squad" / "train-v1.1.json"), attrgetter("passage"))
    for passage, group in paragraphs:
        answers = {each.text: (each.answers[0], each.starts[0]) for each in group}
        for sentence in _SENTENCE.finditer(passage):
            text, spans, questions = sentence.group(), {}, {}
            for question, (answer, place) in answers.items():
                start = place - sentence.start()
                end = start + len(answer)
                if start >= 0 and end <= len(text):
                    if len(answer.split()) <= _MAX_ANSWER_WORDS:
                        spans[question], questions[question] = (start, end), [question]
                elif answer not in text:
                    questions[question] = [question]
            if spans and len(text) <= _MAX_SENTENCE_LENGTH:
                yield Example(text, spans, questions)
