import asyncio

import pytest
import yaml
from rasa.core.agent import Agent
from rasa.model_training import train_nlu

from tests.driving import ROOT, inside

OURS = [{"name": "rasa_mc.NgramIntentClassifier"}]
RASAS = [
    {"name": "CountVectorsFeaturizer", "analyzer": "char_wb", "min_ngram": 2, "max_ngram": 4},
    {"name": "LogisticRegressionClassifier", "max_iter": 1000},
]
TEXTS = ["Hi there!", "book me 2 flihgts", "thx", "🙂", "what can you do?"]


def rankings(folder, components, intents):
    folder.mkdir()
    blocks = yaml.safe_load((ROOT / "bot/nlu.yml").read_bytes())["nlu"][:intents]
    pipeline = [{"name": "WhitespaceTokenizer"}, *components]
    config = {"recipe": "default.v1", "assistant_id": "a", "language": "en", "pipeline": pipeline}
    (folder / "config.yml").write_text(yaml.safe_dump(config))
    (folder / "nlu.yml").write_text(yaml.safe_dump({"version": "3.1", "nlu": blocks}))
    with inside(folder):
        agent = Agent.load(train_nlu("config.yml", "nlu.yml", "models"))
    parsed = [asyncio.run(agent.parse_message(text)) for text in TEXTS]
    return [{each["name"]: each["confidence"] for each in one["intent_ranking"]} for one in parsed]


@pytest.mark.parametrize("intents", [2, 5])
def test_it_gives_the_confidences_of_rasas_own_two_components(intents, tmp_path):
    ours, theirs = (rankings(tmp_path / str(len(each)), each, intents) for each in (OURS, RASAS))
    assert ours == [pytest.approx(each, abs=0.01) for each in theirs]


def test_a_bot_with_one_intent_always_has_it(tmp_path):
    assert rankings(tmp_path / "bot", OURS, 1) == [{"greet": 1.0}] * len(TEXTS)
