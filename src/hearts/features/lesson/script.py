"""The lesson's positions, and all that Olwen says of them. The learner has seat 0, and Olwen seat 2."""

# A speech stays on one line, whole, for whoever translates it.
# ruff: noqa: E501

from collections.abc import Mapping
from dataclasses import dataclass, field

from hearts.i18n import msg
from hearts.rules import Passing


@dataclass(frozen=True, kw_only=True)
class Exercise:
    """One move for the learner to make. Cards are written with spaces between them."""

    id: str
    title: str
    before: str = ""
    """What the others play first, as the learner watches."""
    task: str
    right: str
    """The pass, or the cards that are each right. The hand goes on from the first of those."""
    after: str = ""
    """What the others play next. A seat for which that is illegal plays its first legal card."""
    praise: str
    wrong: Mapping[str, str] = field(default_factory=dict)
    """What she says of the other legal cards or, in a pass, of a right card that was kept."""
    illegal: str = ""


@dataclass(frozen=True, kw_only=True)
class SetHand:
    deal: tuple[str, str, str, str]
    passing: Passing = Passing.KEEP
    played: str = ""
    """The tricks that are over before the learner sits down."""
    exercises: tuple[Exercise, ...]


_FIRST_TRICKS = SetHand(
    deal=(
        "2C 3C QC KC AC KD JS QS 4H 7H TH QH AH",
        "4C 9C TC 3D 7D TD 2S 4S 8S TS 5H 8H KH",
        "6C 7C JC 2D 4D 6D JD 3S 7S AS 2H 6H JH",
        "5C 8C 5D 8D 9D QD AD 5S 6S 9S KS 3H 9H",
    ),
    exercises=(
        Exercise(
            id="trick",
            title=msg("A trick"),
            task=msg(
                "We each play one card in turn, and those four are a trick. The 2♣ always starts. Play it!"
            ),
            right="2C",
            after="9C JC 5C",
            praise=msg(
                "The highest card of the first suit takes the trick: my J♣. And no heart or Q♠ may be played on a first trick."
            ),
            illegal=msg("Not that one yet. Every hand starts with the 2♣: it's the raised card."),
        ),
        Exercise(
            id="follow",
            title=msg("Following suit"),
            before="4D 9D",
            task=msg(
                "I took that trick, so I play first: I lead. If you have the suit that I led, you must play it."
            ),
            right="KD",
            after="7D",
            praise=msg(
                "That's following suit. Your K♦ takes the trick, and no harm done: there are no points in it."
            ),
            illegal=msg("I led a diamond and you hold one, so you must follow suit. Find your K♦."),
        ),
        Exercise(
            id="lead",
            title=msg("Your lead"),
            task=msg(
                "You took the trick, so you lead. Tricks can hide points, so try to lose this one. Pick a low card."
            ),
            right="3C",
            after="TC 6C 8C",
            praise=msg("Nicely lost! Fennel takes it, and any points that had fallen would be Fennel's too."),
            wrong={
                "QC KC AC JS": msg(
                    "That card won. No points this time, but you were lucky. Which of yours is lowest?"
                ),
                "QS": msg(
                    "Ouch! That queen is worth 13 points, and she came straight back to you. Try a small card."
                ),
            },
            illegal=msg(
                "Nobody may lead a heart until one has been played. Have you a low card in another suit?"
            ),
        ),
        Exercise(
            id="queen",
            title=msg("The queen"),
            before="4S AS 6S",
            task=msg(
                "The Q♠ costs 13 points to whoever takes her. Aces are high, and my A♠ is winning. See your chance?"
            ),
            right="QS",
            praise=msg(
                "Oh, my feathers! My A♠ takes the trick with your queen in it. That's 13 points for me."
            ),
            wrong={
                "JS": msg(
                    "That's kind of you, but now you still hold the queen. Slip her under my ace while you can!"
                )
            },
            illegal=msg("Fennel led a spade and you have two, so you must play one of them."),
        ),
        Exercise(
            id="discard",
            title=msg("Breaking hearts"),
            before="6D AD",
            task=msg(
                "No diamonds left? Then discard any card: it can't win. Hearts cost 1 point each, so shed your highest."
            ),
            right="AH",
            after="3D",
            praise=msg(
                "Pip takes your point. And that first heart has broken hearts: from now on, anyone may lead them."
            ),
            wrong={
                "4H 7H TH QH": msg(
                    "A heart, good! But low ones are safe to keep, and high ones get you into trouble. Shed the ace."
                ),
                "QC KC AC JS": msg(
                    "You may, but that card is worth no points. Here's a free chance to lose a high heart."
                ),
            },
        ),
        Exercise(
            id="duck",
            title=msg("Ducking"),
            before="9H",
            task=msg(
                "Pip leads the 9♥, and this trick will be full of points. Follow suit, but stay underneath."
            ),
            right="7H 4H",
            after="5H 2H",
            praise=msg(
                "That's ducking, and it's most of the game. Pip takes 4 points, and you still have none."
            ),
            wrong={
                "TH QH": msg(
                    "That beats the 9♥, so all 4 points are yours. Never mind! Try a heart below the nine."
                )
            },
            illegal=msg("Pip led a heart and you have some, so you must follow suit."),
        ),
    ),
)

