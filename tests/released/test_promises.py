"""Released programs keep working and released saves keep loading. See docs/contributing.md."""

import pytest

import siegekit
from siegekit import GAMES
from tests.presets import PRESETS
from tests.released import record


def test_no_public_name_has_gone():
    today = record.public_names()
    released = record.recorded("api.json")
    assert released.keys() <= today.keys()
    assert {
        name: gone for name, parts in released.items() if (gone := {*parts.split()} - {*today[name].split()})
    } == {}


@pytest.mark.parametrize("name", GAMES)
def test_stored_names_change_only_with_the_rules_version(name):
    assert record.stored_names(name) == record.recorded("stored_names.json")[record.rules_key(name)]


@pytest.mark.parametrize(("name", "options"), PRESETS)
def test_a_fingerprint_pins_its_seeded_games(name, options):
    assert record.digests(name, options).items() <= record.recorded("digests.json").items()


@pytest.mark.parametrize(
    ("file", "facts"), record.recorded("save_facts.json").items(), ids=lambda v: str(v)[:40]
)
def test_a_released_save_loads_whole_and_plays_on(file, facts):
    game = siegekit.load(record.HERE / "saves" / file)
    found = record.save_facts(game)
    assert facts["position"].items() <= found["position"].items()
    assert {**found, "position": None} == {**facts, "position": None}
    game.rollout(siegekit.Rng(0))
    assert not game.outcome.truncated
