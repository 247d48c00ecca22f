"""The referee's replay of an exported game, which gives a finished, casual copy of it and what it earned."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from hearts.features.exports.file_reader import BadExportError, FileGame, FileHand, damaged
from hearts.game import outcome
from hearts.game.hand_log import first_step_after
from hearts.game.log import Dealt, Mover, Standing, moved
from hearts.game.model import SEATS, Game, Person, Status
from hearts.game.modes import MODES, Mode
from hearts.i18n import msg
from hearts.progression import record as records
from hearts.progression.record import Record
from hearts.rules import Card, HeartsError, InvalidInputError, Rules
from hearts.rules.cards import parse_cards, parse_deal
from hearts.rules.scoring import tally

_ON_A_DAY = (Mode.DAILY, Mode.PRACTICE)
# With this record, no hand is the first of its day.
_NOTHING_YET = Record(last_hand_day=date.max)


@dataclass(frozen=True)
class CopiedHand:
    seat: int
    finished_at: float
    earned: Record | None
    """What it adds to a record, apart from the bonus for a day's first hand."""


@dataclass(frozen=True)
class Copy:
    game: Game
    hands: list[CopiedHand]
    has_result: bool
    """Whether it is a match that ended for its owner."""


def copy_of(exported: FileGame, profile_id: int, finished_at: float | None, now: float) -> Copy:
    """It holds only the hands that its owner played, numbered from 1. Its `id` is yet to be chosen."""
    created_at = min(exported.created_at, now)
    game, hands = _blank(exported, profile_id, created_at), []
    has_gaps = exported.partial or len(exported.hands) < len(exported.sheet)
    for number, hand in enumerate(exported.hands, 1):
        try:
            if not has_gaps and game.sheet and outcome.is_decided(game):
                raise InvalidInputError(msg("The match is over."))
            standing = _standing(exported, number, game.rules) if has_gaps or game.target is None else None
            _replay(game, hand, standing)
        except HeartsError as error:
            sentence = msg(
                "That export is damaged: hand {number} of game {game} breaks the rules. {cause}",
                number=number,
                game=exported.id,
                cause=error.sentence,
            )
            raise BadExportError(sentence) from None
        played = game.hand
        game.sheet = [*game.sheet, list(played.scores)]
        _seat_people(game, hand, number)
        # The first releases give a time only for a game's start and its end.
        at = hand.finished_at or (number == len(exported.hands) and finished_at) or created_at
        earns = hand.earned and game.traits.earns_xp
        earned = records.after_hand(_NOTHING_YET, played, hand.seat, date.min) if earns else None
        hands.append(CopiedHand(hand.seat, min(at, now), earned))

    game.people = game.people or {0: Person(0, profile_id, "", seen_result=True)}
    is_decided = bool(game.sheet) and outcome.is_decided(game)
    game.resigned = exported.resigned and game.traits.resign and not (has_gaps or is_decided)
    game.partial = has_gaps or not (is_decided or game.resigned)
    last_hand_at = max([created_at, *(each.finished_at for each in hands)])
    game.updated_at = game.waiting_since = min(finished_at or last_hand_at, now)
    # Someone who came late to a table, or lost their seat at it, has a result for their part.
    has_result = not game.partial or (finished_at is not None and MODES[game.mode].multiplayer)
    return Copy(replace(game, _latest={}), hands, has_result and game.traits.earns_xp)


def _blank(exported: FileGame, profile_id: int, created_at: float) -> Game:
    mode, traits = exported.mode, MODES[exported.mode]
    try:
        rules = Rules.from_json(exported.hands[0].rules if exported.hands else exported.rules)
    except HeartsError:
        raise damaged(f"games[{exported.id}].rules") from None
    if mode is Mode.PAR:
        raise damaged(f"games[{exported.id}].mode")
    length = exported.length if mode is Mode.CHALLENGE else traits.hands
    if (exported.target is None) == (length is None):
        raise damaged(f"games[{exported.id}].target")
    if (exported.day is None) == (mode in _ON_A_DAY):
        raise damaged(f"games[{exported.id}].day")
    return Game(
        id="",
        mode=mode,
        level=traits.level or exported.level,
        rules=rules,
        created_at=created_at,
        updated_at=created_at,
        waiting_since=created_at,
        status=Status.OVER,
        owner_id=profile_id,
        target=exported.target,
        day=exported.day,
        length=length,
        assisted=exported.assisted,
        origin=exported.origin or exported.id,
    )


def _standing(exported: FileGame, number: int, rules: Rules) -> Standing | None:
    """The totals before a hand, where the hands that led to them aren't in the file."""
    hand = exported.hands[number - 1]
    if hand.standing:
        return Standing(tuple(hand.standing[0]), hand.standing[1])
    if not (rules.use_totals and exported.target):
        return None
    in_match = hand.number or len(exported.sheet) - len(exported.hands) + number
    return Standing(
        tally(exported.sheet[: in_match - 1], exported.target, rules.flags).totals, exported.target
    )


def _replay(game: Game, hand: FileHand, standing: Standing | None) -> None:
    first_step = game.current.next_first_step if game.log else first_step_after(0)
    passing = game.rules.passing(hand.passing)
    game.record(Dealt(passing, game.last_event + 1, first_step, parse_deal(hand.deal), standing))
    moves: list[tuple[int, Sequence[Card]]]
    moves = [(seat, parse_cards(cards)) for seat, cards in enumerate(hand.passes) if cards]
    moves += [(seat, (Card(card),)) for seat, card in hand.plays]
    played = game.current
    for index, (seat, cards) in enumerate(moves):
        if seat not in played.waiting_for:
            raise InvalidInputError(msg("The {card} is played out of turn.", card=cards[0].label))
        by = Mover.BOT if hand.characters[seat] else hand.made_for.get(index, Mover.PERSON)
        game.record(moved(seat, tuple(cards), by))


def _seat_people(game: Game, hand: FileHand, number: int) -> None:
    """Whoever had a seat in the hand before, and hasn't now, becomes a former player."""
    is_imported, traits = game.mode is Mode.IMPORTED, MODES[game.mode]
    for seat in SEATS:
        is_own = not is_imported and (seat == hand.seat or traits.shared_device)
        is_person = is_imported or seat == hand.seat or not hand.characters[seat]
        who = (game.owner_id if is_own else None, hand.names[seat]) if is_person else None
        was = game.people.get(seat)
        if was and who and who[0] == was.profile_id and (is_own or who[1] == was.name):
            continue
        if was:
            game.former += (replace(game.people.pop(seat), last_hand=number - 1),)
        if who:
            unknown = is_imported and seat in hand.unknown_passes
            game.people[seat] = Person(seat, *who, stand_in=unknown, seen_result=True, first_hand=number)
