"""The one-pass reader on ONNX Runtime."""

from __future__ import annotations

import shutil
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from rasa_mc.readers import encoding
from rasa_mc.readers.base import Attention, Reader, Span
from rasa_mc.readers.decoding import decode, merge
from rasa_mc.readers.folder import MANIFEST, Manifest, opening
from rasa_mc.readers.windows import windows

NETWORK, TOKENIZER = "network.onnx", "tokenizer.json"
ATTENTION = "attention"  # an output that the network may have
Feed = dict[str, NDArray[Any]]


class OnePassReader(Reader):
    """Reads a message once, however many questions are asked of it."""

    def __init__(self, folder: Path, manifest: Manifest) -> None:
        self.folder, self.manifest = folder, manifest
        self.language = self.manifest.language
        options = onnxruntime.SessionOptions()
        # A message is too little work to share out, and idle threads would spin.
        options.intra_op_num_threads = 1
        options.log_severity_level = 3
        with opening(folder / NETWORK) as path:
            self._session = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
        with opening(folder / TOKENIZER) as path:
            self.tokenizer = Tokenizer.from_file(str(path))
        self._question = lru_cache(4096)(self._encode_question)
        self._questions = lru_cache(32)(self._join_questions)

    def prepare(self, questions: Sequence[str]) -> None:
        for question in questions:
            self._question(question)

    def read(
        self,
        questions: Sequence[str],
        passage: str,
        *,
        prompt: str = "",
        top: int = 5,
        floor: float = 0.0,
    ) -> list[list[Span]]:
        if not questions:
            return []
        context = encoding.tokenize(self.tokenizer, prompt)
        tokens = encoding.tokenize(self.tokenizer, passage)
        found = []
        for window in windows(tokens, passage, encoding.WINDOW_TOKENS):
            logits = self.logits(questions, window, context) / self.manifest.temperature
            found.append(decode(logits, window, passage, top=top, floor=floor))
        if len(found) == 1:
            return found[0]
        return [merge((each[index] for each in found), top) for index in range(len(questions))]

    def logits(
        self, questions: Sequence[str], window: encoding.Tokens, prompt: encoding.Tokens
    ) -> NDArray[np.float32]:
        """[questions, 2, 1 + tokens], before calibration."""
        feed = _passage_feed(*encoding.passage_features(prompt, window))
        feed |= self._questions(tuple(questions))
        logits: NDArray[np.float32] = self._session.run(["logits"], feed)[0]
        return logits

    def attention(self, question: str, passage: str, near: int = 0) -> Attention | None:
        tokens = encoding.tokenize(self.tokenizer, passage)
        parts = windows(tokens, passage, encoding.WINDOW_TOKENS)
        window = next((each for each in parts if each.offsets[-1, 1] > near), None)
        if window is None or ATTENTION not in [each.name for each in self._session.get_outputs()]:
            return None
        features, answer_rows = encoding.passage_features(window[:0], window)
        feed = _passage_feed(features, answer_rows) | self._questions((question,))
        # [heads, question tokens, question tokens + passage tokens]
        weights = self._session.run([ATTENTION], feed)[0][0]
        on_tokens = weights.mean(0)[:, weights.shape[1] + answer_rows[1:]]
        firsts, lasts = map(
            np.flatnonzero, window.word_edges.T | np.eye(len(window), dtype=bool)[[0, -1]]
        )
        asked = encoding.question_features(encoding.tokenize(self.tokenizer, question))
        rows = [self.tokenizer.id_to_token(each) for each in asked[self._heeded(asked), 0]]
        return Attention(
            ["(pointer)", *rows[1:]],
            np.stack([window.offsets[firsts, 0], window.offsets[lasts, 1]], 1).tolist(),
            np.add.reduceat(on_tokens, firsts, 1).tolist(),
        )

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        for name in (MANIFEST, NETWORK, TOKENIZER):
            shutil.copyfile(self.folder / name, folder / name)

    def _encode_question(self, question: str) -> NDArray[np.float32]:
        """The lower layers treat questions and passages alike, so one graph serves both."""
        features = encoding.question_features(encoding.tokenize(self.tokenizer, question))
        width = self._session.get_outputs()[1].shape[-1]
        feed = _passage_feed(features, np.zeros(1, np.int64))
        feed |= _question_feed([np.zeros((1, width), np.float32)])
        states: NDArray[np.float32] = self._session.run(["states_apart"], feed)[0]
        return states[self._heeded(features)]

    def _heeded(self, question: encoding.Ints) -> encoding.Bools:
        return encoding.heeded(self.tokenizer, question, self.manifest.idle_tokens)

    def _join_questions(self, questions: tuple[str, ...]) -> Feed:
        return _question_feed([self._question(question) for question in questions])


def _passage_feed(features: encoding.Ints, answer_rows: encoding.Ints) -> Feed:
    return {"features": features, "answer_rows": answer_rows}


def _question_feed(states: Sequence[NDArray[np.float32]]) -> Feed:
    rows, real, cells = encoding.padding_layout([len(each) for each in states])
    return {"questions": np.concatenate(states), "rows": rows, "real": real, "cells": cells}
