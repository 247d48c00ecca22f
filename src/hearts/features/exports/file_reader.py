"""Reading a profile export of any release. Stated scores, XP, stats and ratings aren't read at all."""

import json
import sys
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from hearts.features.profiles.schemas import SettingsChange
from hearts.game.log import Mover
from hearts.game.modes import Mode
from hearts.i18n import msg
from hearts.progression.names import clean_name
from hearts.rules import InvalidInputError, Passing

T = TypeVar("T")

MOST_BYTES = 64_000_000
MOST_HANDS = 30_000
MOST_ATTEMPTS = 50_000
_MOST_HANDS_IN_A_GAME = 500
# Twice what the most hands need. A file of empty lists would take far more memory than its size.
_MOST_BRACKETS = 200 * MOST_HANDS

Seat = Annotated[int, Field(ge=0, le=3)]
Time = Annotated[float, Field(ge=10**9, le=10**10)]
Four = Annotated[list[T], Field(min_length=4, max_length=4)]
Scores = Four[Annotated[int, Field(ge=-10_000, le=10_000)]]
Target = Annotated[int, Field(ge=1, le=10_000)]
GameId = Annotated[str, Field(pattern="^[!-~]{1,100}$")]
PuzzleKey = Annotated[str, Field(pattern="^[0-9a-f]{12}$")]
# Interned, since a long history has millions of them.
CardName = Annotated[str, Field(max_length=3), AfterValidator(sys.intern)]
Cards = Annotated[tuple[CardName, ...], Field(max_length=13)]


class BadExportError(InvalidInputError):
    code = "invalid_export"


class _Part(BaseModel):
    """A field with a default is one that some release didn't write."""

    model_config = ConfigDict(allow_inf_nan=False)


class FileHand(_Part):
    names: Four[Annotated[str, AfterValidator(clean_name)]]
    characters: Four[str | None]
    seat: Seat
    passing: Passing
    rules: dict[str, bool]
    deal: Four[Cards]
    passes: Four[Cards]
    plays: Annotated[list[tuple[Seat, CardName]], Field(min_length=52, max_length=52)]
    number: Annotated[int, Field(ge=1)] | None = None
    made_for: Annotated[dict[int, Mover], Field(max_length=56)] = {}
    standing: tuple[Scores, Target] | None = None
    unknown_passes: Annotated[list[Seat], Field(max_length=4)] = []
    earned: bool = True
    finished_at: Time | None = None


class FileGame(_Part):
    id: GameId
    mode: Mode
    level: Annotated[str, Field(pattern="^[a-z0-9_.-]{1,20}$")]
    target: Target | None
    day: date | None
    created_at: Time
    sheet: Annotated[list[Scores], Field(max_length=_MOST_HANDS_IN_A_GAME)]
    hands: Annotated[list[FileHand], Field(max_length=_MOST_HANDS_IN_A_GAME)]
    length: Annotated[int, Field(ge=1, le=_MOST_HANDS_IN_A_GAME)] | None = None
    origin: GameId | None = None
    rules: dict[str, bool] = {}
    assisted: bool = False
    resigned: bool = False
    partial: bool = False


class FileResult(_Part):
    id: GameId
    finished_at: Time


class FileAttempt(_Part):
    puzzle: PuzzleKey
    round: Annotated[int, Field(ge=1)]
    own: bool
    cards: Annotated[Cards, Field(min_length=1, max_length=3)]
    correct: bool
    at: Time


class FilePuzzle(_Part):
    position: dict[str, Any]
    made: Annotated[Cards, Field(min_length=1, max_length=3)]


class FileMistake(_Part):
    key: PuzzleKey
    theme: Annotated[str, Field(pattern="^[a-z_]{1,40}$")] | None
    puzzle: FilePuzzle | None = None


class FileSettings(SettingsChange):
    model_config = ConfigDict(extra="ignore")


class FileProfile(_Part):
    scene: str
    back: str
    settings: FileSettings


@dataclass(frozen=True)
class ExportFile:
    profile: FileProfile
    games: list[FileGame]
    results: list[FileResult]
    attempts: list[FileAttempt]
    mistakes: list[FileMistake]


def read(data: bytes) -> ExportFile:
    found = _parse(data)
    if not (isinstance(found, dict) and found.keys() >= {"profile", "games", "results"}):
        raise BadExportError(msg("That file isn't a profile export. Choose the one that Export saved."))
    puzzles = _checked(TypeAdapter(dict[str, Any]), found.get("puzzles", {}), "puzzles")
    return ExportFile(
        _checked(TypeAdapter(FileProfile), found["profile"], "profile"),
        _each(FileGame, found["games"], "games", 2 * MOST_HANDS)
        + _each(FileGame, found.get("imported_hands", []), "imported_hands", MOST_HANDS),
        _each(FileResult, found["results"], "results", 2 * MOST_HANDS),
        _each(FileAttempt, puzzles.get("attempts", []), "puzzles.attempts", MOST_ATTEMPTS),
        _each(FileMistake, puzzles.get("mistakes", []), "puzzles.mistakes", MOST_ATTEMPTS),
    )


def damaged(place: str) -> BadExportError:
    # Translators: {place} is a path in a JSON file, such as games[3].hands[0].deal.
    return BadExportError(msg("That export is damaged: {place} is missing or isn't valid.", place=place))


def _parse(data: bytes) -> object:
    hands = 0

    def shrink_hand(part: dict[str, Any]) -> object:
        """A checked hand takes much less memory. Being Python, this also lets other threads run."""
        nonlocal hands
        if "deal" in part:
            hands += 1
            if hands > MOST_HANDS:
                raise _too_many("hands", MOST_HANDS)
            # A bad one is refused later, with its place in the file.
            with suppress(ValidationError):
                return FileHand.model_validate(part)
        return part

    if data.count(b"[") + data.count(b"{") > _MOST_BRACKETS:
        raise _too_many("hands", MOST_HANDS)
    try:
        return json.loads(data, object_hook=shrink_hand)
    except BadExportError:
        raise
    except (ValueError, RecursionError):
        raise BadExportError(
            msg("That file isn't a whole profile export: it isn't JSON, or it was cut short.")
        ) from None


def _each(kind: type[T], items: object, place: str, most: int) -> list[T]:
    """One by one, since no other thread runs while one is checked."""
    if not isinstance(items, list):
        raise damaged(place)
    if len(items) > most:
        raise _too_many(place, most)
    adapter = TypeAdapter(kind)
    for index, item in enumerate(items):
        items[index] = _checked(adapter, item, f"{place}[{index}]")
    return items


def _checked(adapter: TypeAdapter[T], value: object, place: str) -> T:
    try:
        return adapter.validate_python(value)
    except ValidationError as error:
        path = error.errors(include_input=False)[0]["loc"]
        steps = (f"[{step}]" if isinstance(step, int) else f".{step[:40]}" for step in path)
        raise damaged(place + "".join(steps)) from None


def _too_many(place: str, most: int) -> BadExportError:
    # Translators: {place} is the English name of a list in a JSON file, such as hands.
    return BadExportError(
        msg("That export is too large: the limit for “{place}” is {most}.", place=place, most=most)
    )
