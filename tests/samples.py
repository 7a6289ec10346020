"""Tiny data files in the formats of SQuAD, bAbI and GloVe."""

import json
import random

PARAGRAPHS = {
    "Ada built the red bridge in 1902. Later, Ben painted it green.": {
        "Who built the bridge?": "Ada",
        "When was the bridge built?": "1902",
        "What did Ben do?": "painted it green",
    },
    "🚂 The night train leaves Oslo at nine and reaches Bergen by dawn.": {
        "Where does the train leave from?": "Oslo",
        "Which train is it?": "The night train",
    },
}
ANSWERS = [(q, passage, a) for passage, asked in PARAGRAPHS.items() for q, a in asked.items()]
BABI = (
    "1 Ann went to the barn.\n2 Bo went to the pond.\n3 Where is Ann? \tbarn\t1\n"
    "4 Ann went to the mill.\n5 Where is Ann?\tmill\t4\n6 Is Bo in the pond?\tyes\t2\n"
    "1 Bo went to the barn.\n2 Is Bo in the pond?\tno\t1\n"
)


def squad(paragraphs=PARAGRAPHS):
    def record(passage, question, answer):
        found = [{"text": answer, "answer_start": passage.index(answer)}] if answer else []
        return {"id": question, "question": question, "answers": found}

    records = [
        {"context": passage, "qas": [record(passage, *each) for each in asked.items()]}
        for passage, asked in paragraphs.items()
    ]
    return {"data": [{"title": "Tiny", "paragraphs": records}]}


def write_samples(folder):
    rng = random.Random(0)
    words = ["the", "bridge", "train", "who", "when", "where", "oslo", "unused"]
    lines = [" ".join([word, *(f"{rng.gauss(0, 1):.2f}" for _ in range(8))]) for word in words]
    (folder / "glove.txt").write_text("\n".join(lines) + "\n")
    (folder / "squad.json").write_text(json.dumps(squad()))
    (folder / "babi.txt").write_text(BABI)
