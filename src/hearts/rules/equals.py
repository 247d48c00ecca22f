"""Cards that play alike: of one suit and one value, with nothing between them that could take a trick."""

from hearts.rules import laws
from hearts.rules.bits import ALL_CARDS, ALL_HEARTS, CardSet, above, below
from hearts.rules.cards import Card, to_cards
from hearts.rules.view import View


def run_of(view: View, card: Card) -> tuple[Card, ...]:
    """The cards that the seat may choose and that play like this one, from low to high."""
    table = view.table
    parting = ALL_CARDS & ~view.held & ~table.played | (table.best.card.bit if table.best else 0)
    odd = view.held & laws.scoring_cards(table.flags) & ~ALL_HEARTS
    if card.bit & odd:
        return (card,)
    higher, lower = ((parting | odd) & side(card.number) for side in (above, below))
    reach = above(card.number) & (higher & -higher) - 1 | below(card.number) & -(1 << lower.bit_length())
    return to_cards((view.legal or view.held) & reach | card.bit)


def standing_for(view: View, cards: CardSet) -> CardSet:
    """The card or pass that plays like this one, and takes the highest cards of each run."""
    found = 0
    for card in to_cards(cards):
        found |= next(each.bit for each in reversed(run_of(view, card)) if not each.bit & found)
    return found
