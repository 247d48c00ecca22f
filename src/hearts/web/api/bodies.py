"""Request bodies. A field that isn't listed is refused, so no request can set a score or XP."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from hearts.bots import LEVELS
from hearts.games import me
from hearts.games.friends import Reaction
from hearts.hollow.names import NAME_LIMIT
from hearts.hollow.unlocks import BACKS, SCENES
from hearts.rules import Rules
from hearts.web.dependencies import LARGEST_NUMBER

Level = Annotated[str, Field(description="In any letter case. `normal` is `medium`.", examples=list(LEVELS))]
Name = Annotated[str, Field(description=f"Trimmed, and then 1 to {NAME_LIMIT} characters.", examples=["Ada"])]
Target = Literal[50, 100]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class HouseRules(Body):
    jack_of_diamonds: bool = False
    queen_breaks_hearts: bool = False
    points_on_first_trick: bool = False
    moon_subtracts: bool = False


class Options(Body):
    level: Level | None = None
    target: Target | None = None
    rules: HouseRules | None = None

    @property
    def house_rules(self) -> Rules | None:
        return Rules.from_json(self.rules.model_dump()) if self.rules else None


class NewGame(Options):
    """The Daily Deal sets its own level and length, and a shared game its own level."""

    mode: Literal["solo", "shared", "daily", "friends"] = "solo"
    players: list[Name] | None = Field(None, description="Two to four names, for a shared game.")
    name: Name | None = None


class AtStep(Body):
    step: int = Field(ge=0, le=LARGEST_NUMBER, description="The `step` of the state being answered.")


class Move(AtStep):
    cards: list[str] = Field(max_length=13, examples=[["2C"], ["QS", "AH", "KD"]])


class Join(Body):
    name: Name | None = None


class StandIn(Body):
    seat: int = Field(ge=0, le=3)


class React(Body):
    reaction: Reaction


class Replay(Body):
    at: int | None = Field(
        None, ge=0, le=51, description="How many plays to keep. Null starts before the pass."
    )


class SettingsChange(Body):
    tap: me.Tap | None = None
    speed: me.Speed | None = None
    four_colour: bool | None = None
    sound: bool | None = None
    sort: me.Sort | None = None
    auto_play: bool | None = None
    prompts_seen: Annotated[list[me.Prompt], Field(max_length=20)] | None = None


class ProfileChange(Body):
    name: Name | None = None
    scene: str | None = Field(None, examples=[scene.id for scene in SCENES])
    back: str | None = Field(None, examples=[back.id for back in BACKS])
    settings: SettingsChange | None = None


class Transfer(Body):
    code: str
