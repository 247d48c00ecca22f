"""Generated endings, and their plain brute force under the referee."""

import random
from dataclasses import replace

from hearts import Hand, Rules, random_deal
from hearts.engine.search.standings import margin, win_chance
from hearts.rules import Passing
from hearts.rules.cards import DECK, to_cards
from hearts.rules.scoring import NO_TOTALS, tally
from hearts.rules.table import Play
from tools.harness.deals import fitting_deals


def endings(seed, cards, rules=None, match=False):
    """Endless views of a seat with this many cards and a choice, while points are still out.

    In every other hand one seat is dealt high cards and the others feed it, so that moons are common.
    """
    rng = random.Random(seed)
    while True:
        shooter = rng.choice([None, rng.randrange(4)])
        deal = random_deal(rng) if shooter is None else _deal_for_a_moon(rng, shooter)
        hand = Hand(deal, rng.choice(list(Passing)), rules or Rules())
        for seat in hand.to_pass:
            hand.pass_cards(seat, rng.sample(hand.deal[seat], 3))
        totals = tuple(rng.randrange(55, 100) for _ in range(4))
        for played in range(4 * (14 - cards)):
            legal = hand.legal_cards()
            if played >= 4 * (13 - cards) and len(legal) > 1 and not hand.table.is_settled:
                yield hand.view(hand.turn, *((totals, 100) if match else ()))
            hand.play(max(legal, key=lambda card: card.rank) if hand.turn == shooter else rng.choice(legal))


def _deal_for_a_moon(rng, shooter):
    deck = sorted(DECK, key=lambda card: card.rank + rng.gauss(0, 2))
    low = rng.sample(deck[:39], 39)
    deal = [low[:13], low[13:26], low[26:]]
    deal.insert(shooter, deck[39:])
    return deal


def final_totals(view, held, card):
    """The totals after every legal continuation from this card. Outside a match, they start from nothing."""
    before, target = view.totals or NO_TOTALS, view.target
    scores = {
        table.scoring(before, target).scores for table in final_tables(view.table, held, view.seat, card)
    }
    return {tally([each], target, view.rules.flags, before).totals for each in scores}


def final_tables(table, held, seat, card):
    table, held = table.copy(), [cards & ~card.bit for cards in held]
    table.add(Play(seat, card))
    if table.is_over:
        yield table
        return
    for each in to_cards(table.legal(held[table.turn])):
        yield from final_tables(table, held, table.turn, each)


def results_by_card(view):
    """For each legal card and each deal: every (chance of winning, margin) that can follow."""

    def value(totals):
        scores = tuple(after - before for after, before in zip(totals, view.totals or NO_TOTALS, strict=True))
        chance = (
            win_chance(view.totals, scores, view.target, view.rules.flags, view.seat) if view.target else 0
        )
        return float(f"{chance:.10g}"), margin(scores, view.seat)

    deals = fitting_deals(view)
    return {
        card: [set(map(value, final_totals(view, deal, card))) for deal in deals]
        for card in view.legal_cards()
    }


def unbeaten_by_brute_force(view):
    results = results_by_card(view)

    def never_worse(card, rival, measure):
        pairs = zip(results[card], results[rival], strict=True)
        return all(
            one[measure] >= other[measure] for ours, theirs in pairs for one in ours for other in theirs
        )

    def beats(card, rival):
        if not never_worse(card, rival, 0):
            return False
        return not never_worse(rival, card, 0) or (
            never_worse(card, rival, 1) and not never_worse(rival, card, 1)
        )

    return [card for card in results if not any(beats(other, card) for other in results)]


def for_the_hand(view):
    return replace(view, totals=None, target=None)
