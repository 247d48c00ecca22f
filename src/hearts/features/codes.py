"""Ids, and the codes that people read out and type."""

import secrets
import unicodedata

TABLE_LENGTH = 6
TRANSFER_LENGTH = 20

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
