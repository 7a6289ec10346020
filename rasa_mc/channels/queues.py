"""Where acknowledged messages wait: in Redis if the workers share one, or else in memory."""

from __future__ import annotations

import json
import threading
import time
from bisect import insort
from collections import Counter, OrderedDict
from contextlib import suppress
from dataclasses import asdict, dataclass
from typing import Any, Protocol

from redis import Redis, RedisError
from redis.lock import Lock

REMEMBER_SECONDS = 48 * 3600  # longer than either platform goes on redelivering
LEASE_SECONDS = 10


@dataclass(frozen=True)
class Incoming:
    """A user's message."""

    id: str  # the same each time the platform delivers it
    conversation: str
    text: str
    sent_at: float  # seconds since 1970, by the platform's clock
    metadata: dict[str, Any]


class Queues(Protocol):
    """A queue for each conversation, in the order of sending."""

    def add(self, message: Incoming) -> None:
        """Queue the message, unless it was ever added before."""

    def waiting(self) -> list[str]:
        """The conversations that have a message queued."""

    def claim(self, conversation: str) -> bool:
        """Become the only worker that serves the conversation, if no other is."""

    def release(self, conversation: str) -> None:
        """Give up a claim."""

    def begin(self, conversation: str) -> tuple[Incoming, int] | None:
        """The earliest message, which stays queued, and how often it has now been begun."""

    def finish(self, message: Incoming) -> None:
        """Remove the message."""


class MemoryQueues(Queues):
    def __init__(self) -> None:
        self._seen: OrderedDict[str, float] = OrderedDict()
        self._queues: dict[str, list[Incoming]] = {}
        self._tries: Counter[str] = Counter()

    def add(self, message: Incoming) -> None:
        now = time.monotonic()
        while self._seen and next(iter(self._seen.values())) < now - REMEMBER_SECONDS:
            self._seen.popitem(last=False)
        if message.id not in self._seen:
            self._seen[message.id] = now
            queue = self._queues.setdefault(message.conversation, [])
            insort(queue, message, key=lambda each: each.sent_at)

    def waiting(self) -> list[str]:
        return list(self._queues)

    def claim(self, conversation: str) -> bool:
        return True

    def release(self, conversation: str) -> None:
        return None

    def begin(self, conversation: str) -> tuple[Incoming, int] | None:
        if conversation not in self._queues:
            return None
        message = self._queues[conversation][0]
        self._tries[message.id] += 1
        return message, self._tries[message.id]

    def finish(self, message: Incoming) -> None:
        del self._tries[message.id]
        self._queues[message.conversation].remove(message)
        if not self._queues[message.conversation]:
            del self._queues[message.conversation]


# Scripts, so that a worker that dies cannot leave a message marked as seen but not queued.
# Redis sorts equal scores by their text, so the count in front keeps those in order of arrival.
_ADD = """
local seen, queue, waiting, count = unpack(KEYS)
local conversation, sent_at, message, lifetime = unpack(ARGV)
if redis.call('set', seen, 0, 'nx', 'ex', lifetime) then
    redis.call('zadd', queue, sent_at, string.format('%016d', redis.call('incr', count)) .. message)
    redis.call('sadd', waiting, conversation)
end"""
_FINISH = """
local queue, waiting = unpack(KEYS)
local conversation, entry = unpack(ARGV)
redis.call('zrem', queue, entry)
if redis.call('exists', queue) == 0 then redis.call('srem', waiting, conversation) end"""


class RedisQueues(Queues):
    """A claim is a lease, so a dead worker's conversations pass to the others."""

    def __init__(self, redis: Redis[bytes], prefix: str) -> None:
        self._redis, self._prefix = redis, prefix
        self._add, self._finish = redis.register_script(_ADD), redis.register_script(_FINISH)
        self._leases: dict[str, Lock] = {}
        self._begun: dict[str, bytes] = {}  # each conversation's current entry, as Redis has it
        # Not a task: NLU runs on the event loop, and a busy worker must not pass for a dead one.
        threading.Thread(target=self._renew_leases, daemon=True).start()

    def add(self, message: Incoming) -> None:
        keys = [
            self._key("seen", message.id),
            self._key("queue", message.conversation),
            self._key("waiting"),
            self._key("count"),
        ]
        content = json.dumps(asdict(message))
        self._add(keys, [message.conversation, message.sent_at, content, REMEMBER_SECONDS])

    def waiting(self) -> list[str]:
        return [each.decode() for each in self._redis.smembers(self._key("waiting"))]

    def claim(self, conversation: str) -> bool:
        lease = self._redis.lock(
            self._key("lease", conversation), timeout=LEASE_SECONDS, thread_local=False
        )
        if not lease.acquire(blocking=False):
            return False
        self._leases[conversation] = lease
        return True

    def release(self, conversation: str) -> None:
        self._begun.pop(conversation, None)
        with suppress(RedisError):  # it runs out by itself
            self._leases.pop(conversation).release()

    def begin(self, conversation: str) -> tuple[Incoming, int] | None:
        entries = self._redis.zrange(self._key("queue", conversation), 0, 0)
        if not entries or not self._leases[conversation].owned():
            return None
        self._begun[conversation] = entries[0]
        message = Incoming(**json.loads(entries[0].lstrip(b"0123456789")))
        seen = self._key("seen", message.id)
        tries, _ = self._redis.pipeline().incr(seen).expire(seen, REMEMBER_SECONDS).execute()
        return message, tries

    def finish(self, message: Incoming) -> None:
        keys = [self._key("queue", message.conversation), self._key("waiting")]
        self._finish(keys, [message.conversation, self._begun[message.conversation]])

    def _key(self, *parts: str) -> str:
        return ":".join((self._prefix, *parts))

    def _renew_leases(self) -> None:
        while True:
            time.sleep(LEASE_SECONDS / 5)
            for lease in list(self._leases.values()):
                with suppress(RedisError):  # released meanwhile, or lost, which `begin` notices
                    lease.reacquire()
