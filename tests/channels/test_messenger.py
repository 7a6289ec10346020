import pytest
import requests

from tests.channels.booking import GOODBYE, WELCOME, reach_date_confirmation
from tests.channels.platforms import PAGE_TOKEN, VERIFY_TOKEN, MessengerUser, batch


@pytest.mark.parametrize(
    ("mode", "token", "expected"),
    [
        ("subscribe", VERIFY_TOKEN, (200, "<b>7")),
        ("subscribe", "wröng", (403, "")),
        ("subscribe", None, (403, "")),
        ("unsubscribe", VERIFY_TOKEN, (403, "")),
    ],
)
def test_handshake(messenger, mode, token, expected):
    query = {"hub.mode": mode, "hub.verify_token": token, "hub.challenge": "<b>7"}
    answer = requests.get(messenger.webhook, query)
    assert (answer.status_code, answer.text) == expected
    assert "html" not in answer.headers.get("Content-Type", "")


def test_every_message_of_a_batch_is_handled_in_order(messenger, platforms):
    other = MessengerUser(platforms, messenger.bot_url)
    first, second = (messenger.event("message", text=text) for text in ("thanks", "bye"))
    broken = {"message": {"text": "from nobody"}}
    messenger.send(batch(second, broken, other.event("message", text="bye"), first))
    other.hear(GOODBYE)
    reply = messenger.hear(GOODBYE)
    assert (messenger.texts, other.texts) == ([WELCOME, GOODBYE], [GOODBYE])
    assert (reply.path, reply.authorization) == ("/v25.0/me/messages", f"Bearer {PAGE_TOKEN}")


def test_echoes_stickers_and_receipts_leave_a_question_open(messenger):
    question = reach_date_confirmation(messenger)
    sticker = {"type": "image", "payload": {"url": "https://example.com/3.png", "sticker_id": 3}}
    messenger.send(
        batch(
            messenger.event("message", text="cancel", is_echo=True),
            messenger.event("message", attachments=[sticker]),
            messenger.event("message", attachments=[]),
            messenger.event("message", text=" "),
            messenger.event("read", watermark=1),
            messenger.event("reaction", emoji="👍"),
            {},
        )
    )
    messenger.send({"object": "page", "entry": [{"standby": []}]})
    messenger.send({})
    messenger.send(messenger.message("A title", quick_reply={"payload": question.buttons["Yes"]}))
    messenger.hear()
    assert messenger.texts[-2:] == [question.text, "How many tickets do you want?"]
