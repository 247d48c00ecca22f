"""The 13 tricks of a file, which alone tell what each seat held after the pass, once it is known who led."""

import re
from typing import NoReturn

from hearts.handfile import faults
from hearts.handfile.cards import Statement
from hearts.handfile.lines import Transcript
from hearts.handfile.text import HandFileError
from hearts.handfile.tokens import CARDS, Key, tokenize
from hearts.i18n.formats import listed
from hearts.rules import Card, Rules
from hearts.rules.cards import DECK, first_repeat
from hearts.rules.table import Play, Table

_TWO_OF_CLUBS = Card("2C")
_LOOSEST = Rules(queen_breaks_hearts=True, points_on_first_trick=True)


def all_tricks(file: Transcript) -> list[Statement]:
    """In order, with each card in one of them, and each from its leader's card."""
    keyed = [trick for trick in file.of(Key.TRICK) if trick.has_keyword]
    found: dict[int, Statement] = {}
    number = 0
    for trick in keyed if len(keyed) >= 13 else file.of(Key.TRICK):
        number = int(trick.label or number + 1)
        if not 1 <= number <= 13:
            raise HandFileError(faults.TRICK_NUMBER, trick.line)
        if found.setdefault(number, trick).cards != trick.cards:
            raise trick._replace(label=str(number)).repeats(found[number])
    tricks = [found.get(number) or _refuse_missing(number, file) for number in range(1, 14)]
    cards = [card for trick in tricks for card in trick.cards]
    wrong_lead = HandFileError(faults.WRONG_LEAD, tricks[0].line, card=cards[0].label)
    if _TWO_OF_CLUBS not in tricks[0].cards:
        raise wrong_lead
    if repeat := first_repeat(cards):
        first, second, *_ = (trick.line for trick in tricks for card in trick.cards if card == repeat)
        unplayed = listed(card.label for card in DECK if card not in cards)
        raise HandFileError(faults.PLAYED_TWICE, second, card=repeat.label, line=first.number, cards=unplayed)
    turned = _from_leaders(tricks)
    # With its player beside each card, seat order is as clear as the order of play.
    if tricks[0].players and all(trick.players == tricks[0].players for trick in tricks):
        return turned
    if _is_playable(turned) and not _is_playable(tricks):
        raise HandFileError(faults.SEAT_ORDER, next(trick.line for trick in tricks if trick not in turned))
    if cards[0] != _TWO_OF_CLUBS:
        raise wrong_lead
    return tricks


def plays_of(tricks: list[Statement], leader: int) -> list[Play]:
    table = Table(_LOOSEST)
    for card in (card for trick in tricks for card in trick.cards):
        table.add(Play(leader if table.turn is None else table.turn, card))
    return table.plays


def _refuse_missing(number: int, file: Transcript) -> NoReturn:
    for each in file.statements:
        words = [token.word for token in tokenize(each.line.text)]
        is_unread = each.key is Key.NOTE or not (each.has_keyword or each.key is Key.TRICK)
        if is_unread and str(number) in words[:2] and re.search(rf"^trick |\b{CARDS}\b", " ".join(words)):
            raise HandFileError(faults.TRICK_UNREAD, each.line, number=number)
    raise HandFileError(faults.NO_TRICK, number=number)


def _from_leaders(tricks: list[Statement]) -> list[Statement]:
    """Tricks that have a column for each seat, each turned to start with its leader."""
    table, turned = Table(_LOOSEST), []
    for trick in tricks:
        at = trick.cards.index(_TWO_OF_CLUBS) if table.turn is None else table.turn
        cards, players = trick.cards[at:] + trick.cards[:at], trick.players[at:] + trick.players[:at]
        for seat, card in enumerate(cards, at):
            table.add(Play(seat % 4, card))
        turned.append(trick._replace(cards=cards, players=players))
    return turned


def _is_playable(tricks: list[Statement]) -> bool:
    table = Table(_LOOSEST)
    for play in plays_of(tricks, 0):
        if table.ruled_out[play.seat] & play.card.bit:
            return False
        table.add(play)
    return tricks[0].cards[0] == _TWO_OF_CLUBS
