"""The Alien's reading of the map: what its resources are worth, and where its Forces should stand and fight."""

from functools import cached_property

from attrs import define

from siegekit.earthsiege import effects
from siegekit.earthsiege.content.entries import CombatCard, Region
from siegekit.earthsiege.content.keywords import (
    ALIEN,
    ALLOY,
    BLUE,
    DOMINATION_TOKENS,
    FORCE_LIMIT,
    GREEN,
    HUMAN,
    MAX_THREAT,
    WATER,
    WATER_TOKENS,
    Resource,
    Terrain,
)
from siegekit.earthsiege.content.vocabulary import Cost
from siegekit.earthsiege.players.odds import Odds, Punch, odds, punch_of
from siegekit.earthsiege.players.table import NEVER, Table
from siegekit.earthsiege.prospects import politics, verbs_on
from siegekit.earthsiege.rules.combat import BASE_AGAINST_EVASION
from siegekit.earthsiege.rules.resources import has_pump

_FOCUS = (1.0, 0.5, 0.25)
"""How much it counts to be ready in the best region for Domination, the second best, and any other."""
_BACKING, _ALERTNESS = (0.1, 0.7, 1.0), (0.3, 0.55, 1.0)
"""The risk to a token, from no Resistance to more than enough, and from a low Threat to one that allows it."""
_FLOAT = 3
"""The Alloys and the Samples that it is good to have in hand."""


@define
class Ground:
    """A region as the Alien finds it."""

    region: Region
    troops: int
    leaders: int
    manned: int
    """Its occupied bases."""
    soldiers: int
    elites: int
    forts: int
    crop: float
    """The worth of its best resource."""
    focus: float
    """The worth of being ready to place Domination."""
    nearby: int = 0
    """The Human Forces that could join an attack."""
    vacancy: bool = False
    """Whether a base stands empty."""
    worth: float | None = None
    """The worth of the Forces there now, once it is known."""


@define
class Spare:
    """A Force that could move, and the cost of taking it from where it is."""

    ground: Ground
    leader: bool
    cost: float


