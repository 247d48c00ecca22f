"""Ids, and the codes that people read out, type or scan."""

import io
import secrets
import unicodedata
from typing import Any

import segno
from fastapi import Response
from starlette.concurrency import run_in_threadpool

TABLE_LENGTH = 6
CHALLENGE_LENGTH = 7
TRANSFER_LENGTH = 20

QR_ANSWER: dict[int | str, dict[str, Any]] = {200: {"content": {"image/svg+xml": {}}}}

# Nothing that is mistaken for something else, and no vowels, so no words.
_ALPHABET = "23456789BCDFGHJKMNPQRSTVWXZ"


def new_id() -> str:
    """For a game or a link. Nobody types these."""
    return secrets.token_hex(10)


def make(length: int) -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(length))


def tidy(typed: str) -> str:
    """A code without its letter case, spaces and dashes."""
    plain = unicodedata.normalize("NFKC", typed).upper()
    return "".join(character for character in plain if character.isalnum())


async def qr_code(url: str) -> Response:
    image = io.BytesIO()
    await run_in_threadpool(
        lambda: segno.make_qr(url, error="m").save(image, kind="svg", scale=6, light="#fff")
    )
    return Response(image.getvalue(), media_type="image/svg+xml")
