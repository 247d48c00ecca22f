"""The plans that a teacher explains a choice by. Puzzles' themes, habits and the help use the same ones.

A module here holds the tests for one kind of choice, the results that playouts count for them, and their
sentences. A sentence never says "you", as the hand may not be the reader's.
"""

from dataclasses import dataclass

from hearts.i18n import msg, msgc, say


@dataclass(frozen=True)
class Plan:
    id: str
    title: str
    blurb: str

    def said(self) -> "Plan":
        return Plan(self.id, say(self.title), say(self.blurb))


PLANS = {
    plan.id: plan
    for plan in (
        Plan("duck", msgc("plan", "Duck"), msg("Play under the winning card when points may fall.")),
        Plan(
            "shed_winner", msgc("plan", "Shed winners"), msg("Get rid of high cards while it costs little.")
        ),
        Plan("exit", msgc("plan", "Get off lead"), msg("Lead a card that someone else must beat.")),
        Plan("keep_exit", msgc("plan", "Keep an exit"), msg("Save a low card, to lose a trick with later.")),
        Plan("make_void", msgc("plan", "Make a void"), msg("Run out of a suit, and discard when it is led.")),
        Plan("give_points", msgc("plan", "Give points away"), msg("Throw hearts on the others' tricks.")),
        Plan(
            "flush_queen", msgc("plan", "Flush the queen"), msg("Lead low spades until she has to be played.")
        ),
        Plan(
            "guard_queen",
            msgc("plan", "Guard the queen"),
            msg("Keep low spades, so she is never forced on you."),
        ),
        Plan(
            "dump_queen", msgc("plan", "Dump the queen"), msg("Let her go when someone else must take her.")
        ),
        Plan(
            "shed_big_spade",
            msgc("plan", "Shed big spades"),
            msg("Lose the K♠ and A♠ before they catch the queen."),
        ),
        Plan(
            "keep_stopper",
            msgc("plan", "Keep a stopper"),
            msg("Hold a high card while someone has every point."),
        ),
        Plan("stop_moon", msgc("plan", "Stop a moon"), msg("Pay a point or two to split the hearts.")),
        Plan("shoot_moon", msgc("plan", "Shoot the moon"), msg("With cards that can't lose, take all 26.")),
        Plan(
            "play_the_score",
            msgc("plan", "Play the score"),
            msg("Who takes the points can decide the match."),
        ),
        Plan(
            "spare_partner",
            msgc("plan", "Spare your partner"),
            msg("In teams, keep points off your partner's tricks."),
        ),
        Plan("win_jack", msgc("plan", "Win the jack"), msg("Under the house rule, the J♦ is worth −10.")),
        Plan(
            "no_difference",
            msgc("plan", "No difference"),
            msg("Often any card will do, so save your thinking."),
        ),
    )
}
