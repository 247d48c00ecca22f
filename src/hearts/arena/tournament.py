"""A whole contest: checking its terms, and gathering its rounds."""

from collections.abc import Callable
from contextlib import closing
from itertools import chain

from hearts.arena.duel import Terms
from hearts.arena.duplicates import Playings
from hearts.arena.results import Failure, Result, Round
from hearts.arena.sides import Entrant, name_of, prepare
from hearts.arena.workers import play_rounds
from hearts.cpus import pool_size
from hearts.rules import HeartsError, InvalidInputError, Rules
from hearts.rules.options import STANDARD
from hearts.rules.view import check_target

_LONGEST_TIMEOUT = 86_400
_MOST_FAILURES_IN_A_ROW = 10


def play(
    a: Entrant,
    b: Entrant,
    *,
    deals: int = 0,
    matches: int = 0,
    seed: int = 0,
    jobs: int | None = None,
    rules: Rules = STANDARD,
    target: int = 100,
    timeout: float = 30.0,
    keep_going: bool = False,
    progress: Callable[[int, int], None] | None = None,
    on_round: Callable[[Round, Playings], None] | None = None,
) -> Result:
    """Two of `a` against two of `b`, seated alternately, with every deal played twice and the sides swapped.

    An entrant is a level, `cmd:COMMAND`, a bot, its class, or a function from a seed to a bot. It must be
    picklable unless `jobs` is 1. An engine that fails, or Ctrl-C, ends the contest with the results so far
    and `Result.stopped` set. With `keep_going`, the round is dropped instead and the engine started afresh.
    `on_round` is given each round and its hands, in order, and can end the contest with a `HeartsError`.
    """
    names = name_of(a), name_of(b)
    total = deals + matches
    if min(deals, matches) < 0 or total == 0:
        raise InvalidInputError("Ask for at least one deal or one match.")
    if jobs is not None and jobs < 1:
        raise InvalidInputError("The number of jobs is at least 1.")
    if not 0 < timeout <= _LONGEST_TIMEOUT:
        raise InvalidInputError(f"The time-out is more than 0 and at most {_LONGEST_TIMEOUT} seconds.")
    terms = Terms(a, b, seed, rules, check_target(target), timeout, on_round is not None)
    prepare(a)
    prepare(b)

    tasks = chain(((False, n + 1) for n in range(deals)), ((True, n + 1) for n in range(matches)))
    rounds: list[Round] = []
    dropped: list[Failure] = []
    stopped, in_a_row = None, 0
    try:
        with closing(play_rounds(terms, tasks, min(pool_size(jobs), total))) as outcomes:
            for done, outcome in enumerate(outcomes, 1):
                in_a_row = in_a_row + 1 if isinstance(outcome, Failure) else 0
                if not isinstance(outcome, Failure):
                    rounds.append(outcome[0])
                    if on_round and (stopped := _hand_over(on_round, *outcome)):
                        break
                elif keep_going and in_a_row < min(_MOST_FAILURES_IN_A_ROW, total):
                    dropped.append(outcome)
                else:
                    stopped = outcome
                    break
                if progress:
                    progress(done, total)
    except KeyboardInterrupt:
        stopped = Failure("Interrupted.", None)
    return Result(names, seed, tuple(rounds), tuple(dropped), stopped)


def _hand_over(on_round: Callable[[Round, Playings], None], played: Round, hands: Playings) -> Failure | None:
    try:
        on_round(played, hands)
    except HeartsError as error:
        return Failure(str(error), None)
    return None
