"""Seeded work for the engine and the coach. It imports only the package, so a browser can run it too."""

import random
import time
from collections.abc import Iterator
from typing import Any

from hearts import Hand, Rules, View, coach, random_deal
from hearts.bots.expert import Expert
from hearts.bots.master import Master
from hearts.coach.hints import ask
from hearts.coach.review import choices_made
from hearts.coach.unseen import whereabouts
from hearts.i18n import catalogues, reader
from hearts.rules.options import HOUSE_RULES, Passing

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "cp1252")
_NAMES = ("Zoë", "José", "Jürgen", "Françoise")


def choices(seeds: range, with_expert: bool = False) -> list[tuple[str, float]]:
    """Each choice of Master's, and its seconds. The hands are played at random, so none alters another."""
    made = []
    for seed in seeds:
        for view in _views(_dealt(seed, is_varied=with_expert), random.Random(seed)):
            for bot in (Master(seed), Expert(seed))[: 1 + with_expert]:
                start = time.perf_counter()
                made.append((" ".join(bot.choose(view)), time.perf_counter() - start))
    return made


def coaching(seeds: range) -> list[Any]:
    """All that the coach says of some hands, by way of their files, in each language in turn."""
    said: list[Any] = []
    for seed in seeds:
        hand, rng = _dealt(seed, is_varied=True), random.Random(seed)
        for _ in _views(hand, rng):
            pass
        codes = catalogues.codes()
        before = reader.set(catalogues.language(codes[seed % len(codes)]))
        file = coach.write_hand(coach.HandRecord(hand, _NAMES, 0)).encode(rng.choice(_ENCODINGS), "replace")
        record = coach.read_hand(file)
        said += record.names, coach.review_hand(record.hand, 0).to_json()
        for view, cards in choices_made(hand, 1):
            said += ask(view, cards, hand).worded(_NAMES), whereabouts(view)
        reader.reset(before)
    return said


def _dealt(seed: int, is_varied: bool) -> Hand:
    """Every second hand is late in a match. If `is_varied`, each has other house rules."""
    rng = random.Random(seed)
    rules = Rules(**{HOUSE_RULES[seed % len(HOUSE_RULES)].name: True}) if is_varied else Rules()
    standing = ((62, 85, 62, 85), 100) if seed % 2 or rules.use_totals else (None, None)
    return Hand(random_deal(rng), Passing.for_hand(seed + 1), rules, *standing)


def _views(hand: Hand, rng: random.Random) -> Iterator[View]:
    """Play the hand out, and give each view that has a choice to make."""
    while not hand.is_over:
        seat = hand.to_pass[0] if hand.turn is None else hand.turn
        view = hand.view(seat, hand.totals, hand.target)
        if len(view.legal_cards()) != 1:
            yield view
        if view.must_pass:
            hand.pass_cards(seat, rng.sample(view.hand, 3))
        else:
            hand.play(rng.choice(hand.legal_cards()))
