"""A match saves and resumes whole, and released match files keep opening."""

import json
from pathlib import Path

import pytest

import siegekit
from siegekit import SaveError
from siegekit.hosting import Match
from tests.hosting.helpers import at_rivals_window, everything, people, send

RELEASED = Path(__file__).parent.parent / "released/matches"


def assert_resumes(match, path):
    match.save(path)
    loaded = Match.load(path, [None] * match.spec.num_players)
    for _ in range(4):
        assert (everything(loaded), loaded.waiting_for) == (everything(match), match.waiting_for)
        send(match), send(loaded)


def test_waiting_choices_passes_and_resignations_are_kept(tmp_path):
    match = people("skirmish", players=4)
    match.submit(2, match.message(2)["moves"][-1]["text"])
    match.keep_passing(1)
    match.resign(3)
    assert_resumes(match, tmp_path / "match.json")


def test_a_window_stays_hidden_after_loading(tmp_path):
    match = people("conquest", players=3)
    at_rivals_window(match)
    assert_resumes(match, tmp_path / "match.json")


def test_a_match_that_was_resigned_stays_over(tmp_path):
    match = people("stellarsiege")
    match.resign(1)
    match.save(tmp_path / "match.json")
    assert everything(Match.load(tmp_path / "match.json", [None, None])) == everything(match)


def test_the_released_file_with_a_waiting_choice_opens_whole():
    match = Match.load(RELEASED / "skirmish-format-1.json", [None] * 4)
    assert (match.names, match.waiting_for) == (("North", "Zoë", "007", "<West>"), (0, 1))
    assert match.message(2)["chosen"]["text"] == "commit phantom-armada"
    assert match.message(1)["passing"] and match.message(None)["resigned"] == [3]
    while match.waiting_for:
        match.time_out(match.waiting_for[0])
    assert 3 not in match.outcome.winners


def test_the_released_file_at_a_window_opens_whole():
    match = Match.load(RELEASED / "conquest-format-1.json", [None] * 3)
    (seat,) = match.waiting_for
    assert match.message(seat)["at_window"] and match.message(None)["deciding"] == []
    assert match.message(None)["event_count"] < match.message(seat)["event_count"]
    match.time_out(seat)


@pytest.mark.parametrize(
    ("key", "value", "words"),
    [
        ("format", 2, "Upgrade siegekit"),
        ("format", "1", "version number"),
        ("seats", [], "list of 4 seats"),
        ("save", None, "not a siegekit save"),
        ("extra", 1, "unknown key 'extra'"),
        ("onlooker_behind", 99, "onlooker_behind should be"),
        ("name", 7, r"seats\[0\].name"),
        ("resigned", "no", "true or false"),
        ("chosen", "deploy 3", "face-down choice"),
        ("passing", True, "passing should be"),
        ("behind", -1, "behind should be"),
    ],
)
def test_a_damaged_file_is_refused_with_the_place(key, value, words, tmp_path):
    data = json.loads((RELEASED / "skirmish-format-1.json").read_bytes())
    (data["seats"][0] if key in data["seats"][0] else data)[key] = value
    (tmp_path / "match.json").write_text(json.dumps(data))
    with pytest.raises(SaveError, match=words):
        Match.load(tmp_path / "match.json", [None] * 4)


def test_saves_and_match_files_point_to_each_others_reader(tmp_path):
    siegekit.save(siegekit.new_game("stellarsiege"), tmp_path / "save.json")
    with pytest.raises(SaveError, match=r"use siegekit\.load"):
        Match.load(tmp_path / "save.json", [None, None])
    with pytest.raises(SaveError, match=r"Match\.load"):
        siegekit.load(RELEASED / "skirmish-format-1.json")
    with pytest.raises(SaveError, match="Cannot read"):
        Match.load(tmp_path / "none.json", [None, None])
