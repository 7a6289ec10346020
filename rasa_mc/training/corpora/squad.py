"""SQuAD cut to sentences, which keeps the reader able to follow any question."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from pathlib import Path

from rasa_mc.training.examples import Example

_SENTENCE = re.compile(r"\S.*?(?:(?<=[a-z0-9)\"]{2})[.!?](?=\s+[A-Z])|$)")
_MAX_SENTENCE_LENGTH = 200
_MAX_ANSWER_WORDS = 7


def read(data: Path) -> Iterator[Example]:
    """Each sentence with its own questions. The paragraph's others have no answer in it."""
    for article in json.loads((data / "squad" / "train-v1.1.json").read_bytes())["data"]:
        for paragraph in article["paragraphs"]:
            answers = {qa["question"]: qa["answers"][0] for qa in paragraph["qas"]}
            for sentence in _SENTENCE.finditer(paragraph["context"]):
                text, spans, questions = sentence.group(), {}, {}
                for question, answer in answers.items():
                    start = answer["answer_start"] - sentence.start()
                    end = start + len(answer["text"])
                    if start >= 0 and end <= len(text):
                        if len(answer["text"].split()) <= _MAX_ANSWER_WORDS:
                            spans[question], questions[question] = (start, end), [question]
                    elif answer["text"] not in text:
                        questions[question] = [question]
                if spans and len(text) <= _MAX_SENTENCE_LENGTH:
                    yield Example(text, spans, questions)
