"""What stands between a browser and the routes."""

from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import Request, Response
from fastapi.routing import APIRoute
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from naval_env.core.errors import NavalError
from naval_env.sheets.files import parse_data
from naval_env.web.errors import Refusal
from naval_env.web.messages import MAX_BODY_BYTES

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

    async def body(self) -> bytes:
        # Another site's page can send any other type without the browser asking the server first.
        if self.headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
            raise Refusal("send the body as JSON, with the header `Content-Type: application/json`.", None, 415)
        content = bytearray()
        async for chunk in self.stream():
            content += chunk
            if len(content) > MAX_BODY_BYTES:
                raise Refusal(f"the request is larger than the limit of {MAX_BODY_BYTES:,} bytes.", None, 413)
        try:
            self._data = parse_data(content.decode(), "the request", is_json=True)
        except UnicodeDecodeError:
            raise Refusal("the request is not UTF-8 text.", None, 400) from None
        except NavalError as mistake:
            raise Refusal(str(mistake), None, 400) from None
        return bytes(content)

    async def json(self) -> Any:
        return self._data


class GuardedRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def guarded(request: Request) -> Response:
            return await handle(_JsonRequest(request.scope, request.receive))

        return guarded
