"""What the coach says: a whole sentence for each kind of fact. `wording` translates it and fills it in.

Square brackets mark the words that name a fact's idea, which a page can link to the help.
Stored reviews name these kinds, so a kind that has been released is never renamed or removed.
"""

from hearts.coach.sentences import certain, estimates, verdicts
from hearts.i18n import msg, msgc

SUITS = (
    (msgc("card of a suit", "club"), msgc("cards of a suit", "clubs")),
    (msgc("card of a suit", "diamond"), msgc("cards of a suit", "diamonds")),
    (msgc("card of a suit", "spade"), msgc("cards of a suit", "spades")),
    (msgc("card of a suit", "heart"), msgc("cards of a suit", "hearts")),
)

SENTENCES = certain.SENTENCES | estimates.SENTENCES | verdicts.SENTENCES
"""Of a pair, the first is for when the fact's number is zero."""

GLOSSARY = {
    "exit_card": (
        msgc("glossary", "Exit card"),
        msg("A low card that you keep to lose a trick with, and so give up the lead."),
    ),
    "thrown_in": (
        msgc("glossary", "Thrown in"),
        msg("Left on lead with no exit card, so that you win what the others throw away."),
    ),
    "guard": (
        msgc("glossary", "Guard"),
        msg("A spade that you can follow with, so that your Q♠, K♠ or A♠ isn't forced out."),
    ),
    "void": (
        msgc("glossary", "Void"),
        msg("A suit that a player has none of. When it is led, they can discard anything."),
    ),
    "smoking_out": (
        msgc("glossary", "Smoking out"),
        msg("Leading small spades until whoever holds the Q♠ has to play her."),
    ),
    "stopper": (
        msgc("glossary", "Stopper"),
        msg("A high card that you keep to win one trick with points, and so stop a moon."),
    ),
    "duck": (
        msgc("glossary", "Duck"),
        msg("To play under the card that is winning. Use your highest card that still loses."),
    ),
    "high_card": (
        msgc("glossary", "High cards"),
        msg("They win tricks, so spend them while that is cheap, or discard them."),
    ),
    "queen": (
        msgc("glossary", "The queen"),
        msg("The Q♠ is half of a hand's points. Any trick that you win while she is out is a risk."),
    ),
    "your_pass": (
        msgc("glossary", "Your pass"),
        msg("You know who holds the three cards that you gave, until they are played."),
    ),
    "counting": (
        msgc("glossary", "Counting"),
        msg("Take your own cards and those played from 13, and you know what a suit has left."),
    ),
    "moon": (
        msgc("glossary", "The moon"),
        msg("Take every heart and the Q♠, and the points go against the others instead."),
    ),
    "jack": (
        msgc("glossary", "The jack"),
        msg("Under the house rule, the J♦ is worth −10 to whoever takes it."),
    ),
    "match": (
        msgc("glossary", "The match"),
        msg("Only the lowest total wins, so who takes the points can matter more than how many."),
    ),
}
"""A title and a line of help for each idea."""
