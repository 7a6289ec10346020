"""Replies to Slack."""

from __future__ import annotations

from typing import Any

from rasa.core.channels.slack import SlackBot

from rasa_mc.channels.fitting import ELLIPSIS, in_groups, pieces, sendable, shortened
from rasa_mc.channels.sending import Json, Sender
from rasa_mc.channels.slack_markup import escape

TEXT_LIMIT = 3000
TITLE_LIMIT = 75
PAYLOAD_LIMIT = 2000
BUTTONS_IN_BLOCK = 25
# By the time a reply gets here, nothing tells the builder's words from the user's.
_AS_TEXT = {"mrkdwn": False, "unfurl_links": False, "unfurl_media": False}


class SlackOutput(SlackBot):
    def __init__(self, sender: Sender, channel: str | None, thread_id: str | None) -> None:
        super().__init__(sender.token, channel, thread_id)
        self._sender = sender

    async def _post_message(self, channel: str, **message: Any) -> None:
        message.pop("as_user", None)  # only for Slack's retired classic apps
        body = {"channel": channel, "thread_ts": self.thread_id, **message}
        await self._sender.post({key: value for key, value in body.items() if value is not None})

    async def send_text_message(self, recipient_id: str, text: str, **kwargs: Any) -> None:
        for piece in pieces(text, TEXT_LIMIT, escape):
            await self._post_text(recipient_id, piece)

    async def send_text_with_buttons(
        self, recipient_id: str, text: str, buttons: list[Json], **kwargs: Any
    ) -> None:
        *earlier, last = pieces(text, TEXT_LIMIT, escape) or [ELLIPSIS]
        for piece in earlier:
            await self._post_text(recipient_id, piece)
        elements = [_button(button) for button in sendable(buttons, PAYLOAD_LIMIT)]
        blocks: list[Json] = [
            {"type": "section", "text": _plain(last)},
            *(
                {"type": "actions", "elements": row}
                for row in in_groups(elements, BUTTONS_IN_BLOCK)
            ),
        ]
        await self._post_text(recipient_id, last, blocks)

    async def send_image_url(self, recipient_id: str, image: str, **kwargs: Any) -> None:
        block = {"type": "image", "image_url": image, "alt_text": "image"}
        await self._post_text(recipient_id, escape(image), [block])

    async def _post_text(
        self, recipient_id: str, escaped: str, blocks: list[Json] | None = None
    ) -> None:
        channel = self.slack_channel or recipient_id
        await self._post_message(channel, text=escaped, blocks=blocks, **_AS_TEXT)


def _plain(escaped: str) -> Json:
    return {"type": "plain_text", "text": escaped, "emoji": False}


def _button(button: Json) -> Json:
    title = _plain(shortened(str(button["title"]), TITLE_LIMIT, escape))
    if "url" in button:
        return {"type": "button", "text": title, "url": button["url"]}
    return {"type": "button", "text": title, "value": str(button.get("payload") or button["title"])}
