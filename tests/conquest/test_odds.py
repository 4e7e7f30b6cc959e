"""Exact odds, worked out apart from this code, against `fight_odds` and against the engine itself."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from siegekit import OptionError, conquest
from siegekit.testing import script_dice
from tests.conquest.table import battle, pack, results, table, together
from tests.playing import play, seen

ONE_ROUND = {
    None: ["5/36 1/36 5/6", "2/9 1/9 2/3", "5/12 1/6 5/12", "2/3 1/9 2/9", "5/6 1/36 5/36"],
    "assault": ["5/36 0 31/36", "2/9 0 7/9", "5/12 0 7/12", "2/3 0 1/3", "5/6 0 1/6"],
    "cunning": [
        "25/216 11/216 5/6",
        "5/36 5/54 83/108",
        "55/216 1/6 125/216",
        "13/27 4/27 10/27",
        "25/36 11/216 55/216",
    ],
    "deadly": ["1/9 1/18 5/6", "7/36 5/36 2/3", "7/18 1/6 4/9", "7/12 1/9 11/36", "2/3 1/18 5/18"],
}
LEADS = (-5, -2, 0, 2, 5)
CASES = [
    (ability, lead, odds) for ability, row in ONE_ROUND.items() for lead, odds in zip(LEADS, row, strict=True)
]
FOUR = "a1 a1 a1 a1"


def foe(strength, ability):
    abilities = [ability] if ability else []
    return {"name": f"{ability} {strength}", "strength": strength, "armour": "soft", "abilities": abilities}


FOES = pack(
    resistance=[*(foe(8 - lead, ability) for ability, lead, _ in CASES), foe(3, "bold"), foe(1, "barrage")]
)


def fractions(text):
    return tuple(map(Fraction, text.split()))


def enumerated(game, dice, observe, moves=("pass",)):
    """The share of all rolls of `dice` dice, made after `moves`, that gives each observation."""
    counts = Counter()
    for roll in product(range(1, 7), repeat=dice):
        world = game.clone()
        script_dice(world, *roll)
        counts[observe(play(world, *moves))] += 1
    return Counter({key: Fraction(count, 6**dice) for key, count in counts.items()})


def engine_odds(deck, dice, aliens=FOUR, **more):
    shares = enumerated(
        battle(deck, [], aliens, actions=1, content=FOES, **more), dice, lambda g: results(g)[0]
    )
    return shares["wins"], shares["ties"], shares["loses"]


@pytest.mark.rule("CQ-12", "CQ-17")
@pytest.mark.parametrize(("ability", "lead", "odds"), CASES)
def test_one_round(ability, lead, odds):
    abilities = [ability] if ability else []
    assert conquest.fight_odds(8, 8 - lead, abilities=abilities) == fractions(odds)
    assert engine_odds([f"{ability} {8 - lead}"], 2 + (ability == "cunning")) == fractions(odds)
    if abs(lead) == 5:
        assert conquest.fight_odds(30 + 4 * lead, 30, abilities=abilities) == fractions(odds)


@pytest.mark.parametrize(("aliens", "odds"), [(2, "11/36 5/36 5/9"), (4, "5/9 5/36 11/36")])
def test_bold(aliens, odds):
    assert conquest.fight_odds(2 * aliens, 3, abilities=["bold"], aliens=aliens) == fractions(odds)
    assert engine_odds(["bold 3"], 2, "a1 " * aliens) == fractions(odds)


@pytest.mark.parametrize(("heroes", "odds"), [([], "0 1/6 5/6"), (["Grizzled Sergeant"], "0 0 1")])
def test_super_attack(heroes, odds):
    assert conquest.fight_odds(20, 1, abilities=["assault"] * len(heroes), super_attack=True) == fractions(
        odds
    )
    deck = [*heroes, "Captain Fantastic Returns", "Captain Fantastic"]
    assert engine_odds(deck, 1, apocalypse=True) == fractions(odds)


def test_barrage_on_four_aliens():
    game = battle(["barrage 1"], [], FOUR, actions=1, content=FOES, hands={0: ["Heat Ray"]})
    shares = enumerated(game, 4, lambda world: len(seen(world).pools[0]))
    assert tuple(shares[lost] for lost in range(5)) == fractions("16/81 32/81 8/27 8/81 1/81")


def test_the_command_die():
    def always_rerolling(world):
        return seen(play(world, "reroll") if "reroll" in map(str, world.legal_moves()) else world).actions[0]

    game = play(table(start="round"), "command d6")
    shares = enumerated(game, 2, always_rerolling, ["command 6"])
    assert [shares[n] for n in range(1, 7)] == [Fraction(1, 36)] + [Fraction(7, 36)] * 5
    assert sum(n * share for n, share in shares.items()) == Fraction(47, 12)
    assert set(enumerated(game, 1, lambda w: seen(w).actions[0], ["command 6"]).values()) == {Fraction(1, 6)}
    assert enumerated(game, 1, lambda w: seen(w).menace[0], ["command 6"])[2] == Fraction(1, 6)


@pytest.mark.parametrize(
    ("dice", "odds"),
    [
        (1, "1/6"),
        (2, "11/36"),
        (3, "91/216"),
        pytest.param(4, "671/1296", marks=pytest.mark.slow),
        pytest.param(5, "4651/7776", marks=pytest.mark.slow),
        pytest.param(6, "31031/46656", marks=pytest.mark.slow),
    ],
)
def test_breakthrough(dice, odds):
    sheet = {"name": "Standard", "difficulty": "standard", "stages": [dice] * 10}
    game = together(players=1, actions=1, content=pack(sheets=[sheet]))
    assert enumerated(game, dice, lambda world: len(seen(world).techs))[1] == Fraction(odds)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"abilities": ["cuning"]}, "Did you mean"),
        ({"aliens": -1}, "aliens must be"),
        ({"aliens": "2"}, "whole"),
    ],
)
def test_fight_odds_refuses_nonsense(arguments, message):
    with pytest.raises(OptionError, match=message):
        conquest.fight_odds(4, 4, **arguments)
