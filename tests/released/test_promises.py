"""Released programs keep working and released saves keep loading. See docs/contributing.md."""

import json
import lzma

import pytest

import siegekit
from siegekit import GAMES
from tests.presets import PRESETS
from tests.released import record, surface

API = record.recorded("api.json")
MODULES = sorted({name.rpartition(".")[0] for name in API})


@pytest.fixture(params=MODULES)
def module(request):
    if request.param in surface.NEEDS_AN_EXTRA:
        pytest.importorskip(request.param, exc_type=ImportError)
    return request.param


def test_no_public_name_has_gone(module):
    today = surface.public_names(module)
    released = {name: parts for name, parts in API.items() if name.rpartition(".")[0] == module}
    assert released.keys() <= today.keys()
    assert {
        name: gone for name, parts in released.items() if (gone := {*parts.split()} - {*today[name].split()})
    } == {}


def takes_every_call(old, new):
    """Whether each call that fits the signature `old` fits `new`."""
    old, new = ({word.strip("*="): word for word in words.split()} for words in (old, new))
    positional = [name for name, word in old.items() if word[0] != "*"]
    return (
        old.keys() <= new.keys()
        and [name for name, word in new.items() if word[0] != "*"][: len(positional)] == positional
        and all(word[-1] == "=" or old.get(name, "=")[-1] != "=" for name, word in new.items())
    )


@pytest.mark.parametrize(
    ("new", "fits"),
    [
        ("a b= *c", True),
        ("a= b= d= *c *e=", True),
        ("a b= c=", True),
        ("b= a= *c", False),
        ("a b *c", False),
        ("a *b= *c", False),
        ("a b=", False),
        ("a b= *c *d", False),
    ],
)
def test_signatures_are_compared_by_the_calls_that_they_take(new, fits):
    assert takes_every_call("a b= *c", new) is fits


def test_every_released_call_still_fits(module):
    released = record.recorded("signatures.json")
    assert {
        name: (released[name], today)
        for name, today in surface.signatures(module).items()
        if name in released and not takes_every_call(released[name], today)
    } == {}


@pytest.mark.parametrize("name", GAMES)
def test_stored_names_change_only_with_the_rules_version(name):
    prefix = f"{record.rules_key(name)}: "
    released = record.recorded("stored_names.json")
    pinned = {key.removeprefix(prefix): parts for key, parts in released.items() if key.startswith(prefix)}
    today = surface.stored_names(name)
    assert pinned
    assert {key: today.get(key) for key in pinned} == pinned


@pytest.mark.parametrize(("name", "options"), PRESETS)
def test_a_fingerprint_pins_its_seeded_games(name, options):
    assert record.digests(name, options).items() <= record.recorded("digests.json").items()


@pytest.mark.parametrize(("name", "options"), PRESETS)
def test_a_fingerprint_pins_its_events_and_arrays(name, options):
    ((key, today),) = record.sightings(name, options).items()
    assert today == record.recorded("sightings.json")[key]


def assert_whole(game, facts):
    found = record.save_facts(game)
    assert facts["position"].items() <= found["position"].items()
    assert {**found, "position": None} == {**facts, "position": None}


@pytest.mark.parametrize(
    ("file", "facts"), record.recorded("save_facts.json").items(), ids=lambda v: str(v)[:40]
)
def test_a_released_save_loads_whole_and_plays_on(file, facts):
    game = siegekit.load(record.HERE / "saves" / file)
    assert_whole(game, facts)
    game.rollout(siegekit.Rng(0))
    assert not game.outcome.truncated


@pytest.mark.parametrize("path", sorted(record.HERE.glob("saves/*.xz")), ids=lambda path: path.name)
def test_released_saves_load_whatever_was_going_on(path):
    for line in map(json.loads, lzma.decompress(path.read_bytes()).splitlines()):
        game = siegekit.loads(json.dumps(line["save"]))
        assert_whole(game, line["facts"])
        game.rollout(siegekit.Rng(0))
        assert not game.outcome.truncated
