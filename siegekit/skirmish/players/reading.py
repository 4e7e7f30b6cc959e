"""Reading a round: what each way of playing is worth to a seat, and so which card explains a rival's bid."""

from collections.abc import Sequence
from functools import cached_property
from math import exp

from attrs import evolve

from siegekit.kernel.cards import imagined
from siegekit.skirmish.content.entries import Action
from siegekit.skirmish.prospects.appraisal import MOST_ATTACK, Option, appraisal_of, options_in
from siegekit.skirmish.state import State
from siegekit.skirmish.view import View

_KEEPING = 0.12
_BLUFF = 0.01
_CONVINCING_BID = 4
_SHARPNESS = 20.0
_SECOND_THOUGHTS = 0.15
_WHIM = 0.01
_ANY_CARD = 0.06


class Reading:
    """The round as `seat` would judge it with these bids on the table. It uses public facts only."""

    def __init__(self, view: View, seat: int, deployed: Sequence[int], passed: Sequence[bool]) -> None:
        target, flagpole = view.target, view.flagpole
        assert target is not None
        self.appraisal = appraisal = appraisal_of(view.spec)
        self._view, self._seat = view, seat
        means = [kept + bid for kept, bid in zip(view.reserves, view.deployed, strict=True)]
        prizes = appraisal.prizes(target, view.territories, view.territories_to_come)
        self.deployed, self.means = deployed[seat], means[seat]
        self._stake = appraisal.stake(prizes, seat)
        self._rounds_left = view.last_round - view.round
        self._unspent = self.means + target.salvage
        below = flagpole[flagpole.index(seat) :]
        self._chances = [
            appraisal.chances(
                round(prizes[rival]), min(means[rival], appraisal.dearest), bid, passed[rival], rival in below
            )
            for rival, bid in enumerate(deployed)
            if rival != seat
        ]

    @cached_property
    def _table(self) -> State:
        table: State = imagined(self._view)
        return table

    def worth(self, option: Option) -> float:
        """The points to expect from ending the bidding on `option`."""
        if_won, if_lost = option.if_won, option.if_lost
        won = 1.0
        for chances in self._chances:
            won *= chances[option.attack]
        reserve = self.appraisal.reserve
        losing = reserve(self._unspent + if_lost, self._rounds_left)
        winning = losing if if_won == if_lost else reserve(self._unspent + if_won, self._rounds_left)
        bluff = _BLUFF * min(option.ships, _CONVINCING_BID) if if_lost >= 0 else 0
        return won * (self._stake + winning) + (1 - won) * losing + bluff

    def failure(self, ships: int) -> float:
        """The points to expect from ending on a number of Ships that matches no cost."""
        return self.appraisal.reserve(self._unspent - ships, self._rounds_left) - 0.01 * ships

    def worths(self, action: Action) -> dict[int, float]:
        """The worth of each total of Ships that the seat can still reach and that makes sense on `action`."""
        options = self.appraisal.options[action]
        if action in self.appraisal.shifting:
            now = options_in(self._table, self._seat, action)
            options = tuple([evolve(each, attack=min(each.attack, MOST_ATTACK)) for each in now])
        return {each.ships: self.worth(each) for each in options if self.deployed <= each.ships <= self.means}

    def appeal(self, action: Action) -> float:
        """The worth of committing `action` now rather than keeping it."""
        keeping = _KEEPING * min(1, self._rounds_left / 4) * self.appraisal.card[action]
        return max(self.worths(action).values()) - keeping


def _chance_of_committing(reading: Reading) -> dict[Action, float]:
    """For each card, about how likely it is to appeal more than the rest of a hand."""
    appeals = {action: reading.appeal(action) for action in reading.appraisal.options}
    copies, beaten, chances = sum(action.copies for action in appeals), 0, {}
    for action in sorted(appeals, key=appeals.__getitem__):
        chances[action] = _ANY_CARD + ((beaten + action.copies / 2) / copies) ** 2
        beaten += action.copies
    return chances


def _chance_of_bidding(reading: Reading, action: Action, ships: int) -> float:
    worths = reading.worths(action)
    if ships not in worths:
        return 0.0
    best = max(worths.values())
    return exp(_SHARPNESS * (worths[ships] - best)) / sum(
        exp(_SHARPNESS * (w - best)) for w in worths.values()
    )


def _suspicion(view: View, rival: int) -> dict[Action, float]:
    players, deployed, passed = view.spec.num_players, view.deployed, view.passed
    weights = _chance_of_committing(Reading(view, rival, [0] * players, [False] * players))
    ships = deployed[rival]
    if not ships and not passed[rival]:
        return weights
    # Its first bid answered those before it in turn order. It may since have raised, against all the others.
    earlier = [
        (seat - view.initiative) % players < (rival - view.initiative) % players for seat in range(players)
    ]
    bids = [bid * before for bid, before in zip(deployed, earlier, strict=True)]
    first = Reading(
        view, rival, bids, [passed[seat] and earlier[seat] and not bids[seat] for seat in range(players)]
    )
    later = Reading(view, rival, [*deployed[:rival], 0, *deployed[rival + 1 :]], passed)
    for action in weights:
        could_fit = ships in action.deployments or (not passed[rival] and ships < action.deployments[-1])
        at_first, at_last = (_chance_of_bidding(reading, action, ships) for reading in (first, later))
        weights[action] *= at_first + _SECOND_THOUGHTS * at_last + _WHIM * could_fit + 1e-9
    return weights


def suspicions(view: View) -> dict[int, dict[Action, float]]:
    """For each rival with an unknown card face-down, how well one copy of each Action explains its play."""
    cards = enumerate(zip(view.face_down, view.played, strict=True))
    return {rival: _suspicion(view, rival) for rival, (down, known) in cards if down and not known}
