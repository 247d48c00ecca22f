"""The engine's side of the line protocol: a view in, one JSON answer out."""

import json
import sys
from collections.abc import Iterator
from contextlib import redirect_stdout
from typing import IO

from hearts.bots.custom import BotSource, Player, ask, make_bot, title_of
from hearts.rules import HeartsError, IllegalMoveError, InvalidInputError, View
from hearts.rules.errors import InvalidViewError

LINE_LIMIT = 1_000_000


def run_engine(bot: BotSource, seed: int | None = None) -> None:
    """Answer views on standard input until it ends. Whatever the bot prints goes to standard error."""
    output = sys.stdout
    with redirect_stdout(sys.stderr):
        for answer in answers(make_bot(bot, seed), sys.stdin.buffer):
            print(answer, file=output, flush=True)


def answers(bot: Player, stream: IO[bytes]) -> Iterator[str]:
    """One answer for each line, whatever the line holds."""
    for line in read_lines(stream):
        try:
            view = View.from_json(parse_line(line))
            if not view.must_pass and not view.must_play:
                raise InvalidViewError(f"It isn't seat {view.seat}'s turn to play.")
            yield json.dumps({"cards": ask(bot, view)})
        except IllegalMoveError as error:
            yield json.dumps({"error": f"{title_of(bot)} {error}"})
        except HeartsError as error:
            yield json.dumps({"error": str(error)})
        except RecursionError:
            yield json.dumps({"error": "The line is nested too deeply to be a view."})


def read_lines(stream: IO[bytes]) -> Iterator[bytes]:
    """Each line as it arrives. One over the limit is cut short, so that it can't fill the memory."""
    while line := stream.readline(LINE_LIMIT + 1):
        yield line
        while line and not line.endswith(b"\n"):
            line = stream.readline(LINE_LIMIT)


def parse_line(line: bytes) -> dict[str, object]:
    if len(line) > LINE_LIMIT:
        raise InvalidInputError(f"The line is longer than {LINE_LIMIT:,} bytes.")
    try:
        data = json.loads(line.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise InvalidInputError("The line isn't UTF-8 text.") from None
    except json.JSONDecodeError as error:
        raise InvalidInputError(f"The line isn't JSON: {error.msg} (column {error.pos + 1}).") from None
    except ValueError:
        raise InvalidInputError("The line holds a number that is too long.") from None
    except RecursionError:
        raise InvalidInputError("The line is nested too deeply.") from None
    if not isinstance(data, dict):
        raise InvalidInputError("The line isn't a JSON object.")
    return data
