"""Positions typed by hand."""

import pytest

import siegekit
from siegekit.conquest import prompts
from tests.playing import names, offered, prompt, seen

TYPED = {
    "game": "conquest",
    "seat": 0,
    "round": 3,
    "groups": {
        "0": {
            "race": "Cinder Choir",
            "aliens": ["a1", "a1", {"ally": "Star Wyrm", "space": "a2"}],
            "hand": ["Heat Ray"],
            "space_stuff": ["Star Wyrm"],
            "spent": ["Command 5", "Command 6"],
            "card_terror": 1,
        }
    },
    "spaces": {"a1": {"location": "Farm Town", "marker": 0}, "a2": {"counters": ["Infantry"]}},
    "events_in_play": [{"card": "Radar Net", "on": 0, "played_by": 1}],
}


def test_a_typed_position_is_the_start_of_its_round():
    game = siegekit.from_position(TYPED, seed=1)
    view = game.view(0)
    assert (view.round, view.terror, view.pools[0], names(view.hand)) == (
        3,
        (2, 0),
        (None, None),
        ["Heat Ray"],
    )
    assert offered(game) == {"command 2", "command 3", "command 4", "command d6"}
    assert (view.hand_sizes[1], len(view.aliens[1])) == (view.intelligence[1], 4)
    assert names(view.spaces["a2"].counters) == ["Infantry"]


def test_what_is_left_out_of_a_first_round_is_as_at_set_up():
    position = {
        "game": "conquest",
        "options": {"mode": "cooperative"},
        "groups": {"1": {"race": "Brannock Tinkers"}},
    }
    view = seen(siegekit.from_position(position, seed=2))
    assert (sum(len(space.counters) for space in view.spaces.values()), len(view.ready_stuff[1])) == (4, 1)


def test_a_cooperative_round_can_start_with_its_action_points_rolled():
    position = {"game": "conquest", "options": {"mode": "cooperative"}, "stage": "action", "first_player": 1}
    game = siegekit.from_position({**position, "groups": {"0": {"actions": 5}, "1": {"actions": 2}}}, seed=1)
    assert (prompt(game), seen(game).actions) == (prompts.Act(1, 1), (5, 2))
    game.step("buy-menace")
    assert seen(game).to_position() is None


def test_every_fault_is_listed():
    wrong = {
        "groups": {
            "0": {"race": "Zith Swarm", "aliens": ["q1"], "card_terror": 8},
            "1": {"race": "Zith Swarm"},
            "2": {},
        },
        "spaces": {"a0": {"location": "Farm Town"}, "a1": {"location": "Open Prairie", "marker": 1}},
        "events_in_play": [{"card": "Heat Ray", "on": 0}],
    }
    with pytest.raises(siegekit.SaveError) as error:
        siegekit.from_position({"game": "conquest", **wrong})
    for fault in (
        "no group 2",
        "both Zith",
        "no space 'q1'",
        "landing site",
        "no marker",
        "not remain",
        "won already",
    ):
        assert fault in " ".join(str(error.value).split())


def test_spaces_are_read_in_any_letter_case():
    def table(space, *others):
        spaces = {name: {"location": "Farm Town"} for name in (space, *others)}
        groups = {0: {"aliens": [space, {"space": space}]}}
        return siegekit.from_position({"game": "conquest", "groups": groups, "spaces": spaces}, seed=1)

    assert table(" A1").referee_view() == table("a1").referee_view()
    with pytest.raises(siegekit.SaveError, match="a1 is given twice"):
        table("a1", "A1")
