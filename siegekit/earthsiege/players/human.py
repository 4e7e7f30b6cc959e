"""The Human's judgement: hurry the Years along, hunt the Alien, and undo its Domination."""

from functools import cached_property

from siegekit.earthsiege import effects, moves, prompts
from siegekit.earthsiege.content.entries import ActionCard, CombatCard, Region, Technology, named
from siegekit.earthsiege.content.keywords import (
    DOMINATION_TO_WIN,
    ELITE,
    FORCE_LIMIT,
    HUMAN,
    HUMAN_BASE,
    HUMAN_TROOP,
    LEADER,
    MAX_DEFENCE,
    RESISTANCE,
    Measure,
    PerkKind,
    Piece,
    Terrain,
)
from siegekit.earthsiege.content.vocabulary import Cost, Effect, verbs_in, whole
from siegekit.earthsiege.players.table import NEVER, Table, clash, power_of
from siegekit.earthsiege.rules.performing import RegionEffect
from siegekit.kernel import Move, Pass
from siegekit.kernel.base import remembered

_DOLLAR = 0.09
_TEMPO = 0.16
"""The worth of getting through one more card, which brings the end of the Year nearer."""

Raid = tuple[float, list[tuple[Piece, Region]]]
"""The worth of an attack, and the Forces that march to it."""


@remembered
def _holding(card: ActionCard) -> float:
    kinds = {type(effect) for action in card.actions for effect in verbs_in(action.effects)}
    return 0.2 if effects.ThreatAction in kinds else 0.1 if effects.MoveForces in kinds else 0.04


