"""`hearts arena`: which of two players is better, and by how much."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from hearts.rules import HeartsError, Rules

if TYPE_CHECKING:
    from hearts.arena import Result
    from hearts.cli.hand_folder import HandFolder

_DEFAULT_DEALS = 1000
_ENTRANT = "A level, or cmd:COMMAND for an engine that speaks the protocol of `hearts bot`."


def arena(
    a: Annotated[str, typer.Argument(help=_ENTRANT)],
    b: Annotated[str, typer.Argument(help=_ENTRANT)],
    deals: Annotated[
        int | None, typer.Option(min=1, help="Deals, each played twice.", show_default=str(_DEFAULT_DEALS))
    ] = None,
    matches: Annotated[int | None, typer.Option(min=1, help="Whole matches, each played twice.")] = None,
    seed: Annotated[int, typer.Option(help="Fixes the deals and the levels' choices.")] = 0,
    jobs: Annotated[int | None, typer.Option(min=1, help="Processes.", show_default="all cores")] = None,
    target: Annotated[int, typer.Option(help="The total that ends a match.")] = 100,
    rule: Annotated[
        list[str] | None, typer.Option(help="A house rule, such as jack_of_diamonds. Repeat for more.")
    ] = None,
    timeout: Annotated[float, typer.Option(help="Seconds that an engine may take over one answer.")] = 30,
    keep_going: Annotated[
        bool, typer.Option("--keep-going", help="When an engine fails, drop the deal and restart it.")
    ] = False,
    save: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write each hand there, for `hearts review`.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Play two of A against two of B on duplicate deals. A positive margin means that A is better."""
    from hearts.arena import play
    from hearts.cli.hand_folder import HandFolder
    from hearts.cli.progress import progress_bar

    folder = HandFolder(save) if save else None
    with progress_bar("Playing") as progress:
        result = play(
            a,
            b,
            deals=deals or (0 if matches else _DEFAULT_DEALS),
            matches=matches or 0,
            seed=seed,
            jobs=jobs,
            rules=Rules.from_json(dict.fromkeys(rule or [], True)),
            target=target,
            timeout=timeout,
            keep_going=keep_going,
            progress=progress,
            on_round=folder.add if folder else None,
        )
    if as_json:
        saved = {"saved": folder.saved, "worst": list(map(asdict, folder.worst))} if folder else {}
        typer.echo(json.dumps(result.to_json() | saved))
    else:
        typer.echo("\n".join([*_report(result), *(_saved(folder) if folder else ())]))
    for failure in result.dropped:
        typer.echo(f"Dropped: {failure.message}", err=True)
    if result.stopped:
        raise HeartsError(result.stopped.message)


def _report(result: "Result") -> Iterator[str]:
    yield f"A: {result.names[0]}"
    yield f"B: {result.names[1]}"
    if result.margin is None:
        yield "No deal was finished."
    else:
        interval = "" if result.ci95 is None else f" ± {result.ci95:.2f} (95%)"
        deals = f"{result.deals:,} deal{'s' * (result.deals != 1)}{' so far' * bool(result.stopped)}"
        yield f"Margin: {result.margin:+.2f}{interval} points a hand for A, over {deals}."
    if result.win_share is not None:
        interval = "" if result.win_ci95 is None else f" ± {result.win_ci95:.1%} (95%)"
        shares = f"A {result.win_share:.1%}, B {1 - result.win_share:.1%}{interval}"
        yield f"Wins: {shares}, over {result.matches:,} match{'es' * (result.matches != 1)} played twice."
    for side, label in enumerate("AB"):
        if times := result.milliseconds(side):
            figures = ", ".join(f"{name} {milliseconds:.2f} ms" for name, milliseconds in times.items())
            yield f"Time a choice, {label}: {figures}."
    if result.dropped:
        yield f"Dropped after an engine failed: {len(result.dropped):,}."
    if result.stopped and result.stopped.view:
        yield f"The view that it failed on: {json.dumps(result.stopped.view)}"


def _saved(folder: "HandFolder") -> Iterator[str]:
    yield f"Saved {folder.saved:,} hands in {folder.path}."
    if folder.worst:
        yield "A lost most on these, which `hearts review FILE` explains:"
    for each in folder.worst:
        scores = f"In seat {each.seat}, A scored {each.a_score} and B {each.b_score}."
        yield f"  {each.file}  {each.lost} points worse than B. {scores}"
