"""Reading a round: what each way of playing is worth to a seat. It uses public facts only."""

from attrs import define

from siegekit.kernel import Move
from siegekit.skirmish.content.entries import Action
from siegekit.skirmish.moves import Deploy
from siegekit.skirmish.players.judgement import Judgement, Play
from siegekit.skirmish.players.round import Bids, Round
from siegekit.skirmish.prospects.appraisal import time_left

_A_WASTED_SHIP = 0.01


@define
class Outlook:
    """What a seat has `deployed`, and for each rival the chance that each Attack would beat it."""

    deployed: int
    settled: list[dict[int, float]]
    undecided: list[dict[int, float]]
    """Of the rivals who will make their first bid after seeing this seat's."""


class Reading:
    """The round as `seat` would judge it."""

    def __init__(self, now: Round, judgement: Judgement, seat: int) -> None:
        weights, target, name = judgement.weights, now.target, now.target.continent
        to_come = now.to_come.count(name)
        self._now, self._judgement, self._seat = now, judgement, seat
        self._prizes: list[float] = [
            target.score + judgement.bonus_step(name, owned.count(name), to_come) for owned in now.holdings
        ]
        denied = (sum(self._prizes, 0.0) - self._prizes[seat]) / (now.players - 1) ** 2
        self.stake: float = (
            self._prizes[seat] + weights.territory * now.appraisal.point + weights.denial * denied
        )
        self._unspent = now.means[seat] + target.salvage
        self.time: float = time_left(now.rounds_left)
        self._plays: dict[Action, dict[int, Play]] = {}

    def plays(self, action: Action | None) -> dict[int, Play]:
        """The ways to play `action` that the seat can afford, by their Ships. Without a card there are none."""
        if action is None:
            return {}
        if action not in self._plays:
            now, judgement, seat = self._now, self._judgement, self._seat
            place = now.places[seat] if action in now.appraisal.moving_flags else 0
            standing = now.means[seat], now.target.salvage, now.rounds_left, place
            if action in now.appraisal.shifting:
                self._plays[action] = judgement.weigh(now.options(seat, action), *standing)
            else:
                self._plays[action] = judgement.plays(action, *standing)
        return self._plays[action]

    def failure(self, ships: int) -> float:
        """The points to expect from ending on a number of Ships that matches no cost."""
        return (
            self._judgement.purse.worth(self._unspent - ships, self._now.rounds_left) - _A_WASTED_SHIP * ships
        )

    def keeping(self, action: Action) -> float:
        """What it costs to part with `action` now."""
        return self._judgement.weights.keeping * self.time * self._now.appraisal.card[action]

    def outlook(self, bids: Bids) -> Outlook:
        """What the seat makes of these bids."""
        now, seat = self._now, self._seat
        outlook, is_later = Outlook(bids.deployed[seat], [], []), False
        for step in range(now.players):
            rival = (now.initiative + step) % now.players
            if rival == seat:
                is_later = True
                continue
            ships, passed = bids.deployed[rival], bids.passed[rival]
            means, ahead = min(now.means[rival], now.appraisal.dearest), now.places[seat] < now.places[rival]
            chances = self._judgement.chances(round(self._prizes[rival]), means, ships, passed, ahead)
            (outlook.undecided if is_later and not ships and not passed else outlook.settled).append(chances)
        return outlook

    def worths(self, action: Action | None, outlook: Outlook) -> dict[int, float]:
        """The points to expect from stopping where the seat is, and from each cost that it can still reach."""
        plays, deployed = self.plays(action), outlook.deployed
        worths = {} if deployed in plays else {deployed: self.failure(deployed)}
        for ships, play in plays.items():
            if ships < deployed:
                continue
            won = 1.0 if play.attack else 0.0
            if won:
                for chances in outlook.settled:
                    won *= chances[play.attack]
                for chances in outlook.undecided:
                    won *= play.fear + (1 - play.fear) * chances[play.attack]
            worths[ships] = play.lost + won * (self.stake + play.gain)
        return worths

    def best_total(self, action: Action | None, outlook: Outlook) -> int:
        """The Ships that the seat would have on `action` after its turn."""
        worths = self.worths(action, outlook)
        return max(worths, key=worths.__getitem__)

    def appeal(self, action: Action, outlook: Outlook) -> float:
        """The worth of committing `action` now rather than keeping it."""
        return max(self.worths(action, outlook).values()) - self.keeping(action)


def totals_of(move: Move, deployed: int, worths: dict[int, float]) -> list[int]:
    """Those of the totals in `worths` that a bid can end on."""
    total = deployed + (move.ships if isinstance(move, Deploy) else 0)
    if isinstance(move, Deploy) and move.more:
        return [each for each in worths if each > total]
    return [total] if total in worths else []
