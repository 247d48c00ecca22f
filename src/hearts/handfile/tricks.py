"""The tricks of a file, which alone tell what each seat held after the pass, once it is known who led."""

import re
from collections.abc import Collection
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


def all_tricks(file: Transcript, is_open: bool = False) -> list[Statement]:
    """In order, each from its leader's card. There are 13, unless the hand may be unfinished."""
    keyed = [trick for trick in file.of(Key.TRICK) if trick.has_keyword]
    found: dict[int, Statement] = {}
    number = 0
    for trick in keyed if len(keyed) >= 13 else file.of(Key.TRICK):
        number = int(trick.label or number + 1)
        if not 1 <= number <= 13:
            raise HandFileError(faults.TRICK_NUMBER, trick.line)
        if found.setdefault(number, trick).cards != trick.cards:
            raise trick._replace(label=str(number)).repeats(found[number])
    last = max(found, default=0) if is_open else 13
    tricks = [found.get(number) or _refuse_missing(number, file, found) for number in range(1, last + 1)]
    if is_open:
        _check_open(tricks, file)
    if not (cards := [card for trick in tricks for card in trick.cards]):
        return []
    wrong_lead = HandFileError(faults.WRONG_LEAD, tricks[0].line, card=cards[0].label)
    if _TWO_OF_CLUBS not in tricks[0].cards:
        raise wrong_lead
    if repeat := first_repeat(cards):
        first, second, *_ = (trick.line for trick in tricks for card in trick.cards if card == repeat)
        if is_open:
            raise HandFileError(faults.PLAYED_BEFORE, second, card=repeat.label, line=first.number)
        unplayed = listed(card.label for card in DECK if card not in cards)
        raise HandFileError(faults.PLAYED_TWICE, second, card=repeat.label, line=first.number, cards=unplayed)
    whole = [trick for trick in tricks if len(trick.cards) == 4]
    turned = _from_leaders(whole) + tricks[len(whole) :]
    # With its player beside each card, seat order is as clear as the order of play.
    if tricks[0].players and all(trick.players == tricks[0].players for trick in whole):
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


def _refuse_missing(number: int, file: Transcript, found: Collection[int]) -> NoReturn:
    _check_unread(number, file)
    raise HandFileError(
        faults.NO_TRICK if max(found, default=0) > number else faults.UNFINISHED, number=number
    )


def _check_unread(number: int, file: Transcript) -> None:
    for each in file.statements:
        words = [token.word for token in tokenize(each.line.text)]
        is_unread = each.key is Key.NOTE or not (each.has_keyword or each.key is Key.TRICK)
        if is_unread and str(number) in words[:2] and re.search(rf"^trick |\b{CARDS}\b", " ".join(words)):
            raise HandFileError(faults.TRICK_UNREAD, each.line, number=number)


def _check_open(tricks: list[Statement], file: Transcript) -> None:
    """Nothing else would show that cards went unread, and the advice would be for an earlier turn."""
    for number, trick in enumerate(tricks[:-1], 1):
        if len(trick.cards) < 4:
            raise HandFileError(
                faults.WRONG_SIZE, trick.line, key=f"Trick {number}", size=4, count=len(trick.cards)
            )
    top = min(each.line for each in file.statements if each.key is not Key.NOTE)
    for each in file.of(Key.NOTE):
        has_cards = any(re.fullmatch(CARDS, token.word) for token in tokenize(each.line.text))
        if has_cards and each.line > top:
            raise HandFileError(faults.CARDS_UNREAD, each.line)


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
