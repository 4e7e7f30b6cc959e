"""attack_odds against sums done by hand, and against attacks played through the rules."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from attrs import evolve

import siegekit
from siegekit import OptionError, islandsiege
from siegekit.islandsiege import Attack, Colour, Reroll, attack_odds
from tests.islandsiege.table import card, fort, in_play, roll, side, table, wall
from tests.playing import happened, play


def odds(game, name, **options):
    return attack_odds(game.view(0), card(name), **options)


def test_one_cube_falls_unless_six_dice_all_miss():
    assert odds(table(red=side(red="W...")), "red").raze == 1 - Fraction(4, 6) ** 6
    assert odds(table(red=side(red=".G..")), "red").raze == 1 - Fraction(3, 6) ** 6


def test_without_a_reroll_three_dice_must_do():
    result = odds(table(red=side(supported="B...")), "supported")
    assert result.destroyed == (Fraction(8, 27), Fraction(19, 27))
    assert (result.dice, result.rerolls, result.expected) == (3, 0, Fraction(19, 27))
    assert str(result) == "70.4% to raze, 0.70 cubes on average"


def test_four_connected_cubes_fall_only_to_target_dice():
    hit = 1 - Fraction(5, 6) ** 2
    result = odds(table(red=side(robust="BBBB")), "robust")
    assert result.destroyed == ((1 - hit) ** 3, 3 * hit * (1 - hit) ** 2, 3 * hit**2 * (1 - hit), hit**3, 0)


def test_a_cubeless_fort_is_sure_to_fall():
    assert odds(table(red=side(robust="....")), "robust").destroyed == (1,)


def test_each_goal_does_best_by_its_own_measure():
    game = table(red=side(red="WGG."))
    razing, chipping = odds(game, "red"), odds(game, "red", goal="cubes")
    assert razing.raze > chipping.raze
    assert razing.expected < chipping.expected


def test_a_fort_may_be_named_in_any_way_by_any_viewer():
    game = table()
    view = game.public_view()
    assert odds(game, "red") == attack_odds(view, "red starting fort") == attack_odds(view, view.forts[1][0])


def test_mistakes_are_explained():
    game = table()
    with pytest.raises(OptionError, match=r"not a fort in play.*Red Starting Fort"):
        odds(game, "spy")
    with pytest.raises(OptionError, match="'raze' or 'cubes'"):
        odds(game, "red", goal="coins")
    with pytest.raises(OptionError, match="takes a view"):
        attack_odds(game, "red starting fort")


class Search:
    """Plays every roll and every choice of one attack through `step`, each seat doing its best."""

    def __init__(self, game, name):
        self.game, self.name, self.known = game, name, {}
        self.cubes = len(wall(game, name).replace(".", ""))

    def chances(self):
        move = Attack(card(self.name))
        trial = self.game.clone(log=True)
        trial.step(move)
        return self.rolled(self.game.clone(log=False), move, len(happened(trial, islandsiege.Rolled)[0].dice))

    def rolled(self, game, move, count):
        total = [Fraction()] * (self.cubes + 1)
        for faces, ways in Counter("".join(sorted(f)) for f in product("LBGGWT", repeat=count)).items():
            branch = game.clone()
            roll(branch, faces)
            branch.step(move)
            total = [so_far + chance * ways for so_far, chance in zip(total, self.best(branch), strict=True)]
        return tuple(chance / 6**count for chance in total)

    def best(self, game):
        view = game.public_view()
        if view.attack is None:
            left = len(wall(game, self.name).replace(".", "")) if in_play(game, self.name) else 0
            return tuple(Fraction(lost == self.cubes - left) for lost in range(self.cubes + 1))
        key = view.attack, view.forts, view.ships, game.view(game.current_player).prompt
        if key not in self.known:
            futures = [
                self.rolled(game, m, len(m.faces) if isinstance(m, Reroll) else 0) for m in game.legal_moves()
            ]
            pick = min if game.current_player else max
            self.known[key] = pick(
                futures, key=lambda f: (f[-1], sum(n * chance for n, chance in enumerate(f)))
            )
        return self.known[key]


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


@pytest.mark.parametrize(
    ("attacker", "name", "cubes"),
    [
        (side(), "red", "WGG."),
        (side(), "barricaded", "B.G."),
        (side(yellow=fort("WGGB", armory=1), ships={"victory": 1}), "fortified", "GGBW"),
        (side(yellow=fort("WGGB", academy=1)), "formidable", "GB.."),
        (side(ships={"raven": 3}), "steep", "BBW."),
        (side(ships={"raven": 6}), "cove", "BW.B"),
        (side(yellow=fort("WGGB", gunpowder=1)), "secluded", "W.G."),
        (side(ships={"sister": 1}), "reefside", ".GG."),
        slow(side(ships={"raven": 3, "victory": 3}), "guarded", "BWBW"),
        slow(side(yellow=fort("WGGB", 4, cannonball=1), ships={"st": 1}), "braced", "WWGW"),
        slow(side(yellow=fort("WGGB", 3, academy=2)), "reinforced", "GGGB"),
        slow(side(yellow=fort("WGGB", 4, gunpowder=2)), "barricaded", "BBGG"),
        slow(side(), "secret", "BG.B"),
    ],
)
def test_the_odds_equal_those_of_playing_out_every_roll(attacker, name, cubes):
    game = table(attacker, side(**{name: cubes}))
    played, result = Search(game, name).chances(), odds(game, name)
    assert sum(result.destroyed) == 1
    assert result.raze == played[-1]
    assert result.expected == sum(count * chance for count, chance in enumerate(played))


def test_the_odds_fit_attacks_with_real_dice():
    start = table(red=side(supported="WGG.")).view(0)
    lost = Counter()
    for seed in range(1500):
        game = start.sample(seed, log=False)
        play(game, "attack supported")
        lost[most_destroyed(game)] += 1
    for count, chance in enumerate(attack_odds(start, card("supported")).destroyed):
        assert abs(lost[count] - 1500 * chance) < 4 * (1500 * chance * (1 - chance)) ** 0.5


def most_destroyed(game):
    if game.current_player == 1:
        return wall(game, "supported").count(".") - 1 if in_play(game, "supported") else 3
    branches = [game.clone() for _ in game.legal_moves()]
    for branch, move in zip(branches, game.legal_moves(), strict=True):
        branch.step(move)
    return max(map(most_destroyed, branches))


def test_a_fort_in_play_brings_its_own_cubes():
    view = table().view(0)
    imagined = evolve(view.forts[1][0], cubes=(Colour.WHITE, None, None, None))
    assert attack_odds(view, imagined).raze == 1 - Fraction(4, 6) ** 6
    with pytest.raises(OptionError, match="a colour or None for each of a1"):
        attack_odds(view, evolve(imagined, cubes=(Colour.WHITE,)))


def test_explicit_chance_gives_the_odds_of_the_printed_dice():
    """Of six faces two are gray, so three dice show three gray once in 27, and black, gray, white in 3! x 2 of 216."""
    game = islandsiege.new_game(seed=0, first_player=0)
    while game.view(0).turn == 0:
        game.step(game.legal_moves()[0])
    rolls = {
        after.view(0).attack.dice: odds for odds, after in siegekit.outcomes(game, "attack red-starting-fort")
    }
    assert (len(rolls), sum(rolls.values())) == (35, 1)
    assert rolls[("gray",) * 3] == Fraction(1, 27)
    assert rolls["black", "gray", "white"] == Fraction(12, 216)