class HumanTable(Table):
    """What the Human makes of a decision."""

    side = HUMAN

    def own_rating(self, move: Move) -> float:
        prompt = self.prompt
        match move:
            case moves.PlayFunding(card):
                return 2 + 0.1 * self.view.income(named(self.content.regions, str(card.funds)))
            case Pass() if isinstance(prompt, prompts.TakeAction):
                return self.dollar - _TEMPO - 0.2
            case moves.MoveForce(piece, origin, destination) if isinstance(prompt, prompts.MoveHumans):
                return self.march(piece, origin, destination, prompt.left)
            case moves.Stay(region) if isinstance(prompt, prompts.MoveHumans):
                worth, marchers = self.raids(prompt.left).get(region, (0.0, []))
                return worth - 0.01 if not marchers else -0.01
            case moves.Fight(region):
                return self.attack(region, 0, 0)
            case moves.TakeThreatAction(measure, region):
                return self.measure(measure, region)
            case moves.Invest(technology) if isinstance(prompt, prompts.InvestDollars):
                return self.investment(technology, prompt.granted)
            case moves.TrashSalvage(tile) | moves.ReturnSalvage(tile):
                keep = self.technology(tile) - self.dollar * (tile.price.dollars - self.view.progress[tile])
                return 2 * self.dollar - keep + 0.01 * isinstance(move, moves.TrashSalvage)
            case moves.ClaimSalvage():
                return 0.1 if any(not base.detected for base in self.bases) else -0.1
            case moves.Restock(resource):
                return -0.1 * (resource == "blue") - 0.05 * (resource == "alloy")
            case moves.ChooseRegion(region) if isinstance(prompt, prompts.Relocate):
                return self.relocation(prompt.placing.piece, region, prompt.placing.region)
            case moves.ChooseRegion(region):
                targets = self.aliens(region) / 10 + 0.3 * bool(self.exposed(region))
                return targets - 0.05 * self.view.income(region)
            case moves.ChoosePiece(piece) if isinstance(prompt, prompts.TurnForce):
                return 0.1 * ((piece is ELITE) != prompt.face_down)
            case moves.ChoosePiece(piece):
                return 0.3 if piece is LEADER else 0.2
            case moves.ChooseBase(number):
                return self.base_choice(number)
            case moves.PickCard(card):
                return 0.05 + 0.1 * power_of(card)
        return 0.0

    def keeping(self, card: ActionCard) -> float:
        return -0.2 if card.compulsory else _holding(card) * self.time_for(3)

    def spending(self, card: ActionCard) -> float:
        return 1.5 * self.keeping(card) - _TEMPO

    def card_play(self, value: int, absorb: int, card: CombatCard | None) -> float:
        combat = self.combat
        held = combat.alien_bases or combat.pinned or combat.evaded
        may_flee = self.humans(combat.region) <= 2 and not held
        worth = super().card_play(value, absorb, card)
        return worth + 0.15 * max(0.0, worth) if card and card.pins and may_flee else worth

    @cached_property
    def dollar(self) -> float:
        """The worth of one dollar."""
        return _DOLLAR * (1.0 if self.view.dollars < 6 else 0.6) * self.time_for(5)

    def price(self, cost: Cost) -> float:
        return cost.dollars * self.dollar if cost.dollars <= self.view.dollars else -NEVER

    @cached_property
    def stakes(self) -> dict[Region, float]:
        """How much it matters to keep the Alien out of each region."""
        alloys, samples = self.view.alloys, self.view.samples
        stakes = {}
        for region in self.content.surface:
            left, stocked = self.spaces_left(region), bool(alloys[region] or any(samples[region]))
            stakes[region] = (0.15 + 0.6 / left**2 if left else 0.0) + 0.12 * stocked
        return stakes

    def exposed(self, region: Region) -> list[int]:
        """The values of the detected Alien bases in a region."""
        return [base.value for base in self.bases if base.region is region and base.detected]

    def attack(self, region: Region, strength: int, forces: int) -> float:
        """The worth of a combat in a region, with these reinforcements."""
        bases = self.exposed(region) if self.bases else []
        aliens, humans = self.aliens(region) + len(bases), self.humans(region) + forces
        theirs = self.alien_strength(region) + sum([max(0, value - 1) for value in bases])
        ours = self.human_strength(region) + strength + min(self.edge, 1)
        if not aliens or not humans:
            return 0.0
        cleared = min(1.0, max(0.0, (ours + 1.5 - 3 * aliens + (ours >= theirs)) / 3)) * (ours >= theirs)
        return 0.7 * -clash(theirs, ours, aliens, humans) + cleared * (self.stakes[region] + 0.3 * len(bases))

    def room(self, region: Region) -> int:
        """How many more Forces could stand face up."""
        return 9 if self.forts[region] else FORCE_LIMIT - self.humans(region)

    @cached_property
    def army(self) -> list[tuple[Piece, Region]]:
        """Every Force, Elites first."""
        stock = ((ELITE, self.elites), (HUMAN_TROOP, self.soldiers))
        return [(piece, at) for piece, counts in stock for at, count in counts.items() for _ in range(count)]

    @cached_property
    def _raids(self) -> dict[int, dict[Region, Raid]]:
        return {}

    def raids(self, left: int) -> dict[Region, Raid]:
        """The best attack on each Alien-held region that `left` moves allow."""
        if left not in self._raids:
            targets = [r for r in self.content.earth if self.aliens(r) or (self.bases and self.exposed(r))]
            self._raids[left] = {region: self._raid(region, left) for region in targets}
        return self._raids[left]

    def _raid(self, target: Region, left: int) -> Raid:
        bearings = self.content.bearings[target]
        already = self.attack(target, 0, 0) if target in self.view.activated else 0.0
        best: Raid = (0.0 if already else self.attack(target, 0, 0), [])
        marchers: list[tuple[Piece, Region]] = []
        strength, room = 0, self.room(target)
        nearest = sorted(self.army, key=lambda force: bearings[force[1]][0] + 0.5 * self.aliens(force[1]))
        for piece, origin in nearest:
            distance = bearings[origin][0]
            if 0 < distance <= left and len(marchers) < room:
                marchers.append((piece, origin))
                left, strength = left - distance, strength + 2 + (piece is ELITE)
                forces = len(marchers)
                worth = self.attack(target, strength, forces) - max(already, 0.0) - 0.02 * forces
                if worth > best[0]:
                    best = (worth, marchers.copy())
        return best

    def post(self, region: Region, forces: int) -> float:
        """The worth of keeping this many Forces in a region: its funding, and being near the Alien."""
        if not forces or region.terrain is not Terrain.EARTH:
            return 0.0
        funding = 0.0 if self.forts[region] or not region.spaces else 0.13 * self.future
        near = sum([self.aliens(other) > 0 for other in (region, *self.content.neighbours[region])])
        useful = min(forces, 4 if self.forts[region] else FORCE_LIMIT)
        return funding + useful * (0.015 * near + self.stakes[region] / 12)

    def reposting(self, region: Region, change: int) -> float:
        """The worth of one Force more or fewer in a region."""
        forces = self.humans(region)
        crowded = change > 0 and self.room(region) <= 0
        return self.post(region, forces + change) - self.post(region, forces) - 0.2 * crowded

    def march(self, piece: Piece, origin: Region, destination: Region, left: int) -> float:
        """A step towards the best attack that it serves, or else to a better post."""
        best = 0.0
        for target, (worth, marchers) in self.raids(left).items():
            bearings = self.content.bearings[target]
            if (piece, origin) in marchers and bearings[destination][0] < bearings[origin][0]:
                best = max(best, worth)
        if origin in self.view.activated:
            best -= max(0.0, self.attack(origin, 0, 0))
        arrival = self.reposting(destination, 1) * (0.3 if best else 1)
        return best + self.reposting(origin, -1) + arrival - 0.01

    def deployment(self, left: int) -> float:
        """The worth of a number of moves."""
        raids = [(worth, len(marchers) or 1) for worth, marchers in self.raids(left).values()]
        worth = 0.0
        for gain, used in sorted(raids, reverse=True):
            if gain > 0 and used <= left:
                worth, left = worth + gain, left - used
        return worth + 0.04 * left * bool(self.army)

    def measure(self, measure: Measure, region: Region) -> float:
        """The worth of a Threat action."""
        urgent = 1.0 + 0.5 * (self.view.score >= DOMINATION_TO_WIN - 1)
        match measure:
            case Measure.AWARENESS:
                return self.support(region) - self.dollar
            case Measure.RESISTANCE:
                return urgent * (0.9 + 0.5 * (self.spaces_left(region) == 1))
            case Measure.UPRISING:
                return urgent * 0.8
            case Measure.CONFLICT:
                return 0.2 + self.stakes[region] / max(1, self.aliens(region))
            case Measure.DETECTION:
                return 0.25 * self.future
        return 0.45 if measure is Measure.NUCLEAR_STRIKE and self.aliens(region) > 1 else 0.25

    def best_measure(self) -> float:
        """The worth of the best Threat action on offer."""
        best = 0.0
        for region in self.content.nations:
            prey = self.aliens(region) or any(self.exposed(region))
            level, support, left = self.level(region), self.resistance[region], self.spaces_left(region)
            able = {
                Measure.AWARENESS: level >= 1 and self.view.dollars,
                Measure.RESISTANCE: level >= 2 and support and left and self.domination[region],
                Measure.CONFLICT: level >= 3 and support and left and prey,
                Measure.UPRISING: level >= 4 and support > 1 and not left,
            }
            best = max([best, *(self.measure(measure, region) for measure, can in able.items() if can)])
        return best

    def trouble(self, region: Region) -> float:
        """The Domination that a region has, or will soon have, for Resistance to remove."""
        if not self.spaces_left(region):
            return 0.0
        return self.domination[region] + 0.3 + 0.5 * bool(self.aliens(region) or region in self.manned)

    def support(self, region: Region) -> float:
        """The worth of one more Resistance."""
        wanted = self.trouble(region) if self.spaces_left(region) else 1.5 * (self.level(region) > 2)
        return 0.03 + 0.25 * min(1.2, max(0.0, wanted + 0.3 - self.resistance[region]))

    def outreach(self, region: Region, extra: int = 0) -> float:
        """The worth of one more Delegation."""
        level = self.level(region) + extra
        if not self.spaces_left(region):
            return (0.25 if level == 3 else 0.1) * (level < 4)
        if level < 2:
            backing = 0.6 + 0.4 * bool(self.resistance[region])
            return 0.05 + (0.3 if level else 0.2) * min(2.0, self.trouble(region)) * backing
        return 0.12 if level == 2 and self.aliens(region) else 0.03

    def relocation(self, piece: Piece, source: Region, destination: Region) -> float:
        """The worth of taking a piece from one region for another."""
        if piece in (HUMAN_TROOP, ELITE):
            fight = max(0.0, self.attack(destination, 2, 1))
            return self.reposting(source, -1) + self.reposting(destination, 1) + fight
        if piece is HUMAN_BASE or not source.spaces:
            return -0.1
        if piece is RESISTANCE:
            return self.support(destination) + 0.1 * (self.resistance[source] - self.trouble(source) - 1)
        return self.outreach(destination) - self.outreach(source, -1)

    def base_choice(self, number: int) -> float:
        """Detecting, assaulting or killing an Alien base."""
        base = next(base for base in self.bases if base.number == number)
        if isinstance(self.prompt, prompts.AddBase):
            lead = self.human_strength(base.region) - self.alien_strength(base.region)
            return 0.1 * (lead - base.value + 1.5)
        if isinstance(self.prompt, prompts.MoveDetection):
            return -0.1
        return 0.4 + 0.05 * self.humans(base.region) - 0.3 * (base.region.terrain is Terrain.MOON)

    def technology(self, tech: Technology) -> float:
        """The worth of completing a technology."""
        perks = sum([0.6 if perk.kind is PerkKind.EXTRA_MOVES else 0.05 for perk in tech.perks])
        return self.worth_of(tech.effects) + perks * self.future

    def investment(self, tech: Technology, granted: int | None) -> float:
        """The worth of each dollar still needed. The Human's own go only where they finish the job."""
        needed = tech.price.dollars - self.view.progress[tech]
        if granted is not None:
            return 0.01 + max(0.0, self.technology(tech)) / needed
        return self.technology(tech) / needed - self.dollar if needed <= self.view.dollars else -0.1

    def research(self, dollars: int, *, own: bool) -> float:
        """The worth of the best technologies that some dollars complete."""
        view, total = self.view, 0.0
        projects = [t for t in self.content.technologies if t.side is HUMAN and t not in view.researched]
        needs = [(tech, tech.price.dollars - view.progress[tech]) for tech in (*projects, *view.salvage)]
        offers = [(self.technology(tech) / needed, needed) for tech, needed in needs if 0 < needed <= dollars]
        for rate, needed in sorted(offers, reverse=True):
            if needed <= dollars and rate > self.dollar * own:
                total, dollars = total + (rate - self.dollar * own) * needed, dollars - needed
        return total

    def gain(self, effect: Effect) -> float:
        view = self.view
        match effect:
            case effects.MoveForces(moves=count):
                return self.deployment(whole(count) + view.perk(HUMAN, PerkKind.EXTRA_MOVES))
            case effects.ThreatAction():
                return self.best_measure()
            case effects.HumanResearch():
                return self.research(view.dollars, own=True)
            case effects.FreeResearch(amount=amount):
                return self.research(whole(amount), own=False)
            case effects.GainDollars(amount=amount):
                return whole(amount) * self.dollar
            case effects.GainCombatCard(card=name):
                return 0.11 * power_of(named(self.content.combat_cards, name)) * self.future
            case effects.GainUses(power=name, amount=amount):
                chain = named(self.content.powers, name).effects
                strengthens = any(isinstance(each, effects.AddStrength) for each in chain)
                return whole(amount) * (0.14 if strengthens else 0.08) * self.time_for(5)
            case effects.RaiseThreat():
                return 0.4 if self.threat < 2 else 0.2
            case effects.Detect():
                hidden = any(not b.detected and b.region.terrain is Terrain.EARTH for b in self.bases)
                return 0.2 * self.future * hidden
            case effects.DrawSalvage():
                return 2.2 * self.dollar
            case effects.TradeSalvage(draws=draws):
                return (draws - 1) * 2.2 * self.dollar * bool(view.salvage)
            case effects.Fortify():
                return 0.1 * self.future * (view.defence < MAX_DEFENCE - 2)
            case effects.TrashAction():
                return 0.25 * self.future
            case effects.GainSamples():
                return -0.1
            case effects.AddStrength():
                return self.boost(effect) - 0.05
            case effects.PreventEvasion():
                return 0.2 + self.outcome(1, 0) / 2 if view.combat and self.outcome(1, 0) > 0.3 else 0.0
        return 0.03

    def gain_at(self, effect: RegionEffect, region: Region) -> float:
        if region.terrain is not Terrain.EARTH and not isinstance(effect, effects.Promote):
            return NEVER
        match effect:
            case effects.PlaceTroops(where=where) if where != "base" or self.forts[region]:
                fight = self.attack(region, 2, 1) if self.aliens(region) and self.room(region) > 0 else 0.0
                fresh = 0.22 * self.time_for(6) * (self.view.supply(HUMAN_TROOP) > 0)
                return fresh + self.reposting(region, 1) + max(0.0, fight)
            case effects.BuildBase() if not self.forts[region]:
                scarcity = 0.5 / (1 + sum(self.forts.values()))
                worth = scarcity + 0.15 * (not self.humans(region)) + self.stakes[region] / 3
                return (worth + 0.02 * sum(region.spaces[:1]) + 0.01 * len(region.borders)) * self.future
            case effects.BuildBase():
                return -0.2
            case effects.Promote() if self.soldiers[region]:
                return 0.14 * self.future + self.post(region, 1) / 10
            case effects.AddResistance() if region.spaces:
                return self.support(region)
            case effects.PlaceDelegation() if region.spaces:
                return self.outreach(region)
            case effects.RemoveDomination() if self.domination[region] and (
                effect.surrendered or self.spaces_left(region)
            ):
                return self.measure(Measure.RESISTANCE, region)
            case effects.KillAlienForce() if self.aliens(region) or any(self.exposed(region)):
                return self.measure(Measure.CONFLICT, region)
            case effects.Devastate() if region.spaces:
                return -0.1 - 0.08 * self.view.income(region) * self.future
        return NEVER
