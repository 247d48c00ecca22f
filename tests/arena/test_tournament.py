import psutil
import pytest

from hearts import InvalidInputError, Rules, bots
from hearts.arena import play
from tests.arena.engines import engine


def outcome(result):
    return [(each.number, each.lead, each.hands, each.wins) for each in result.rounds]


def test_the_margin_is_positive_for_the_better_side_and_flips_with_the_sides():
    result = play("hard", "easy", deals=25, jobs=1)
    assert result.margin > result.ci95 > 0
    assert play("easy", "hard", deals=25, jobs=1).margin == -result.margin
    assert play("hard", "easy", deals=25, jobs=1, seed=1).margin != result.margin


def test_equal_players_cancel_exactly():
    result = play("easy", "easy", deals=4, matches=2, target=30, jobs=1)
    assert (result.margin, result.ci95, result.deals, result.win_share) == (0, 0, 4, 0.5)


def test_the_number_of_jobs_changes_nothing():
    one, three = (play("easy", "medium", deals=9, matches=2, target=20, jobs=jobs) for jobs in (1, 3))
    assert outcome(one) == outcome(three)


def test_a_factory_sees_totals_only_in_matches_and_the_rules_in_force():
    views = []

    class Watcher(type(bots.create("medium"))):
        def choose(self, view):
            views.append(view)
            return super().choose(view)

    rules, steps = Rules(moon_subtracts=True), []
    play(Watcher, "easy", deals=4, jobs=1, rules=rules, progress=lambda *step: steps.append(step))
    assert {(view.totals, view.rules) for view in views} == {(None, rules)}
    assert {view.passing for view in views} == {"left", "right", "across", "keep"}
    assert steps == [(1, 4), (2, 4), (3, 4), (4, 4)]
    assert play(Watcher, "easy", matches=1, target=40, jobs=1).matches == 1
    assert (views[-1].target, sum(views[-1].totals) > 0) == (40, True)


def test_an_outside_engine_plays_just_as_its_level_does():
    outside, inside = (play("easy", medium, deals=4, jobs=1) for medium in (engine("none"), "medium"))
    assert outcome(outside) == outcome(inside)


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("crash", "exited with status 1 instead of answering. It last wrote 'out of acorns'."),
        ("illegal", "A pass is exactly three different cards."),
        ("chatter", "answered 'thinking...'. The line isn't JSON"),
        ("refuse", "too hard"),
    ],
)
def test_a_failing_engine_stops_the_contest_with_the_results_so_far(fault, cause):
    result = play("easy", engine(fault), deals=4, jobs=1)
    assert result.deals == 1
    assert result.stopped.message.startswith("In deal 2, B (cmd:")
    assert cause in result.stopped.message
    assert result.stopped.view["passing"] == "right"


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_stalled_engine_is_timed_out_and_ended(tmp_path, jobs):
    result = play(engine("stall", tmp_path / "pid"), "easy", deals=3, jobs=jobs, timeout=3)
    assert (result.deals, result.stopped.message[-26:]) == (1, "gave no answer within 3 s.")
    assert not psutil.pid_exists(int((tmp_path / "pid").read_text()))


def test_keep_going_drops_the_deal_and_restarts_the_engine():
    result = play("easy", engine("crash"), deals=7, jobs=1, keep_going=True)
    assert [each.number for each in result.rounds] == [1, 3, 4, 5, 7]
    assert (result.to_json()["dropped"], result.stopped) == (2, None)


def test_keep_going_gives_up_on_an_engine_that_never_works():
    def no_cards(seed):
        return type("Mute", (), {"choose": lambda self, view: []})()

    result = play("easy", no_cards, deals=500, jobs=1, keep_going=True)
    assert (result.margin, len(result.dropped)) == (None, 9)
    assert "made an illegal move, no cards" in result.stopped.message


def test_an_interruption_keeps_the_results_so_far():
    def interrupt(done, total):
        if done == 2:
            raise KeyboardInterrupt

    result = play("easy", "easy", deals=50, jobs=1, progress=interrupt)
    assert (result.deals, result.stopped.message) == (2, "Interrupted.")


@pytest.mark.parametrize(
    ("b", "options", "cause"),
    [
        ("genius", {}, "not a level"),
        ("cmd:", {}, "Give a command"),
        ("cmd:no-such-engine", {}, "Can't run 'no-such-engine'"),
        ("easy", {"deals": 0}, "at least one deal"),
        ("easy", {"jobs": 0}, "at least 1"),
        ("easy", {"timeout": float("nan")}, "time-out"),
        ("easy", {"target": 0}, "A target"),
    ],
)
def test_bad_terms_are_refused(b, options, cause):
    with pytest.raises(InvalidInputError, match=cause):
        play("easy", b, **{"deals": 1} | options)
