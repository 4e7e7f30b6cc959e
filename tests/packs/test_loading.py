"""Default packs, packs built in Python, new effects, and the way back from plain data."""

import json
import pickle
import subprocess
import sys
from abc import abstractmethod

import pytest
from attrs import evolve, frozen

from siegekit.kernel.packs import load_pack, pack_to_dict, terms_of
from siegekit.kernel.packs.content import Pack, Source
from tests.packs import toy
from tests.packs.helpers import extended, named, refusal, sloop
from tests.packs.toy import Effect, GainShips, Limits, Port, Rank, Rest, Sail, Shape, Ship, Suit, Toy, Twice


@frozen
class Plunder(Effect):
    coins: "int" = 1


@frozen(kw_only=True)
class Bare(Pack):
    game = "bare"

    size: int = 3


def test_the_default_is_the_union_of_the_data_files():
    pack = load_pack(Toy)
    assert pack.ports == (
        Port(name="Oslo", source=Source.RULEBOOK, at=(0, -3), links=("São Tomé",)),
        Port(name="São Tomé", source=Source.COMMUNITY, at=(2, 5)),
    )
    ship = pack.ships[0]
    assert (ship.suit, ship.rank, ship.shape) == (Suit.DEEP_SEA, Rank.VERY_HIGH, Shape.SQUARE)
    assert ship.effects == (Rest(), Twice((GainShips("X"),)))
    assert (pack.limits, pack.track) == (Limits(hand=4, rounds=12), (1, 2, 3))
    assert pack.provenance() == {"rulebook": 3, "community": 1, "stand-in": 0}


def test_a_game_without_data_files_has_its_class_defaults():
    assert load_pack(Bare) is Bare(size=3)
    assert load_pack(Bare, {"extends": "default", "size": 4}).size == 4


def test_plain_data_gives_the_same_pack_back_through_json():
    pack = extended([Plunder], ships=[{"name": "Джонка", "effects": ["plunder"], "mast": "none", "bonus": 3}])
    data = json.loads(json.dumps(pack_to_dict(pack)))
    assert (data["format"], data["game"], "extends" in data) == (1, "toy", False)
    assert load_pack(Toy, data, effects=[Plunder]) is pack
    assert pickle.loads(pickle.dumps(pack)) is pack


def test_plain_data_spells_out_defaults_and_keywords():
    assert pack_to_dict(load_pack(Toy))["ships"][1] == {
        "name": "Man o' War",
        "source": "rulebook",
        "copies": 1,
        "suit": "sky",
        "rank": "low",
        "shape": "round",
        "crew_size": 8,
        "armed": True,
        "motto": "",
        "home": None,
        "effects": [],
        "bonus": {"type": "sail", "to": "Oslo"},
        "mast": 1,
    }


def test_loading_leaves_the_callers_dict_alone():
    data = {
        "extends": "default",
        "limits": {"hand": 2},
        "ships": [{"name": "Sloop", "replace": True, "copies": 4}],
    }
    before = json.dumps(data)
    load_pack(Toy, data)
    assert json.dumps(data) == before


def test_terms_of_lists_nested_terms_once():
    assert terms_of(load_pack(Toy)) == (Rest, Twice, GainShips, Sail)


def test_a_new_effect_is_known_only_where_it_is_passed():
    ships = [{"name": "Sloop", "effects": [{"type": "plunder", "coins": 2}]}]
    assert extended([Plunder], ships=ships).ships[0].effects == (Plunder(2),)
    message = refusal(extended, ships=ships)
    assert "'plunder'" in message
    assert "effects=" in message


def test_a_new_effect_cannot_take_a_used_name():
    rest = frozen(type("Rest", (Effect,), {}))
    assert "Two effects are named 'rest'" in refusal(extended, [rest])


@pytest.mark.parametrize(
    ("effects", "advice"),
    [
        (Plunder, "list of classes"),
        ("plunder", "list of classes"),
        ([Plunder()], "is not one"),
        ([int], "is not one"),
        ([type("Undecorated", (Effect,), {})], "@attrs.frozen"),
    ],
)
def test_effects_must_be_a_list_of_term_classes(effects, advice):
    assert advice in refusal(load_pack, Toy, effects=effects)


def test_an_effect_with_a_field_that_no_pack_can_hold_is_named():
    @frozen
    class Gamble(Effect):
        odds: float

    ships = [{"name": "Sloop", "effects": [{"type": "gamble", "odds": 0.5}]}]
    assert "odds: a pack cannot hold" in refusal(extended, [Gamble], ships=ships)


@pytest.mark.parametrize("family", ["effect", "timed"])
def test_a_family_of_effects_is_not_an_effect(family):
    assert f"unknown effect '{family}'" in refusal(sloop, effects=[family])


def test_a_term_with_an_abstract_method_is_not_an_effect(monkeypatch):
    unfinished = frozen(type("Unfinished", (Effect,), {"run": abstractmethod(lambda self: None)}))
    unfinished.__module__ = toy.__name__
    monkeypatch.setattr(toy, "Unfinished", unfinished, raising=False)
    assert "unknown effect 'unfinished'" in refusal(sloop, effects=["unfinished"])


def test_a_pack_built_in_python_is_returned_with_its_own_effects():
    pack = evolve(load_pack(Toy), ships=(Ship(name="Raider", copies=3, effects=(Plunder(5),)),))
    assert load_pack(Toy, pack) is pack


def test_a_pack_built_in_python_is_checked_like_a_file():
    ships = (Ship(name="A", copies=-1), Ship(name="a"), Ship(name="B", home="Atlantis"))
    message = refusal(load_pack, Toy, evolve(load_pack(Toy), ships=ships))
    assert "'A', copies" in message
    assert "duplicate" in message
    assert "'Atlantis'" in message


def test_a_pack_built_with_loose_values_gets_exact_ones():
    loose = evolve(load_pack(Toy), ships=(Ship(name="Loose", copies=3.0, suit="deep-sea", home="oslo"),))
    ship = load_pack(Toy, loose).ships[0]
    assert (type(ship.copies), type(ship.suit), ship.home) == (int, Suit, "Oslo")
    same = evolve(load_pack(Toy), ships=(Ship(name="Equal", copies=3.0, source="rulebook"),))
    assert named(load_pack(Toy, same).ships, "Equal").source is Source.RULEBOOK


def test_a_subclass_of_an_entry_is_not_silently_flattened():
    @frozen(kw_only=True)
    class Galleon(Ship):
        pass

    assert "Galleon" in refusal(load_pack, Toy, evolve(load_pack(Toy), ships=(Galleon(name="G", copies=3),)))


@pytest.mark.parametrize("source", [3, b"mine.toml", ["mine.toml"], Toy])
def test_other_types_are_refused(source):
    assert "path, a dict or a loaded pack" in refusal(load_pack, Toy, source)


@pytest.mark.parametrize("source", [Bare(), {"game": "bare"}])
def test_another_games_pack_is_refused(source):
    assert "for the game 'bare', not 'toy'" in refusal(load_pack, Toy, source)


def test_a_later_format_is_refused():
    assert "format 1, not 2" in refusal(extended, format=2)


def test_cattrs_is_imported_on_first_use():
    code = "import sys, siegekit.kernel.packs; sys.exit('cattrs' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
