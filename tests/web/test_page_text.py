"""What the pages put into their messages' blanks."""

from hearts.game.creation import TARGETS


def test_a_name_in_a_sentence_stays_text(sqlite_world):
    host, visitor = sqlite_world.players(2)
    game = host.create("friends", name='<i>"%(host)s')
    page = visitor.http.get(f"/games/{game['id']}").text
    assert "<bdi>&lt;i&gt;&#34;%(host)s</bdi> saved you a seat" in page
    assert 'content="&lt;i&gt;&#34;%(host)s saved you a seat"' in page


def test_the_help_gives_the_range_of_targets(sqlite_world):
    page = sqlite_world.player().http.get("/help").text
    assert f"Play to any total from {TARGETS[0]} to {TARGETS[-1]}." in page
