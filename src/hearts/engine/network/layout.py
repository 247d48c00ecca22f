"""The first layer's rows, in groups. The weights file has them in this order."""

from hearts.engine.network.rows import Layout

LAYOUT = Layout()

# The position.
SUIT_LENGTHS = LAYOUT.add(4, 8, 11)
SUIT_LOWEST = LAYOUT.add(4, 6, 7)
SUIT_REACH = LAYOUT.add(4, 8, 6)
SUIT_VOIDS = LAYOUT.add(4, 8, 5)
PROGRESS = LAYOUT.add(2, 1, 13)
QUEEN_GUARDS = LAYOUT.add(7, 2, 6)
QUEEN_CATCHERS = LAYOUT.add(5, 3, 3)
LANTERN_HEARTS = LAYOUT.add(6, 2, 9)
LANTERN_TRICK = LAYOUT.add(6, 4, 4)
LANTERN_FORM = LAYOUT.add(2, 7, 6)
TRICK_POINTS = LAYOUT.add(4, 2, 4)
TRICK_BEST = LAYOUT.add(4, 4, 5)
HAND_POWER = LAYOUT.add(1, 9, 9)
JACK = LAYOUT.add(6, 4, 4)
PASS = LAYOUT.add(1, 4, 4)

# The card to be valued.
CARD = LAYOUT.add(1, 4, 13)
CARD_AMONG_UNSEEN = LAYOUT.add(3, 9, 9)
CARD_AMONG_OWN = LAYOUT.add(3, 5, 6)
CARD_VOIDS = LAYOUT.add(3, 2, 8)
CARD_WINS = LAYOUT.add(5, 4, 4)
CARD_LEAVES = LAYOUT.add(3, 7, 11)
CARD_LEAVES_NEXT = LAYOUT.add(3, 7, 8)
CARD_AND_QUEEN = LAYOUT.add(7, 6, 2)
CARD_AND_PASSED = LAYOUT.add(4, 4, 3)

# What the play so far hints at, and what a card leaves to block with.
SUIT_STORY = LAYOUT.add(4, 8, 4)
QUEEN_SUSPECTS = LAYOUT.add(2, 8, 4)
CARD_LEAVES_HIGH = LAYOUT.add(3, 6, 6)
CARD_AND_SUSPECTS = LAYOUT.add(3, 4, 4)
CARD_AND_GIVER = LAYOUT.add(3, 4, 3)

# The match, when there is one.
MATCH_LEAD = LAYOUT.add(2, 11, 8)
MATCH_WINNER = LAYOUT.add(2, 6, 8)
MATCH_SEAT = LAYOUT.add(3, 6, 8)

# What each other seat is likely to hold, and to be playing for.
SUIT_DOUBTS = LAYOUT.add(4, 8, 4)
SEAT_FORM = LAYOUT.add(6, 4, 6)
RECEIVED = LAYOUT.add(4, 4, 3)
CARD_AND_SEAT = LAYOUT.add(36, 4, 4)
CARD_AND_SHOOTER = LAYOUT.add(7, 4, 4)
