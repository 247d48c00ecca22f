"""Sentences that judge a choice or a hand."""

from hearts.coach.facts import SENTENCES
from hearts.i18n import msg, msgn

SENTENCES |= {
    # Headlines
    "play_mistake": msgn(
        "Trick {trick}: the {cards} cost about {points} point.",
        "Trick {trick}: the {cards} cost about {points} points.",
    ),
    "play_missed_moon": msgn(
        "Trick {trick}: the {cards} missed a chance of a moon, worth about {points} point.",
        "Trick {trick}: the {cards} missed a chance of a moon, worth about {points} points.",
    ),
    "play_lost_ground": msgn(
        "Trick {trick}: the {cards} lost about {points} point on the others.",
        "Trick {trick}: the {cards} lost about {points} points on the others.",
    ),
    "play_match_mistake": msgn(
        "Trick {trick}: the {cards} was as bad for the match as {points} point.",
        "Trick {trick}: the {cards} was as bad for the match as {points} points.",
    ),
    "play_right_for_the_match": msg("Trick {trick}: the {cards} was right for the match."),
    "play_best": msg("Trick {trick}: the {cards} was best."),
    "play_near_best": msg("Trick {trick}: the {cards} was within a point of the best."),
    "play_too_close": msg("Trick {trick}: the {cards} was too close to the best to call."),
    "pass_mistake": msgn(
        "The pass: giving the {cards} cost about {points} point.",
        "The pass: giving the {cards} cost about {points} points.",
    ),
    "pass_missed_moon": msgn(
        "The pass: giving the {cards} missed a chance of a moon, worth about {points} point.",
        "The pass: giving the {cards} missed a chance of a moon, worth about {points} points.",
    ),
    "pass_lost_ground": msgn(
        "The pass: giving the {cards} lost about {points} point on the others.",
        "The pass: giving the {cards} lost about {points} points on the others.",
    ),
    "pass_match_mistake": msgn(
        "The pass: giving the {cards} was as bad for the match as {points} point.",
        "The pass: giving the {cards} was as bad for the match as {points} points.",
    ),
    "pass_right_for_the_match": msg("The pass: giving the {cards} was right for the match."),
    "pass_best": msg("The pass: giving the {cards} was best."),
    "pass_near_best": msg("The pass: giving the {cards} was within a point of the best."),
    "pass_too_close": msg("The pass: giving the {cards} was too close to the best to call."),
    # Answers to "Why not this one?"
    "would_mistake": msgn("That would cost about {points} point.", "That would cost about {points} points."),
    "would_missed_moon": msgn(
        "That would miss a chance of a moon, worth about {points} point.",
        "That would miss a chance of a moon, worth about {points} points.",
    ),
    "would_lost_ground": msgn(
        "That would lose about {points} point on the others.",
        "That would lose about {points} points on the others.",
    ),
    "would_match_mistake": msgn(
        "That would be as bad for the match as {points} point.",
        "That would be as bad for the match as {points} points.",
    ),
    "would_right_for_the_match": msg("That is right for the match."),
    "would_best": msg("Nothing is better than that."),
    "would_near_best": msg("That is fine too: it is within a point of the best."),
    "would_too_close": msg("That is too close to the best to call."),
    # The summary. A kind that begins with "you_" stands in for one about the reader's own seat or side.
    "you_shot_the_moon": msg("You shot the moon."),
    "you_shot_the_sun": msg("You shot the sun."),
    "you_scored": msg("You scored {points}."),
    "shot_the_moon": msg("{side} shot the moon."),
    "shot_the_sun": msg("{side} shot the sun."),
    "scored": msg("{side} scored {points}."),
    "no_mistakes": msg("No choice was clearly worse than the best one."),
    "no_choices": msg("There was no choice to review."),
    "lesson_cost": msgn(
        "On average, this mistake costs about {points} point.",
        "On average, this mistake costs about {points} points.",
    ),
    "lessons_cost": msgn(
        "On average, these mistakes cost about {points} point.",
        "On average, these mistakes cost about {points} points.",
    ),
    "slips": msgn("There was {count} small slip.", "There were {count} small slips."),
    "other_mistakes": msgn(
        "There was {count} smaller mistake too.", "There were {count} smaller mistakes too."
    ),
}
