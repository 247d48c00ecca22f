"""Hard's choice of card."""

from hearts.engine.heuristics.blunders import should_stop_moon, sound_cards
from hearts.engine.heuristics.odds import (
    can_run,
    chance_to_win,
    danger,
    feeds_moon,
    legal_for,
    moon_threat,
    pair_is_shooting,
    partner_is_sure,
    points_to_come,
    prize,
    queen_is_a_stopper,
)
from hearts.engine.heuristics.sight import ME, Sight
from hearts.rules.bits import (
    ALL_DIAMONDS,
    ALL_HEARTS,
    BIG_SPADES,
    NO_CARD,
    NO_SUIT,
    PENALTY_CARDS,
    QUEEN_OF_SPADES,
    SMALL_SPADES,
    CardSet,
    above,
    below,
    count,
    highest,
    lowest,
    suit_of,
    whole_suit,
)
from hearts.rules.laws import legal_cards, points

# A trick expected to cost less than this is a chance to be rid of a high card.
_CHEAP_TRICK = 0.9


def choose_card(sight: Sight, allowed: CardSet) -> int:
    """Hard's card. `allowed` holds at least one legal card, and even a blunder comes before any other."""
    choices = sound_cards(sight) & allowed or legal_for(sight) & allowed
    if count(choices) == 1:
        return lowest(choices)
    if pair_is_shooting(sight):
        return _help_the_moon(sight, choices)
    if sight.best == NO_CARD:
        return _lead(sight, choices)
    if choices & whole_suit(suit_of(sight.best)):
        return _follow(sight, choices)
    if sight.winner == ME and not moon_threat(sight):
        choices = choices & ~PENALTY_CARDS or choices
    return _discard(sight, choices)


def _help_the_moon(sight: Sight, legal: CardSet) -> int:
    """Win what the partner may not, and put points only on a trick that the pair is sure of."""
    if partner_is_sure(sight):
        return lowest(legal & PENALTY_CARDS or legal)
    if sight.best != NO_CARD:
        winners = legal & above(sight.best)
        return highest(winners) if winners else lowest(legal & ~PENALTY_CARDS or legal)
    choice, least = NO_CARD, 1000
    while legal:
        card = highest(legal)
        legal &= ~whole_suit(suit_of(card))
        risk = count(sight.unseen & above(card)) * (3 if 1 << card & PENALTY_CARDS else 1)
        if risk < least:
            choice, least = card, risk
    return choice


def _lead(sight: Sight, legal: CardSet) -> int:
    choice, least = NO_CARD, 1000.0
    wins = to_come = 0.0
    same_wins = same_to_come = 0
    while legal:
        card = lowest(legal)
        legal &= legal - 1
        # The odds are most of Hard's work. They hold up the suit as far as the next card that matters.
        if not same_wins >> card & 1:
            wins, same_wins = chance_to_win(sight, card), _run_above(card, sight.unseen)
        if wins and not same_to_come >> card & 1:
            to_come, same_to_come = points_to_come(sight, card), _run_above(card, QUEEN_OF_SPADES)
        cost = _lead_cost(sight, card, wins, to_come)
        # The allowance keeps rounding from choosing between equals, which compiled code may do differently.
        if cost < least - 1e-6:
            choice, least = card, cost
    return choice


def _run_above(card: int, stops: CardSet) -> CardSet:
    """The higher cards of this card's suit, short of the first of `stops` from it upwards."""
    stops &= -(1 << card)
    return above(card) & (stops & -stops) - 1


def _lead_cost(sight: Sight, card: int, wins: float, to_come: float) -> float:
    """Roughly the points that this lead costs, less what it gains for later."""
    bit, suit, outstanding = 1 << card, whole_suit(suit_of(card)), sight.unseen
    cost = wins * (points(bit & PENALTY_CARDS, sight.flags) + to_come)
    cost -= 1.5 * danger(sight.held, outstanding, card)
    if bit & prize(sight.flags):
        cost += 5.0 if outstanding & above(card) else -10.0
    elif bit & _jack_catchers(sight):
        cost += 2.0
    if bit & SMALL_SPADES:
        if sight.held & QUEEN_OF_SPADES:
            cost += 2.0
        elif outstanding & QUEEN_OF_SPADES:
            cost += 1.0 if _big_spades_exposed(sight.held) else -3.0
    elif not sight.gathered & QUEEN_OF_SPADES:
        # Short suits first: a void is a way to be rid of the queen or of a high card.
        cost += 0.15 * count(sight.held & suit)
    if bit & ALL_HEARTS and moon_threat(sight) and not sight.held & above(card):
        cost += 2.0 if outstanding & above(card) else -6.0
    return cost


