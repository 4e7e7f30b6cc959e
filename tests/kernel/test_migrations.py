"""Saves of a game's first version, opened by its third."""

import json

import pytest

import siegekit
from siegekit import Rng, SaveError
from tests.versions import first, third


def played(rules, steps, log=True):
    game = rules.new_game(seed=3, log=log)
    game.rollout(Rng(0), steps)
    return game


def saved(rules, steps=4):
    data = json.loads(siegekit.dumps(played(rules, steps)))
    del data["checksum"]
    return data


def changed(**attributes):
    return type("Changed", (third.Rules,), {"__module__": third.__name__, **attributes})


@pytest.mark.parametrize("log", [True, False])
@pytest.mark.parametrize("steps", [0, 4, 6])
def test_an_old_save_becomes_the_game_that_todays_rules_would_have_played(steps, log):
    game = siegekit.loads(siegekit.dumps(played(first.Rules, steps, log)), game=third.Rules)
    assert siegekit.dumps(game) == siegekit.dumps(played(third.Rules, steps, log))
    assert game.can_undo == (log and steps > 0)


def test_text_that_only_looks_like_a_renamed_zone_or_enum_stays():
    game = siegekit.loads(json.dumps(saved(first.Rules, 6)), game=third.Rules)
    events = game.referee_view().events
    assert {(event.suit, event.note) for event in events} == {("ocean", "slot 0"), ("sky", "slot 0")}
    assert '"element":"ocean","note":"sea"' in siegekit.dumps(game)


def test_only_the_versions_after_the_saves_apply():
    data = saved(third.Rules)
    swaps = {"zone stake 0": "stake 1", "zone stake 1": "stake 0"}
    rules = changed(version=4, renames={3: {"zone deck": "nowhere"}, 4: swaps})
    zones = json.loads(siegekit.dumps(siegekit.loads(json.dumps(data), game=rules)))["position"]["table"][
        "zones"
    ]
    old = data["position"]["table"]["zones"]
    assert old["stake 0"] != old["stake 1"]
    assert zones == {**old, "stake 0": old["stake 1"], "stake 1": old["stake 0"]}


def test_a_line_for_a_namesake_is_passed_over():
    rules = changed(version=4, renames={4: {"class draw": "drew", "field drew.note": "remark"}})
    game = siegekit.loads(json.dumps(saved(third.Rules)), game=rules)
    assert game.referee_view().events == played(third.Rules, 4).referee_view().events


def test_migrate_comes_after_the_renames_and_may_mend_the_options():
    def migrate(cls, save):
        assert (save["rules"], save["options"].pop("gone")) == (1, True)
        save["position"]["table"]["fields"]["turns"] += 1
        return save

    data = {**saved(first.Rules), "options": {"gone": True}}
    game = siegekit.loads(json.dumps(data), game=changed(migrate=classmethod(migrate)))
    game.rollout(Rng(0))
    assert len(game.history) == 5


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("class picked", r"events.distinct\[0\] should be a known event, not 'picked'"),
        ("field state.tricks", "position.table.fields has the unknown key 'tricks'"),
        ("field decision.into", r"agenda\[0\] lacks the key 'to'"),
        ("enum suit.sea", r"fields.bids\[\d\]\[0\] should be a known element, not 'sea'"),
    ],
)
def test_a_forgotten_line_is_an_error_that_names_the_place(line, message):
    second = {old: new for old, new in third.Rules.renames[2].items() if old != line}
    with pytest.raises(SaveError, match=message):
        siegekit.loads(
            json.dumps(saved(first.Rules)), game=changed(renames={**third.Rules.renames, 2: second})
        )


def test_a_malformed_line_is_named():
    with pytest.raises(SaveError, match="renames hold 'field tricks'"):
        siegekit.loads(json.dumps(saved(first.Rules)), game=changed(renames={2: {"field tricks": "turns"}}))


def test_a_missing_zone_that_held_cards_is_refused():
    data = saved(third.Rules)
    del data["position"]["table"]["zones"]["deck"]
    with pytest.raises(SaveError, match="not conserved"):
        siegekit.loads(json.dumps(data), game=third.Rules)
