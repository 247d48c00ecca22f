"""A Daily Deal as Master plays it: with the same cards, the same opponents and no more than a view."""

from dataclasses import dataclass
from datetime import date

from hearts.bots import Bot
from hearts.game import creation, reducer
from hearts.game.dealer import Dealer
from hearts.game.log import Mover
from hearts.game.model import Game, Person, Status
from hearts.game.modes import Mode

LEVEL = "master"


@dataclass(frozen=True)
class _Choose:
    bot: Bot

    def run(self, game: Game, now: float) -> None:
        game.take(0, self.bot.choose(game.view(0)), Mover.BOT, now)


def id_of(day: date) -> str:
    """A day has one par, which the first server to finish it stores."""
    return f"{day.toordinal():x}"


def play(day: date, now: float, dealer: Dealer) -> Game:
    game = creation.new_game(id_of(day), Mode.PAR, [Person(0, None, LEVEL.title())], now, day=day)
    change: reducer.Change | None = reducer.begin(game, now, dealer)
    while change and (game := change.after).status is Status.PLAYING:
        change = reducer.apply(game, _Choose(dealer.bot(LEVEL)), now, dealer)
    return game
