"""The heuristic's sense, the expert's search, and samples with assumed cards."""

import pytest

import siegekit
from siegekit import OptionError, Rng, skirmish
from siegekit.players import RandomPlayer
from siegekit.skirmish.prospects.appraisal import appraisal_of
from tests.playing import happened
from tests.skirmish.table import bid, found, gain, pack, play, table

HEURISTIC = skirmish.HeuristicPlayer()


def choice(game, player=HEURISTIC):
    return str(player.choose(game.view(game.current_player), Rng(0)))


@pytest.mark.parametrize("players", [3, 4, 5])
def test_the_heuristic_beats_random_players_and_never_wastes_a_bid(players):
    for seed in range(5):
        game = skirmish.new_game(seed=seed, players=players)
        assert siegekit.play(game, [HEURISTIC] + [RandomPlayer()] * (players - 1)).winners == (0,)
        reveals = [event for event in happened(game, skirmish.Revealed) if event.seat == 0]
        assert all(event.attack is not None for event in reveals if event.ships)


def test_the_heuristic_pays_for_a_rich_target_but_not_for_a_poor_one_against_a_big_bid():
    for target, passes in (("east-asia", False), ("sahara", True)):
        hands = ("strike-wing " * 4, "saucer-swarm " * 4, "assault-fleet " * 4)
        game = table(*hands, target=target, content=skirmish.load_content())
        play(game, 4, 0)
        assert (choice(game) == "pass") == passes


def test_the_heuristic_bluffs_when_its_ships_come_back():
    assert choice(table("decoy-fleet", "blank", "blank")) in ("deploy 4", "deploy 5", "deploy 6")


def test_a_bluff_is_a_cost_that_buys_no_more_than_a_lower_one():
    content = pack(card={"costs": [1, 2, 4, 5], "attack": [3, 3, 6, 6], "effects": ["reclaim"]})
    options = appraisal_of(skirmish.new_game(content=content).spec).options
    bluffs = {card.slug: [each.ships for each in ways if each.bluff] for card, ways in options.items()}
    assert (bluffs["card"], bluffs["x"]) == ([2, 5], [])
    assert bluffs["feint"] == bluffs["income"] == [1, 2, 3, 4, 5, 6]


def test_a_weight_stops_all_bluffing():
    honest = skirmish.HeuristicPlayer(weights={"bluff": -100})
    assert choice(table("decoy-fleet", "blank", "blank"), honest) == "pass"
    assert choice(table("two-or-four", "blank", "blank"), honest) == "deploy 2"


@pytest.mark.parametrize("value", [-1000, 0, 1000])
def test_any_weights_play_a_whole_game(value):
    player = skirmish.HeuristicPlayer(weights=dict.fromkeys(HEURISTIC.weights, value))
    assert not siegekit.play(skirmish.new_game(seed=1), [player] * 3).truncated


def test_the_heuristic_steals_where_there_are_ships():
    game = table("tractor-beam", "blank", "blank", reserves=[6, 0, 5], owned=["", "east-asia"])
    bid(game, 1, 0)
    assert choice(game) == "choose green"


def test_the_heuristic_reaches_a_cost_above_one_handful():
    content = pack(vault={"costs": [12], "effects": [gain(30)]})
    game = table("vault", "blank", "blank", reserves=[12, 6, 6], content=content)
    assert choice(game) == "deploy 10+"
    play(game, "deploy 10+")
    assert choice(game) == "deploy 2"


@pytest.mark.parametrize("player", [HEURISTIC, skirmish.ExpertPlayer(simulations=4)], ids=repr)
@pytest.mark.parametrize(
    "card",
    [
        {"costs": [1000], "attack": 1000},
        {"costs": [0], "effects": [{"type": "draw-actions", "amount": 1000}]},
        {"costs": ["X"], "effects": [{"type": "lose-ships", "amount": 1000, "who": "everyone"}]},
    ],
)
def test_the_players_finish_games_with_extreme_packs(player, card):
    content = {
        "continents": [{"name": "Mu", "bonus": []}],
        "territories": [{"name": "A", "continent": "Mu", "score": 0, "copies": 6}],
        "actions": [{"name": "Only", "copies": 20, **card}, {"name": "Unused", "copies": 0, "costs": [1]}],
    }
    game = skirmish.new_game(seed=1, players=5, content=content)
    assert not siegekit.play(game, [player] * 5).truncated


def test_the_expert_imagines_cards_that_fit_the_bids():
    game = table("mothership", "shipyard", "blank")
    play(game, 6, 1)
    expert, rng = skirmish.ExpertPlayer(), Rng(1)
    for _ in range(30):
        first, second, _ = expert.imagine(game.view(2), rng).referee_view().played
        assert 6 in first.deployments
        assert second.deployments[-1] >= 1


def test_the_expert_takes_the_territory_that_wins_the_game():
    game = table("blank", "blank", "strong", last=True, owned=["sahara"], reserves=[1, 1, 1])
    play(game, 0, 0)
    assert choice(game, skirmish.ExpertPlayer(simulations=20)) == "deploy 1"


def test_a_sample_can_assume_face_down_cards_and_still_fits_the_view():
    view = table("x", "free", "strong").view(0)
    (mothership,) = found(view.spec.content.actions, "mothership")
    for seed in range(20):
        sample = view.sample_assuming({1: mothership, 2: mothership}, seed)
        assert sample.referee_view().played[1:] == (mothership, mothership)
        assert sample.view(0) == view
        assert siegekit.loads(siegekit.dumps(sample)).view(1) == sample.view(1)


def test_an_assumption_must_fit_what_the_viewer_knows():
    view = table("x mothership", "free", "strong").view(0)
    (mothership,) = found(view.spec.content.actions, "mothership")
    for wrong in ({0: mothership}, {3: mothership}, {1: "mothership"}, {1: mothership, 2: mothership}, [1]):
        with pytest.raises(OptionError):
            view.sample_assuming(wrong, 0)
