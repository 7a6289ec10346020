"""Replies to Messenger."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from rasa.core.channels.channel import OutputChannel
from rasa.core.channels.facebook import MessengerBot

from rasa_mc.channels.fitting import ELLIPSIS, in_groups, pieces, sendable, shortened
from rasa_mc.channels.sending import Json, Sender

TEXT_LIMIT = 2000
TEMPLATE_TEXT_LIMIT = 640
TITLE_LIMIT = 20
PAYLOAD_LIMIT = 1000
BUTTONS_IN_TEMPLATE = 3
QUICK_REPLIES = 13
ELEMENTS_IN_CAROUSEL = 10


class MessengerOutput(OutputChannel):
    """Not a `MessengerBot`, since every method of that blocks on its client."""

    @classmethod
    def name(cls) -> str:
        return str(MessengerBot.name())

    def __init__(self, sender: Sender) -> None:
        self._sender = sender

    async def send_text_message(self, recipient_id: str, text: str, **kwargs: Any) -> None:
        for piece in pieces(text, TEXT_LIMIT):
            await self._post(recipient_id, {"text": piece})

    async def send_text_with_buttons(
        self, recipient_id: str, text: str, buttons: list[Json], **kwargs: Any
    ) -> None:
        buttons = _fitted(buttons, type="postback")
        if not buttons:
            return await self.send_text_message(recipient_id, text)
        if BUTTONS_IN_TEMPLATE < len(buttons) <= QUICK_REPLIES and all(
            button["type"] == "postback" for button in buttons
        ):
            replies = [{"title": each["title"], "payload": each["payload"]} for each in buttons]
            return await self.send_quick_replies(recipient_id, text, replies)
        last = await self._lead_up(recipient_id, text, TEMPLATE_TEXT_LIMIT)
        for group in in_groups(buttons, BUTTONS_IN_TEMPLATE):
            await self._post_template(recipient_id, "button", text=last, buttons=group)
            last = ELLIPSIS
        return None

    async def send_quick_replies(
        self, recipient_id: str, text: str, quick_replies: list[Json], **kwargs: Any
    ) -> None:
        replies = _fitted(quick_replies, content_type="text")
        if not 0 < len(replies) <= QUICK_REPLIES:
            buttons = [
                {"title": each["title"], "payload": each["payload"]}
                for each in replies
                if each["content_type"] == "text"
            ]
            return await self.send_text_with_buttons(recipient_id, text, buttons)
        last = await self._lead_up(recipient_id, text, TEXT_LIMIT)
        return await self._post(recipient_id, {"text": last, "quick_replies": replies})

    async def send_image_url(self, recipient_id: str, image: str, **kwargs: Any) -> None:
        await self._post(recipient_id, {"attachment": {"type": "image", "payload": {"url": image}}})

    async def send_elements(
        self, recipient_id: str, elements: Iterable[Json], **kwargs: Any
    ) -> None:
        cards = [
            card | {"buttons": _fitted(card["buttons"], type="postback")}
            if card.get("buttons")
            else card
            for card in elements
        ]
        for group in in_groups(cards, ELEMENTS_IN_CAROUSEL):
            await self._post_template(recipient_id, "generic", elements=group)

    async def send_custom_json(
        self, recipient_id: str, json_message: Json | list[Json], **kwargs: Any
    ) -> None:
        for message in json_message if isinstance(json_message, list) else [json_message]:
            content = dict(message)
            await self._post(content.pop("sender", {}).get("id", recipient_id), content)

    async def _lead_up(self, recipient_id: str, text: str, limit: int) -> str:
        """Send all of the text but its last piece, which is to carry the buttons."""
        *earlier, last = pieces(text, limit) or [ELLIPSIS]
        for piece in earlier:
            await self._post(recipient_id, {"text": piece})
        return last

    async def _post_template(self, recipient_id: str, kind: str, **content: Any) -> None:
        payload = {"template_type": kind, **content}
        await self._post(recipient_id, {"attachment": {"type": "template", "payload": payload}})

    async def _post(self, recipient_id: str, message: Json) -> None:
        await self._sender.post(
            {"messaging_type": "RESPONSE", "recipient": {"id": recipient_id}, "message": message}
        )


def _fitted(buttons: list[Json], **defaults: str) -> list[Json]:
    fitted = []
    for button in sendable(buttons, PAYLOAD_LIMIT):
        button = defaults | button
        if "title" in button:
            if "url" not in button:
                button.setdefault("payload", button["title"])
            button["title"] = shortened(str(button["title"]), TITLE_LIMIT)
        fitted.append(button)
    return fitted
