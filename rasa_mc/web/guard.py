"""Keeping other sites in the user's browser away from the inspector."""

from __future__ import annotations

from ipaddress import ip_address
from urllib.parse import urlsplit

from sanic import Request

from rasa_mc.web.fields import Refusal

HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


def check_origin(request: Request, own_name: str) -> None:
    host = request.headers.get("host", "")
    # A site can point a name of its own at this machine, and is then its own origin.
    if not _is_ours(host, own_name):
        raise Refusal(f"The inspector does not answer to the host '{host}'. Use its address.", 403)
    origin = request.headers.get("origin")
    foreign = origin is not None and origin.partition("://")[2] != host
    elsewhere = request.headers.get("sec-fetch-site", "none") not in ("same-origin", "none")
    if foreign or (elsewhere and request.path.startswith("/api")):
        raise Refusal("Pages of another origin may not use the inspector.", 403)


def _is_ours(host: str, own_name: str) -> bool:
    try:
        name = urlsplit(f"//{host}").hostname or ""
        return name in ("localhost", own_name.lower()) or bool(ip_address(name))
    except ValueError:
        return False
