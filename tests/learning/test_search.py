import numpy as np
import pytest

import siegekit
from siegekit import GAMES, OptionError, Rng, skirmish, stellarsiege
from siegekit.learning import NetworkPlayer


class Flat:
    """A network with no opinions, which keeps what it is shown."""

    def __init__(self, seats):
        self.seats, self.calls = seats, []

    def __call__(self, observations, masks):
        self.calls.append((observations, masks))
        return np.ones(masks.shape), np.zeros((len(masks), self.seats))


def deciding(game):
    while len(game.legal_moves()) == 1:
        game.step(game.legal_moves()[0])
    return game.view(game.current_player)


@pytest.mark.parametrize("name", GAMES)
def test_leaves_come_in_batches_and_a_seed_repeats_the_search(name):
    view = deciding(siegekit.new_game(name, seed=1))
    network = Flat(view.spec.num_players)
    player = NetworkPlayer(network, simulations=20, batch=8)
    found = player.analyse(view, Rng(0))
    assert [len(masks) for _, masks in network.calls] == [1, 8, 8, 4]
    assert all(masks.any(axis=1).all() for _, masks in network.calls)
    assert sum(each.visits for each in found) == 20
    assert {each.move for each in found} == set(view.legal_moves())
    assert found == player.analyse(view, Rng(0))
    assert player.choose(view, Rng(0)) == found[0].move


def test_the_priors_lead_a_search_that_finds_no_difference():
    view = deciding(stellarsiege.new_game(seed=1))
    for move in view.legal_moves():

        def network(observations, masks, move=move):
            priors = np.ones(masks.shape)
            priors[:, view.spec.move_id(move)] = 9
            return priors, np.zeros((len(masks), 2))

        assert NetworkPlayer(network, simulations=16).choose(view, Rng(0)) == move


@pytest.mark.parametrize("seed", range(3))
def test_values_are_counted_clockwise_from_the_seat_that_decides_at_a_leaf(seed):
    """Every seat is said to be worth a tenth of its number, whoever looks."""
    view = deciding(skirmish.new_game(seed=seed, players=4))
    lookers = set()

    def network(observations, masks):
        seats = observations[:, view.spec.array_layout["seat"]].argmax(axis=1)
        lookers.update(seats.tolist())
        return masks, (seats[:, None] + np.arange(4)) % 4 / 10

    found = NetworkPlayer(network, simulations=120, batch=4).analyse(view, Rng(0))
    assert len(lookers) > 2
    assert [each.value for each in found] == pytest.approx([view.seat / 10] * len(found))


def test_a_leaf_shows_its_seats_hand_and_not_the_rivals():
    view, network = deciding(stellarsiege.new_game(seed=1, planets="aaaaaaaa")), Flat(2)
    NetworkPlayer(network, simulations=100, batch=10).analyse(view, Rng(0))
    observations, layout = np.concatenate([rows for rows, _ in network.calls]), view.spec.array_layout
    hands = observations[:, layout["known_hands"]].reshape(len(observations), 2, -1).sum(axis=2) * 6
    assert set(observations[:, layout["turn"]][:, 1]) == {0, 1}
    assert np.allclose(hands[:, 0], observations[:, layout["hand_sizes"]][:, 0] * 30)
    assert not hands[:, 1].any()


def test_it_finds_the_last_move_that_does_best_with_no_help_from_the_network():
    checked = 0
    for seed in range(30):
        game = stellarsiege.new_game(seed=seed)
        game.rollout(Rng(seed))
        game.undo()
        seat, rewards = game.current_player, {}
        for move in game.legal_moves():
            (after := game.clone()).step(move)
            rewards[move] = after.outcome and after.outcome.rewards[seat]
        if None not in rewards.values() and len(set(rewards.values())) > 1:
            chosen = NetworkPlayer(Flat(2), simulations=100).choose(game.view(seat), Rng(0))
            assert rewards[chosen] == max(rewards.values())
            checked += 1
    assert checked


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        (lambda masks: masks, "a pair"),
        (lambda masks: (masks, np.zeros(len(masks))), "positions by seats"),
        (lambda masks: (masks - 2, np.zeros((len(masks), 2))), "not logits"),
        (lambda masks: (masks * np.nan, np.zeros((len(masks), 2))), "NaN"),
        (lambda masks: (masks * 0, np.zeros((len(masks), 2))), "0 to every legal move"),
        (lambda masks: (1 - masks, np.zeros((len(masks), 2))), "0 to every legal move"),
        (lambda masks: (masks, np.full((len(masks), 2), np.nan)), "finite"),
    ],
)
def test_a_bad_answer_is_explained(answer, message):
    with pytest.raises(OptionError, match=message):
        NetworkPlayer(lambda _, masks: answer(masks)).choose(deciding(stellarsiege.new_game(seed=1)), Rng(0))


def test_another_layout_is_refused():
    player = NetworkPlayer(Flat(2), fingerprint=skirmish.new_game().spec.layout_fingerprint)
    with pytest.raises(OptionError, match="trained on"):
        player.choose(deciding(stellarsiege.new_game(seed=1)), Rng(0))