class Invasion(Table):
    """The judgements behind the Alien's moves."""

    # Resources

    @cached_property
    def alloys(self) -> int:
        """The Alloys in the bank."""
        return self.view.bank[ALLOY]

    @cached_property
    def samples(self) -> int:
        """The value of the Samples in the bank."""
        bank = self.view.bank
        return bank[GREEN] + 2 * bank[BLUE]

    @cached_property
    def has_politics(self) -> bool:
        """Whether Domination is on the tableau."""
        return politics(self.content) in self.view.researched

    @cached_property
    def goal(self) -> Cost:
        """The price of Domination on the tableau, while that is still to be bought."""
        tech = politics(self.content)
        return Cost() if tech is None or self.has_politics else tech.price

    @cached_property
    def thrift(self) -> float:
        """The worth of a resource towards that goal: what it would bring, over what is missing."""
        missing = max(0, self.goal.alloys - self.alloys) + max(0, self.goal.samples - self.samples) / 1.3
        turns = min(8.0, self.turns_left - missing / 1.5 - 1)
        return self.weights.alien_politics * min(1.0, turns / (missing + 3))

    def _rate(self, held: int, wanted: int, gained: bool) -> float:
        usual: float = self.weights.alien_resource * self.soon
        if not (gained and held < _FLOAT):
            usual /= 3
        return max(usual, self.thrift) if held < wanted else usual

    @cached_property
    def rates(self) -> dict[Resource, float]:
        """The worth of one more of each resource."""
        sample = 0.8 * self._rate(self.samples, self.goal.samples, True)
        due = WATER_TOKENS - self.view.bank[WATER]
        water = self.weights.alien_water * (1.3 - 0.12 * due) if self.turns_left > 1.5 * (due - 1) else 0.01
        alloy = self._rate(self.alloys, self.goal.alloys, True)
        return {ALLOY: alloy, GREEN: sample, BLUE: 1.9 * sample, WATER: water}

    def price(self, cost: Cost) -> float:
        alloys, samples = self.alloys - cost.alloys, self.samples - cost.samples
        if alloys < 0 or samples < 0:
            return -NEVER
        alloy = cost.alloys * self._rate(alloys, self.goal.alloys, False)
        return alloy + 0.8 * cost.samples * self._rate(samples, self.goal.samples, False)

    # Regions

    def token(self, region: Region) -> float:
        """The worth of the next Domination in a region, given how easily the Human could remove it."""
        left, weights = self.spaces_left(region), self.weights
        fresh, level, support = region not in self.view.permanent, self.level(region), self.resistance[region]
        if self.view.score + 1 + (fresh and left == 1) >= DOMINATION_TOKENS:
            return 5.0
        if left == 1:
            backing = _BACKING[max(0, min(support + (self.threat == MAX_THREAT) - 1, 2))]
            exposure = backing * _ALERTNESS[max(0, min(level - 1, 2))]
            bonus: float = weights.alien_surrender * (1.0 if fresh else 0.1)
        else:
            exposure = _BACKING[min(support, 2)] * _ALERTNESS[min(level, 2)]
            bonus = 0.6 * weights.alien_surrender * fresh / left
        return 1.0 + bonus - weights.alien_exposure * exposure * self.soon

    @cached_property
    def grounds(self) -> dict[Region, Ground]:
        """Every region, Orbit too."""
        rates, alloys, samples = self.rates, self.view.alloys, self.view.samples
        grounds = {}
        for region in self.content.regions:
            crop = rates[ALLOY] if alloys[region] else 0.0
            for sample in samples[region]:
                if sample:
                    crop = max(crop, rates[sample])
                    break
            troops, leaders, forts = self.troops[region], self.leaders[region], self.forts[region]
            grounds[region] = Ground(
                region, troops, leaders, 0, self.soldiers[region], self.elites[region], forts, crop, 0.0
            )
        for base in self.bases:
            ground = grounds[base.region]
            ground.manned += base.occupant is not None
            ground.vacancy |= base.occupant is None
            if has_pump(base) and base.region.water:
                ground.crop = max(ground.crop, rates[WATER])
        self._add_hunters(grounds)
        self._add_focus(grounds)
        return grounds

    def _add_hunters(self, grounds: dict[Region, Ground]) -> None:
        neighbours = self.content.neighbours
        for ground in grounds.values():
            if humans := ground.soldiers + ground.elites:
                for region in neighbours[ground.region]:
                    near = grounds[region]
                    room = FORCE_LIMIT - (0 if near.forts else near.soldiers + near.elites)
                    near.nearby = min(near.nearby + humans, max(0, room))

    def _add_focus(self, grounds: dict[Region, Ground]) -> None:
        appeals: list[tuple[float, int]] = []
        nations = self.content.nations
        for at, region in enumerate(nations):
            if self.spaces_left(region):
                ground = grounds[region]
                guard = 2 * ground.soldiers + 3 * ground.elites + ground.forts + ground.nearby
                appeal = self.token(region) + 0.1 * ground.manned - 0.15 * self.weights.alien_caution * guard
                appeals.append((-appeal, at))
        appeals.sort()
        eager = self.has_politics or any(effects.Dominate in verbs_on(card) for card in self.hand)
        foothold: float = self.weights.alien_foothold * (1.4 if eager else 0.6)
        for rank, (_, at) in enumerate(appeals):
            urgency = (
                1.5 if self.spaces_left(nations[at]) == 1 and nations[at] not in self.view.permanent else 1.0
            )
            grounds[nations[at]].focus = foothold * _FOCUS[min(rank, 2)] * urgency

    # Forces

    def result(self, chances: Odds, region: Region) -> float:
        weights = self.weights
        kills = chances.human_losses + 0.3 * chances.human_hurt + 0.5 * chances.human_wiped_out
        losses = chances.alien_losses + 0.5 * chances.alien_hurt
        worth: float = weights.alien_kill * kills + weights.alien_raze * chances.base_razed
        return worth - weights.alien_loss * losses - weights.alien_retreat * chances.alien_wiped_out

    def _odds(self, ground: Ground, troops: int, leaders: int, punch: Punch, more: int, defence: int) -> Odds:
        """A combat with these Alien Forces, `more` Human Troops, and a base of that `defence` if any."""
        soldiers = ground.soldiers + more
        alien = 2 * troops + 3 * leaders + ground.manned + punch.value
        human = 2 * soldiers + 3 * ground.elites + ground.forts + max(0, defence - 1)
        human += self.enemy_card - punch.absorb
        return odds(alien, human, troops, leaders, soldiers, ground.elites, defence, HUMAN)

    @cached_property
    def spoilers(self) -> list[CombatCard]:
        """The combat cards in hand that do something afterwards."""
        return [card for card in self.combat_hand if card.after]

    def battle(self, ground: Ground, troops: int, leaders: int, defence: int) -> float:
        """The worth of attacking with these Forces, with the best card for it."""
        if not (troops or leaders) or not (defence or ground.soldiers or ground.elites):
            return 0.0
        best = self.result(self._odds(ground, troops, leaders, self.punch, 0, defence), ground.region)
        for card in [] if self.in_aftermath else self.spoilers:
            chances = self._odds(ground, troops, leaders, punch_of(card, self.combat_hand), 0, defence)
            self.in_aftermath = True
            after = (1 - chances.alien_wiped_out) * self.worth_of(card.after, ground.region)
            self.in_aftermath = False
            best = max(best, self.result(chances, ground.region) + after)
        return best

    def wall(self, ground: Ground) -> int:
        """The defence of a Human base that could be assaulted there, or 0."""
        exposed = ground.forts and ground.forts > self.view.hidden_bases.count(ground.region)
        return self.view.defence if exposed else 0

    def attack(self, ground: Ground, troops: int, leaders: int) -> float:
        """The worth of the better way to attack: with any Human base in the combat, or without."""
        if not (defence := self.wall(ground)):
            return self.battle(ground, troops, leaders, 0)
        assault = self.battle(ground, troops, leaders, defence)
        if ground.region in self.view.must_assault or not (ground.soldiers or ground.elites):
            return assault
        return max(assault, self.battle(ground, troops, leaders, 0))

    def _use(self, ground: Ground, troops: int, leaders: int) -> float:
        """What Forces could do in a region, if they are left in peace."""
        if not troops + leaders + ground.manned:
            return 0.0
        weights = self.weights
        ready: float = 1.0 if leaders or troops + ground.manned > 1 else weights.alien_straggler
        return ready * ground.focus + weights.alien_mining * ground.crop

    @cached_property
    def escape(self) -> int:
        """The most Human Forces that a card in hand evades."""
        return max([0, *[card.evades for card in self.combat_hand]])

    def stance(self, ground: Ground, troops: int, leaders: int) -> float:
        """The worth of having these Forces in a region once the turn is over, when the Human may attack them."""
        if ground.region.terrain is Terrain.ORBIT:
            return 0.0
        worth = self._use(ground, troops, leaders)
        if not troops + leaders:
            return worth
        here, weights = ground.soldiers + ground.elites, self.weights
        if here or ground.nearby:
            chances = self._odds(ground, troops, leaders, self.punch, ground.nearby, 0)
            rout = worth - self._use(ground, 0, 0)
            danger = self.result(chances, ground.region) - rout * chances.alien_wiped_out
            if self.escape >= here + ground.nearby + BASE_AGAINST_EVASION * ground.forts:
                danger = max(danger, -rout - weights.alien_retreat * (troops + leaders))
            worth += min(danger, 0.0) * min(1.0, weights.alien_caution * (1.6 if here else 1.0))
        return worth + 0.4 * ground.vacancy

    @cached_property
    def may_fight(self) -> bool:
        """Whether a Force that arrives now could start a combat."""
        return self.view.turn is ALIEN

    def _holding(self, ground: Ground, troops: int, leaders: int, arrived: bool) -> float:
        worth = self.stance(ground, troops, leaders)
        if not (ground.soldiers or ground.elites or ground.forts):
            return worth
        if not (ground.region in self.activated or (arrived and self.may_fight)):
            return worth
        attack = self.attack(ground, troops, leaders)
        if attack > 0:  # An attack that goes well leaves fewer Forces to fear.
            return attack + (worth + self._use(ground, troops, leaders)) / 2
        return worth + attack if ground.region in self.view.must_assault else worth

    def change(self, ground: Ground, troops: int, leaders: int) -> float:
        """The worth of a region's gaining or losing Forces, with any combat that follows."""
        if ground.worth is None:
            ground.worth = self._holding(ground, ground.troops, ground.leaders, False)
        after = self._holding(ground, ground.troops + troops, ground.leaders + leaders, troops + leaders >= 0)
        return after - ground.worth

    def shift(self, region: Region, leader: bool, count: int) -> float:
        """The same, for Forces of one kind."""
        return self.change(self.grounds[region], count * (not leader), count * leader)

    @cached_property
    def spares(self) -> list[Spare]:
        """Up to three Forces of each kind from each region, the cheapest to move first."""
        spares = []
        for ground in self.grounds.values():
            for leader, count in ((True, ground.leaders), (False, ground.troops)):
                paid = 0.0
                for nth in range(1, min(count, 3) + 1):
                    total = max(paid, -self.change(ground, -nth * (not leader), -nth * leader))
                    spares.append(Spare(ground, leader, max(total - paid, total / nth)))
                    paid = total
        return sorted(spares, key=_reluctance)

    def landings(self, ground: Ground, forces: int, first: bool | None) -> list[float]:
        """The worth of bringing one Force to a region, two, and so on, less what that costs elsewhere.

        With `first`, a Leader or a Troop leads the way, and its own cost is left out.
        """
        troops, leaders, cost = int(first is False), int(first is True), 0.0
        worths = [] if first is None else [self.change(ground, troops, leaders)]
        for spare in self.spares:
            if len(worths) >= forces:
                break
            if spare.leader is first:
                first = None
            elif spare.ground is not ground:
                troops, leaders, cost = troops + (not spare.leader), leaders + spare.leader, cost + spare.cost
                worths.append(self.change(ground, troops, leaders) - cost)
        return worths

    def incursion(self, forces: int) -> float:
        """The worth of some moves: all to one region, or each to another."""
        singles, best = [], 0.0
        for region in self.content.surface:
            ground = self.grounds[region]
            guarded = bool(ground.soldiers or ground.elites or ground.forts)
            worths = self.landings(ground, forces if guarded or ground.focus > 0.3 else 1, None)
            stays = self.staying(ground) if guarded or ground.vacancy else 0.0
            singles.append(max(worths[0] if worths else 0.0, stays))
            best = max([best, *worths])
        singles.sort(reverse=True)
        spares, spread = self.spares, 0.0
        for nth in range(min(forces, len(spares), len(singles))):
            spread += max(0.0, singles[nth] - spares[nth].cost + spares[0].cost)
        return max(best, spread)

    def staying(self, ground: Ground) -> float:
        """The worth of a move spent in place: to enter a base, or to fight."""
        if not (ground.troops or ground.leaders):
            return 0.0
        return 0.5 * ground.vacancy + self.change(ground, 0, 0)

    def assault(self, ground: Ground, forces: int) -> float:
        """The worth of an assault that a card orders, with as many of some Forces as are worth bringing."""
        troops, leaders, defence = ground.troops, ground.leaders, self.wall(ground)
        before, best = self.stance(ground, troops, leaders), self.battle(ground, troops, leaders, defence)
        for spare in [each for each in self.spares if each.ground is not ground][:forces]:
            troops, leaders, before = troops + (not spare.leader), leaders + spare.leader, before + spare.cost
            worth = self.stance(ground, troops, leaders) + self.battle(ground, troops, leaders, defence)
            best = max(best, worth - before)
        return best


def _reluctance(spare: Spare) -> float:
    return spare.cost - 0.05 * spare.leader