_THE_PASS = SetHand(
    deal=(
        "2C 5C 8C 3D 4D 6D 7D 3S QS AS 2H 5H AH",
        "3C TC KC 2D 9D QD 4S 7S TS 3H 8H JH KH",
        "6C QC AC 8D TD AD 2S 6S 9S KS 4H 9H QH",
        "4C 7C 9C JC 5D JD KD 5S 8S JS 6H 7H TH",
    ),
    passing=Passing.LEFT,
    exercises=(
        Exercise(
            id="pass",
            title=msg("The pass"),
            task=msg(
                "A new hand! Most start by passing three cards. Choose the three likeliest to bring you points."
            ),
            right="QS AS AH",
            praise=msg(
                "Just what I'd pass. But we all do it at once, so the three starred cards came to you from Pip."
            ),
            wrong={
                "QS": msg(
                    "You kept the Q♠! With so few spades to hide behind, she may cost you 13. Pass her on."
                ),
                "AS": msg(
                    "Good, the queen is gone. But your A♠ could catch her, just as mine did. Pass it too."
                ),
                "AH": msg(
                    "Nearly! The A♥ can never duck, so it gathers hearts. Low cards are the ones to keep."
                ),
            },
        ),
    ),
)

_A_MOON = SetHand(
    deal=(
        "4C KC AC QD KD AD QS KS AS JH QH KH AH",
        "2C 6C JC QC 2D 5D 8D TD 2S 5S 8S 3H 6H",
        "5C 7C 9C TC 3D 6D 9D JD 3S 6S 9S 4H 7H",
        "3C 8C 4D 7D 4S 7S TS JS 2H 5H 8H 9H TH",
    ),
    played="""
        2C 5C 3C AC   KC 6C 7C 8C   AS 2S 3S 4S   KS 5S 6S 7S   QS 8S 9S TS   AD 2D 3D 4D
        KD 5D 6D 7D   QD 8D 9D 2H   KH 3H 4H 5H   QH 6H 7H 8H   JH TD JD 9H
    """,
    exercises=(
        Exercise(
            id="moon",
            title=msg("One last secret"),
            task=msg(
                "Another hand, and you have 24 points. Dreadful? Take all 26 and you score none! Win the last two hearts."
            ),
            right="AH",
            after="JC 9C TH",
            praise=msg(
                "Nothing beats your A♥, and Pip had to follow with the last heart. That makes all 26!"
            ),
            wrong={
                "4C": msg(
                    "Fennel won that, and a heart with it. So near! This once, lead the card that can't lose."
                )
            },
        ),
        Exercise(
            id="moonrise",
            title=msg("Shooting the moon"),
            task=msg(
                "The lantern is lit while one player has all the points. Play your last card, and watch the sky…"
            ),
            right="4C",
            after="QC TC JS",
            praise=msg(
                "You shot the moon: 0 for you, and 26 for each of us! Watch that lantern, in case someone else tries it."
            ),
        ),
    ),
)

HANDS = (_FIRST_TRICKS, _THE_PASS, _A_MOON)
