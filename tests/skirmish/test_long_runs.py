"""Many random games, audited from their events by a tally that shares no code with the rules."""

from collections import Counter

import pytest

import siegekit
from siegekit import Rng, skirmish


def audit(view):
    """Check the final Reserves and scores against the events. Returns the cards that were paid for."""
    seats = range(view.spec.num_players)
    reserves, owned, paid = [6 for _ in seats], [[] for _ in seats], set()
    for event in view.events:
        match event:
            case skirmish.Deployed(seat, ships):
                reserves[seat] -= ships
                assert reserves[seat] >= 0
            case skirmish.ReserveChanged(seat, ships) | skirmish.ShipsRemoved(seat, ships, True):
                reserves[seat] += ships
            case skirmish.Salvaged(ships):
                reserves = [reserve + ships for reserve in reserves]
            case skirmish.Captured(seat, territory):
                owned[seat].append(territory)
            case skirmish.Revealed(_, action, ships, attack):
                assert (attack is not None) == (ships in action.costs or ("X" in action.costs and ships <= 6))
                paid |= {action} if attack is not None else set()
    bonuses = {continent.name: continent.bonus for continent in view.spec.content.continents}
    for seat in seats:
        counts = Counter(territory.continent for territory in owned[seat])
        points = sum(territory.score for territory in owned[seat]) + min(3, reserves[seat] // 3)
        assert view.outcome.scores[seat] == points + sum(bonuses[name][n - 1] for name, n in counts.items())
    assert view.reserves == tuple(reserves)
    assert view.outcome.scores[view.outcome.winners[0]] == max(view.outcome.scores)
    return paid


@pytest.mark.parametrize("games", [60, pytest.param(10_000, marks=pytest.mark.slow)])
def test_random_games_end_cleanly_and_every_card_takes_effect(games):
    paid = set()
    for seed in range(games):
        game = skirmish.new_game(seed=seed, players=3 + seed % 3)
        game.rollout(Rng(seed))
        assert not game.outcome.truncated
        paid |= audit(game.public_view())
    assert paid == set(skirmish.load_content().actions)


def most_ships(game):
    """The most Ships on the table at once. Counting as a round begins would miss gains that are raided away."""
    ships = most = 6 * game.spec.num_players
    for event in game.public_view().events:
        match event:
            case skirmish.ReserveChanged(_, change):
                ships += change
            case skirmish.ShipsRemoved(_, lost, False):
                ships -= lost
            case skirmish.Salvaged(each):
                ships += each * game.spec.num_players
        most = max(most, ships)
    return most


@pytest.mark.slow
@pytest.mark.parametrize("players", [3, 4, 5])
def test_fifty_counters_are_enough_for_nineteen_games_in_twenty(players):
    games = [skirmish.new_game(seed=seed, players=players) for seed in range(200)]
    for game in games:
        siegekit.play(game, [skirmish.HeuristicPlayer()] * players)
    assert sum(most_ships(game) <= 50 for game in games) >= 190
