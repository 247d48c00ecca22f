"""What request bodies share. A field that isn't listed is refused, so no request can set a score or XP."""

from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, create_model
from pydantic_core import PydanticCustomError

from hearts.bots import LEVELS
from hearts.game.creation import TARGETS
from hearts.game.model import ClockSpeed
from hearts.progression.names import NAME_LIMIT
from hearts.rules import Rules
from hearts.rules.options import HOUSE_RULES

Level = Annotated[str, Field(description="In any letter case. `normal` is `medium`.", examples=list(LEVELS))]
Name = Annotated[str, Field(description=f"Trimmed, and then 1 to {NAME_LIMIT} characters.", examples=["Ada"])]
Number = Annotated[int, Field(ge=0, le=10**9)]


def _in_range(target: int) -> int:
    """Pydantic's own bounds would each name only one end."""
    if target not in TARGETS:
        raise PydanticCustomError("target", f"A match's target is from {TARGETS[0]} to {TARGETS[-1]} points")
    return target


_BOUNDS: dict[str, Any] = {"minimum": TARGETS[0], "maximum": TARGETS[-1]}
Target = Annotated[int, AfterValidator(_in_range), Field(json_schema_extra=_BOUNDS, examples=[50, 100])]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


_RULES: dict[str, Any] = {rule.name: (bool, Field(False, description=rule.summary)) for rule in HOUSE_RULES}
HouseRules = create_model("HouseRules", __base__=Body, **_RULES)


class Options(Body):
    level: Level | None = None
    target: Target | None = None
    rules: HouseRules | None = None  # type: ignore[valid-type]
    clock: bool | None = Field(None, description="Whether a table of friends has the turn clock.")
    clock_speed: ClockSpeed | None = None

    @property
    def house_rules(self) -> Rules | None:
        return Rules(**vars(self.rules)) if self.rules else None
