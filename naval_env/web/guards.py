"""What stands between a browser and the routes."""

import asyncio
import threading
from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import Request, Response
from fastapi.routing import APIRoute
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from naval_env.core.errors import NavalError
from naval_env.engine.stopping import Abandoned, abandoned
from naval_env.sheets.files import parse_data
from naval_env.web.errors import Refusal
from naval_env.web.messages import MAX_BODY_BYTES, MAX_IMPORT_BYTES

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; object-src 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


def with_headers(app: ASGIApp) -> ASGIApp:
    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        await app(scope, receive, send_with_headers)

    return serve


class _JsonRequest(Request):
    """Its body is read as a typed file is, and no further than the limit."""

    def __init__(self, request: Request) -> None:
        super().__init__(request.scope, request.receive)
        self.has_been_read, self.is_abandoned = asyncio.Event(), threading.Event()

    async def notice_hanging_up(self) -> None:
        await self.has_been_read.wait()
        while (await self.receive())["type"] != "http.disconnect":
            pass
        self.is_abandoned.set()

    async def body(self) -> bytes:
        # Another site's page can send any other type without the browser asking the server first.
        if self.headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
            raise Refusal("send the body as JSON, with the header `Content-Type: application/json`.", None, 415)
        content, most = bytearray(), MAX_IMPORT_BYTES if self.url.path.endswith("/import") else MAX_BODY_BYTES
        async for chunk in self.stream():
            content += chunk
            if len(content) > most:
                raise Refusal(f"the request is larger than the limit of {most:,} bytes.", None, 413)
        try:
            self._data = parse_data(content.decode(), "the request", is_json=True)
        except UnicodeDecodeError:
            raise Refusal("the request is not UTF-8 text.", None, 400) from None
        except NavalError as mistake:
            raise Refusal(str(mistake), None, 400) from None
        self.has_been_read.set()
        return bytes(content)

    async def json(self) -> Any:
        return self._data


class GuardedRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def guarded(request: Request) -> Response:
            own = _JsonRequest(request)
            watching, token = asyncio.create_task(own.notice_hanging_up()), abandoned.set(own.is_abandoned)
            try:
                return await handle(own)
            except Abandoned:
                return Response(status_code=499)  # which nobody reads
            finally:
                watching.cancel()
                abandoned.reset(token)

        return guarded
