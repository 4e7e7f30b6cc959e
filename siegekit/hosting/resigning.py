"""What resignations do to the result."""

from collections.abc import Set

from attrs import evolve

from siegekit.kernel.table.backstage import rules_in, state_of
from siegekit.kernel.table.game import AnyGame
from siegekit.kernel.table.outcome import Outcome, rewards_for


def outcome_of(game: AnyGame, resigned: Set[int]) -> Outcome | None:
    """The result of `game` with these seats resigned, or `None` if play goes on."""
    outcome, teams = game.outcome, game.spec.teams
    if not resigned or (outcome is not None and outcome.truncated):
        return outcome
    if len(teams) == 2:
        sides = [team for team in teams if resigned.isdisjoint(team)]
    else:
        sides = [left for team in teams if (left := tuple(seat for seat in team if seat not in resigned))]
    if outcome is None:
        if len(sides) >= min(2, len(teams)):
            return None
        scores = tuple(rules_in(game.spec).scores(state_of(game)))
        outcome = Outcome(sides[0] if sides else (), scores, (), "resignation")
    elif outcome.winners and resigned >= set(outcome.winners):
        playing = [team for team in teams if not resigned >= set(team)]
        totals = {team: sum(outcome.scores[seat] for seat in team) for team in playing}
        best = max(totals.values(), default=0)
        winners = tuple(sorted(seat for team in playing if totals[team] == best for seat in team))
        outcome = Outcome(winners, outcome.scores, (), "the best score of those who had not resigned")
    winners = tuple(seat for seat in outcome.winners if seat not in resigned)
    rewards = rewards_for(winners, teams)
    if len(teams) == 1:
        rewards = tuple(-1.0 if seat in resigned else reward for seat, reward in enumerate(rewards))
    return evolve(outcome, winners=winners, rewards=rewards)
