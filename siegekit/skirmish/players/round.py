"""The public facts of a round, in the plain form that the players reckon with."""

from attrs import define, evolve

from siegekit.kernel.cards import imagined
from siegekit.skirmish.content.entries import Action, Territory
from siegekit.skirmish.players.judgement import MOST_ATTACK
from siegekit.skirmish.prospects.appraisal import Appraisal, appraisal_of
from siegekit.skirmish.prospects.options import Option, options_in
from siegekit.skirmish.state import State
from siegekit.skirmish.view import View


@define
class Bids:
    """A point in the bidding, real or imagined. `turn` is the seat to bid, or `None` at the showdown."""

    deployed: tuple[int, ...]
    passed: tuple[bool, ...]
    last_deployer: int | None
    turn: int | None


def bids_in(view: View) -> Bids:
    """The bidding as it stands."""
    return Bids(view.deployed, view.passed, view.last_deployer, view.current_player)


class Round:
    """What no bid changes. Lists are by seat, and `means` are the Ships that each began the round with."""

    def __init__(self, view: View) -> None:
        target, flagpole, initiative = view.target, view.flagpole, view.initiative
        assert target is not None
        self.target: Territory = target
        self.appraisal: Appraisal = appraisal_of(view.spec)
        self.players: int = len(flagpole)
        self.initiative: int = initiative
        self.rounds_left: int = view.last_round - view.round
        self.means: list[int] = [kept + bid for kept, bid in zip(view.reserves, view.deployed, strict=True)]
        self.places: list[int] = [flagpole.index(seat) for seat in range(self.players)]
        self.holdings: list[list[str]] = [[each.continent for each in owned] for owned in view.territories]
        self.to_come: list[str] = [territory.continent for territory in view.territories_to_come]
        self._view = view
        self._table: State | None = None
        self._shifted: dict[tuple[int, Action], tuple[Option, ...]] = {}

    def options(self, seat: int, action: Action) -> tuple[Option, ...]:
        """The ways in which `seat` could play a card that reads the table."""
        if (seat, action) not in self._shifted:
            table: State = imagined(self._view) if self._table is None else self._table
            self._table = table
            self._shifted[seat, action] = tuple(
                [
                    evolve(each, attack=min(each.attack, MOST_ATTACK))
                    for each in options_in(table, seat, action, self.appraisal.insight)
                ]
            )
        return self._shifted[seat, action]

    def no_bids(self) -> Bids:
        """The bidding before the Initiative's first turn."""
        return Bids((0,) * self.players, (False,) * self.players, None, self.initiative)

    def after(self, bids: Bids, seat: int, total: int) -> Bids:
        """The bidding once `seat` has raised its Ships to `total`, or has passed if it has as many deployed."""
        deployed, passed, last = list(bids.deployed), list(bids.passed), bids.last_deployer
        if total > deployed[seat]:
            deployed[seat], last = total, seat
        else:
            passed[seat] = True
        for step in range(1, self.players):
            rival = (seat + step) % self.players
            if rival == last:
                break
            if not passed[rival] and deployed[rival] < self.means[rival]:
                return Bids(tuple(deployed), tuple(passed), last, rival)
            passed[rival] = True
        return Bids(tuple(deployed), tuple(passed), last, None)
