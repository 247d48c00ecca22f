"""Other people's bots: making one from a level, a class or a function, and checking what it answers."""

import inspect
from collections.abc import Callable, Iterable
from typing import Any, Protocol, TypeAlias

from hearts.bots import Bot, create
from hearts.rules import Card, IllegalMoveError, InvalidInputError, View
from hearts.rules.cards import parse_cards, to_cards
from hearts.rules.errors import InvalidCardError, quoted
from hearts.rules.table import check_pass


class Player(Protocol):
    """All that a bot needs, whether or not it is a `Bot`."""

    def choose_pass(self, view: View, /) -> Iterable[str]: ...

    def choose_card(self, view: View, /) -> str: ...


BotSource: TypeAlias = str | Player | Callable[..., Player]
"""A level, a bot, a bot's class, or a function from a seed to a bot."""


def make_bot(source: BotSource, seed: int | None) -> Player:
    if isinstance(source, str):
        return create(source, seed)
    bot: Any = source
    if isinstance(source, type) or (callable(source) and _missing(source)):
        bot = _call(source, seed)
    if missing := _missing(bot):
        raise InvalidInputError(f"{title_of(bot)} is not a bot: it has no {missing}(view) method.")
    return bot  # type: ignore[no-any-return]


def title_of(source: object) -> str:
    return getattr(source, "__name__", type(source).__name__)


def ask(bot: Player, view: View) -> list[Card]:
    """The bot's move. The message of its `IllegalMoveError` is written to follow the bot's name."""
    answer: Any
    try:
        if isinstance(bot, Bot) or not hasattr(bot, "choose_card"):
            answer = bot.choose(view)  # type: ignore[attr-defined]
        else:
            answer = bot.choose_pass(view) if view.must_pass else [bot.choose_card(view)]
    except IllegalMoveError as error:
        raise IllegalMoveError(f"gave an illegal answer. {error}") from error
    try:
        cards = list(parse_cards(answer))
    except InvalidCardError as error:
        wanted = "three cards to pass" if view.must_pass else "one card to play"
        raise IllegalMoveError(f"didn't answer with {wanted}. {error}") from None
    return check_move(view, cards)


def check_move(view: View, cards: list[Card]) -> list[Card]:
    try:
        if view.must_pass:
            check_pass(view.held, cards)
        elif len(cards) != 1:
            raise IllegalMoveError("A play is exactly one card.")
        elif refusal := view.table.refusal(view.held, cards[0]):
            raise IllegalMoveError(f"{refusal} Legal: {' '.join(to_cards(view.legal))}.")
    except IllegalMoveError as error:
        move = " ".join(cards[:13]) or "no cards"
        raise IllegalMoveError(f"made an illegal move, {move}. {error}") from None
    return cards


def _missing(bot: object) -> str | None:
    """A method that the bot needs and lacks. `choose` can replace the other two."""
    lacking = [name for name in ("choose_pass", "choose_card") if not hasattr(bot, name)]
    return None if not lacking or (len(lacking) == 2 and hasattr(bot, "choose")) else lacking[0]


def _call(maker: Callable[..., Any], seed: int | None) -> Any:
    signature = inspect.signature(maker)
    first = next(iter(signature.parameters.values()), None)
    # A class's optional setting, such as `depth=3`, must not be given the seed.
    is_setting = first and isinstance(maker, type) and first.default is not first.empty
    try:
        if first and first.kind < first.KEYWORD_ONLY and ("seed" in first.name or not is_setting):
            call = signature.bind(seed)
        else:
            call = signature.bind(**({"seed": seed} if "seed" in signature.parameters else {}))
    except TypeError as error:
        raise InvalidInputError(
            f"{quoted(title_of(maker))} can't be made from a seed alone ({error}). Give the bot itself."
        ) from None
    return maker(*call.args, **call.kwargs)
