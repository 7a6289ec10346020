"""A running bot, reached through its REST channel."""

from __future__ import annotations

import json
from contextlib import suppress
from dataclasses import dataclass, field
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.parse import quote, urlencode
from urllib.request import ProxyHandler, Request, build_opener

from rasa_mc.web.fields import Refusal

_TIMEOUT_SECONDS = 60
_SENDER_PREFIX = "inspector-"  # so that the page cannot name a real user's conversation
_HELPER_PREFIXES = ("rasa_mc_", "session_started_metadata")


@dataclass(frozen=True)
class RestBot:
    url: str
    token: str | None = field(default=None, repr=False)

    def say(self, conversation: str, message: str) -> dict[str, Any]:
        """The replies, and the slots if the bot's HTTP API is open to us."""
        sender = _SENDER_PREFIX + conversation
        try:
            replies = self._call("webhooks/rest/webhook", {"sender": sender, "message": message})
        except HTTPError as error:
            raise Refusal(
                f"The bot at {self.url} answered {error.code}. "
                "Is its REST channel on? `rasa run --connector rest` turns it on.",
                502,
            ) from error
        except (OSError, ValueError, HTTPException) as error:
            raise Refusal(
                f"No bot answers at {self.url} ({getattr(error, 'reason', error)}). Start one, or "
                "run `rasa-mc serve --start-bot` in its folder.",
                502,
            ) from error
        state = {"slots": None, "form": None}
        with suppress(OSError, ValueError, HTTPException):  # the replies are worth having alone
            state = self._state(sender)
        return {"replies": replies, **state}

    def _state(self, sender: str) -> dict[str, Any]:
        query = urlencode(
            {"include_events": "NONE"} | ({"token": self.token} if self.token else {})
        )
        tracker = self._call(f"conversations/{quote(sender, safe='')}/tracker?{query}")
        slots = tracker["slots"].items()
        return {
            "slots": {
                name: value for name, value in slots if not name.startswith(_HELPER_PREFIXES)
            },
            "form": tracker["active_loop"].get("name"),
        }

    def _call(self, path: str, content: dict[str, str] | None = None) -> Any:
        body = json.dumps(content).encode() if content else None
        headers = {"Content-Type": "application/json"}
        request = Request(f"{self.url.rstrip('/')}/{path}", body, headers)
        with build_opener(ProxyHandler({})).open(request, timeout=_TIMEOUT_SECONDS) as response:
            return json.load(response)
