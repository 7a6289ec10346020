"""Making confidences into probabilities."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from rasa_mc.readers import encoding
from rasa_mc.readers.decoding import span_probabilities
from rasa_mc.readers.one_pass import OnePassReader
from rasa_mc.training.examples import Example

_TEMPERATURES = np.round(np.arange(0.5, 4.01, 0.05), 2)
_WORTH_A_LOOK = 0.1


def fit_temperature(reader: OnePassReader, examples: Sequence[Example]) -> float:
    """The divisor of the logits at which a best span's confidence best predicts that it is right.

    The examples must not have been trained on.
    """
    losses = np.zeros(len(_TEMPERATURES))
    for example in examples:
        tokens = encoding.tokenize(reader.tokenizer, example.text)[: encoding.WINDOW_TOKENS]
        questions = [wordings[0] for wordings in example.questions.values()]
        logits = reader.logits(
            questions, tokens, encoding.tokenize(reader.tokenizer, example.context())
        )
        probabilities, offsets = span_probabilities(logits, tokens)
        for row, slot in enumerate(example.questions):
            if probabilities[row].max(initial=0) < _WORTH_A_LOOK:
                continue
            best = probabilities[row].argmax()
            tempered, _ = span_probabilities(logits[row] / _TEMPERATURES[:, None, None], tokens)
            right = tuple(offsets[best]) == example.spans.get(slot)
            losses -= np.log((tempered[:, best] if right else 1 - tempered[:, best]) + 1e-6)
    return float(_TEMPERATURES[losses.argmin()])
