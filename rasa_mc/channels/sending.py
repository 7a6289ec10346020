"""Posting to a platform's API, with a timeout and retries."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from http import HTTPStatus
from typing import Any

from aiohttp import ClientConnectorError, ClientError, ClientResponse, ClientSession, ClientTimeout
from aiohttp_retry import ExponentialRetry, RetryClient

Json = dict[str, Any]
TIMEOUT_SECONDS = 10
ATTEMPTS = 5
_LONGEST_WAIT_SECONDS = 60

logger = logging.getLogger(__name__)


class _AsAsked(ExponentialRetry):
    """Waits as long as `Retry-After` says, or else twice as long each time."""

    def get_timeout(self, attempt: int, response: ClientResponse | None = None) -> float:
        asked = response.headers.get("Retry-After", "") if response else ""
        if asked.isdecimal():
            return min(int(asked), _LONGEST_WAIT_SECONDS)
        return super().get_timeout(attempt, response)


@dataclass(frozen=True, kw_only=True)
class Sender:
    platform: str
    url: str
    token: str = field(repr=False)
    error_code: Callable[[Json], object]  # finds it in the platform's answer
    passing_errors: Collection[object]  # the codes that mean "try again", whatever the status
    timeout: float
    proxy: str | None = None

    async def post(self, body: Json) -> None:
        """A failure is logged: were it raised, Rasa would forget a turn whose actions have run."""
        retries = _AsAsked(
            attempts=ATTEMPTS,
            start_timeout=0.25,
            statuses={HTTPStatus.TOO_MANY_REQUESTS},
            # Not a timeout: the message may have arrived, and neither platform drops a repeat.
            exceptions={ClientConnectorError},
            evaluate_response_callback=self._is_final,
        )
        headers = {"Authorization": f"Bearer {self.token}"}
        try:
            async with (
                ClientSession(timeout=ClientTimeout(total=self.timeout)) as session,
                RetryClient(session, retry_options=retries).post(
                    self.url, json=body, headers=headers, proxy=self.proxy
                ) as answer,
            ):
                code = await self._error_in(answer)
                if answer.ok and code is None:
                    return
                reason = f"HTTP {answer.status}, error {code}"
        except (ClientError, asyncio.TimeoutError) as error:
            reason = type(error).__name__
        logger.error("%s did not take a reply (%s).", self.platform, reason)

    async def _is_final(self, answer: ClientResponse) -> bool:
        return await self._error_in(answer) not in self.passing_errors

    async def _error_in(self, answer: ClientResponse) -> object:
        try:
            return self.error_code(await answer.json(content_type=None))
        except (ValueError, AttributeError):  # a gateway's error page
            return "unreadable"
