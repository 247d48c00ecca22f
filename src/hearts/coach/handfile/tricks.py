"""The 13 tricks of a file, which alone tell what each seat held after the pass, once it is known who led."""

from collections.abc import Sequence
from dataclasses import replace

from hearts.coach.handfile.card_lines import CardLine
from hearts.coach.handfile.text import HandFileError
from hearts.coach.handfile.transcript import Transcript
from hearts.coach.handfile.words import is_whole, plain, split
from hearts.coach.wording import labels
from hearts.rules import Card, Rules
from hearts.rules.cards import DECK, first_repeat
from hearts.rules.table import Play, Table
from hearts.words import msg

_TWO_OF_CLUBS = Card("2C")
_LOOSEST = Rules(queen_breaks_hearts=True, points_on_first_trick=True)


def all_tricks(transcript: Transcript) -> list[CardLine]:
    """In order, with each card in one of them."""
    keyed = [trick for trick in transcript.tricks if trick.has_keyword]
    found: dict[int, CardLine] = {}
    number = 0
    for trick in keyed if len(keyed) >= 13 else transcript.tricks:
        number = int(trick.label or number + 1)
        if not 1 <= number <= 13:
            raise trick.line.error(msg("A file holds one hand, whose tricks are numbered from 1 to 13."))
        earlier = found.setdefault(number, trick)
        if earlier.cards != trick.cards:
            raise trick.line.repeats(f"Trick {number}", earlier.line)
    for number in range(1, 14):
        if number not in found:
            raise _missing(number, transcript)
    tricks = [found[number] for number in range(1, 14)]
    _check_cards(tricks)
    # With its player beside each card, seat order is as clear as the order of play.
    is_by_seat = tricks[0].players and all(trick.players == tricks[0].players for trick in tricks)
    return _from_leaders(tricks) if is_by_seat else tricks


def plays_of(tricks: Sequence[CardLine], leader: int) -> list[Play]:
    table = Table(_LOOSEST)
    for trick in tricks:
        for card in trick.cards:
            table.add(Play(leader if table.turn is None else table.turn, card))
    return table.plays


def order_fault(tricks: Sequence[CardLine]) -> HandFileError | None:
    """For tricks that don't fit as they stand: whether the order of their cards is why."""
    turned = _from_leaders(tricks)
    moved = [trick for trick, other in zip(tricks, turned, strict=True) if trick.cards != other.cards]
    if moved and _is_legal(plays_of(turned, 0)):
        return moved[0].line.error(
            msg(
                "The tricks seem to be in seat order. Write each in the order played, from the leader's card."
            )
        )
    return None if tricks[0].cards[0] == _TWO_OF_CLUBS else _wrong_lead(tricks[0])


def _missing(number: int, transcript: Transcript) -> HandFileError:
    lines = [*transcript.notes, *(each.line for each in transcript.holdings if not each.has_keyword)]
    for line in lines:
        words = split(plain(line.text).lower())
        if str(number) in words[:2] and (words[0] == "trick" or any(map(is_whole, words))):
            return line.error(
                msg("Trick {number} is missing: this line isn't its number and four cards.", number=number)
            )
    return HandFileError(
        msg("The file has no 'Trick {number}' line. Only a finished hand can be read.", number=number)
    )


def _check_cards(tricks: Sequence[CardLine]) -> None:
    if _TWO_OF_CLUBS not in tricks[0].cards:
        raise _wrong_lead(tricks[0])
    cards = [card for trick in tricks for card in trick.cards]
    if repeat := first_repeat(cards):
        first, second, *_ = (trick.line for trick in tricks for card in trick.cards if card == repeat)
        unplayed = labels([card for card in DECK if card not in cards])
        raise second.error(
            msg(
                "The {card} is played twice, here and on line {line}. Never played: {cards}.",
                card=repeat.label,
                line=first.number,
                cards=unplayed,
            )
        )


def _wrong_lead(trick: CardLine) -> HandFileError:
    return trick.line.error(
        msg("The leader can't play the {card}. The 2♣ leads the first trick.", card=trick.cards[0].label)
    )


def _from_leaders(tricks: Sequence[CardLine]) -> list[CardLine]:
    """Tricks that have a column for each seat, each turned to start with its leader."""
    table, turned = Table(_LOOSEST), []
    for trick in tricks:
        leader = trick.cards.index(_TWO_OF_CLUBS) if table.turn is None else table.turn
        seats = [(leader + step) % 4 for step in range(4)]
        for seat in seats:
            table.add(Play(seat, trick.cards[seat]))
        cards, players = tuple(trick.cards[seat] for seat in seats), trick.players
        turned.append(replace(trick, cards=cards, players=players[leader:] + players[:leader]))
    return turned


def _is_legal(plays: Sequence[Play]) -> bool:
    table = Table(_LOOSEST)
    for play in plays:
        if table.ruled_out[play.seat] & play.card.bit:
            return False
        table.add(play)
    return True
