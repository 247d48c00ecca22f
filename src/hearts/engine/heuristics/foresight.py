"""The cards that a seat can see, by adding up the points, would end the match with itself behind."""

from collections.abc import Iterator
from dataclasses import replace

from hearts.rules import View, laws
from hearts.rules.bits import ALL_CARDS, PENALTY_CARDS, CardSet, above
from hearts.rules.cards import to_cards
from hearts.rules.scoring import NO_TOTALS


def can_end_match(view: View) -> bool:
    most = laws.SUN_POINTS if view.rules.shoot_the_sun else laws.MOON_POINTS
    return bool(view.totals and view.target and max(view.totals) + most >= view.target)


def hopeful_cards(view: View, *, barring_moon: bool = False) -> CardSet:
    """The legal cards that don't lose the match, or all of them if each does."""
    cards = to_cards(view.legal)
    hopeful = sum(card.bit for card in cards if not loses_match(view, card.number, barring_moon=barring_moon))
    return hopeful or view.legal


def loses_match(view: View, card: int, *, barring_moon: bool = False) -> bool:
    """Whether this trick's points lose the match, whoever takes them and however the rest fall.

    It doesn't count on the others tying for lowest, nor, if `barring_moon`, on another seat's moon.
    """
    if not can_end_match(view):
        return False
    table = view.table
    trick = table.played & ~table.gathered | 1 << card
    if not trick & laws.scoring_cards(table.flags):
        return False
    for taker in _takers(view, card):
        if not _is_lost(view, _giving(view, tuple(table.taken), trick, taker), barring_moon):
            return False
    return True


def _takers(view: View, card: int) -> Iterator[int]:
    """The seats that may take the trick."""
    best, seat = view.table.best, view.seat
    if best and not laws.beats(card, best.card.number):
        seat, card = best.seat, best.card.number
    yield seat
    for step in range(1, 4 - len(view.plays) % 4):
        if view.knowledge.possible[(view.seat + step) % 4] & above(card):
            yield (view.seat + step) % 4


def _is_lost(view: View, taken: tuple[CardSet, ...], barring_moon: bool) -> bool:
    """Whether no moon helps, and some rival would finish ahead even with every penalty that is left."""
    if not (rivals := _ahead(view, taken)):
        return False
    penalties = PENALTY_CARDS & ~_gathered(taken)
    if not penalties:
        return all(_ends(view, taken))
    loaded = [_giving(view, taken, penalties, seat) for seat in range(4)]
    shooters = [seat for seat in range(4) if laws.is_moon(loaded[seat][seat])]
    if not all(all(_ends(view, loaded[seat])) for seat in shooters if seat == view.side or not barring_moon):
        return False
    if view.rules.exact_target and view.target:
        if _may_be_halved(view, taken):
            return False
        # A rival's halving only puts it further ahead, but the match ends only on a total beyond the target.
        view = replace(view, rules=replace(view.rules, exact_target=False), target=view.target + 1)
    return any(
        all(seat in ahead for ahead in _ends(view, loaded[seat])) for seat in rivals if seat not in shooters
    )


def _may_be_halved(view: View, taken: tuple[CardSet, ...]) -> bool:
    flags, left = view.rules.flags, ALL_CARDS & ~_gathered(taken)
    short = (view.target or 0) - (view.totals or NO_TOTALS)[view.seat] - laws.points(taken[view.seat], flags)
    return laws.bonus_points(left, flags) <= short <= laws.penalty_points(left)


def _ends(view: View, taken: tuple[CardSet, ...]) -> Iterator[list[int]]:
    """With every penalty taken: who finishes ahead, for each way in which the jack and a sun can go."""
    gathered = _gathered(taken)
    jack = laws.scoring_cards(view.rules.flags) & ~gathered
    for catcher in range(4 if jack else 1):
        yield _ahead(view, _giving(view, taken, jack, catcher))
    if gathered in taken:
        yield _ahead(view, _giving(view, taken, ALL_CARDS, taken.index(gathered)))


def _ahead(view: View, taken: tuple[CardSet, ...]) -> list[int]:
    """The seats that finish the match ahead of the viewer, with these tricks. Empty if it goes on."""
    totals, winner = laws.outcome(taken, view.totals or NO_TOTALS, view.target or 0, view.rules.flags)
    return [] if winner == laws.NOBODY else [seat for seat in range(4) if totals[seat] < totals[view.seat]]


def _giving(view: View, taken: tuple[CardSet, ...], cards: CardSet, seat: int) -> tuple[CardSet, ...]:
    side = view.rules.side(seat)
    return tuple(had | cards * (each in side) for each, had in enumerate(taken))


def _gathered(taken: tuple[CardSet, ...]) -> CardSet:
    return taken[0] | taken[1] | taken[2] | taken[3]
