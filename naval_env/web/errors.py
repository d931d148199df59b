"""Every refusal is JSON: a sentence for a person, and the field that it is about."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException

from naval_env.arena.matches import CaptainError
from naval_env.captains.advice import NotItsTurnError
from naval_env.captains.policies import PolicyError
from naval_env.core.errors import NavalError
from naval_env.sheets.models import Model, describe_problem, key_of, unknown_key

_KEY_IN_SHEET = re.compile(r"sheet: ((?:\w+|\[\d+\]|\.)+)(?: = |: | is missing)")


class Error(BaseModel):
    error: str
    field: str | None = Field(description="The part of the request that is at fault, such as `sheet.ships[0].speed`.")


class Refusal(HTTPException):
    def __init__(self, message: str, field: str | None, status: int = 422) -> None:
        super().__init__(status, message)
        self.field = field


@contextmanager
def about(field: str) -> Iterator[None]:
    """A mistake in this block is one in this field of the request."""
    try:
        yield
    except (PolicyError, CaptainError) as failure:  # of the server's own captain, and no fault of the request
        raise Refusal(str(failure), None, 500) from None
    except NavalError as mistake:
        key = _KEY_IN_SHEET.match(str(mistake)) if field == "sheet" else None
        status = 409 if isinstance(mistake, NotItsTurnError) else 422
        raise Refusal(str(mistake), f"sheet.{key[1]}" if key else field, status) from None


def _answer(status: int, message: str, field: str | None, headers: Mapping[str, str] | None = None) -> JSONResponse:
    return JSONResponse(Error(error=message, field=field).model_dump(), status, headers)


async def _refused(request: Request, refusal: HTTPException) -> JSONResponse:
    return _answer(refusal.status_code, refusal.detail, getattr(refusal, "field", None), refusal.headers)


async def _invalid(request: Request, failure: RequestValidationError) -> JSONResponse:
    problem = failure.errors()[0]
    problem["loc"] = problem["loc"][1:]  # the first part is "body" or "query"
    field = key_of(problem) or unknown_key(problem)
    message = describe_problem(problem, Model)
    return _answer(422, str(NavalError(message)), field and str(NavalError(field[:100])))


HANDLERS: dict[Any, Any] = {HTTPException: _refused, RequestValidationError: _invalid}
