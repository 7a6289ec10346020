import uuid

import pytest

from rasa_mc.channels.queues import Incoming, MemoryQueues, RedisQueues


@pytest.fixture(params=["memory", "redis"])
def queues(request, redis):
    return MemoryQueues() if request.param == "memory" else RedisQueues(redis, uuid.uuid4().hex)


def message(name, sent_at=1.0):
    return Incoming(name, "ana", f"{name} é😀", sent_at, {"users": []})


def drained(queues):
    assert queues.claim("ana")
    names = []
    while begun := queues.begin("ana"):
        names.append(begun[0].id)
        queues.finish(begun[0])
    queues.release("ana")
    return names


def test_order_is_by_sending_and_then_by_arrival(queues):
    for name, sent_at in (
        ("z", 1800000000.000002),
        ("y", 1800000000.000002),
        ("x", 1800000000.000001),
    ):
        queues.add(message(name, sent_at))
    assert queues.waiting() == ["ana"]
    assert drained(queues) == ["x", "z", "y"]
    assert queues.waiting() == []


def test_a_finished_message_is_not_queued_again(queues):
    queues.add(message("a"))
    assert drained(queues) == ["a"]
    queues.add(message("a"))
    assert drained(queues) == []


def test_an_unfinished_message_comes_back_with_its_tries(queues):
    queues.add(message("a"))
    queues.claim("ana")
    assert [queues.begin("ana"), queues.begin("ana")] == [(message("a"), 1), (message("a"), 2)]


def test_one_worker_at_a_time_serves_a_conversation(redis):
    first, second = RedisQueues(redis, "shared"), RedisQueues(redis, "shared")
    first.add(message("a"))
    assert (first.claim("ana"), second.claim("ana")) == (True, False)
    redis.delete("shared:lease:ana")  # as when the lease runs out
    assert second.claim("ana")
    assert first.begin("ana") is None
    first.release("ana")
    assert second.begin("ana") == (message("a"), 1)
