"""Hands each acknowledged message to Rasa once, and a conversation's messages in order."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from http import HTTPStatus
from typing import Any

from rasa.core.channels.channel import OutputChannel, UserMessage
from rasa.core.lock_store import RedisLockStore
from rasa.shared.core.events import UserUttered
from redis import RedisError
from sanic import Blueprint, HTTPResponse, Request, Sanic, response

from rasa_mc.channels.queues import Incoming, MemoryQueues, Queues, RedisQueues
from rasa_mc.components.context import TIME_KEY

Handler = Callable[[UserMessage], Awaitable[Any]]
# What reading a request raises if it is not in the platform's format.
MALFORMED = (AttributeError, LookupError, TypeError, ValueError)
MAX_TRIES = 3
_SWEEP_SECONDS = 1
_SHUTDOWN_SECONDS = 15

logger = logging.getLogger(__name__)


class Inbox:
    """Lives as long as the server that its `blueprint` is added to."""

    _app: Sanic
    _queues: Queues
    _sweeper: asyncio.Task[None]

    def __init__(
        self, channel: str, handle: Handler, reply_to: Callable[[Incoming], OutputChannel]
    ) -> None:
        self._channel, self._handle, self._reply_to = channel, handle, reply_to
        self._serving: dict[str, asyncio.Task[None]] = {}
        self.blueprint = Blueprint(f"rasa_mc_{channel}")
        self.blueprint.listener("after_server_start")(self._open)
        self.blueprint.listener("before_server_stop")(self._close)

        @self.blueprint.get("/")
        async def health(_: Request) -> HTTPResponse:
            return response.json({"status": "ok"})

    def accept(self, messages: Iterable[Incoming]) -> HTTPResponse:
        """Queue the messages, and give the answer to the platform's request."""
        try:
            batch = [message for message in messages if message.text.strip()]
        except MALFORMED:
            return response.empty(HTTPStatus.BAD_REQUEST)
        if not self._app.ctx.agent.is_ready():
            return response.empty(HTTPStatus.SERVICE_UNAVAILABLE)
        try:
            for message in batch:
                self._queues.add(message)
        except RedisError as error:
            self._report("could not queue a message, so the platform must resend it", error)
            return response.empty(HTTPStatus.SERVICE_UNAVAILABLE)
        self._serve(message.conversation for message in batch)
        return response.text("")

    async def _open(self, app: Sanic, _: object) -> None:
        self._app, locks = app, app.ctx.agent.lock_store
        if isinstance(locks, RedisLockStore):
            # Outside the lock store's own prefix, where a sender's id could name any key.
            self._queues = RedisQueues(locks.red, f"rasa_mc:{locks.key_prefix}{self._channel}")
        else:
            self._queues = MemoryQueues()
        self._sweeper = asyncio.create_task(self._sweep())

    async def _close(self, *_: object) -> None:
        self._sweeper.cancel()
        if self._serving:
            await asyncio.wait(self._serving.values(), timeout=_SHUTDOWN_SECONDS)

    async def _sweep(self) -> None:
        """Pick up what a dead worker or a failed turn has left."""
        while True:
            try:
                self._serve(self._queues.waiting())
            except RedisError as error:
                self._report("could not look for waiting messages", error)
            await asyncio.sleep(_SWEEP_SECONDS)

    def _serve(self, conversations: Iterable[str]) -> None:
        for conversation in conversations:
            if conversation not in self._serving and self._app.ctx.agent.is_ready():
                self._serving[conversation] = asyncio.create_task(self._drain(conversation))

    async def _drain(self, conversation: str) -> None:
        try:
            if not self._queues.claim(conversation):
                return
            try:
                while begun := self._queues.begin(conversation):
                    await self._take_turn(*begun)
                    self._queues.finish(begun[0])
            finally:
                self._queues.release(conversation)
        except Exception as error:  # the message is still queued, for the next sweep
            self._report("could not handle a message", error)
        finally:
            del self._serving[conversation]

    async def _take_turn(self, message: Incoming, tries: int) -> None:
        if tries > MAX_TRIES:
            logger.error(
                "%s: dropped message %s after %d tries.", self._channel, message.id, MAX_TRIES
            )
        elif tries == 1 or not await self._is_in_tracker(message):
            await self._handle(
                UserMessage(
                    message.text,
                    self._reply_to(message),
                    message.conversation,
                    input_channel=self._channel,
                    message_id=message.id,
                    metadata=message.metadata | {TIME_KEY: message.sent_at},
                )
            )

    async def _is_in_tracker(self, message: Incoming) -> bool:
        """Rasa saves a turn as it ends, so the earlier try got that far."""
        tracker = await self._app.ctx.agent.tracker_store.retrieve(message.conversation)
        return tracker is not None and any(
            isinstance(event, UserUttered) and event.message_id == message.id
            for event in reversed(tracker.events)
        )

    def _report(self, problem: str, error: Exception) -> None:
        # An error's own words may quote the user.
        logger.error(
            "%s: %s (%s; --debug shows more).", self._channel, problem, type(error).__name__
        )
        logger.debug("The error was:", exc_info=error)
