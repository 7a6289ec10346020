"""JSON responses."""

from __future__ import annotations

import json
from typing import Any

from sanic import HTTPResponse


def reply(content: Any, status: int = 200, *, milliseconds: float | None = None) -> HTTPResponse:
    headers = {} if milliseconds is None else {"Server-Timing": f"read;dur={milliseconds:.2f}"}
    return HTTPResponse(json.dumps(content, default=str), status, headers, "application/json")


def download(name: str, text: str, content_type: str) -> HTTPResponse:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return HTTPResponse(text, 200, headers, f"{content_type}; charset=utf-8")
