"""First-wave targeting against a brute-force version that shares no code with the rules."""

from itertools import combinations, permutations, product

import pytest

from siegekit import islandsiege
from siegekit.islandsiege.rules.walls import exposed, first_wave_toll, within_reach
from tests.islandsiege.table import CONTENT, CUBES, in_play, side, table, wall
from tests.playing import asked, extended, play

FORTS = [CONTENT.starting_forts[0], *CONTENT.forts]


def places(shape):
    return [
        (row, column) for row, marks in enumerate(shape) for column, mark in enumerate(marks) if mark != "-"
    ]


def is_one_piece(cells):
    """Whether every way of splitting the cells in two leaves a pair touching across the split."""
    splits = (set(part) for size in range(1, len(cells)) for part in combinations(cells, size))
    return all(
        any(abs(r - s) + abs(c - d) == 1 for r, c in part for s, d in set(cells) - part) for part in splits
    )


def volleys(shape, marks, colour, count):
    """Every longest sequence of cubes that a first wave may destroy, by trying all sequences."""
    standing = {cell: mark for cell, mark in zip(places(shape), marks, strict=True) if mark != "."}
    own = [cell for cell, mark in standing.items() if mark == colour]
    too_big = [group for size in range(count + 1, len(own) + 1) for group in combinations(own, size)]
    safe = {cell for group in too_big if is_one_piece(group) for cell in group}

    def allowed(order):
        return not safe & set(order) and not any(
            (row, column) in standing and (row, column) not in order[:step]
            for step, (behind, column) in enumerate(order)
            for row in range(behind)
        )

    legal = [order for size in range(count + 1) for order in permutations(own, size) if allowed(order)]
    finished = [order for order in legal if not any(other[:-1] == order for other in legal if other)]
    return [[places(shape).index(cell) for cell in order] for order in finished]


@pytest.mark.rule("IS-20", "IS-21", "IS-22")
@pytest.mark.parametrize("shipped", FORTS, ids=str)
def test_targeting_on_every_filling(shipped):
    for marks, colour, count in product(product("BGW.", repeat=4), "BGW", (1, 2, 3, 4)):
        expected = volleys(shipped.shape, marks, colour, count)
        wave = shipped, tuple(CUBES[mark] for mark in marks), CUBES[colour], count
        assert set(exposed(*wave)) == {order[0] for order in expected if order}
        assert {first_wave_toll(*wave)} == set(map(len, expected))
        if len(within_reach(*wave)) <= count:
            assert list(within_reach(*wave)) in expected


def played_walls(game, name):
    if asked(game) != "PickFirstWaveCube":
        return {wall(game, name) if in_play(game, name) else "...."}
    found = set()
    for move in game.legal_moves():
        branch = game.clone()
        branch.step(move)
        found |= played_walls(branch, name)
    return found


@pytest.mark.rule("IS-20", "IS-21", "IS-22")
@pytest.mark.parametrize("fillings", ["GW", pytest.param("BGW.", marks=pytest.mark.slow)])
@pytest.mark.parametrize("shipped", FORTS, ids=str)
def test_played_first_waves_reach_the_same_walls(shipped, fillings):
    content = extended(
        islandsiege, forts=[{"name": "Plain", "shape": list(shipped.shape), "colonist_spaces": 0}]
    )
    for marks, count in product(product(fillings, repeat=4), (1, 2, 3, 4)):
        attacker, dice = side(ships={"raven": 6}), "G" * count + "T" * (4 - count)
        game = table(attacker, side(plain="".join(marks)), dice=dice, content=content)
        play(game, "attack plain", "keep")
        expected = {
            "".join("." if at in order else mark for at, mark in enumerate(marks))
            for order in volleys(shipped.shape, marks, "G", count)
        }
        assert played_walls(game, "plain") == expected
