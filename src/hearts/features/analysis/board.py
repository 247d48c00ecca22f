"""What follows from a position, the coach's word on a view, and Master playing on."""

from typing import Any

from starlette.concurrency import run_in_threadpool

from hearts.coach.hints import ask
from hearts.coach.review import check_choice
from hearts.features.analysis.fair_play import every_card_of, refuse_live
from hearts.features.analysis.schemas import BoardPosition, BoardSeat, BoardState, Inquiry
from hearts.features.caller import Caller
from hearts.features.reviews.reviewing import consult
from hearts.features.reviews.schemas import TrickOutcome
from hearts.handfile import write_position
from hearts.i18n import msg
from hearts.rules import InvalidInputError, View
from hearts.rules.cards import to_cards, to_set
from hearts.rules.errors import InvalidViewError
from hearts.rules.position import Move, Position


async def state(caller: Caller, given: BoardPosition) -> BoardState:
    position = await _allowed(caller, given)
    return await run_in_threadpool(_state, position, given.labels)


async def analyse(caller: Caller, inquiry: Inquiry) -> dict[str, Any]:
    view = View.from_json(inquiry.view)
    if not (view.must_pass or view.must_play):
        raise InvalidViewError(f"Seat {view.seat} has no choice to make.")
    await refuse_live(caller, [view.held, every_card_of(view)])
    cards = None if inquiry.cards is None else check_choice(view, inquiry.cards)

    def unseen() -> list[dict[str, Any]]:
        from hearts.coach.unseen import whereabouts

        return [{"card": card, "chances": chances} for card, chances in whereabouts(view).items()]

    answer, lying = await consult(caller, ("analysis", view, cards), lambda: (ask(view, cards), unseen()))
    why = answer.worded(inquiry.names)
    return {**why["choice"], "answer": why["answer"], "show": why["show"], "unseen": lying}


async def play_on(caller: Caller, given: BoardPosition) -> BoardPosition:
    """To the end, with each seat taking the coach's best option for its own view."""
    start = await _allowed(caller, given)

    def to_the_end() -> Position:
        from hearts.coach.study import Study

        position = start
        while position.to_move:
            seat = position.to_move[0]
            if not (view := position.view(seat)):
                raise InvalidInputError(msg("Master can play on only when all four hands are known."))
            legal = tuple(view.legal_cards())
            position = position.after(Move(seat, legal if len(legal) == 1 else Study(view).best))
        return position

    return BoardPosition.of(await consult(caller, start, to_the_end))


async def _allowed(caller: Caller, given: BoardPosition) -> Position:
    position = given.checked()
    await refuse_live(caller, [*map(to_set, position.deal), *map(to_set, position.held)])
    return position


def _state(position: Position, names: list[str]) -> BoardState:
    table, movers = position.table, position.to_move
    view = position.view(movers[0]) if len(movers) == 1 else None
    return BoardState(
        seats=[
            BoardSeat(
                name,
                position.rules.side(seat),
                [*to_cards(position.hands[seat])],
                [*to_cards(position.may_hold[seat])],
            )
            for seat, name in enumerate(names)
        ],
        plays=list(table.plays),
        tricks=[TrickOutcome(trick.winner, trick.points) for trick in table.tricks],
        scores=None if movers else list(table.scoring(position.totals, position.target).scores),
        is_passing=bool(position.to_pass),
        to_move=movers,
        possible=[*to_cards(position.possible(movers[0]))] if movers else [],
        view=view.to_json() if view else None,
        lacks_pass=view is not None and view.passing is not position.passing,
        file=write_position(position),
    )
