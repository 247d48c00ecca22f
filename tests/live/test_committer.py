import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from hearts.store import commit
from tools.harness.player import eventually


@pytest.fixture
def held_up(sqlite_world, monkeypatch):
    """Five players move while a first commit is held up. Gives the groups' sizes, and the answers."""
    players, groups, release = sqlite_world.players(6), [], threading.Event()
    states = [player.create() for player in players]
    write = commit.write

    def run(spoil=None):
        def watched_write(tx, changes, today):
            groups.append(len(changes))
            release.wait(30)
            if spoil is not None and any(each.after.id == states[spoil]["id"] for each in changes):
                raise ZeroDivisionError
            return write(tx, changes, today)

        monkeypatch.setattr(commit, "write", watched_write)
        with ThreadPoolExecutor(6) as pool:
            answers = [pool.submit(players[0].move, states[0])]
            eventually(lambda: groups)
            answers += [
                pool.submit(player.move, state) for player, state in zip(players[1:], states[1:], strict=True)
            ]
            eventually(lambda: len(sqlite_world.services.games._committer._waiting) == 5)
            assert not any(answer.done() for answer in answers)
            assert players[0].state(states[0]) == states[0], "nothing is shown before it is on disk"
            release.set()
        return groups, answers

    return run


def test_moves_that_wait_for_a_commit_share_the_next(held_up):
    groups, answers = held_up()
    assert (groups, [answer.result()["version"] for answer in answers]) == ([1, 5], [1] * 6)


def test_one_games_fault_fails_no_other_in_its_group(held_up):
    _, answers = held_up(spoil=3)
    assert [answer.exception() is None for answer in answers] == [True, True, True, False, True, True]
