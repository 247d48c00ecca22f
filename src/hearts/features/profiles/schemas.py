"""What the profile's routes take and give."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import AfterValidator, Field

from hearts.features.bodies import Body, Name
from hearts.features.profiles import me
from hearts.i18n import catalogues
from hearts.progression.unlocks import BACKS, SCENES


def _offered(code: str) -> str:
    if code not in (choices := [me.BROWSERS_LANGUAGE, *catalogues.codes()]):
        raise ValueError(f"choose from {', '.join(choices)}")
    return code


class SettingsChange(Body):
    language: Annotated[str, AfterValidator(_offered)] | None = None
    tap: me.Tap | None = None
    speed: me.Speed | None = None
    four_colour: bool | None = None
    sound: bool | None = None
    sort: me.Sort | None = None
    auto_play: bool | None = None
    easy_to_see: bool | None = None
    tap_to_collect: bool | None = None
    counter: bool | None = None
    all_tricks: bool | None = None
    hide_points: bool | None = None
    coach: bool | None = None
    lesson_seen: bool | None = None
    prompts_seen: Annotated[list[me.Prompt], Field(max_length=20)] | None = None


class ProfileChange(Body):
    name: Name | None = None
    scene: str | None = Field(None, examples=[scene.id for scene in SCENES])
    back: str | None = Field(None, examples=[back.id for back in BACKS])
    settings: SettingsChange | None = None


class Transfer(Body):
    code: str


@dataclass(frozen=True)
class TransferCode:
    code: str
