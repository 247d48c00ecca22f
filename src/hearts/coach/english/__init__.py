"""The coach's English: a whole sentence for each kind of fact. `wording` fills in the blanks.

Square brackets mark the words that name a fact's idea, which a page can link to the help.
Stored reviews name these kinds, so a kind that has been released is never renamed or removed.
"""

from hearts.coach.english import certain, estimates, verdicts

# Of the locales for English, this one puts no comma before a list's "and".
LOCALE = "en_GB"
SUITS = ("club", "diamond", "spade", "heart")

SENTENCES: dict[str, str | dict[str, str]] = {
    **certain.SENTENCES,
    **estimates.SENTENCES,
    **verdicts.SENTENCES,
}
"""One sentence, or one for each plural category of the fact's number. "zero" is optional."""

GLOSSARY = {
    "exit_card": ("Exit card", "A low card that you keep to lose a trick with, and so give up the lead."),
    "thrown_in": ("Thrown in", "Left on lead with no exit card, so that you win what the others throw away."),
    "guard": ("Guard", "A spade that you can follow with, so that your Q♠, K♠ or A♠ isn't forced out."),
    "void": ("Void", "A suit that a player has none of. When it is led, they can discard anything."),
    "smoking_out": ("Smoking out", "Leading small spades until whoever holds the Q♠ has to play her."),
    "stopper": ("Stopper", "A high card that you keep to win one trick with points, and so stop a moon."),
    "duck": ("Duck", "To play under the card that is winning. Use your highest card that still loses."),
    "high_card": ("High cards", "They win tricks, so spend them while that is cheap, or discard them."),
    "queen": (
        "The queen",
        "The Q♠ is half of a hand's points. Any trick that you win while she is out is a risk.",
    ),
    "your_pass": ("Your pass", "You know who holds the three cards that you gave, until they are played."),
    "counting": (
        "Counting",
        "Take your own cards and those played from 13, and you know what a suit has left.",
    ),
    "moon": ("The moon", "Take every heart and the Q♠, and the points go against the others instead."),
    "jack": ("The jack", "Under the house rule, the J♦ is worth −10 to whoever takes it."),
    "match": (
        "The match",
        "Only the lowest total wins, so who takes the points can matter more than how many.",
    ),
}
"""A title and a line of help for each idea."""
