"""Explicit chance, against odds worked out apart from this code."""

from collections import Counter
from fractions import Fraction

import pytest

import siegekit
from siegekit import conquest
from tests.conquest.table import battle, pack, results, table, together
from tests.conquest.test_odds import CASES, FOES, FOUR, fractions
from tests.playing import happened, play, seen


def shares(game, move, observe):
    """The chance of each observation. It is made at the next decision."""
    found, first = Counter(), game.clone(chance="explicit")
    first.step(move)
    waiting = [(Fraction(1), first)]
    while waiting:
        share, world = waiting.pop()
        if world.chance is None:
            found[observe(world)] += share
            continue
        for text, probability in world.chance.outcomes:
            twin = world.clone()
            twin.resolve(text)
            waiting.append((share * probability, twin))
    return found


def stacked(game):
    """The game, with everyone knowing the top Resistance card, which an explicit game would otherwise leave open."""
    game._state.peek(game._state.zones.resistance.pile, 1, shown=True)
    return game


@pytest.mark.rule("CQ-12", "CQ-17")
@pytest.mark.parametrize(("ability", "lead", "odds"), [case for case in CASES if case[1] in (-2, 0)])
def test_one_round(ability, lead, odds):
    game = stacked(battle([f"{ability} {8 - lead}"], [], FOUR, actions=1, content=FOES))
    found = shares(game, "pass", lambda world: results(world)[0])
    assert (found["wins"], found["ties"], found["loses"]) == fractions(odds)


def test_a_location_is_drawn_by_its_copies():
    game = table("a1", actions=1).clone(chance="explicit")
    game.step("pass")
    deck = [card for card in conquest.load_content().locations if not card.apocalypse]
    total = sum(card.copies for card in deck)
    assert dict(game.chance.outcomes) == {card.name: Fraction(card.copies, total) for card in deck}


def test_each_race_is_dealt_as_often_as_any_other():
    game = conquest.new_game(chance="explicit")
    assert Counter(share for _, share in game.chance.outcomes) == {Fraction(1, 10): 10}
    game.resolve("Zith Swarm")
    assert Counter(share for _, share in game.chance.outcomes) == {Fraction(1, 9): 9}


def test_a_random_discard_takes_each_copy_alike():
    card = {"name": "Fumble", "effects": [{"type": "discard-events", "amount": 1}]}
    hand = ["Fumble", "Heat Ray", "Heat Ray", "Rust Cloud"]
    game = table(hands={0: hand}, actions=1, content=pack(events=[card]))
    found = shares(game, "play fumble", lambda world: happened(world, conquest.EventDiscarded)[0].card.name)
    assert found == {"Heat Ray": Fraction(2, 3), "Rust Cloud": Fraction(1, 3)}


def test_the_command_die():
    game = play(table(start="round"), "command d6").clone(chance="explicit")
    game.step("command 6")
    assert [share for _, share in game.chance.outcomes] == [Fraction(1, 6)] * 6
    game.resolve("1")
    assert seen(game).menace[0] == 2


@pytest.mark.rule("CQ-35")
def test_a_breakthrough_of_two_dice():
    sheet = {"name": "Standard", "difficulty": "standard", "stages": [2] * 10}
    game = together(players=1, actions=1, content=pack(sheets=[sheet]))
    assert shares(game, "pass", lambda world: len(seen(world).techs))[1] == Fraction(11, 36)


@pytest.mark.parametrize("preset", conquest.PRESETS)
def test_every_preset_plays_with_explicit_chance(preset):
    game, rng = conquest.new_game(chance="explicit", **conquest.PRESETS[preset]), siegekit.Rng(1)
    for _ in range(150):
        if game.chance:
            assert sum(share for _, share in game.chance.outcomes) == 1
            game.resolve(rng.choice(game.chance.outcomes)[0])
        elif not game.is_over:
            game.step(rng.choice(game.legal_moves()))
    assert seen(game).round >= 1
