"""Each cause for which a file is refused. `HandFileError` fills in the blanks."""

# A sentence is kept on one line, so that it can be searched for.
# ruff: noqa: E501
# fmt: off

from hearts.i18n import msg

TOO_LARGE = msg("The file is too large: a hand takes at most {limit} bytes.")
TOO_LONG = msg("The file is too long: it holds one hand, in at most {limit} lines.")
NOT_TEXT = msg("The file isn't text, or is cut short. Save it as UTF-8.")
# Translators: A hand file is English in every language. Keep the examples as they are, and also Trick, Deal,
# Pass, Received, Passing, Rules, Seat, left, right, across and keep where they name a line or its value.
# {key} and {passing} hold such words, {text} is quoted from the file, and {cause} is a whole sentence.
NO_HAND = msg("The file holds no hand: it needs your cards and the tricks, such as 'Trick 1: 2C TC QC AS'.")
PBN = msg("PBN files aren't read. Write the hand as 'Deal South: …' and 'Trick 1: …' lines.")
REPEATED = msg("{key} was already given on line {line}.")
NO_LINE = msg("The file has no '{key}' line.")
NOT_A_NUMBER = msg("{text} is not a whole number.")
WHOSE_TOTALS = msg("It isn't clear whose totals these are. Put a name before each.")

NOT_A_CARD = msg("{text} is not a card. Write a rank and a suit: 2C, 10♦, SQ.")
WHICH_CARDS = msg("It isn't clear which words are the {size} cards. Put a colon before them.")
PASS_SIZE = msg("A pass is exactly three different cards.")
WRONG_SIZE = msg("{key} needs {size} cards, not {count}.")
LISTED_TWICE = msg("The {card} is on this line twice.")
DEALT_TWICE = msg("The {card} is dealt twice: it is already on line {line}.")
PLAYED_TWICE = msg("The {card} is played twice, here and on line {line}. Never played: {cards}.")
PLAYED_BEFORE = msg("The {card} is played twice, here and on line {line}.")
CARDS_UNREAD = msg("These cards weren't understood. Write the last trick as 'Trick 5: QS 3S', and put # before a remark.")

TRICK_NUMBER = msg("A file holds one hand, whose tricks are numbered from 1 to 13.")
TRICK_UNREAD = msg("Trick {number} is missing: this line isn't its number and four cards.")
NO_TRICK = msg("The file has no 'Trick {number}' line.")
UNFINISHED = msg("The file has no 'Trick {number}' line. Only a finished hand can be reviewed.")
SEAT_ORDER = msg("The tricks seem to be in seat order. Write each in the order played, from the leader's card.")
WRONG_LEAD = msg("The leader can't play the {card}. The 2♣ leads the first trick.")
# Translators: {name} is a seat's label, which may be the one for "You".
WRONG_PLAYER = msg("The {card} falls on the turn of {name}, who isn't named with it.")
NOT_HELD = msg("{name} can't play the {card}: by line {line}, another seat holds it.")
YOU_NOT_HELD = msg("You can't play the {card}: by line {line}, another seat holds it.")
NOT_AMONG = msg("The {card} falls on the turn of {name}, but isn't among that seat's cards.")
ILLEGAL = msg("{name} can't play the {card}. {cause} Legal: {cards}.")
YOU_ILLEGAL = msg("You can't play the {card}. {cause} Legal: {cards}.")

KEEP_HAND = msg("This is a keep hand, so nobody passes.")
NO_PASSING = msg("Under no_passing, the passing is keep, not {passing}.")
NOT_DEALT = msg("The {card} can't be passed: it isn't dealt on line {line}.")
PASSES_MISFIT = msg("These cards don't fit the passes, and the cards that the tricks give this seat.")
WHICH_WAY = msg("The file has no 'Passing' line, and its cards don't show which way they went. Add 'Passing: left', right, across or keep.")
ONLY_TRICKS = msg("The tricks alone don't tell which seat was yours or what you passed. Add the 13 cards that you were dealt, as 'Deal: 2C 7C …'.")
WHICH_LEADER = msg("Nothing tells which seat led the 2♣. Add the 13 cards that you were dealt, as 'Deal: 2C 7C …'.")
UNKNOWN_PASS = msg("The file doesn't tell both what seat {seat} passed and what it received. Give its 13 cards as they were dealt, before the pass, or its Pass and Received lines.")
NO_CARDS = msg("The file doesn't give this seat's cards. Add the 13 that it was dealt, as 'Deal: 2C 7C …'.")
OPEN_PASS = msg("An unfinished hand needs both what this seat passed and what it received. Add its Pass and Received lines.")
UNREVIEWABLE = msg("{name} can't be reviewed: the file doesn't tell both what that seat passed and what it received.")

LONG_NAME = msg("A name has at most {limit} characters.")
NO_SUCH_SEAT = msg("A seat is a number, a compass point or one player's name, not {text}.")
SEAT_NUMBER = msg("A line takes a seat from 0 to 3, or every line one from 1 to 4.")
MIXED_SEATS = msg("Some seats are numbers and some are compass points, which could pair up in several ways.")
UNNUMBERED = msg("The other lines don't number the seats, so give this one by name or compass point.")

WHOSE_HAND = msg("The file doesn't say whose hand it is.")
MAYBE_SEAT = msg("{text} wasn't understood, and could say whose hand it is.")
MAYBE_RULE = msg("{text} wasn't understood, and could name a house rule.")
MAYBE_EITHER = msg("{text} wasn't understood, and could say whose hand it is or name a house rule.")
NAMES_A_RULE = msg("{text} doesn't start with Rules, but names a house rule.")
BOTH = msg("{first} {second}")
ADD_SEAT = msg("{cause} Add a 'Seat:' line with one of {seats}.")
ADD_RULES = msg("{cause} Add a line such as 'Rules: jack_of_diamonds' or 'Rules: standard'.")
ADD_TO_RULES = msg("{cause} Put the rule on a Rules line, or # before a remark.")

SECOND_GAME = msg("This is a second OpenSpiel game, and a file holds only one.")
FIRST_ACTION = msg("OpenSpiel's first action is the pass direction, 0 to 3, not {number}.")
ACTION_COUNT = msg("A finished OpenSpiel game that starts with {number} has {size} actions, not {count}.")
ACTION_RANGE = msg("OpenSpiel's cards are 0 to 51, not {number}.")
ILLEGAL_ACTION = msg("Action {number} breaks OpenSpiel's default rules. {cause}")
