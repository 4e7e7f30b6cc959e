"""Users' packs extend the default one, so it must go on taking any one field of any released entry."""

import json
from functools import cache
from itertools import zip_longest
from pathlib import Path

import pytest

from siegekit import GAMES, ContentError, Rng, skirmish
from siegekit.games import game_module
from siegekit.kernel.packs import pack_to_dict


@cache
def released(game):
    """The first release's default pack, as its save holds it."""
    save = Path(__file__).parent / "saves" / f"{game}-format-1-rules-1.json"
    return json.loads(save.read_text(encoding="utf-8"))["content"]


def facts(pack):
    """Every value of a pack's data, by its section, its entry's name and its field."""
    sections = {section: entries for section, entries in pack.items() if isinstance(entries, list)}
    return {
        (section, entry["name"], field): value
        for section, entries in sections.items()
        for entry in entries
        for field, value in entry.items()
    }


class Restating:
    def __init__(self, game):
        self.load = game_module(game).load_content
        self.written = facts(released(game))
        self.meant = facts(pack_to_dict(self.load(released(game))))
        self.today = facts(pack_to_dict(self.load()))
        self.changed = [place for place in self.written if self.meant[place] != self.today.get(place)]

    def faults(self, *places):
        """What goes wrong when a pack restates these fields, each of another entry."""
        pack = {"extends": "default"}
        for place in places:
            section, name, field = place
            pack.setdefault(section, []).append({"name": name, field: self.written[place]})
        try:
            loaded = facts(pack_to_dict(self.load(pack)))
        except ContentError as error:
            return [f"{places[0]}: {error}"]
        return [f"{place} is not kept" for place in places if loaded[place] != self.meant[place]]

    def faults_one_by_one(self, places):
        return [fault for place in places for fault in self.faults(place)]


restating = cache(Restating)


@pytest.mark.parametrize("game", GAMES)
def test_every_released_entry_and_field_is_still_there(game):
    assert restating(game).written.keys() <= restating(game).today.keys()


@pytest.mark.parametrize("game", GAMES)
def test_each_changed_field_can_be_restated(game):
    """One field of every entry at a time, and some alone, since one restated entry may make up for another."""
    pack, by_entry = restating(game), {}
    for place in pack.changed:
        by_entry.setdefault(place[:2], []).append(place)
    for layer in zip_longest(*by_entry.values()):
        places = [place for place in layer if place]
        assert not (pack.faults(*places) and pack.faults_one_by_one(places))
    assert not pack.faults_one_by_one(Rng(0).sample(pack.changed, min(3, len(pack.changed))))
    assert not pack.faults_one_by_one(Rng(0).sample(pack.written, 1))


def test_a_skirmish_action_still_takes_an_attack_for_each_released_cost():
    actions = [
        {"name": old["name"], "attack": [7] * len(old["costs"])} for old in released("skirmish")["actions"]
    ]
    loaded = skirmish.load_content({"extends": "default", "actions": actions})
    attacks = {action.name: action.attack for action in loaded.actions}
    assert all(attacks[action["name"]] == tuple(action["attack"]) for action in actions)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("differs", [True, False], ids=["altered", "same"])
def test_any_one_field_can_be_restated_alone(game, differs):
    pack = restating(game)
    assert not pack.faults_one_by_one(place for place in pack.written if (place in pack.changed) == differs)
