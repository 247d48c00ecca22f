"""The play that fills a release's sample still runs, and leaves what it says it does."""

import pytest

from tools.release_samples.scenario import play_every_mode


@pytest.mark.slow
def test_a_sample_has_every_kind_of_data_and_answers_alike_after_a_restart(sqlite_world):
    sample = play_every_mode(sqlite_world)
    stored = sqlite_world.everything_stored()
    games = {game.id: game for game in stored["games"]}
    in_play, resigned = games[sample["unfinished"]["rated solo"]], games[sample["finished"]["resigned"]]
    assert (in_play.rated, in_play.resigned, len(in_play.sheet)) == (True, False, 1)
    assert (resigned.rated, resigned.resigned, resigned.status) == (True, True, "over")
    assert any(seat.last_hand for seat in stored["seats"]), "a former player"
    assert any(game.origin for game in games.values()), "an imported game"

    sqlite_world.restart()
    for profile in (sample, sample["former"], sample["imported"]):
        player = sqlite_world.player(profile["cookies"])
        for path, answer in profile["answers"].items():
            assert player.get(path) == answer, path