def _follow(sight: Sight, legal: CardSet) -> int:
    under = legal & below(sight.best)
    over = legal & ~under
    winners = over & ~QUEEN_OF_SPADES
    is_last = count(sight.trick) == 3
    jack = legal & prize(sight.flags)

    if over and _worth_taking(sight):
        return highest(winners or over)
    if jack & over and (is_last or not sight.unseen & above(highest(jack))):
        return highest(jack)

    keep = jack | _jack_catchers(sight) | QUEEN_OF_SPADES
    if winners & ~keep and partner_is_sure(sight) and _has_exit(sight, highest(winners & ~keep)):
        return highest(winners & ~keep)
    if winners & ~keep and not sight.trick & PENALTY_CARDS:
        top = highest(winners & ~keep)
        if points_to_come(sight, top) < _CHEAP_TRICK and _has_exit(sight, top):
            return top
    if under & ~jack:
        return highest(under & ~keep or under & ~jack)

    choices = winners & ~jack or winners or legal
    low, high = lowest(choices), highest(choices)
    if low == high:
        return low
    stake = points(sight.trick, sight.flags)
    low_cost = chance_to_win(sight, low) * (stake + points_to_come(sight, low))
    high_cost = chance_to_win(sight, high) * (stake + points_to_come(sight, high))
    return high if high_cost < low_cost + 0.31 else low


def _worth_taking(sight: Sight) -> bool:
    """Whether to win this trick on purpose: for the J♦, to spoil a moon, or to finish one's own."""
    if points(sight.trick, sight.flags) < 0 or should_stop_moon(sight):
        return True
    return sight.lantern == ME and can_run(sight)


def _discard(sight: Sight, legal: CardSet) -> int:
    outstanding, wary = sight.unseen, feeds_moon(sight)
    if legal & QUEEN_OF_SPADES and not queen_is_a_stopper(sight):
        return highest(QUEEN_OF_SPADES)
    if moon_threat(sight) and not wary and legal & ALL_HEARTS:
        return highest(legal & ALL_HEARTS)
    if legal & BIG_SPADES and outstanding & QUEEN_OF_SPADES and _big_spades_exposed(sight.held):
        return highest(legal & BIG_SPADES)

    legal = legal & ~prize(sight.flags) & ~QUEEN_OF_SPADES or legal
    legal = legal & ~_jack_catchers(sight) or legal
    choice, most = NO_CARD, -1000.0
    while legal:
        card = highest(legal)
        legal ^= 1 << card
        urge = danger(sight.held, outstanding, card)
        if wary and outstanding & below(card) and not sight.held & above(card):
            # The top card of each suit is what may yet take a trick from the shooter.
            urge -= 2.0 if 1 << card & ALL_HEARTS else 1.0
        elif 1 << card & ALL_HEARTS:
            urge = 1.3 * urge + 0.1
        elif 1 << card & SMALL_SPADES and not sight.gathered & QUEEN_OF_SPADES:
            urge *= 0.3
        if urge > most + 1e-6:
            choice, most = card, urge
        if not wary:
            legal &= ~below(card)
    return choice


def _big_spades_exposed(held: CardSet) -> bool:
    return held & BIG_SPADES != 0 and count(held & SMALL_SPADES) < 4


def _jack_catchers(sight: Sight) -> CardSet:
    """The diamonds above a J♦ that is still to be won."""
    return ALL_DIAMONDS & above(highest(prize(sight.flags))) if sight.unseen & prize(sight.flags) else 0


def _has_exit(sight: Sight, card: int) -> bool:
    """Whether, after winning with `card`, some lead is likely to give the lead away again."""
    outstanding = sight.unseen
    if count(sight.held) > 8 or not (outstanding | sight.held) & PENALTY_CARDS:
        return True
    leads = legal_cards(sight.held & ~(1 << card), NO_SUIT, sight.gathered | sight.trick, sight.flags)
    for suit in range(4):
        cards = leads & whole_suit(suit) & ~QUEEN_OF_SPADES
        if cards and count(outstanding & above(lowest(cards))) > count(outstanding & below(lowest(cards))):
            return True
    return False
