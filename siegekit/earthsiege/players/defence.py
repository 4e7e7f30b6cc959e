"""The Human's reading of the map: where its Forces should stand, and whom they should attack."""

from functools import cached_property

from attrs import define

from siegekit.earthsiege.content.entries import Region
from siegekit.earthsiege.content.keywords import (
    ALIEN,
    ELITE,
    FORCE_LIMIT,
    HUMAN,
    HUMAN_TROOP,
    LEADER,
    PerkKind,
    Piece,
    Terrain,
)
from siegekit.earthsiege.content.pack import UNREACHABLE
from siegekit.earthsiege.content.vocabulary import Cost
from siegekit.earthsiege.players.odds import Odds, odds
from siegekit.earthsiege.players.table import NEVER, Table
from siegekit.earthsiege.rules.resources import has_pump
from siegekit.earthsiege.state import AlienBase

_LONGEST_RAID = 5


@define
class Marcher:
    """A Force on its way to an attack. `moves` and `worth` count those ahead of it too."""

    piece: Piece
    origin: Region
    moves: int
    worth: float


@define
class Raid:
    """An attack on a region: its worth with the Forces there, and those that could come, the nearest first."""

    target: Region
    worth: float
    marchers: list[Marcher]

    def best(self, moves: int) -> tuple[float, int]:
        """Its greatest worth within some moves, and how many marchers that takes."""
        worth, count = self.worth, 0
        for nth, marcher in enumerate(self.marchers):
            if marcher.moves <= moves and marcher.worth > worth:
                worth, count = marcher.worth, nth + 1
        return worth, count


