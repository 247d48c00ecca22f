"""`hearts arena --save`."""

import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from hearts import InvalidInputError, arena, bots
from hearts.cli import app
from hearts.cli.hand_folder import HandFolder
from hearts.coach import read_hand
from tests.cli.test_engine_commands import run


def save(folder, *options):
    arguments = ["arena", "medium", "hard", "--jobs", 1, "--save", folder, *options]
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).stdout


def records_in(folder):
    return {file.name: read_hand(file.read_bytes()) for file in folder.iterdir()}


def a_less_b(record):
    scores, side = record.hand.scores, record.seat % 2
    return sum(scores[side::2]) - sum(scores[1 - side :: 2])


def test_the_files_are_the_hands_played_from_a_seat_of_a(tmp_path):
    result = json.loads(save(tmp_path / "new/hands", "--deals", 12, "--json"))
    records = records_in(tmp_path / "new/hands")
    assert len(records) == result["saved"] == 24
    assert -sum(map(a_less_b, records.values())) / 48 == result["margin"]
    for record in records.values():
        assert record.names[record.seat] == f"A{record.seat}"
    first = records["deal-0001-2.txt"]
    dealt = type(first.hand)(first.hand.deal).view(first.seat)
    assert list(first.hand.passes[first.seat]) == bots.create("medium").choose_pass(dealt)

    losses = [sum(a_less_b(records[f"deal-{n:04}-{half}.txt"]) for half in (1, 2)) for n in range(1, 13)]
    assert [each["lost"] for each in result["worst"]] == sorted(losses, reverse=True)[:5]
    for each in result["worst"]:
        record = records[Path(each["file"]).name]
        assert (record.seat, record.hand.scores[record.seat]) == (each["seat"], each["a_score"])
        assert each["a_score"] > each["b_score"]


def test_matches_are_saved_whole_even_when_one_playing_is_longer(tmp_path):
    options = ["--matches", 5, "--target", 30, "--rule", "exact_target", "--json"]
    result = json.loads(save(tmp_path, *options))
    records = records_in(tmp_path)
    assert sum(name.endswith("-1.txt") for name in records) == result["deals"] - sum(
        name.endswith("-2.txt") and name.replace("-2.txt", "-1.txt") not in records for name in records
    )
    assert len(records) < 2 * result["deals"]
    assert -sum(map(a_less_b, records.values())) / (2 * len(records)) == result["margin"]
    assert {record.hand.target for record in records.values()} == {30}


def test_earlier_hands_are_never_overwritten_and_other_files_are_left(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    assert "Saved 2 hands" in save(tmp_path, "--deals", 1)
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    with pytest.raises(InvalidInputError, match="already holds saved hands"):
        save(tmp_path, "--deals", 2, "--seed", 5)
    for place in (tmp_path / "notes.txt", tmp_path / "notes.txt/inside"):
        with pytest.raises(InvalidInputError, match="Can't save hands in"):
            save(place, "--deals", 1)
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


def test_a_file_that_appears_meanwhile_stops_the_contest_with_the_results_so_far(tmp_path):
    folder, theirs = HandFolder(tmp_path), tmp_path / "deal-0002-1.txt"
    theirs.write_text("theirs")
    result = arena.play("easy", "easy", deals=5, jobs=1, on_round=folder.add)
    assert (result.deals, theirs.read_text()) == (2, "theirs")
    assert result.stopped.message.startswith(f"Can't write {theirs}")


@pytest.mark.slow
def test_several_jobs_save_the_same_files_and_review_opens_the_worst(tmp_path):
    save(tmp_path / "one", "--deals", 4, "--matches", 1)
    options = ["--deals", 4, "--matches", 1, "--jobs", 2, "--save", tmp_path / "two"]
    report = run("arena", "medium", "hard", *options).stdout
    one, two = ({file.name: file.read_text() for file in (tmp_path / n).iterdir()} for n in ("one", "two"))
    assert one == two
    worst = report.split("explains:\n")[1].split("  ")[1]
    assert run("review", worst).stdout.startswith("A")
