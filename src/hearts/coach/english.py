"""The coach's English: a whole sentence for each kind of fact. `wording` fills in the blanks.

Stored reviews name these kinds, so a kind is never renamed or removed.
"""

from typing import TypeAlias

Sentence: TypeAlias = str | dict[str, str]
"""One sentence, or one for each plural category of the fact's number. "zero" is optional."""

# Of the locales for English, this one puts no comma before a list's "and".
LOCALE = "en_GB"
SUITS = ("club", "diamond", "spade", "heart")

_WHOLE_POSITION: dict[str, Sentence] = {
    "only_card": "The {card} is the only card that you may play.",
    "no_points_left": "No points are left to take, so any card will do.",
    "cards_play_alike": "The {cards} play alike: nobody else has a card between them.",
    "is_better": "The {card} is better.",
    "pass_instead": "Pass the {cards} instead.",
}

_MERITS: dict[str, Sentence] = {
    "stops_a_moon": "{seat} has every point so far, and the {card} takes this trick to stop a moon.",
    "may_stop_a_moon": (
        "{seat} has every point so far, and the {card} goes over their {top} to try to stop a moon."
    ),
    "splits_the_points": "{seat} has every point so far, so giving {taker} the {card} stops a moon.",
    "wins_the_jack": "The {card} is sure to win this trick, and the J♦ is worth −10.",
    "keeps_a_moon_alive": "You have every point so far, and the {card} is sure to win: a moon is still on.",
    "discards_the_queen": "You have no {suits}, so the Q♠ goes to someone else.",
    "slips_the_queen_under": "The Q♠ slips under the {top}, so someone else takes her.",
    "ducks_the_queen": "The {card} stays under the {top}, so someone else takes the Q♠.",
    "ducks_before_a_void": "The {card} stays under, and {seat} is out of {suits}.",
    "ducks_points": {
        "one": "The {card} stays under, and leaves {points} point to someone else.",
        "other": "The {card} stays under, and leaves {points} points to someone else.",
    },
    "ducks": "The {card} stays under the {top}, so this trick can't be yours.",
    "ducks_high": "The {card} is your highest card under the {top}, and saves a lower one.",
    "holds_the_queen_back": "The {card} keeps your Q♠ back, as no higher spade is on this trick.",
    "wins_for_free": "You play last and no heart or Q♠ is on the trick, so the {card} wins it for free.",
    "spends_on_the_first_trick": (
        "The first trick almost never holds points, so it is a good time to spend the {card}."
    ),
    "sheds_a_big_spade": "The Q♠ is still out, so be rid of the {card} before it catches her.",
    "spends_a_big_spade": "The Q♠ can't fall on this trick, so it is a good time to spend the {card}.",
    "smokes_the_queen": "The Q♠ is still out, and the {card} hunts her with no risk of catching her.",
    "loses_the_lead": "Every {suit} still out beats the {card}, so someone else takes this trick.",
    "leads_a_live_suit": "A higher {suit} is still out, so the {card} can give the lead away.",
    "makes_a_void": "The {card} is your last {suit}, so you can discard when they are next led.",
    "sheds_a_high_card": (
        "You can't follow suit, so shed the {card}: it beats {count} of the {total} {suits} still out."
    ),
    "sheds_a_top_card": "You can't follow suit, so shed the {card}: it beats every {suit} still out.",
    "gives_a_heart": "The {card} leaves your hand, and its point goes to someone else.",
    "is_low": "The {card} is low: it loses to {count} of the {total} {suits} still out.",
    "is_lowest": "The {card} is low: it loses to every {suit} still out.",
    "spends_a_high_card": "With {count} {suits} still out, this is a fair time to spend the {card}.",
    "wins_high": "You can't stay under the {top}, so spend your highest, the {card}.",
    "keeps_the_guards": "Leading the {card} leaves your other spades to guard the Q♠.",
}

_FAULTS: dict[str, Sentence] = {
    "leads_a_dead_suit": "Nobody else has a {suit} left, so the {card} wins whatever they throw on it.",
    "queen_wins_herself": "The Q♠ wins this trick herself, so her 13 points are yours.",
    "puts_the_queen_on_top": "The Q♠ goes on top, so her 13 points are yours unless someone plays higher.",
    "takes_the_queen": "The {card} wins a trick with the Q♠ on it.",
    "may_take_the_queen": "The {card} may win a trick with the Q♠ on it.",
    "invites_the_queen": "The Q♠ is still out, and could be dropped under the {card}.",
    "gives_the_jack_away": "The J♦ gives its −10 to someone else.",
    "takes_points": {
        "one": "The {card} wins a trick with {points} point on it.",
        "other": "The {card} wins a trick with {points} points on it.",
    },
    "leads_into_a_void": "{seat} is out of {suits}, and may throw points on the {card}.",
    "spends_a_guard": {
        "zero": "The {card} leaves your Q♠ with no spades to guard her.",
        "one": "The {card} leaves your Q♠ with {count} spade to guard her.",
        "other": "The {card} leaves your Q♠ with {count} spades to guard her.",
    },
}

_PASSES: dict[str, Sentence] = {
    "sends_the_queen": {
        "zero": "With no other spades to guard her, the Q♠ is safer passed on.",
        "one": "With {count} other spade to guard her, the Q♠ is safer passed on.",
        "other": "With {count} other spades to guard her, the Q♠ is safer passed on.",
    },
    "keeps_the_queen": "The Q♠ can stay, with {count} other spades to guard her.",
    "sends_big_spades": {
        "zero": "With no small spades for cover, the {cards} could catch the Q♠.",
        "one": "With {count} small spade for cover, the {cards} could catch the Q♠.",
        "other": "With {count} small spades for cover, the {cards} could catch the Q♠.",
    },
    "keeps_the_jack": "You keep the J♦, which is worth −10 to whoever wins it.",
    "empties_a_suit": "This passes all your {suits}, so you can discard early if none come in.",
    "sends_high_hearts": "High hearts win tricks full of points, so let the {cards} go.",
    "sends_high_cards": "The {cards} could win tricks that you don't want.",
    "keeps_small_spades": "You keep every small spade, as cover against the Q♠.",
}

_VERDICTS: dict[str, Sentence] = {
    "play_mistake": {
        "one": "Trick {trick}: the {cards} cost about {points} point.",
        "other": "Trick {trick}: the {cards} cost about {points} points.",
    },
    "play_best": "Trick {trick}: the {cards} was best.",
    "play_near_best": "Trick {trick}: the {cards} was within a point of the best.",
    "play_too_close": "Trick {trick}: the {cards} was too close to the best to call.",
    "pass_mistake": {
        "one": "The pass: giving the {cards} cost about {points} point.",
        "other": "The pass: giving the {cards} cost about {points} points.",
    },
    "pass_best": "The pass: giving the {cards} was best.",
    "pass_near_best": "The pass: giving the {cards} was within a point of the best.",
    "pass_too_close": "The pass: giving the {cards} was too close to the best to call.",
}

_FIGURES: dict[str, Sentence] = {
    "play_figure": "Expect about {expected} points this hand after the {cards}.",
    "play_figures": (
        "Expect about {expected} points this hand after the {cards}, and {rival_expected} after the {rival}."
    ),
    "pass_figure": "Expect about {expected} points this hand after passing the {cards}.",
    "pass_figures": (
        "Expect about {expected} points this hand after passing the {cards}, "
        "and {rival_expected} after the {rival}."
    ),
}

SENTENCES = _WHOLE_POSITION | _MERITS | _FAULTS | _PASSES | _VERDICTS | _FIGURES
