"""Between Slack's markup and plain text."""

from __future__ import annotations

import re
from collections.abc import Collection

# Slack has these three entities and no others, which `html` does not know.
from xml.sax.saxutils import escape, unescape

__all__ = ["escape", "plain_text"]

_TAG = re.compile(r"<([^<>|]*)(?:\|([^<>]*))?>")


def plain_text(markup: str, bot_users: Collection[str] = ()) -> str:
    """What the user saw as they typed, less their mentions of the bot."""

    def shown(tag: re.Match[str]) -> str:
        target, label = tag[1], tag[2]
        sigil, name = target[:1], target[1:]
        if sigil == "@" and name in bot_users:
            return ""
        if sigil in ("@", "#"):
            return sigil + (label or name).removeprefix(sigil)
        if sigil == "!":  # a group, a date, or everyone
            return label or f"@{name}"
        return label or target.removeprefix("mailto:").removeprefix("tel:")

    return unescape(_TAG.sub(shown, markup)).strip()
