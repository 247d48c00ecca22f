"""Keeping the coach away from a hand that the caller is playing without hints."""

from collections.abc import Sequence
from itertools import product

from sqlalchemy import Connection, select

from hearts.features.caller import Caller
from hearts.features.challenges import secrecy
from hearts.game.errors import NoHintsError
from hearts.game.model import Status
from hearts.game.modes import MODES
from hearts.i18n import msg
from hearts.rules import View, bits
from hearts.rules.bits import CardSet
from hearts.rules.cards import to_set
from hearts.store import games, schema

_FEWEST_LEFT = 3
_LATEST_GAMES = 20
_GAME = schema.games.c


async def refuse_live(caller: Caller, hands: Sequence[CardSet]) -> None:
    """Each of `hands` is a seat's 13 cards, or those that it has left."""

    def check(tx: Connection) -> None:
        for view, cards in product(_live_views(tx, caller.profile_id), hands):
            is_what_is_left = cards == view.held and bits.count(cards) >= _FEWEST_LEFT
            if is_what_is_left or secrecy.are_alike(cards, every_card_of(view)):
                raise NoHintsError(
                    msg("You hold these cards in a game that allows no hints. Ask again after that hand.")
                )
        secrecy.check_hands(tx, caller, hands)

    await caller.services.database.read(check)


def every_card_of(view: View) -> CardSet:
    """All that the seat has held in this hand."""
    return view.held | to_set(view.passed) | to_set(card for seat, card in view.plays if seat == view.seat)


def _live_views(tx: Connection, profile_id: int) -> list[View]:
    has_no_hints = _GAME.rated | _GAME.mode.in_([mode for mode, traits in MODES.items() if not traits.hints])
    query = select(_GAME.id).where(games.seating(profile_id), _GAME.status == Status.PLAYING, has_no_hints)
    ids = tx.scalars(query.order_by(_GAME.updated_at.desc()).limit(_LATEST_GAMES)).all()
    found = filter(None, (games.load(tx, game_id) for game_id in ids))
    return [game.view(seat) for game in found for seat in game.seats_of(profile_id)]
