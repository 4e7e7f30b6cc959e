"""Whole games: random ones, the built-in players, and what a view shows."""

import pytest

import siegekit
from siegekit import conquest
from siegekit.kernel.storage.positions import faults_in
from siegekit.players import RandomPlayer
from tests.conquest.table import battle, table

HEURISTIC = conquest.HeuristicPlayer()
VARIANTS = {
    "competitive": [{"players": 2}, {"players": 3}, {"players": 4}, {"players": 2, "apocalypse": True}]
    + [conquest.PRESETS[name] for name in ("competitive-5", "competitive-6", "brutal-setup")],
    "teams": [{"mode": "teams"}] * 3 + [conquest.PRESETS[name] for name in ("teams-3v3", "teams-2v2v2")],
    "cooperative": [options for options in conquest.PRESETS.values() if options.get("mode") == "cooperative"]
    + [{"mode": "cooperative", "apocalypse": True, "require_objective": True, "extra_counters": True}],
}


@pytest.mark.slow
@pytest.mark.parametrize("mode", VARIANTS)
def test_a_thousand_random_games_end_by_the_rules(mode):
    truncated = 0
    for seed in range(1000):
        game = conquest.new_game(seed=seed, log=False, **VARIANTS[mode][seed % len(VARIANTS[mode])])
        game.rollout(siegekit.Rng(seed))
        assert list(faults_in(game._state)) == []
        truncated += game.outcome.truncated
    assert truncated < 10


@pytest.mark.parametrize("preset", conquest.PRESETS)
def test_the_heuristic_finishes_a_game_and_every_event_reads_well(preset):
    game = conquest.new_game(seed=1, **conquest.PRESETS[preset])
    assert not siegekit.play(game, [HEURISTIC] * game.spec.num_players).truncated
    for text in map(str, game.referee_view().events):
        assert text[0].isupper() and text[-1] in ".]" and "None" not in text


def test_the_heuristic_beats_random_play():
    for seed in range(6):
        players = [HEURISTIC, RandomPlayer()][:: 1 if seed % 2 else -1]
        outcome = siegekit.play(conquest.new_game(seed=seed, log=False), players)
        assert players[outcome.winners[0]] is HEURISTIC


def choice(player, game):
    return str(player.choose(game.view(game.current_player), siegekit.Rng(0)))


@pytest.mark.parametrize("player", [HEURISTIC, conquest.ExpertPlayer(simulations=24)], ids=repr)
def test_the_players_take_a_win_that_is_on_offer(player):
    locations = {"a1": "Open Prairie", "x6": "Suburb"}
    game = table(locations=locations, markers={"x6": 1}, terror={0: 6}, actions=2)
    assert siegekit.play(game, [player, None]).winners == (0,)


@pytest.mark.parametrize(("dice", "move"), [([2, 5], "play heat-ray"), ([5, 2], "pass"), ([2, 6], "pass")])
def test_the_heuristic_plays_a_combat_card_only_when_it_turns_the_round(dice, move):
    game = battle(["Rifle Platoon"], dice, hands={0: ["Heat Ray"]})
    assert choice(HEURISTIC, game) == move


def test_the_estimate_favours_terror_and_fears_the_track():
    ahead = table(terror={0: 6, 1: 2}, actions=3).evaluate()
    assert ahead[0] > 0.5 and ahead[1] == pytest.approx(-ahead[0])
    early, late = (
        table(
            mode="cooperative", actions=3, edit=lambda state, step=step: setattr(state, "tech_step", step)
        ).evaluate()
        for step in (0, 8)
    )
    assert late[0] < -0.8 < early[0]


def test_the_text_and_the_picture_show_the_fight():
    view = battle(["Marines"], [2, 5], hands={0: ["Heat Ray"]}).view(0)
    for shown in (" ".join(str(view).split()), view.to_svg()):
        assert "group 0 (Strength 4) against Marines (Strength 4, Assault)" in shown
        assert "Fight dice: 2 against 5." in shown


def test_the_array_starts_its_rows_with_the_viewer():
    game = table(players=3, terror={0: 2, 1: 4}, actions=1)
    rows = [list(game.view(seat).to_array()[game.spec.array_layout["terror"]]) for seat in range(3)]
    assert rows == [[0.25, 0.5, 0], [0.5, 0, 0.25], [0, 0.25, 0.5]]
