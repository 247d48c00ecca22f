"""Sentences for what a seat knows for certain."""

# A sentence is kept on one line, so that it can be searched for.
# ruff: noqa: E501

from hearts.i18n import Message, msg, msgn

SENTENCES: dict[str, Message | tuple[Message, Message]] = {
    # Translators: This holds for all the coach's sentences. {card}, {top} and {other} are one card, such as Q♠.
    # {cards} and {rival} are one card or a list of them ("Q♠, K♠ and A♠"), so make no word agree with them.
    # {suit} and {suits} are the words with the contexts "card of a suit" and "cards of a suit". They may be any
    # suit, so if their genders differ, write "card of {suit}" and translate the four words to fit.
    # {seat} and {taker} are another player's name, of any gender, or "Seat 2", and never the reader.
    # Square brackets mark the words that link to the glossary. Keep one pair, opening after a space or at the start.
    "only_card": msg("The {card} is the only card that you may play."),
    "no_points_left": msg("No points are left to take, so any card will do."),
    "cards_play_alike": msg("The {cards} play alike: nobody else has a card between them."),
    # For a card
    "stops_a_moon": msg("{seat} has every point so far, and the {card} takes this trick to [stop a moon]."),
    "may_stop_a_moon": msg(
        "{seat} has every point so far, and the {card} goes over their {top} to try to [stop a moon]."
    ),
    "splits_the_points": msg("{seat} has every point so far, so giving {taker} the {card} [stops a moon]."),
    "may_split_the_points": msg(
        "{seat} has every point so far, and the {card} [stops a moon] if anyone else wins this trick."
    ),
    "keeps_a_stopper": msg(
        "Playing the {card} keeps your {other} as a [stopper], in case someone goes for the moon."
    ),
    "wins_the_jack": msg("The {card} is sure to win this trick, and the [J♦] is worth −10."),
    "keeps_a_moon_alive": msg(
        "You have every point so far, and the {card} is sure to win: a [moon] is still on."
    ),
    "sheds_a_loser": msg(
        "A low card can spoil a [moon], and the {card} goes now without giving a point away."
    ),
    "discards_the_queen": msg("You are [void] in {suits}, so the Q♠ goes to someone else."),
    "slips_the_queen_under": msg("The [Q♠] slips under the {top}, so someone else takes her."),
    "ducks_the_queen": msg("The {card} [ducks] under the {top}, so someone else takes the Q♠."),
    "ducks_points": msgn(
        "The {card} [ducks], and leaves {points} point to someone else.",
        "The {card} [ducks], and leaves {points} points to someone else.",
    ),
    "ducks": msg("The {card} [ducks] under the {top}, so this trick can't be yours."),
    "ducks_and_saves": msg(
        "The {card} [ducks] as high as you can under the {top}, and saves the {other} for later."
    ),
    "stays_off_lead": msg("The {card} [ducks] under the {top}, so someone else has to lead next."),
    "sheds_a_big_spade": msg("The [Q♠] is still out, so be rid of the {card} before it catches her."),
    "spends_a_big_spade": msg("The [Q♠] can't fall on this trick, so it is a good time to spend the {card}."),
    "spends_behind_the_passed_queen": msg(
        "{seat} holds the Q♠ that [you passed] and has already played, so spend the {card} now."
    ),
    "wins_for_free": msg(
        "You play last and no heart or Q♠ is on the trick, so you can spend the [high] {card} for free."
    ),
    "wins_cheaply": msgn(
        "You play last, so being rid of the [high] {card} costs just {points} point.",
        "You play last, so being rid of the [high] {card} costs just {points} points.",
    ),
    "spends_on_the_first_trick": msg(
        "The first trick almost never holds points, so spend the [high] {card}."
    ),
    "spends_holding_the_queen": msg(
        "Nobody can throw the Q♠ on you while you hold her, so spend the [high] {card}."
    ),
    "spends_a_high_card": msg(
        "With {count} {suits} still out and no void shown, this is the time to spend the [high] {card}."
    ),
    "keeps_an_exit": msg("Spending the {card} now keeps the {other} as a sure [exit card]."),
    "smokes_the_queen": msg(
        "You have no spade that can catch the Q♠, so lead the {card} to [smoke her out]."
    ),
    "smokes_the_passed_queen": msg(
        "{seat} holds the Q♠ that you passed, and leading the {card} helps to [smoke her out]."
    ),
    "loses_the_lead": msg("The {card} is a sure [exit card]: every {suit} still out beats it."),
    "low_before_the_passed_queen": msg(
        "{seat} has no {suits} and holds the Q♠ that [you passed], so keep low with the {card}."
    ),
    "is_low": msg(
        "The {card} is as [low] as you can go in {suits}: it loses to {count} of the {total} still out."
    ),
    "is_lowest": msg("The {card} is [low]: it loses to every {suit} still out."),
    "sheds_a_bare_card": msg(
        "You have no low {suit} to duck with, so shed the [high] {card}: it beats {count} of the {total} still out."
    ),
    "sheds_a_high_card": msg(
        "Shed the [high] {card} while you can: it beats {count} of the {total} {suits} still out."
    ),
    "sheds_a_top_card": msg("Shed the [high] {card} while you can: it beats every {suit} still out."),
    "makes_a_void": msg(
        "The {card} is your last {suit}, and the [void] lets you discard when they are next led."
    ),
    "makes_a_void_for_the_queen": msg(
        "The {card} is your last {suit}, and the [void] gives you a way to discard the Q♠."
    ),
    "nears_a_void": msg("The {card} leaves you one {suit} from a [void], where you could discard the Q♠."),
    "gives_a_heart": msg(
        "A [void] is your chance to be rid of a heart, and the {card} gives its point away."
    ),
    "wins_high": msg("You can't stay under the {top}, so spend the [high] {card}."),
    # Against a card
    "leads_a_dead_suit": msg(
        "Nobody else has a {suit} [left], so the {card} wins whatever they throw on it."
    ),
    "queen_wins_herself": msg("The [Q♠] wins this trick herself, so her 13 points are yours."),
    "puts_the_queen_on_top": msg(
        "The [Q♠] goes on top, so her 13 points are yours unless someone plays higher."
    ),
    "takes_the_queen": msg("The {card} wins a trick with the [Q♠] on it."),
    "may_take_the_queen": msg("The {card} may win a trick with the [Q♠] on it."),
    "invites_the_queen": msg("The [Q♠] is still out, and could be dropped under the {card}."),
    "invites_the_passed_queen": msg(
        "{seat} holds the Q♠ that [you passed], and can drop her under the {card}."
    ),
    "meets_the_passed_queen": msg(
        "{seat} has no {suits} and holds the Q♠ that [you passed], so she can land on the {card}."
    ),
    "may_meet_the_queen": msg("{seat} is [void] in {suits}, and may have the Q♠ to throw on the {card}."),
    "gives_the_jack_away": msg("The [J♦] gives its −10 to someone else."),
    "feeds_a_moon": msg(
        "{seat} has every point so far, and ducking with the {card} does nothing to [stop a moon]."
    ),
    "gives_up_the_moon": msg("The {card} lets someone else take points, which ends any [moon] of yours."),
    "throws_a_winner": msg("A [moon] needs winners, and the {card} is one: no higher {suit} is out."),
    "takes_points": msgn(
        "The {card} wins a trick with {points} point on it.",
        "The {card} wins a trick with {points} points on it.",
    ),
    "leads_into_a_void": msg("{seat} is [void] in {suits}, and may throw points on the {card}."),
    "leads_a_winner": msg("The {card} beats every {suit} [left], so it wins whatever falls on it."),
    "sheds_one_of_a_run": msg("Discarding the {card} changes little, as your {other} is just as [high]."),
    "spends_a_guard": (
        msg("The {card} is the last [guard] of your Q♠."),
        msgn(
            "The {card} leaves your Q♠ with just {count} [guard].",
            "The {card} leaves your Q♠ with just {count} [guards].",
        ),
    ),
    "bares_a_big_spade": (
        msg("The Q♠ is still out, and the {card} is the last [guard] of your {cards}."),
        msgn(
            "The Q♠ is still out, and the {card} leaves your {cards} with just {count} [guard].",
            "The Q♠ is still out, and the {card} leaves your {cards} with just {count} [guards].",
        ),
    ),
    "spends_the_last_low_card": msg(
        "The {card} is your last {suit} that can lose a trick, so a {suit} lead can then [throw you in]."
    ),
    "wins_with_no_exit": msg(
        "The {card} wins the trick, and nothing that you have left can lose one: you are [thrown in]."
    ),
    "spends_the_last_way_out": msg(
        "The {card} is your last [exit card]: nothing else that you hold can lose a trick."
    ),
    "spends_the_only_exit": msg(
        "The {card} is your only sure [exit card], which you may need to get off lead."
    ),
    "spends_the_low_card": msg(
        "The {card} is your [exit card] in {suits}: your next lowest, the {other}, beats {count} of the {total} still out."
    ),
    "spends_a_stopper": msg(
        "The {card} is your top {suit}, and you may need it as a [stopper] against a moon."
    ),
    # For a pass
    "sends_the_queen": (
        msg("With no other spades to [guard] her, the Q♠ is safer passed on."),
        msgn(
            "With just {count} other spade to [guard] her, the Q♠ is safer passed on.",
            "With just {count} other spades to [guard] her, the Q♠ is safer passed on.",
        ),
    ),
    "sends_the_trapped_queen": msg(
        "The Q♠ has {count} [guards], which is borderline, and you have no short suit to discard her on."
    ),
    "keeps_the_queen": msg("The Q♠ can stay, with {count} other spades to [guard] her."),
    "keeps_the_queen_to_discard": msg(
        "The Q♠ has {count} [guards], which is borderline, but you have a short suit to discard her on."
    ),
    "sends_big_spades": (
        msg("With no small spades as [guards], the {cards} could catch the Q♠."),
        msgn(
            "With just {count} small spade as a [guard], the {cards} could catch the Q♠.",
            "With just {count} small spades as [guards], the {cards} could catch the Q♠.",
        ),
    ),
    "keeps_the_jack": msg("You keep the [J♦], which is worth −10 to whoever wins it."),
    "sends_bare_cards": (
        msg("You have no {suit} below the 7 to [duck] with, so let the {cards} go."),
        msg("You have only one {suit} below the 7 to [duck] with, so let the {cards} go."),
    ),
    "empties_a_suit": msg(
        "Passing all your {suits} makes a [void], so you can discard early if none come in."
    ),
    "shortens_a_suit": msg("That leaves the {card} as your only {suit}, one trick from a [void]."),
    "keeps_a_heart_stopper": msg("Keep the {card}, your top heart, as a [stopper] against a moon."),
    # Against a pass
    "sends_a_guard": (
        msg("Giving the {cards} leaves you no small spade as a [guard] against the Q♠."),
        msgn(
            "Giving the {cards} leaves you just {count} small spade as a [guard] against the Q♠.",
            "Giving the {cards} leaves you {count} small spades as [guards] against the Q♠.",
        ),
    ),
    "sends_an_exit": msg(
        "The {card} is your [exit card] in {suits}: without it, your lowest is the {other}."
    ),
    "sends_guarded_spades": msg(
        "There is less need to pass the {cards}, as you have {count} small spades as [guards]."
    ),
    "sends_covered_cards": msg(
        "There is less need to pass the {cards}, as you have {count} low {suits} to [duck] with."
    ),
}
