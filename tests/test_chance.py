"""Explicit chance in every game: its odds are those of seeded play, and its games replay."""

import subprocess
import sys
from collections import Counter
from math import sqrt
from pathlib import Path

import pytest

import siegekit
from siegekit import GAMES, Rng
from siegekit.replay import timeline

SAMPLES = 150


def seen(game):
    return tuple(game.view(seat).key() for seat in range(game.spec.num_players))


def lucky_move(name):
    """A position and a move that has a few results, all listed."""
    game, rng = siegekit.new_game(name, seed=2, log=False), Rng(2)
    while True:
        move = rng.choice(game.legal_moves())
        results = siegekit.outcomes(game, move, limit=8)
        if len(results) > 2 and not any(after.chance for _, after in results):
            return game, move, results
        game.step(move)


@pytest.mark.parametrize("name", ["stellarsiege", "islandsiege", "earthsiege", "conquest"])
def test_exact_odds_are_the_frequencies_of_seeded_play(name):
    game, move, results = lucky_move(name)
    exact, found = Counter(), Counter()
    for probability, after in results:
        exact[seen(after)] += probability
    view = game.clone(chance="explicit").referee_view()
    for seed in range(SAMPLES):
        world = view.sample(seed, log=False)
        world.step(move)
        found[seen(world)] += 1
    assert sum(exact.values()) == 1
    assert found.keys() <= exact.keys()
    chi_square = sum((found[key] - SAMPLES * odds) ** 2 / (SAMPLES * odds) for key, odds in exact.items())
    assert chi_square < len(exact) + 4 * sqrt(2 * len(exact))


def test_skirmishs_deal_has_the_frequencies_of_seeded_play():
    def deal(game):
        return game.view(0).initiative, game.view(0).hand, game.view(1).hand

    options = siegekit.skirmish.PRESETS["miniature"]
    results = siegekit.outcomes(siegekit.new_game("skirmish", chance="explicit", **options))
    found = Counter(deal(siegekit.new_game("skirmish", seed=seed, **options)) for seed in range(800))
    assert sorted(float(odds) for odds, _ in results) == [0.125] * 4 + [0.25] * 2
    assert all(abs(found[deal(after)] / 800 - odds) < 0.05 for odds, after in results)


@pytest.mark.parametrize("name", GAMES)
def test_an_explicit_game_replays_up_to_its_chance_point(name):
    game, rng, views = siegekit.new_game(name, seed=1, chance="explicit"), Rng(1), []
    assert [position.chance for position, _ in timeline.positions(game)] == [game.chance]
    while len(views) < 8 or not game.chance:
        game.rollout(rng, 0)
        views.append(game.referee_view())
        game.step(rng.choice(game.legal_moves()))
    replayed = [position.referee_view() for position, _ in timeline.positions(game)]
    assert replayed == [*views, game.referee_view()]


def test_the_expectimax_example_rates_each_move():
    example = Path(__file__).parent.parent / "examples/expectimax.py"
    printed = subprocess.run([sys.executable, example], capture_output=True, text=True, check=True).stdout
    assert "keep" in printed
    assert printed.count("results:") > 2


def test_an_outcome_is_read_in_any_case_or_spacing():
    game = siegekit.new_game("skirmish", chance="explicit", first_player=0)
    game.resolve(" scout  SAUCER")
    game.rollout(Rng(0), 0)
    assert str(game.view(0).hand[0]) == "Scout Saucer"
    with pytest.raises(siegekit.IllegalMoveError, match="outcomes needs a move"):
        siegekit.outcomes(game)


@pytest.mark.parametrize("seat", ["2", "green", "Green"])
def test_an_assumption_names_a_seat_as_a_position_does(seat):
    view = siegekit.new_game("skirmish", seed=1).view(0)
    named, numbered = (view.sample(1, assume={key: ["Mothership"]}) for key in (seat, 2))
    assert named.referee_view() == numbered.referee_view()


@pytest.mark.parametrize(
    ("name", "picks"),
    [
        ("stellarsiege", [*(f"the side of planet {n}" for n in range(1, 9)), "the first player"]),
        ("skirmish", ["the first player"]),
        ("conquest", ["a race", "a race"]),
    ],
)
def test_the_picks_of_a_set_up_say_what_they_decide(name, picks):
    game = siegekit.new_game(
        name, chance="explicit", **({} if name == "conquest" else {"first_player": None})
    )
    for pick in picks:
        assert str(game.chance) == pick
        game.resolve(game.chance.outcomes[0][0])
