"""The routes, the page and the guards as one ASGI application."""

import asyncio
import json
import mimetypes
import os
from collections.abc import Iterable, Mapping
from functools import cache, partial
from importlib.metadata import version
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from fastapi import FastAPI, Request
from fastapi.middleware.cors import CORSMiddleware
from fastapi.middleware.trustedhost import TrustedHostMiddleware
from fastapi.openapi.utils import get_openapi
from fastapi.responses import FileResponse

from naval_env.battles.authoring import sheet_schema
from naval_env.captains import CaptainLike
from naval_env.core.errors import NavalError, brief
from naval_env.sheets.models import SCHEMA_KEY
from naval_env.web.errors import HANDLERS
from naval_env.web.event_schemas import event_schemas
from naval_env.web.guards import with_headers
from naval_env.web.roster import Roster
from naval_env.web.routes import router

LOOPBACK = ("localhost", "127.0.0.1", "[::1]")
_STATIC = Path(__file__).with_name("static")
_MEDIA_TYPES = mimetypes.MimeTypes()  # Python's own table: on Windows, the registry may call a script plain text


def make_app(
    captains: Mapping[str, CaptainLike] | None = None,
    ships: Iterable[str | os.PathLike[str]] = (),
    *,
    origins: Iterable[str] = (),
    hosts: Iterable[str] = LOOPBACK,
) -> FastAPI:
    """`captains` are your own, by the names that requests give, and `ships` are folders of your ships and sheets.

    Other sites' pages may call it from `origins` alone, and it answers under the names in `hosts`. "*" allows any.
    """
    allowed = [_origin(given) for given in origins]
    app = FastAPI(openapi_url="/v1/openapi.json", docs_url=None, redoc_url=None, exception_handlers=HANDLERS)
    app.state.roster, app.state.one_duel_at_a_time = Roster(captains or {}, ships), asyncio.Lock()
    app.openapi = cache(partial(describe_service, app))  # type: ignore[method-assign]
    app.include_router(router)
    for path in filter(Path.is_file, _STATIC.rglob("*")):
        url = "/" + path.relative_to(_STATIC).as_posix()
        for each in {url, url.removesuffix("index.html")}:
            app.add_route(each, partial(_file, path))
    app.add_middleware(CORSMiddleware, allow_origins=allowed, allow_methods=["GET", "POST"], allow_private_network=True)
    app.add_middleware(TrustedHostMiddleware, allowed_hosts=list(hosts))  # against DNS rebinding
    app.add_middleware(with_headers)
    return app


async def _file(path: Path, request: Request) -> FileResponse:
    return FileResponse(path, media_type=_MEDIA_TYPES.guess_type(path.name)[0])


def _origin(given: str) -> str:
    """As a browser sends it, from an address as people copy it."""
    if given == "*":
        return given
    parts = urlsplit(given.lower()) if "://" in given else None
    if not parts or not parts.netloc:
        raise NavalError(f"{brief(given)} is not an origin. Write it like http://localhost:30000.")
    usual_port = {"http": ":80", "https": ":443"}.get(parts.scheme, "")
    return f"{parts.scheme}://{parts.netloc.removesuffix(usual_port)}"


def describe_service(app: FastAPI) -> dict[str, Any]:
    """The OpenAPI document, with each ruleset's sheet and events, and the names that this server takes."""
    document = get_openapi(title="naval-env", version=version("naval-env"), routes=app.routes)
    roster, schemas, within = app.state.roster, document["components"]["schemas"], "#/components/schemas/"
    sheets: list[dict[str, Any]] = [{"type": "string", "enum": list(roster.scenarios)}]
    for name in (rules.name for rules in roster.rulesets):
        schema = json.loads(json.dumps(sheet_schema(name)).replace("#/$defs/", f"{within}{name}."))
        del schema[SCHEMA_KEY]
        schemas |= {f"{name}.{part}": each for part, each in (schema.pop("$defs") | {"Sheet": schema}).items()}
        sheets.append({"$ref": f"{within}{name}.Sheet"})
    for rules in roster.rulesets:
        schemas |= event_schemas(rules.name, rules.reports, rules.mark_table, within)
    schemas["Event"]["anyOf"] = [{"$ref": f"{within}{rules.name}.Event"} for rules in roster.rulesets]
    schemas["Sheet"] = {"anyOf": sheets, "description": "A scenario's name, or a sheet."}
    schemas["CaptainName"] = {"type": "string", "enum": list(roster.captains)}
    schemas["RulesetName"] = {"type": "string", "enum": [rules.name for rules in roster.rulesets]}
    return document
