import io
import json

import pytest

from hearts import bots
from hearts.arena.protocol import answers
from tests.bots.views import passer

VIEW = passer("").to_json()


def line(**changes):
    return json.dumps(VIEW | changes).encode()


def replies(data):
    return [json.loads(answer) for answer in answers(bots.create("easy", 1), io.BytesIO(data))]


BAD_LINES = {
    "blank": (b"", "isn't JSON"),
    "cut short": (line()[:-5], "isn't JSON"),
    "not UTF-8": (b'{"seat": "\xff"}', "isn't UTF-8"),
    "huge": (b"x" * 3_500_000, "longer than"),
    "deep": (b"[" * 200_000, "nested too deeply"),
    "deep in a field": (line(hand="@").replace(b'"@"', b"[" * 900 + b"]" * 900), ""),
    "long number": (b"9" * 5000, "too long"),
    "not an object": (b"[]", "isn't a JSON object"),
    "half a character": (line(hand=["\ud800"]), "not a card"),
    "not a number": (line(seat=float("nan")), "A seat is"),
    "a list for the pass": (line(passing=[]), "Passing is"),
    "too few cards": (line(hand=["2C"]), "not 13"),
    "nothing to choose": (line(hand=VIEW["hand"][3:], passed=VIEW["hand"][:3]), "turn to play"),
}


@pytest.mark.parametrize("name", BAD_LINES)
def test_a_bad_line_gets_one_error_and_changes_no_later_answer(name):
    bad, cause = BAD_LINES[name]
    first, error, last = replies(b"\n".join([line(), bad, line()]))
    assert cause in error["error"]
    assert first == last
    assert len(last["cards"]) == 3


def test_a_byte_order_mark_crlf_and_extra_fields_are_fine():
    assert replies(b"\xef\xbb\xbf" + line(mood="sunny") + b"\r\n") == replies(line())
