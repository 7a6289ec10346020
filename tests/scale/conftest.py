import pytest
from redis import Redis

from tests.scale.servers import redis_server


@pytest.fixture(scope="package")
def redis_settings():
    with redis_server() as settings:
        yield settings


@pytest.fixture(scope="package")
def redis(redis_settings):
    host, port, password = (redis_settings[f"REDIS_{key}"] for key in ("HOST", "PORT", "PASSWORD"))
    with Redis(host, int(port), db=1, password=password) as client:  # Rasa's default database
        yield client
