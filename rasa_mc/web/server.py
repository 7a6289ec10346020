"""The Sanic application. It runs on the Sanic that Rasa 3.6 pins, and on today's."""

from __future__ import annotations

import logging
import socket
from pathlib import Path

from sanic import HTTPResponse, Request, Sanic
from sanic.exceptions import SanicException

from rasa_mc.errors import MissingDependencyError, RasaMCError, ReaderError
from rasa_mc.web import guard
from rasa_mc.web.correcting_api import correcting_routes
from rasa_mc.web.fields import MAX_BODY_BYTES, Refusal
from rasa_mc.web.inspector import Inspector
from rasa_mc.web.reading_api import reading_routes
from rasa_mc.web.replies import reply

_PAGE = Path(__file__).with_name("page")
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_LONGEST_TUNING_SECONDS = 3600
_STATUSES: dict[type[Exception], int] = {
    ReaderError: 503,
    MissingDependencyError: 501,
    RasaMCError: 400,
    OSError: 500,
}
logger = logging.getLogger(__name__)


def application(inspector: Inspector, host: str) -> Sanic:
    app = Sanic("inspector", configure_logging=False, env_prefix=None)
    app.config.update(
        # The limit that is stated is checked after the body has come. A client that is cut off
        # while it sends would never see the reason.
        REQUEST_MAX_SIZE=64 * MAX_BODY_BYTES,
        RESPONSE_TIMEOUT=_LONGEST_TUNING_SECONDS,
        ACCESS_LOG=False,
        MOTD=False,
    )
    app.blueprint(reading_routes(inspector))
    app.blueprint(correcting_routes(inspector))
    files = {path.name: path for path in _PAGE.iterdir()}

    @app.get("/page/<name>")
    async def page(request: Request, name: str) -> HTTPResponse:
        if name not in files:
            raise Refusal("There is no such file.", 404)
        return _file(files[name])

    @app.get("/")
    async def index(request: Request) -> HTTPResponse:
        return _file(files["index.html"])

    @app.on_request
    async def check(request: Request) -> None:
        guard.check_origin(request, host)
        size = max(len(request.body), int(request.headers.get("content-length", 0)))
        if size > MAX_BODY_BYTES:
            raise Refusal(f"The request has {size:,} bytes; the limit is {MAX_BODY_BYTES:,}.", 413)

    @app.on_response
    async def protect(request: Request, response: HTTPResponse) -> None:
        response.headers.update(guard.HEADERS)

    app.exception(Exception)(_failure)
    return app


def _file(path: Path) -> HTTPResponse:
    return HTTPResponse(path.read_bytes(), content_type=f"{_TYPES[path.suffix]}; charset=utf-8")


def _failure(request: Request, error: Exception) -> HTTPResponse:
    if isinstance(error, Refusal):
        return reply({"error": str(error)}, error.status)
    if isinstance(error, SanicException):
        return reply({"error": str(error)}, error.status_code)
    for kind, status in _STATUSES.items():
        if isinstance(error, kind):
            return reply({"error": str(error)}, status)
    logger.error("A request failed", exc_info=error)
    return reply({"error": "The inspector failed. Its terminal has the details."}, 500)


async def serve(inspector: Inspector, host: str, listener: socket.socket) -> None:
    server = await application(inspector, host).create_server(
        sock=listener, return_asyncio_server=True, asyncio_server_kwargs={"start_serving": False}
    )
    assert server
    await server.startup()
    await server.serve_forever()
