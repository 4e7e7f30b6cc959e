"""A base's occupant is an Alien Force in its region."""

import pytest

from siegekit import earthsiege
from tests.earthsiege.table import at, base, human_attack, play, table
from tests.playing import extended, happened, offered, seen


def occupants(game):
    return [each.occupant for each in seen(game).alien_bases]


def conflict(letters, *bases):
    game = table("human", "grassroots", board={"europe": f"R{letters}"}, bases=bases, fields={"threat": 3})
    play(game, "play grassroots threat-action")
    return game


@pytest.mark.rule("ES-35")
def test_conflict_reaches_the_occupant_of_a_detected_base_only():
    assert "threat conflict europe" not in offered(conflict("", base("europe", "t")))
    game = conflict("", base("europe", "l", None, 1))
    play(game, "threat conflict europe")
    assert (occupants(game), at(game, "europe"), seen(game).salvage) == ([None], "", ())


@pytest.mark.rule("ES-35")
def test_conflict_takes_troops_first_wherever_they_stand():
    game = conflict("l", base("europe", "t", None, 1))
    play(game, "threat conflict europe")
    assert (occupants(game), at(game, "europe")) == ([None], "l")
    game = conflict("tl", base("europe", "t", None, 1), base("europe", "l", None, 1))
    play(game, "threat conflict europe")
    assert offered(game) == {"choose alien-troop", "base 1"}


@pytest.mark.rule("ES-28", "ES-45")
def test_a_base_that_conflict_empties_falls_to_a_human_force_for_two_tiles():
    game = conflict("T", base("europe", "t", None, 1))
    play(game, "threat conflict europe", "draw-salvage")
    assert (occupants(game), len(seen(game).salvage)) == ([], 2)


@pytest.mark.rule("ES-60")
@pytest.mark.parametrize("detection", [0, 1])
def test_the_human_bot_marches_on_an_occupant(detection):
    bases = [base("europe", "t", "deep-mine", detection)]
    game = table(mode="solo", side="alien", board={"africa": "EE"}, bases=bases, bot_deck="forward-base")
    play(game, "play brood-chamber spawn")
    assert [event.destination.name for event in happened(game, earthsiege.ForceMoved)] == ["Europe"] * 2


def test_extraction_reaches_an_occupant():
    game = human_attack("asia", enemy_hand="nefarious-plans", board={"asia": "Tt"}, bases=[base("asia", "l")])
    play(game, "instant nefarious-plans extraction")
    assert (occupants(game), at(game, "orbit")) == ([None], "l")


@pytest.mark.rule("ES-26")
def test_an_occupant_may_make_up_a_shortage():
    game = table(board={"orbit": "t" * 9}, bases=[base("asia", "t")])
    play(game, "play brood-chamber spawn", "base 1")
    assert (occupants(game), at(game, "orbit"), at(game, "asia")) == ([None], "t" * 10, "")


def test_a_region_named_like_a_piece_has_a_move_text_of_its_own():
    content = extended(earthsiege, regions=[{"name": "Leader", "terrain": "moon", "position": [7, 7]}])
    texts = [str(move) for move in earthsiege.new_game(content=content).spec.moves]
    assert len(set(texts)) == len(texts)
    assert {"choose leader", "choose region leader"} <= set(texts)
