"""`hearts admin`: looking after a club's profiles."""

import re
import sys
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from hearts.cli.options import Data, DatabaseUrl

if TYPE_CHECKING:
    from hearts.features.admin.schemas import Member, Outcome

app = typer.Typer(help="List, rename and remove profiles, or make a recovery code.", no_args_is_help=True)


def _number(typed: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", typed):
        raise typer.BadParameter("Names aren't unique, so give the number that `hearts admin list` shows.")
    return int(typed)


Player = Annotated[int, typer.Argument(help="The number on the boards and in the list.", parser=_number)]


@app.command("list")
def list_players(
    name: Annotated[str, typer.Argument(help="Only names that hold this, in any letter case.")] = "",
    data: Data = None,
    database: DatabaseUrl = None,
) -> None:
    """List the profiles, oldest first."""
    from hearts.progression.names import as_read

    found = [each for each in _everyone(data, database) if as_read(name) in as_read(each.name)]
    if not found:
        return _say("No player has such a name." if name else "There are no players yet.")
    # The name comes last, where neither its width nor its direction can disturb the columns.
    row = "{:>6}  {:<10}  {:<10}  {:>6}  {}".format
    _say(row("Player", "Joined", "Last hand", "Hands", "Name"))
    for each in found:
        joined = date.fromtimestamp(each.created_at)
        _say(row(each.id, str(joined), str(each.last_hand_day or "never"), each.hands, each.name))
    return None


@app.command()
def rename(
    player: Player,
    name: Annotated[str, typer.Argument(help="The new name.")],
    data: Data = None,
    database: DatabaseUrl = None,
) -> None:
    """Change a name, on the boards and in every game and shared link."""
    from hearts.progression.names import clean_name

    name = clean_name(name)
    (member,) = _order(data, database, action="rename", player=player, name=name).members
    _say(f"Player {player}, who was {member.name}, is now {name}.")


@app.command()
def remove(
    player: Player,
    yes: Annotated[bool, typer.Option("--yes", help="Don't ask first.")] = False,
    data: Data = None,
    database: DatabaseUrl = None,
) -> None:
    """Erase a profile, with its games, scores and links. At others' tables, a bot takes the seat."""
    if not yes:
        (member,) = _order(data, database, action="show", player=player).members
        _say(f"Player {player} is {member.name}. Hands played: {member.hands:,}.")
        typer.confirm("Erase this profile for good?", abort=True)
    (member,) = _order(data, database, action="remove", player=player).members
    _say(f"Removed player {player}, {member.name}.")


@app.command()
def code(player: Player, data: Data = None, database: DatabaseUrl = None) -> None:
    """Make a code that signs a device in to a profile. Any earlier code stops working."""
    outcome = _order(data, database, action="code", player=player)
    _say(f"The recovery code for player {player}, {outcome.members[0].name}, is:")
    _say(f"{outcome.code}")
    _say("It goes in My Hollow, under 'Enter a code'. Whoever has it can use the profile.")


def _order(data: Path | None, database: str | None, **order: Any) -> "Outcome":
    from hearts.cli.admin_client import execute
    from hearts.features.admin.schemas import Order

    return execute(Order(**order), data, database)


def _everyone(data: Path | None, database: str | None) -> Iterator["Member"]:
    last = 0
    while page := _order(data, database, action="list", player=last).members:
        yield from page
        last = page[-1].id


def _say(line: str) -> None:
    """Players choose their names, so control characters and those the terminal can't encode are escaped."""
    visible = "".join(each if each.isprintable() else ascii(each)[1:-1] for each in line)
    print(visible.encode(sys.stdout.encoding, "backslashreplace").decode(sys.stdout.encoding))
