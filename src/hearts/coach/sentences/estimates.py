"""Sentences for what the playouts suggest. A kind that starts with `pass_` is its namesake, for a pass."""

# A sentence is kept on one line, so that it can be searched for.
# ruff: noqa: E501

from hearts.i18n import Message, msg

SENTENCES: dict[str, Message | tuple[Message, Message]] = {
    "moon_is_on": msg("This goes for the [moon], which comes off about {count} times in {total}."),
    "match_decides": msg("The [match] score decides this choice."),
    "as_good": msg("The {rival} is about as good as the {cards}."),
    "queen_falls_now": msg(
        "The chance of taking the [Q♠] on this trick is about {rival_count} in {total} with the {rival}, and {count} in {total} with the {cards}."
    ),
    "points_fall_now": msg(
        "The chance of taking points on this trick is about {rival_count} in {total} with the {rival}, and {count} in {total} with the {cards}."
    ),
    "smoked_out": msg(
        "The chance that the Q♠ is [smoked out] of your hand, and wins the trick, is about {rival_count} in {total} after the {rival}, and {count} in {total} after the {cards}."
    ),
    "big_spade_catches": msg(
        "The chance that a high spade of yours catches the [Q♠] later is about {rival_count} in {total} after the {rival}, and {count} in {total} after the {cards}."
    ),
    "kept_card_wins": msg(
        "If you keep the {card}, it goes on to [win points] about {rival_count} times in {total}."
    ),
    "left_with_the_queen": msg(
        "The chance that you are left holding the [Q♠], and she wins her own trick, is about {rival_count} in {total} after the {rival}, and {count} in {total} after the {cards}."
    ),
    "thrown_in_to_the_queen": msg(
        "The chance of being [thrown in], with the Q♠ landing on your lead, is about {rival_count} in {total} after the {rival}, and {count} in {total} after the {cards}."
    ),
    "thrown_in_to_the_passed_queen": msg(
        "The chance of being [thrown in], with the Q♠ that you passed landing on your lead, is about {rival_count} in {total} after the {rival}, and {count} in {total} after the {cards}."
    ),
    "thrown_in": msg(
        "The chance of being [thrown in], and taking points on your own lead, is about {rival_count} in {total} after the {rival}, and {count} in {total} after the {cards}."
    ),
    "other_card_wins": msg(
        "The chance that your {card} has to [win points] later is about {rival_count} in {total} after the {rival}, and {count} in {total} after the {cards}."
    ),
    "suit_costs": msg(
        "The chance of [winning points] in a later {suit} trick is about {rival_count} in {total} after the {rival}, and {count} in {total} after the {cards}."
    ),
    "suit_costs_more": msg(
        "Later {suit} tricks cost you about {rival_expected} points after the {rival}, and {expected} after the {cards}."
    ),
    "goes_for_the_moon": msg(
        "The {cards} goes for the [moon], which comes off about {count} times in {total}, against {rival_count} in {total} after the {rival}."
    ),
    "moon_chance": msg(
        "Your chance of shooting the [moon] is about {count} in {total} after the {cards}, and {rival_count} in {total} after the {rival}."
    ),
    "risks_a_moon": msg(
        "The chance that someone else shoots the [moon] is about {rival_count} in {total} after the {rival}, and {count} in {total} after the {cards}."
    ),
    "queen_is_yours": msg(
        "Your chance of taking the [Q♠] is about {rival_count} in {total} after the {rival}, and {count} in {total} after the {cards}."
    ),
    "queen_comes_back": msg(
        "The chance that the Q♠ [you passed] comes back to you is about {rival_count} in {total} after the {rival}, and {count} in {total} after the {cards}."
    ),
    "jack_is_yours": msg(
        "Your chance of taking the [J♦] is about {count} in {total} after the {cards}, and {rival_count} in {total} after the {rival}."
    ),
    "moon_is_a_gamble": msg(
        "The {rival} gambles on a [moon], which comes off only about {count} times in {total}."
    ),
    "moon_is_shared": msg(
        "The {cards} lets a [moon] through about {count} in {total} times, against {rival_count}, but that costs two others as much as you."
    ),
    "match_comes_first": msg("The {rival} is better for this hand alone, but the [match] comes first."),
    "wins_the_match": msg(
        "Your chance of winning the [match] with this hand is about {count} in {total} after the {cards}, and {rival_count} in {total} after the {rival}."
    ),
    "loses_the_match": msg(
        "Your chance of losing the [match] with this hand is about {rival_count} in {total} after the {rival}, and {count} in {total} after the {cards}."
    ),
    "match_chance": msg(
        "Your chance of going on to win the [match] is about {count} in {total} after the {cards}, and {rival_count} in {total} after the {rival}."
    ),
    "lets_a_moon_through": msg(
        "Another player's [moon] suits you here, and its chance is about {count} in {total} after the {cards}, and {rival_count} in {total} after the {rival}."
    ),
    "own_moon_backfires": msg(
        "A [moon] of your own would backfire here, and its chance is about {rival_count} in {total} after the {rival}, and {count} in {total} after the {cards}."
    ),
    "spares_a_seat": msg(
        "{seat} is on {points}, and their chance of reaching the [target] is about {rival_count} in {total} after the {rival}, and {count} in {total} after the {cards}."
    ),
    "finishes_a_seat": msg(
        "{seat} is on {points}, and their chance of reaching the [target] is about {count} in {total} after the {cards}, and {rival_count} in {total} after the {rival}."
    ),
    "aims_the_queen": msg(
        "{seat} is your [nearest rival], and their chance of taking the Q♠ is about {count} in {total} after the {cards}, and {rival_count} in {total} after the {rival}."
    ),
    "comes_out_ahead": msg(
        "The {cards} does better in about {count} of {total} deals that fit what you could see, and the {rival} in {rival_count}."
    ),
    "pass_smoked_out": msg(
        "The chance that the Q♠ is [smoked out] of your hand, and wins the trick, is about {rival_count} in {total} if you pass the {rival}, and {count} in {total} if you pass the {cards}."
    ),
    "pass_big_spade_catches": msg(
        "The chance that a high spade of yours catches the [Q♠] is about {rival_count} in {total} if you pass the {rival}, and {count} in {total} if you pass the {cards}."
    ),
    "pass_kept_card_wins": msg(
        "If you keep the {card}, it goes on to [win points] about {rival_count} times in {total}."
    ),
    "pass_left_with_the_queen": msg(
        "The chance that you are left holding the [Q♠], and she wins her own trick, is about {rival_count} in {total} if you pass the {rival}, and {count} in {total} if you pass the {cards}."
    ),
    "pass_thrown_in_to_the_queen": msg(
        "The chance of being [thrown in], with the Q♠ landing on your lead, is about {rival_count} in {total} if you pass the {rival}, and {count} in {total} if you pass the {cards}."
    ),
    "pass_thrown_in": msg(
        "The chance of being [thrown in], and taking points on your own lead, is about {rival_count} in {total} if you pass the {rival}, and {count} in {total} if you pass the {cards}."
    ),
    "pass_other_card_wins": msg(
        "The chance that your {card} has to [win points] is about {rival_count} in {total} if you pass the {rival}, and {count} in {total} if you pass the {cards}."
    ),
    "pass_suit_costs": msg(
        "The chance of [winning points] in a {suit} trick is about {rival_count} in {total} if you pass the {rival}, and {count} in {total} if you pass the {cards}."
    ),
    "pass_suit_costs_more": msg(
        "Tricks in {suits} cost you about {rival_expected} points if you pass the {rival}, and {expected} if you pass the {cards}."
    ),
    "pass_goes_for_the_moon": msg(
        "Passing the {cards} goes for the [moon], which comes off about {count} times in {total}, against {rival_count} in {total} if you pass the {rival}."
    ),
    "pass_moon_chance": msg(
        "Your chance of shooting the [moon] is about {count} in {total} if you pass the {cards}, and {rival_count} in {total} if you pass the {rival}."
    ),
    "pass_risks_a_moon": msg(
        "The chance that someone else shoots the [moon] is about {rival_count} in {total} if you pass the {rival}, and {count} in {total} if you pass the {cards}."
    ),
    "pass_queen_is_yours": msg(
        "Your chance of taking the [Q♠] is about {rival_count} in {total} if you pass the {rival}, and {count} in {total} if you pass the {cards}."
    ),
    "pass_jack_is_yours": msg(
        "Your chance of taking the [J♦] is about {count} in {total} if you pass the {cards}, and {rival_count} in {total} if you pass the {rival}."
    ),
    "pass_moon_is_a_gamble": msg(
        "Passing the {rival} gambles on a [moon], which comes off only about {count} times in {total}."
    ),
    "pass_moon_is_shared": msg(
        "Passing the {cards} lets a [moon] through about {count} in {total} times, against {rival_count}, but that costs two others as much as you."
    ),
    "pass_match_comes_first": msg(
        "Passing the {rival} is better for this hand alone, but the [match] comes first."
    ),
    "pass_wins_the_match": msg(
        "Your chance of winning the [match] with this hand is about {count} in {total} if you pass the {cards}, and {rival_count} in {total} if you pass the {rival}."
    ),
    "pass_loses_the_match": msg(
        "Your chance of losing the [match] with this hand is about {rival_count} in {total} if you pass the {rival}, and {count} in {total} if you pass the {cards}."
    ),
    "pass_match_chance": msg(
        "Your chance of going on to win the [match] is about {count} in {total} if you pass the {cards}, and {rival_count} in {total} if you pass the {rival}."
    ),
    "pass_lets_a_moon_through": msg(
        "Another player's [moon] suits you here, and its chance is about {count} in {total} if you pass the {cards}, and {rival_count} in {total} if you pass the {rival}."
    ),
    "pass_own_moon_backfires": msg(
        "A [moon] of your own would backfire here, and its chance is about {rival_count} in {total} if you pass the {rival}, and {count} in {total} if you pass the {cards}."
    ),
    "pass_spares_a_seat": msg(
        "{seat} is on {points}, and their chance of reaching the [target] is about {rival_count} in {total} if you pass the {rival}, and {count} in {total} if you pass the {cards}."
    ),
    "pass_finishes_a_seat": msg(
        "{seat} is on {points}, and their chance of reaching the [target] is about {count} in {total} if you pass the {cards}, and {rival_count} in {total} if you pass the {rival}."
    ),
    "pass_aims_the_queen": msg(
        "{seat} is your [nearest rival], and their chance of taking the Q♠ is about {count} in {total} if you pass the {cards}, and {rival_count} in {total} if you pass the {rival}."
    ),
    "pass_comes_out_ahead": msg(
        "Passing the {cards} does better in about {count} of {total} deals that fit what you could see, and passing the {rival} in {rival_count}."
    ),
}
