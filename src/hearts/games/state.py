"""A game as one caller may see it. Cards reach a state only through a view or a redacted event."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from hearts.games import events, outcome, seating
from hearts.games.events import Event
from hearts.games.outcome import Result
from hearts.games.services import Caller
from hearts.games.steps import PASS, Step, open_steps
from hearts.rules import Passing, View
from hearts.store import games
from hearts.store.model import Game, Mode, Status

Phase = Literal["lobby", "pass", "play", "wait", "cover", "over"]


@dataclass
class SeatView:
    """All that one seat knows. It can be given as it is to `hearts bot`."""

    seat: int
    passing: Passing
    hand: list[str]
    passed: list[str]
    received: list[str]
    plays: list[tuple[int, str]]
    totals: list[int]
    target: int | None
    rules: dict[str, bool]


@dataclass
class Player:
    name: str
    kind: Literal["person", "bot", "empty"]
    character: seating.Character | None
    connected: bool
    stand_in: bool
    replaceable: bool


@dataclass
class NextPerson:
    seat: int
    name: str


@dataclass
class Lobby:
    code: str
    url: str
    host: int


@dataclass
class State:
    """Every field is always present, and null or empty where it doesn't apply."""

    id: str
    version: int
    mode: Mode
    phase: Phase
    level: str
    target: int | None
    rules: dict[str, bool]
    seat: int
    hand_number: int | None
    day: date | None
    players: list[Player]
    view: SeatView | None
    legal: list[str]
    refusals: dict[str, str]
    step: int | None
    sheet: list[list[int]]
    totals: list[int]
    waiting_for: list[int]
    hints: bool
    can_finish: bool
    next: NextPerson | None
    events: list[Event]
    last_event: int
    lobby: Lobby | None
    rematch: str | None
    result: Result | None


def state_of(caller: Caller, game: Game, after: int | None = None) -> State:
    now = caller.services.clock.now()
    seat = seating.viewer(game, caller.profile_id)
    covered = seating.is_covered(game, seat)
    view = game.view(seat) if game.hands and not covered else None
    step = asked_of(game, seat)
    phase = _phase(game, step, covered)
    return State(
        id=game.id,
        version=game.version,
        mode=game.mode,
        phase=phase,
        level=game.level,
        target=game.target,
        rules=game.rules.to_json(),
        seat=seat,
        hand_number=game.current.number if game.hands else None,
        day=game.day,
        players=[_player(game, each, now) for each in range(4)],
        view=_seat_view(game, view) if view else None,
        legal=_legal(game, view, phase),
        refusals=_refusals(game, view) if view and phase == "play" else {},
        step=step.number if step else None,
        sheet=game.sheet,
        totals=game.totals,
        waiting_for=[each.seat for each in open_steps(game)],
        hints=has_hints(game),
        can_finish=phase == "play" and game.hand.table.is_settled,
        next=NextPerson(seat, game.people[seat].name) if covered else None,
        events=_events(caller, game, after, None if covered else seat),
        last_event=events.last_number(game),
        lobby=Lobby(game.code, join_url(caller, game), seating.host(game, now)) if game.code else None,
        rematch=game.rematch_id,
        result=outcome.result(game, seat) if game.status is Status.OVER else None,
    )


def asked_of(game: Game, seat: int) -> Step | None:
    """The decision that the person in this seat may make now."""
    if seating.is_covered(game, seat) or seating.is_bot_played(game, seat):
        return None
    return next((step for step in open_steps(game) if step.seat == seat), None)


def has_hints(game: Game) -> bool:
    return game.mode not in (Mode.DAILY, Mode.FRIENDS)


def join_url(caller: Caller, game: Game) -> str:
    return f"{caller.site}/join/{game.code}"


def _phase(game: Game, step: Step | None, covered: bool) -> Phase:
    if game.status is not Status.PLAYING:
        return "lobby" if game.status is Status.LOBBY else "over"
    if step is None:
        return "cover" if covered else "wait"
    return "pass" if step.trick == PASS else "play"


def _player(game: Game, seat: int, now: float) -> Player:
    if person := game.people.get(seat):
        connected, replaceable = (
            seating.is_connected(game, person, now),
            seating.is_replaceable(game, person, now),
        )
        return Player(person.name, "person", None, connected, person.stand_in, replaceable)
    animal = seating.character(game, seat)
    return Player(
        seating.seat_name(game, seat), "bot" if animal else "empty", animal, bool(animal), False, False
    )


def _seat_view(game: Game, view: View) -> SeatView:
    return SeatView(
        seat=view.seat,
        passing=view.passing,
        hand=list(view.hand),
        passed=list(view.passed),
        received=list(view.received),
        plays=list(view.plays),
        totals=game.totals,
        target=view.target,
        rules=view.rules.to_json(),
    )


def _legal(game: Game, view: View | None, phase: Phase) -> list[str]:
    if view and phase == "pass":
        return list(view.hand)
    return list(game.hand.legal_cards()) if phase == "play" else []


def _refusals(game: Game, view: View) -> dict[str, str]:
    return {card: str(error) for card in view.hand if (error := game.hand.table.refusal(view.held, card))}


def _events(caller: Caller, game: Game, after: int | None, eyes: int | None) -> list[Event]:
    after = events.default_start(game) if after is None else after
    hands = game.hands
    if hands and after + 1 < hands[0].first_event:
        with caller.services.database.reading() as tx:
            hands = games.load_hands(tx, game, 1, hands[0].number - 1) + hands
    return events.since(game, hands, after, eyes, seating.own_person(game, caller.profile_id).seat)
