"""The coach speaks each asker's language. Its German here is the English in capitals."""

import re
import threading
from gettext import NullTranslations
from types import SimpleNamespace

import pytest

from hearts import coach
from hearts.bots.master import Option
from hearts.coach import Choice, Fact
from hearts.coach.hints import Answer
from hearts.i18n import Language, catalogues
from hearts.puzzles import library
from hearts.rules.cards import parse_cards
from hearts.web import languages
from tests.coach.sample import SAMPLE
from tests.support.reviews import stored_review
from tools.harness.player import at_once
from tools.harness.puzzles import right

CARDS = parse_cards(["2C", "3C", "4C"])
OPTION = Option(CARDS, 2.5, 0.0, 0.0)
FIGURE = Fact("average", score=-2.5)
VOID = Fact("void_heart", seat=1, suit=0, rival=CARDS[:1]), Fact("duck", cards=CARDS)
CHOICE = Choice(None, OPTION, (OPTION,), VOID, figures=(FIGURE,))


class Capitals(NullTranslations):
    def gettext(self, message):
        return re.sub(r"(\{\w+})|\w", lambda found: found[1] or found[0].upper(), message)

    def ngettext(self, one, other, number):
        return self.gettext(one if number == 1 else other)

    def pgettext(self, context, message):
        return self.gettext(message)


@pytest.fixture
def readers(sqlite_world, monkeypatch):
    """One player, in English and in German."""
    real, german = catalogues.language, Language("de", Capitals())
    monkeypatch.setattr(catalogues, "language", lambda code: german if code == "de" else real(code))
    languages._best.cache_clear()
    sqlite_world.services.workers.await_kernels = lambda level: None
    first = sqlite_world.player()
    first.get("/api/me")
    second = sqlite_world.player(first.cookies)
    second.http.headers["accept-language"] = "de"
    yield first, second
    languages._best.cache_clear()


def imported(player):
    """The address of a hand whose file names nobody."""
    text = re.sub(r"Name .*\n", "", SAMPLE.read_text(encoding="utf-8"))
    return f"/api/hands/{player.http.post('/api/hands', content=text).json()['token']}"


def test_a_stored_review_reads_in_whichever_language_opens_it(sqlite_world, readers, monkeypatch):
    english, german = readers
    summary = [Fact("slips", count=count).to_json() for count in (1, 2)]
    stored = stored_review(choices=[CHOICE.to_stored()], summary=summary)
    monkeypatch.setattr(coach, "review_hand", lambda *_, **__: SimpleNamespace(to_stored=lambda: stored))
    path = imported(german)
    first = german.get(f"{path}/review")
    monkeypatch.delattr(coach, "review_hand")

    assert first["summary"] == "THERE WAS 1 SMALL SLIP. THERE WERE 2 SMALL SLIPS."
    assert first["choices"][0]["reason"] == (
        "SEAT 1 HAS NO CLUBS, AND COULD THROW A HEART ON THE 2♣. DUCK WITH THE 2♣, 3♣ und 4♣."
    )
    assert first["choices"][0]["facts"][1]["term"] == "DUCK"
    assert english.get(f"{path}/review")["choices"][0]["reason"] == (
        "Seat 1 has no clubs, and could throw a heart on the 2♣. Duck with the 2♣, 3♣ and 4♣."
    )
    assert german.get(f"{path}/review") == first
    assert not re.search("SEAT 1|HAS NO", str(sqlite_world.everything_stored()))


@pytest.mark.parametrize("question", ["hint", "why"])
def test_askers_who_share_a_job_are_each_answered_in_their_language(
    sqlite_world, readers, monkeypatch, question
):
    queue, both_asked, jobs = sqlite_world.services.workers.hints, threading.Event(), []
    submit = queue.submit

    def counted(job):
        jobs.append(submit(job))
        if len(jobs) == 2:
            both_asked.set()
        return jobs[-1]

    def slowly(result):
        return lambda *_: both_asked.wait(60) and result

    monkeypatch.setattr(queue, "submit", counted)
    monkeypatch.setattr("hearts.features.play.hints.ask", slowly(Answer(CHOICE)))
    state = readers[0].create()
    path, cards = f"/api/games/{state['id']}/{question}", state["legal"][:3]
    answers = at_once(*(lambda each=each: each.get(path, cards=cards) for each in readers))

    assert jobs[0] is jobs[1]
    english, german = (each.get("choice", each)["details"] for each in answers)
    assert "this hand: −2.5." in english
    assert "THIS HAND: −2,5." in german


def test_a_puzzles_reason_and_its_why_are_in_the_solvers_language(readers, monkeypatch):
    monkeypatch.setattr("hearts.features.puzzles.solving.ask", lambda *_: Answer(CHOICE))
    path = f"/api/puzzles/{library.of_theme('duck')[0].key}"
    cards = right(readers[0].get(path))
    english, german = (each.post(f"{path}/answer", cards=cards)["choice"]["headline"] for each in readers)
    assert german == english.upper().replace(" AND ", " und ") != english
    assert readers[1].get(f"{path}/why", cards=cards)["answer"] == "NOTHING IS BETTER THAN THAT."


def test_an_import_is_refused_and_its_seats_named_in_the_readers_language_but_saved_in_english(readers):
    english, german = readers
    twice = SAMPLE.read_text(encoding="utf-8") + "Trick 1: 2C 3C 4C 5C\n"
    said, shouted = (each.http.post("/api/hands", content=twice).json()["detail"] for each in readers)
    assert re.fullmatch(r"Line \d+: Trick 1 was already given on line \d+\.", said)
    assert shouted == said.upper().replace("TRICK", "Trick")

    path = imported(german)
    assert (english.get(path)["names"][2], german.get(path)["names"][2]) == ("Seat 2", "SEAT 2")
    assert "Name 2: Seat 2" in german.http.get(f"{path}/export").text
