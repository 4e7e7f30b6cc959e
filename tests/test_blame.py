"""Whichever hook of a user's class raises, in whichever game, the error names the card."""

import inspect

import pytest
from attrs import frozen

from siegekit import conquest, earthsiege, islandsiege, skirmish, stellarsiege
from siegekit.kernel.packs.blaming import blamed
from tests.conquest.table import PLAIN, battle
from tests.playing import extended

FAULTY = ["faulty"]
TEST = [{"type": "if", "condition": "faulty", "effects": ["reclaim"]}]
FAMILIES = [
    (skirmish, skirmish.effects.RaiseFlag, "actions", "effects", FAULTY),
    (skirmish, skirmish.effects.Won, "actions", "effects", TEST),
    (stellarsiege, stellarsiege.effects.PullNeighbour, "aliens", "effect", "faulty"),
    (stellarsiege, stellarsiege.effects.SpreadSoldier, "planets", "effect", "faulty"),
    (islandsiege, islandsiege.effects.FortAbility, "forts", "abilities", FAULTY),
    (islandsiege, islandsiege.effects.BuildingAbility, "buildings", "abilities", FAULTY),
    (islandsiege, islandsiege.effects.SinkShip, "ships", "order", "faulty"),
    (earthsiege, earthsiege.effects.Promote, "technologies", "effects", FAULTY),
    (conquest, conquest.effects.Scout, "locations", "explored", FAULTY),
    (conquest, conquest.effects.Shielded, "races", "traits", FAULTY),
]


def hooks_of(base):
    return [name for name, _ in inspect.getmembers(base, inspect.isfunction) if name[0] != "_"] + ["__str__"]


@pytest.mark.parametrize(("game", "base", "section", "key", "value"), FAMILIES)
def test_every_hook_names_its_card(game, base, section, key, value):
    armed = []

    def failing(name):
        def hook(self, *arguments):
            if armed:
                raise KeyError(name)
            return getattr(base, name)(self, *arguments)

        return hook

    faulty = frozen(type("Faulty", (base,), {name: failing(name) for name in hooks_of(base)}))
    card = getattr(game.load_content(), section)[0].name
    content = extended(game, [faulty], **{section: [{"name": card, key: value}]})
    armed.append(content)
    for name in hooks_of(base):
        with pytest.raises(KeyError) as caught:
            getattr(faulty(), name)()
        where = f"at line {caught.traceback[-1].lineno + 1} of test_blame.py"
        said = f"The effect 'faulty' on the card {card!r} failed. KeyError {where}: {name!r}"
        assert blamed(caught.value) == said


class Breaks:
    def adjust(self, ours, theirs):
        return 1 / 0


@frozen
class Brittle(Breaks, conquest.effects.Trait):
    pass


def test_a_trait_that_fails_in_a_fight_names_its_card():
    plain = [{"name": name, "strength": 2, "intelligence": 0} for name in PLAIN]
    gear = [{"name": "Glass Cannon", "traits": ["brittle"]}]
    content = extended(conquest, [Brittle], races=plain, space_stuff=gear)
    with pytest.raises(ZeroDivisionError, match="'brittle' on the card 'Glass Cannon' failed"):
        battle(["Marines"], [6, 1], stuff={0: ["Glass Cannon"]}, content=content)


@frozen(kw_only=True)
class Nowhere(earthsiege.effects.Promote):
    def regions(self, state):
        yield from {}["atlantis"]


def test_a_hook_that_fails_as_it_is_iterated_names_its_card():
    content = extended(earthsiege, [Nowhere], technologies=[{"name": "Airstrikes", "effects": ["nowhere"]}])
    with pytest.raises(KeyError, match="on the card 'Airstrikes'"):
        list(
            next(each for each in content.technologies if each.name == "Airstrikes").effects[0].regions(None)
        )
