"""Sentences that judge a choice or a hand, or frame a reason."""

# A sentence is kept on one line, so that it can be searched for.
# ruff: noqa: E501

from hearts.i18n import Message, msg, msgn

SENTENCES: dict[str, Message | tuple[Message, Message]] = {
    "is_better": msg("The {card} is better."),
    "pass_instead": msg("Pass the {cards} instead."),
    # Headlines
    "play_mistake": msgn(
        "Trick {trick}: the {cards} cost about {points} point.",
        "Trick {trick}: the {cards} cost about {points} points.",
    ),
    "play_missed_moon": msg("Trick {trick}: the {cards} missed a chance of a moon."),
    "play_lost_ground": msg("Trick {trick}: the {cards} lost ground on the others."),
    "play_match_mistake": msg("Trick {trick}: the {cards} hurt your chances in the match."),
    "play_right_for_the_match": msg("Trick {trick}: the {cards} was right for the match."),
    "play_best": msg("Trick {trick}: the {cards} was best."),
    "play_near_best": msg("Trick {trick}: the {cards} was within a point of the best."),
    "play_too_close": msg("Trick {trick}: the {cards} was too close to the best to call."),
    "pass_mistake": msgn(
        "The pass: giving the {cards} cost about {points} point.",
        "The pass: giving the {cards} cost about {points} points.",
    ),
    "pass_missed_moon": msg("The pass: giving the {cards} missed a chance of a moon."),
    "pass_lost_ground": msg("The pass: giving the {cards} lost ground on the others."),
    "pass_match_mistake": msg("The pass: giving the {cards} hurt your chances in the match."),
    "pass_right_for_the_match": msg("The pass: giving the {cards} was right for the match."),
    "pass_best": msg("The pass: giving the {cards} was best."),
    "pass_near_best": msg("The pass: giving the {cards} was within a point of the best."),
    "pass_too_close": msg("The pass: giving the {cards} was too close to the best to call."),
    # Answers to "Why not this one?"
    "would_mistake": msgn("That would cost about {points} point.", "That would cost about {points} points."),
    "would_missed_moon": msg("That would miss a chance of a moon."),
    "would_lost_ground": msg("That would lose ground on the others."),
    "would_match_mistake": msg("That would hurt your chances in the match."),
    "would_right_for_the_match": msg("That is right for the match."),
    "would_best": msg("Nothing is better than that."),
    "would_near_best": msg("That is fine too: it is within a point of the best."),
    "would_too_close": msg("That is too close to the best to call."),
    # Where a review and a hint differ
    "hint_is_as_good": msg("A hint gives the {cards} here, which is too close to the best to call."),
    "hint_looks_less": msg("A hint gives the {cards} here. It looks at fewer deals than a review does."),
    "hint_is_for_the_match": msg("A hint gives the {cards} here, as it is a little better for the match."),
    "pass_hint_is_for_the_match": msg(
        "A hint passes the {cards} here, as that is a little better for the match."
    ),
    "pass_hint_is_as_good": msg("A hint passes the {cards} here, which is too close to the best to call."),
    "pass_hint_looks_less": msg(
        "A hint passes the {cards} here. It looks at fewer deals than a review does."
    ),
    # Figures, for when no fact applies
    "play_figure": msg("Expect about {expected} points this hand after the {cards}."),
    "play_figures": msg(
        "Expect about {expected} points this hand after the {cards}, and {rival_expected} after the {rival}."
    ),
    "pass_figure": msg("Expect about {expected} points this hand after passing the {cards}."),
    "pass_figures": msg(
        "Expect about {expected} points this hand after passing the {cards}, and {rival_expected} after the {rival}."
    ),
    # The summary
    "you_shot_the_moon": msg("You shot the moon."),
    "you_shot_the_sun": msg("You shot the sun."),
    "shot_the_moon": msg("{seat} shot the moon."),
    "shot_the_sun": msg("{seat} shot the sun."),
    "scored": msg("You scored {points}."),
    "no_mistakes": msg("No choice was clearly worse than the best one."),
    "no_choices": msg("There was no choice of yours to review."),
    "lesson_cost": msgn(
        "On average, this mistake costs about {points} point.",
        "On average, this mistake costs about {points} points.",
    ),
    "lessons_cost": msgn(
        "On average, these mistakes cost about {points} point.",
        "On average, these mistakes cost about {points} points.",
    ),
    "other_cost": (
        msg("There was one smaller mistake too."),
        msgn("One other mistake adds about {points} point.", "One other mistake adds about {points} points."),
    ),
    "others_cost": (
        msg("There were {total} smaller mistakes too."),
        msgn(
            "{total} other mistakes add about {points} point.",
            "{total} other mistakes add about {points} points.",
        ),
    ),
    # Show me
    "deal_is_a_guess": msg("The other three hands are a guess that fits what you can see."),
    "comes_out_level": msg("The two come to the same in almost every deal."),
    "deal_is_real": msg("These are the real cards, with Master playing every seat."),
    "real_deal_differs": msg(
        "As the cards really lay, it would have done no better. This is another deal that you couldn't rule out."
    ),
}
