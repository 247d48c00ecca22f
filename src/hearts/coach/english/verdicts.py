"""Sentences that judge a choice or a hand, or frame a reason."""

# A sentence is kept on one line, so that it can be searched for.
# ruff: noqa: E501

SENTENCES: dict[str, str | dict[str, str]] = {
    "is_better": "The {card} is better.",
    "pass_instead": "Pass the {cards} instead.",
    # Headlines
    "play_mistake": {
        "one": "Trick {trick}: the {cards} cost about {points} point.",
        "other": "Trick {trick}: the {cards} cost about {points} points.",
    },
    "play_missed_moon": "Trick {trick}: the {cards} missed a chance of a moon.",
    "play_lost_ground": "Trick {trick}: the {cards} lost ground on the others.",
    "play_match_mistake": "Trick {trick}: the {cards} hurt your chances in the match.",
    "play_right_for_the_match": "Trick {trick}: the {cards} was right for the match.",
    "play_best": "Trick {trick}: the {cards} was best.",
    "play_near_best": "Trick {trick}: the {cards} was within a point of the best.",
    "play_too_close": "Trick {trick}: the {cards} was too close to the best to call.",
    "pass_mistake": {
        "one": "The pass: giving the {cards} cost about {points} point.",
        "other": "The pass: giving the {cards} cost about {points} points.",
    },
    "pass_missed_moon": "The pass: giving the {cards} missed a chance of a moon.",
    "pass_lost_ground": "The pass: giving the {cards} lost ground on the others.",
    "pass_match_mistake": "The pass: giving the {cards} hurt your chances in the match.",
    "pass_right_for_the_match": "The pass: giving the {cards} was right for the match.",
    "pass_best": "The pass: giving the {cards} was best.",
    "pass_near_best": "The pass: giving the {cards} was within a point of the best.",
    "pass_too_close": "The pass: giving the {cards} was too close to the best to call.",
    # Answers to "Why not this one?"
    "would_mistake": {
        "one": "That would cost about {points} point.",
        "other": "That would cost about {points} points.",
    },
    "would_missed_moon": "That would miss a chance of a moon.",
    "would_lost_ground": "That would lose ground on the others.",
    "would_match_mistake": "That would hurt your chances in the match.",
    "would_right_for_the_match": "That is right for the match.",
    "would_best": "Nothing is better than that.",
    "would_near_best": "That is fine too: it is within a point of the best.",
    "would_too_close": "That is too close to the best to call.",
    # Where a review and a hint differ
    "hint_is_as_good": "A hint gives the {cards} here, which is too close to the best to call.",
    "hint_looks_less": "A hint gives the {cards} here. It looks at fewer deals than a review does.",
    "hint_is_for_the_match": "A hint gives the {cards} here, as it is a little better for the match.",
    "pass_hint_is_for_the_match": "A hint passes the {cards} here, as that is a little better for the match.",
    "pass_hint_is_as_good": "A hint passes the {cards} here, which is too close to the best to call.",
    "pass_hint_looks_less": "A hint passes the {cards} here. It looks at fewer deals than a review does.",
    # Figures, for when no fact applies
    "play_figure": "Expect about {expected} points this hand after the {cards}.",
    "play_figures": "Expect about {expected} points this hand after the {cards}, and {rival_expected} after the {rival}.",
    "pass_figure": "Expect about {expected} points this hand after passing the {cards}.",
    "pass_figures": "Expect about {expected} points this hand after passing the {cards}, and {rival_expected} after the {rival}.",
    # The summary
    "you_shot_the_moon": "You shot the moon.",
    "you_shot_the_sun": "You shot the sun.",
    "shot_the_moon": "{seat} shot the moon.",
    "shot_the_sun": "{seat} shot the sun.",
    "scored": "You scored {points}.",
    "no_mistakes": "No choice was clearly worse than the best one.",
    "lesson_cost": {
        "one": "On average, this mistake costs about {points} point.",
        "other": "On average, this mistake costs about {points} points.",
    },
    "lessons_cost": {
        "one": "On average, these mistakes cost about {points} point.",
        "other": "On average, these mistakes cost about {points} points.",
    },
    "other_cost": {
        "zero": "There was one smaller mistake too.",
        "one": "One other mistake adds about {points} point.",
        "other": "One other mistake adds about {points} points.",
    },
    "others_cost": {
        "zero": "There were {total} smaller mistakes too.",
        "one": "{total} other mistakes add about {points} point.",
        "other": "{total} other mistakes add about {points} points.",
    },
    # Show me
    "deal_is_a_guess": "The other three hands are a guess that fits what you can see.",
    "comes_out_level": "The two come to the same in almost every deal.",
    "deal_is_real": "These are the real cards, with Master playing every seat.",
    "real_deal_differs": "As the cards really lay, it would have done no better. This is another deal that you couldn't rule out.",
}
