"""A game as one caller may see it. Cards reach a state only through a view or a redacted event."""

from dataclasses import replace

from hearts.game import outcome, seating
from hearts.game.commands import undo
from hearts.game.events import Event, HandEndEvent
from hearts.game.hand_log import receivers, tied_past_target
from hearts.game.model import Game, Person, Status
from hearts.game.seating import is_at_stake
from hearts.game.view.players import clock, latecomers, lobby, seated, starts_in
from hearts.game.view.result import result_of
from hearts.game.view.schemas import (
    NextPerson,
    Phase,
    Replay,
    SeatView,
    Seen,
    State,
)
from hearts.i18n import say
from hearts.progression import wording
from hearts.rules import View
from hearts.rules.claim import winning_order
from hearts.rules.scoring import NO_TOTALS, tally

_EVENTS_IN_A_HANDS_END = 6
"""The last trick's four plays, the trick itself and the scores."""


def state_of(
    game: Game,
    profile_id: int,
    now: float,
    site: str = "",
    after: int | None = None,
    spectators: int = 0,
    bot_trouble: str | None = None,
) -> State:
    """Someone with no seat in a multiplayer game sees what is public. `site` is the address for links."""
    watching = game.traits.multiplayer and not game.seats_of(profile_id)
    own = None if watching else seating.own_person(game, profile_id)
    seat = seating.viewer(game, profile_id) if own else 0
    covered = seating.is_covered(game, seat)
    # The seat whose cards the caller may see, if any.
    face_up = seat if own and not covered else None
    step = None if face_up is None else seating.asked_of(game, face_up)
    view = game.view(face_up) if game.log and face_up is not None else None
    phase, players, rules = _phase(game, step, covered), seated(game, now), game.rules.to_json()
    added = tally(game.sheet, game.target, game.rules.flags)
    totals = list(added.totals)
    legal, undo_step = _legal(game, view, phase), undo.undo_step(game, seat)
    return State(
        id=game.id,
        version=game.version,
        mode=game.mode,
        phase=phase,
        level=game.level,
        target=game.target,
        rules=rules,
        seat=seat,
        hand_number=len(game.log) or None,
        day=game.day,
        challenge=None if game.script else game.challenge,
        can_challenge=game.can_be_a_challenge and bool(game.sheet),
        players=players,
        view=_seat_view(view, rules) if view else None,
        legal=legal,
        refusals=refusals(view, legal) if view and phase == "play" else {},
        step=step,
        sheet=game.sheet,
        halved=added.halved,
        totals=totals,
        waiting_for=game.waiting_for,
        hints=game.traits.hints,
        can_finish=phase == "play" and game.hand.table.is_settled,
        can_claim=phase == "play" and bool(view and winning_order(view)),
        can_undo=step is not None and step == undo_step,
        undo_step=undo_step,
        assisted=game.assisted,
        rated=game.rated,
        at_stake=own is not None and is_at_stake(game, own),
        next=NextPerson(seat, players[seat].name) if covered else None,
        events=_events(game, after, face_up, own),
        last_event=game.last_event,
        lobby=lobby(game, now, site),
        rematch=game.rematch_id,
        result=result_of(game, seat, site) if game.status is Status.OVER else None,
        traits=game.traits,
        receivers=receivers(game.hand.passing) if game.log else [],
        tied=tied_past_target(totals, game.target, game.rules.flags),
        seen=_seen(game, own),
        ranked=outcome.is_ranked(game),
        reviewable=outcome.is_reviewable(game),
        replay=Replay(game.script.hand_url, game.script.source, game.script.at) if game.script else None,
        clock=clock(game, now),
        starts_in=starts_in(game, now),
        watching=watching,
        spectators=spectators,
        latecomers=latecomers(game, profile_id, now),
        first_hand=own.first_hand if own else 1,
        bot_trouble=bot_trouble and say(bot_trouble),
    )


def _seen(game: Game, own: Person | None) -> Seen:
    if own is None:
        return Seen(len(game.sheet), False)
    return Seen(len(game.sheet) if own.seen_result else own.seen_hands, own.seen_result)


def _phase(game: Game, step: int | None, covered: bool) -> Phase:
    if game.status is not Status.PLAYING:
        return "lobby" if game.status is Status.LOBBY else "over"
    if step is None:
        return "cover" if covered else "wait"
    return "pass" if game.hand.to_pass else "play"


def _seat_view(view: View, rules: dict[str, bool]) -> SeatView:
    return SeatView(
        seat=view.seat,
        passing=view.passing,
        hand=list(view.hand),
        passed=list(view.passed),
        received=list(view.received),
        plays=list(view.plays),
        totals=list(view.totals or NO_TOTALS),
        target=view.target,
        rules=rules,
    )


def _legal(game: Game, view: View | None, phase: Phase) -> list[str]:
    if view and phase == "pass":
        return list(view.hand)
    return list(game.hand.legal_cards()) if phase == "play" else []


def refusals(view: View, legal: list[str]) -> dict[str, str]:
    """Why each of the seat's other cards can't be played."""
    refused = [card for card in view.hand if card not in legal]
    # One rule bars all the held cards that can't be played.
    refusal = view.table.refusal(view.held, refused[0]) if refused else None
    return dict.fromkeys(refused, say(refusal.sentence)) if refusal else {}


def _events(game: Game, after: int | None, face_up: int | None, own: Person | None) -> list[Event]:
    """By default, from the end of the previous hand. Cards and rewards are shown only in one's own hands."""
    if not game.log:
        return []
    first = len(game.log)
    if after is None:
        after = max(0, game.dealt(first).first_event - 1 - _EVENTS_IN_A_HANDS_END)
    while first > 1 and game.dealt(first).first_event > after + 1:
        first -= 1
    found: list[Event] = []
    for number in range(first, len(game.log) + 1):
        player = own if own and number >= own.first_hand else None
        events = game.hand_log(number).events_after(after, face_up if player else None)
        earned = game.rewards.get(number, {}).get(player.seat) if player else None
        if earned and events and isinstance(events[-1], HandEndEvent):
            events[-1] = replace(events[-1], reward=wording.reward(earned))
        found += events
    return found
