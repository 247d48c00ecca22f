"""Every refusal as a status, a slug and a sentence."""

import json
import logging
from collections.abc import Mapping
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

from fastapi.exceptions import RequestValidationError
from sqlalchemy.exc import IntegrityError, SQLAlchemyError
from starlette.exceptions import HTTPException
from starlette.responses import Response

from hearts.game import errors
from hearts.i18n import msg, say
from hearts.rules import HeartsError, IllegalMoveError, InvalidInputError
from hearts.rules.errors import quoted
from hearts.store.errors import UnavailableError

log = logging.getLogger(__name__)

_STATUSES = (
    (InvalidInputError, 422),
    (IllegalMoveError, 422),
    (errors.ForbiddenError, 403),
    (errors.NotFoundError, 404),
    (errors.ConflictError, 409),
    (errors.TooManyError, 429),
)
_WORTH_RETRYING = (errors.TooManyError, UnavailableError)
_HTTP_SENTENCES = {
    400: "The request's body couldn't be read. Send JSON, in UTF-8.",
    404: msg("There is nothing at this address."),
    405: msg("This address doesn't take that kind of request."),
}


@dataclass(frozen=True)
class Problem:
    detail: str
    """A sentence that can be shown to a player."""
    code: str
    """A slug that stays the same between releases."""


def problem(status: int, code: str, detail: str, headers: Mapping[str, str] | None = None) -> Response:
    # ASCII JSON, since a sentence may quote input that no encoding can carry.
    return Response(json.dumps({"detail": say(detail), "code": code}), status, headers, "application/json")


def refusal(error: Exception) -> Response:
    status, found, headers = diagnose(error)
    return problem(status, found.code, found.detail, headers)


def diagnose(error: Exception) -> tuple[int, Problem, Mapping[str, str] | None]:
    """The status, body and extra headers that answer an exception."""
    if isinstance(error, HeartsError):
        # Any other refusal, such as for damaged weights, is the server's own fault.
        status = next((status for kind, status in _STATUSES if isinstance(error, kind)), 503)
        wait = {"Retry-After": str(error.retry_seconds)} if isinstance(error, _WORTH_RETRYING) else None
        return status, Problem(say(error.sentence), error.code), wait
    if isinstance(error, RequestValidationError):
        return 422, Problem(_invalid(error.errors()[0]), InvalidInputError.code), None
    if isinstance(error, HTTPException):
        slug = HTTPStatus(error.status_code).phrase.lower().replace(" ", "_")
        return (
            error.status_code,
            Problem(say(_HTTP_SENTENCES.get(error.status_code, error.detail)), slug),
            error.headers,
        )
    if isinstance(error, IntegrityError):
        return diagnose(errors.ConflictError(msg("Something changed at the same moment. Try again.")))
    if isinstance(error, SQLAlchemyError):
        log.warning("The database failed: %s", str(getattr(error, "orig", error)).partition("\n")[0])
        return diagnose(UnavailableError())
    return (
        500,
        Problem(say(msg("Something went wrong on the server. Its log says what.")), "server_error"),
        None,
    )


def _invalid(fault: Mapping[str, Any]) -> str:
    if fault["type"] == "json_invalid":
        return "The request's body isn't valid JSON."
    names = [part for part in fault["loc"][1:] if isinstance(part, str)]
    if not names:
        return "The request's body must be a JSON object, sent as application/json."
    name = quoted(names[-1], 40)
    if fault["type"] == "missing":
        return f"The request needs {name}."
    if fault["type"] == "extra_forbidden":
        return f"{name} can't be set here."
    return f"{name} isn't valid: {fault['msg'][0].lower()}{fault['msg'][1:]}."