class Defence(Table):
    """The judgements behind the Human's moves."""

    @cached_property
    def dollars(self) -> int:
        """The bank."""
        return self.view.dollars

    @cached_property
    def dollar(self) -> float:
        """The worth of one dollar. It falls as the bank outgrows what there is time to spend."""
        room = min(10.0, 1 + 0.7 * self.turns_left) - self.dollars
        return self.weights.human_dollar * min(1.0, max(0.03, room / 6))

    def price(self, cost: Cost) -> float:
        return cost.dollars * self.dollar if cost.dollars <= self.dollars else -NEVER

    @cached_property
    def stakes(self) -> dict[Region, float]:
        """How much it matters to keep the Alien out of each region."""
        alloys, samples, denial = self.view.alloys, self.view.samples, self.weights.human_denial
        stakes = {}
        for region in self.content.surface:
            left, stocked = self.spaces_left(region), bool(alloys[region] or any(samples[region]))
            stakes[region] = denial * ((0.25 + 1 / left**2 if left else 0.0) + 0.2 * stocked)
        return stakes

    def prize(self, base: AlienBase) -> float:
        """The worth of destroying a base."""
        pumps = has_pump(base) and base.region.water
        return self.weights.human_raze * (1 + pumps + 0.5 * (not base.terraformed)) * self.soon

    @cached_property
    def detected(self) -> dict[Region, list[AlienBase]]:
        """The Alien bases that can be attacked, by region."""
        found: dict[Region, list[AlienBase]] = {}
        for base in self.bases:
            if base.detected:
                found.setdefault(base.region, []).append(base)
        return found

    def result(self, chances: Odds, region: Region) -> float:
        weights = self.weights
        kills: float = weights.human_kill * (chances.alien_losses + 0.7 * chances.alien_hurt)
        losses: float = weights.human_loss * (chances.human_losses + 1.5 * chances.base_razed)
        return kills - losses + chances.alien_wiped_out * self.stakes[region]

    def attack(self, region: Region, soldiers: int, elites: int) -> float:
        """The worth of a combat in a region with these reinforcements, assaulting its bases if that is better."""
        soldiers, elites = soldiers + self.soldiers[region], elites + self.elites[region]
        if not soldiers + elites:
            return 0.0
        troops, leaders, punch = self.troops[region], self.leaders[region], self.punch
        alien = self.alien_strength(region) + self.enemy_card - punch.absorb
        human = 2 * soldiers + 3 * elites + self.forts[region] + punch.value
        best = NEVER
        if troops or leaders:
            best = self.result(odds(alien, human, troops, leaders, soldiers, elites, 0, ALIEN), region)
        overrun = 0.0
        for base in self.detected.get(region, ()):
            if base.occupant is None:
                overrun += self.prize(base)
                continue
            leader = int(base.occupant is LEADER)
            chances = odds(
                alien + 1 + leader, human, troops + 1 - leader, leaders + leader, soldiers, elites, 0, ALIEN
            )
            best = max(best, self.result(chances, region) + chances.alien_hurt * self.prize(base))
        return overrun + (0.0 if best == NEVER else best)

    def room(self, region: Region) -> int:
        """How many more Forces could stand face up."""
        return 9 if self.forts[region] else FORCE_LIMIT - self.humans(region)

    @cached_property
    def launch_pads(self) -> list[Region]:
        """The regions from which Forces can reach the Moon."""
        if not self.view.perk(HUMAN, PerkKind.MOON_ACCESS):
            return []
        return [region for region in self.content.earth if self.forts[region]]

    def distance(self, origin: Region, target: Region) -> int:
        """The moves from one region to another, by way of a base if one of them is the Moon."""
        bearings = self.content.bearings
        moves = bearings[target][origin][0]
        if moves < UNREACHABLE[0] or Terrain.MOON not in (origin.terrain, target.terrain):
            return moves
        ground = origin if target.terrain is Terrain.MOON else target
        return min([moves, *[bearings[pad][ground][0] + 1 for pad in self.launch_pads]])

    @cached_property
    def garrisons(self) -> list[Region]:
        """Where the Human has Forces."""
        return [region for region in self.content.surface if self.soldiers[region] or self.elites[region]]

    @cached_property
    def raids(self) -> list[Raid]:
        """An attack on each region with something to attack."""
        detected = self.detected
        return [
            self._raid(region) for region in self.content.surface if self.aliens(region) or region in detected
        ]

    def _raid(self, target: Region) -> Raid:
        now = self.attack(target, 0, 0)
        already = max(0.0, now) if target in self.activated else 0.0
        raid = Raid(target, 0.0 if target in self.activated else now, [])
        room, moves, soldiers, elites = min(3, self.room(target)), 0, 0, 0
        if room <= 0:
            return raid
        sources = [
            (self.distance(origin, target), self.aliens(origin), -self.elites[origin], at)
            for at, origin in enumerate(self.garrisons)
            if origin is not target
        ]
        for distance, _, _, at in sorted(sources):
            origin = self.garrisons[at]
            for piece in [ELITE] * self.elites[origin] + [HUMAN_TROOP] * self.soldiers[origin]:
                moves += distance
                if moves > _LONGEST_RAID or soldiers + elites == room:
                    return raid
                soldiers, elites = soldiers + (piece is not ELITE), elites + (piece is ELITE)
                worth = self.attack(target, soldiers, elites) - already - 0.02 * moves
                raid.marchers.append(Marcher(piece, origin, moves, worth))
        return raid

    def deployment(self, left: int) -> float:
        """The worth of a number of moves."""
        plans: list[tuple[float, int]] = []
        for raid in self.raids:
            gain, count = raid.best(left)
            plans.append((gain, raid.marchers[count - 1].moves if count else 1))
        worth = 0.0
        for gain, used in sorted(plans, reverse=True):
            if gain > 0 and used <= left:
                worth, left = worth + gain, left - used
        return worth + 0.04 * left * bool(self.garrisons)

    def reposting(self, region: Region, change: int) -> float:
        """The worth of one Force more or fewer in a region: for its funding, and for being near the Alien."""
        if region.terrain is not Terrain.EARTH:
            return -0.05 * change
        nth = self.humans(region) + (change > 0)
        if nth > (4 if self.forts[region] else FORCE_LIMIT):
            return -0.2 * (change > 0 and not self.forts[region])
        near = self.aliens(region) > 0
        worth = self.stakes[region] / 12 + 0.015 * near
        for other in self.content.neighbours[region]:
            worth += 0.015 * (self.aliens(other) > 0)
        if nth == 1 and region.spaces and not self.forts[region]:
            worth += self.weights.human_presence * self.future
        return change * worth

    def errand(self, piece: Piece, origin: Region, destination: Region, left: int) -> float:
        """The worth of the best attack that a step serves."""
        best = 0.0
        for raid in self.raids:
            worth, count = raid.best(left)
            for marcher in raid.marchers[:count] if worth > best else ():
                if marcher.piece is piece and marcher.origin is origin:
                    nearer = self.distance(destination, raid.target) < self.distance(origin, raid.target)
                    best = worth if nearer else best
        return best

    def staying(self, region: Region, left: int) -> float:
        """The worth of attacking with the Forces that are there, if no more should come."""
        for raid in self.raids:
            if raid.target is region:
                worth, count = raid.best(left)
                return -0.01 if count else worth - 0.01
        return -0.01
