"""The Alien's judgement: hold safe ground, gather resources, and finish regions off."""

from functools import cached_property

from siegekit.earthsiege import effects, moves, prompts
from siegekit.earthsiege.content.entries import ActionCard, BaseAbility, CombatCard, Region, Technology
from siegekit.earthsiege.content.keywords import (
    ALIEN,
    ALIEN_TROOP,
    ALLOY,
    BLUE,
    DOMINATION_TOKENS,
    GREEN,
    LEADER,
    WATER,
    PerkKind,
    Piece,
    Resource,
    Terrain,
)
from siegekit.earthsiege.content.pack import Content
from siegekit.earthsiege.content.vocabulary import Cost, Effect, verbs_in, whole
from siegekit.earthsiege.players.table import NEVER, Table, clash, power_of
from siegekit.earthsiege.rules.performing import RegionEffect
from siegekit.kernel import Move
from siegekit.kernel.base import remembered

_FOCUS = (0.55, 0.3, 0.15)
"""The worth of being ready to dominate the best region, the second best, and any other."""
_WANTED, _SPARE = 0.24, 0.07
"""The worth of a resource that a plan needs, and of one that none does."""
_TABLEAU: dict[type, float] = {effects.BuildAlienBase: 0.55, effects.Clone: 0.7}
_PERKS = {PerkKind.EXTRA_EXTRACTION: 0.3, PerkKind.HAND_SIZE: 0.2}


@remembered
def _politics(content: Content) -> Technology | None:
    """The technology that puts Domination on the tableau."""
    keys = [a.unlocked_by for a in content.tableau if any(isinstance(e, effects.Dominate) for e in a.effects)]
    return next((tech for tech in content.technologies if tech.name in keys), None)


@remembered
def _holding(card: ActionCard) -> float:
    kinds = {type(effect) for action in card.actions for effect in verbs_in(action.effects)}
    if effects.Dominate in kinds:
        return 0.5
    return 0.2 if effects.Terraform in kinds else 0.06 if effects.BuildAlienBase in kinds else 0.03


class AlienTable(Table):
    """What the Alien makes of a decision."""

    side = ALIEN

    def own_rating(self, move: Move) -> float:
        prompt = self.prompt
        match move:
            case moves.UseTableau(action):
                return self.worth_of(action.effects) - min(map(self.keeping, self.view.hand))
            case moves.MoveForce(piece, origin, destination) if isinstance(prompt, prompts.MoveAliens):
                if prompt.destination:
                    return 0.4 + 0.1 * (piece is LEADER) + self.shift(origin, piece, -1)
                return self.landing(destination, piece, prompt.left) + self.shift(origin, piece, -1) - 0.01
            case moves.MoveOccupant():
                return -0.5
            case moves.Stay(region):
                empty = any(base.region is region and not base.occupant for base in self.bases)
                return 0.5 if empty else self.attack(region, 0, 0) - 0.02
            case moves.Fight(region):
                exposed = self.forts[region] > self.view.hidden_bases.count(region)
                return max(self.attack(region, 0, 0), self.assault(region, 0) if exposed else NEVER) - 0.02
            case moves.Take(resource, _):
                return self.resource(resource)
            case moves.Pay(resource) if isinstance(prompt, prompts.PaySamples):
                return 0.1 * ((resource is BLUE) == (prompt.owed > 1))
            case moves.Research(technology):
                return self.technology(technology)
            case moves.Buy(card):
                return self.purchase(card)
            case moves.ChooseAbility(ability) if isinstance(prompt, prompts.PickAbility):
                return self.ability(ability, prompt.region)
            case moves.ChoosePiece(piece) if isinstance(prompt, prompts.Occupy):
                return 0.5 if piece is ALIEN_TROOP else 0.1
            case moves.ChoosePiece() if isinstance(prompt, prompts.AddBase):
                return self.assault(self.combat.region, 0) - self.attack(self.combat.region, 0, 0)
            case moves.ChooseBase() if isinstance(
                prompt, prompts.Dismantle | prompts.Relocate | prompts.PickRecalled
            ):
                return -0.3
            case moves.ChooseRegion(region) if isinstance(prompt, prompts.Relocate):
                return self.shift(region, prompt.placing.piece, -1) - 0.01
            case moves.ChooseEvent(number) if isinstance(prompt, prompts.PickEvent):
                return self.worth_of(prompt.crisis.events[number - 1].effects)
            case moves.Evade():
                return self.flight() - self.outcome(0, 0)
            case moves.PickCard(card):
                return -0.1 * power_of(card)
            case moves.RevealBase():
                return NEVER
        return 0.0

    def keeping(self, card: ActionCard) -> float:
        if _politics(self.content) in self.view.researched and _holding(card) > 0.3:
            return 0.03
        return _holding(card) * self.time_for(3)

    def spending(self, card: ActionCard) -> float:
        return self.keeping(card) + 0.08

    def free_play(self, worth: float) -> float:
        """A Domination or Extract may need a Force brought first; other instants can wait until after."""
        return super().free_play(worth - 0.1 * isinstance(self.prompt, prompts.TakeAction))

    def card_play(self, value: int, absorb: int, card: CombatCard | None) -> float:
        worth, combat = super().card_play(value, absorb, card), self.combat
        hunters = self.humans(combat.region) + 2 * self.forts[combat.region]
        if card and card.evades >= hunters and not (combat.pinned or combat.alien_bases or combat.evaded):
            return max(worth, self.flight() - 0.02)
        return worth

    def flight(self) -> float:
        """The cost of going back to Orbit."""
        return -0.12 - 0.1 * self.aliens(self.combat.region)

    @cached_property
    def savings(self) -> Cost:
        """What the Alien is saving for: Domination on its tableau while there is time, else terraforming."""
        tech, bank = _politics(self.content), self.view.bank
        if tech and tech not in self.view.researched:
            alloys, samples = tech.price.alloys - bank[ALLOY], tech.price.samples - self.samples
            missing = max(0, alloys) + max(0, samples) / 1.4
            if missing / 1.7 + 2 < self.turns_left:
                return tech.price
        return Cost(alloys=1 if self.fresh_bases else 4, samples=4)

    @cached_property
    def samples(self) -> int:
        """The value of the Samples in the bank."""
        return self.view.bank[GREEN] + 2 * self.view.bank[BLUE]

    @cached_property
    def fresh_bases(self) -> list[Region]:
        """Where the Alien could terraform."""
        fresh = [base.region for base in self.bases if base.occupant and not base.terraformed]
        return [region for region in fresh if region.terrain is Terrain.EARTH]

    @cached_property
    def rates(self) -> dict[Resource, float]:
        """The worth of one more of each resource."""
        fading = self.time_for(4)
        alloy = fading * (_WANTED if self.view.bank[ALLOY] < self.savings.alloys else _SPARE)
        sample = fading * (0.8 * _WANTED if self.samples < self.savings.samples else _SPARE)
        pumped = self.view.bank[WATER]
        water = 0.27 if self.turns_left > 2 * (4 - pumped) or pumped == 3 else 0.02
        return {ALLOY: alloy, GREEN: sample, BLUE: 1.9 * sample, WATER: water}

    def resource(self, resource: Resource) -> float:
        """The worth of taking a resource."""
        return self.rates[resource] + 0.005

    def price(self, cost: Cost) -> float:
        alloys = self.view.bank[ALLOY]
        if cost.alloys > alloys or cost.samples > self.samples:
            return -NEVER
        savings, wanted = self.savings, _WANTED if self.savings.alloys > 4 else _SPARE
        alloy = wanted if alloys - cost.alloys < savings.alloys else _SPARE
        sample = 0.8 * wanted if self.samples - cost.samples < savings.samples else _SPARE
        return (cost.alloys * alloy + cost.samples * sample) * self.time_for(4)

    @cached_property
    def yields(self) -> dict[Region, float]:
        """The worth of the best resource in each region."""
        rates, alloys, samples = self.rates, self.view.alloys, self.view.samples
        pumps = [b.region for b in self.bases if b.ability and b.ability.pumps_water and b.region.water]
        found = {}
        for region in self.content.regions:
            sample = next(filter(None, samples[region]), None)
            best = max(rates[ALLOY] if alloys[region] else 0.0, rates[sample] if sample else 0.0)
            found[region] = max(best, rates[WATER]) if region in pumps else best
        return found

    def token(self, region: Region) -> float:
        """The worth of the next Domination in a region, given how easily the Human could remove it."""
        left = self.spaces_left(region)
        if self.view.score + 1 + (left == 1 and region not in self.view.permanent) >= DOMINATION_TOKENS:
            return 3.0
        if left == 1:
            return 1.3 if region in self.view.permanent else 2.4
        level = min(self.level(region), 2)
        exposure = (0.1, 0.7, 1.0)[min(self.resistance[region], 2)] * (0.3, 0.55, 1.0)[level]
        return 1.0 + 0.8 / left - 0.6 * exposure * self.time_for(4)

    @cached_property
    def focus(self) -> dict[Region, float]:
        """The worth of being ready to place Domination in each region that has room for it."""
        open_regions = [region for region in self.content.nations if self.spaces_left(region)]
        open_regions.sort(key=lambda region: self.token(region) - 0.06 * self.menace[region][0], reverse=True)
        has_politics = _politics(self.content) in self.view.researched
        eager = 1.5 if has_politics or any(_holding(card) > 0.3 for card in self.view.hand) else 0.6
        return {region: eager * _FOCUS[min(rank, 2)] for rank, region in enumerate(open_regions)}

    @cached_property
    def menace(self) -> dict[Region, tuple[int, int]]:
        """The strength and number of the Human Forces that could soon attack each region."""
        humans = {region: self.humans(region) for region in self.content.regions}
        found = {}
        for region, neighbours in self.content.neighbours.items():
            room = 2 if self.forts[region] else max(0, 2 - humans[region])
            near = min(sum([humans[other] for other in neighbours]), room)
            found[region] = (self.human_strength(region) + 2 * near, humans[region] + near)
        return found

    @cached_property
    def stances(self) -> dict[tuple[Region, int, int], float]:
        """The results of `stance` so far."""
        return {}

    def stance(self, region: Region, troops: int, leaders: int) -> float:
        """The worth of having these Forces in a region."""
        key = region, troops, leaders
        if key not in self.stances:
            self.stances[key] = self._stance(region, troops, leaders)
        return self.stances[key]

    def _stance(self, region: Region, troops: int, leaders: int) -> float:
        manned = self.manned.count(region)
        if region.terrain is Terrain.ORBIT or not troops + leaders + manned:
            return 0.0
        ready = 1.0 if leaders or troops + manned > 1 else 0.6
        worth = ready * self.focus.get(region, 0.0) + 1.3 * self.yields[region]
        if not manned and any(base.region is region for base in self.bases):
            worth += 0.4
        strength, hunters = self.menace[region]
        danger = clash(2 * troops + 3 * leaders + manned, strength + self.edge, troops + leaders, hunters)
        return worth + min(danger, 0.0) * (0.6 if self.humans(region) else 0.35)

    def shift(self, region: Region, piece: Piece, count: int) -> float:
        """The worth of a region's gaining or losing Forces of one kind."""
        return self.change(region, 0, count) if piece is LEADER else self.change(region, count, 0)

    def change(self, region: Region, troops: int, leaders: int) -> float:
        """The worth of a region's gaining these Forces."""
        had = self.troops[region], self.leaders[region]
        return self.stance(region, had[0] + troops, had[1] + leaders) - self.stance(region, *had)

    def attack(self, region: Region, troops: int, leaders: int) -> float:
        """The worth of a combat in a region, with these reinforcements."""
        strength = self.alien_strength(region) + 2 * troops + 3 * leaders
        forces = self.aliens(region) + troops + leaders
        return clash(strength, self.human_strength(region) + self.edge, forces, self.humans(region))

    def assault(self, region: Region, troops: int) -> float:
        """The worth of a combat that includes the Human base."""
        strength, defence = self.alien_strength(region) + 2 * troops, self.view.defence
        against = self.human_strength(region) + defence - 1 + self.edge
        falls = strength > against and strength > defence
        return clash(strength, against, self.aliens(region) + troops, self.humans(region) + 1) + 0.25 * falls

    def landing(self, region: Region, piece: Piece, left: int) -> float:
        """The worth of one Force arriving, counting on a second if there is a move and a Troop for it."""
        leader = piece is LEADER
        alone = self.shift(region, piece, 1)
        fights = self.humans(region) and self.view.turn is ALIEN
        if fights:
            alone += max(0.0, self.attack(region, not leader, leader))
        if left < 2 or self.troops[self.content.orbit] < 2 - leader:
            return alone
        both = self.change(region, 2 - leader, leader)
        return max(alone, (both + (max(0.0, self.attack(region, 2 - leader, leader)) if fights else 0.0)) / 2)

    def incursion(self, forces: int) -> float:
        """The best arrivals, each less the cheapest departure still to be had."""
        surface, stock = self.content.surface, ((ALIEN_TROOP, self.troops), (LEADER, self.leaders))
        departures = sorted(
            (-self.shift(region, piece, -1) * (1 if nth == 0 else 3), piece)
            for piece, counts in stock
            for region, count in counts.items()
            for nth in range(min(count, forces))
        )[:forces]
        if not departures:
            return 0.0
        piece = departures[0][1]
        arrivals = sorted([self.landing(region, piece, len(departures)) for region in surface], reverse=True)
        return sum([max(0.0, gain - loss) for gain, (loss, _) in zip(arrivals, departures, strict=False)])

    def recruits(self, count: int) -> float:
        """The worth of new Forces, which is greatest when few are left."""
        have = sum(self.troops.values()) + sum(self.leaders.values())
        count = min(count, self.view.supply(ALIEN_TROOP))
        return sum([0.6 * 0.72 ** (have + nth - 1) for nth in range(count)]) * self.time_for(5)

    def technology(self, tech: Technology) -> float:
        """A technology's worth, less its price."""
        if (price := self.price(tech.price)) >= -NEVER:
            return NEVER
        if tech is _politics(self.content):
            return min(4.0, 0.6 * self.turns_left)
        return self.worth_of(tech.effects) + self.unlocks(tech) - price

    def unlocks(self, tech: Technology) -> float:
        """The worth of the tableau actions that a technology opens."""
        opened = [action for action in self.content.tableau if action.unlocked_by == tech.name]
        kinds = [type(action.effects[0]) for action in opened if action.effects]
        return sum([_TABLEAU.get(kind, 0.1) for kind in kinds]) * self.time_for(25)

    def purchase(self, card: CombatCard) -> float:
        """A combat card's worth, less its price."""
        return 0.11 * power_of(card) * self.future - self.price(card.price) if card.price else NEVER

    def ability(self, ability: BaseAbility, region: Region) -> float:
        """The worth of a base ability."""
        perks = sum([_PERKS.get(perk.kind, 0.1) for perk in ability.perks])
        water = 0.35 * (ability.pumps_water and region.water) * self.future
        return perks + water + 0.11 * len(ability.combat_cards) + 0.15 * (ability.detection - 1)

    def extraction(self, locations: int) -> float:
        """The worth of taking a resource from the best few regions held."""
        held = [self.yields[r] for r in self.content.surface if self.aliens(r) or r in self.manned]
        return sum(sorted(held, reverse=True)[:locations])

    def gain(self, effect: Effect) -> float:
        view = self.view
        match effect:
            case effects.Incursion(forces=forces):
                return self.incursion(whole(forces))
            case effects.Extract(locations=locations):
                return self.extraction(whole(locations) + view.perk(ALIEN, PerkKind.EXTRA_EXTRACTION))
            case effects.Clone(troops=troops):
                return self.recruits(whole(troops) + view.perk(ALIEN, PerkKind.EXTRA_CLONES))
            case effects.AlienResearch():
                mat = [tech for tech in self.content.technologies if tech.side is ALIEN]
                open_techs = [tech for tech in mat if tech not in view.researched]
                return sum(sorted([max(0.0, self.technology(tech)) for tech in open_techs])[-2:])
            case effects.BuyCombatCard():
                return max([0.0, *map(self.purchase, view.combat_cards[ALIEN].aside)])
            case effects.RaiseThreat():
                return (-0.3, -0.35, -0.15, -0.15, -0.1, -0.08)[self.threat] * self.future
            case effects.Harvest(amount=amount):
                return 0.85 * amount * sum([self.yields[region] for region in self.manned])
            case effects.AddToOrbit(troops=troops, leaders=leaders):
                return self.recruits(whole(troops) + whole(leaders))
            case effects.LoseDollars(amount=amount):
                return 0.11 * min(whole(amount), view.dollars) * self.future
            case effects.ShuffleInAction() | effects.ShuffleInCombat():
                return 0.0 if view.bot else 0.17 * self.future
            case effects.GainAlloys(amount=amount):
                return whole(amount) * self.rates[ALLOY]
            case effects.GainSamples(amount=amount):
                return min(whole(amount), view.holding_box[GREEN]) * self.rates[GREEN]
            case effects.Cloak():
                return 0.5 * any(base.detected and self.menace[base.region][1] for base in self.bases)
            case effects.AddStrength():
                return self.boost(effect)
        return 0.05

    def gain_at(self, effect: RegionEffect, region: Region) -> float:
        troops, leaders = self.troops[region] + self.manned.count(region), self.leaders[region]
        match effect:
            case effects.Dominate(troops=needed) if leaders or troops >= needed:
                return self.token(region) if self.spaces_left(region) else NEVER
            case effects.Terraform():
                return 1.6 if region in self.fresh_bases else NEVER
            case effects.BuildAlienBase(anywhere=anywhere):
                return self.site(region) if troops or leaders or anywhere else NEVER
            case effects.Abduct() if troops or leaders:
                track = [self.rates[sample] for sample in self.view.samples[region] if sample]
                return sum(track[: effect.with_leader if leaders else effect.amount])
            case effects.Suppress() if self.resistance[region] and (troops or leaders or effect.anywhere):
                removed = min(self.resistance[region], max(effect.amount, effect.with_leader * bool(leaders)))
                return removed * self.stake(region) * (1.5 if removed == self.resistance[region] else 1)
            case effects.ExpelDelegation() if self.delegations[region]:
                return self.stake(region) * (2 if self.level(region) in (2, 4) else 1)
            case effects.AssaultBase() if self.forts[region] > self.view.hidden_bases.count(region):
                spare = self.troops[self.content.orbit] + self.leaders[self.content.orbit]
                return self.assault(region, min(effect.forces, spare)) - 0.1
            case effects.LandTroop() if self.view.combat:
                return self.outcome(3, 0) - self.outcome(1, 0) - 0.05
            case effects.LandTroop():
                return self.shift(region, ALIEN_TROOP, 1)
            case effects.RecallLeader() if leaders and self.view.combat:
                return -0.3 - self.outcome(1, 0) if self.aliens(region) == 1 else NEVER
            case effects.Ascend() if self.troops[region] and self.view.supply(LEADER):
                after = self.stance(region, self.troops[region] - 1, leaders + 1)
                return 0.2 * self.future + after - self.stance(region, self.troops[region], leaders)
            case effects.TakeAlloy() if self.view.alloys[region]:
                return self.rates[ALLOY] - 0.01 * bool(troops or leaders)
            case effects.Devastate() if region.spaces:
                return 0.1 * self.view.income(region) * self.future
            case effects.KillHumanForce() if self.humans(region):
                return 0.2 + self.focus.get(region, 0.0) / 4
            case effects.DestroyHumanBase() if self.forts[region]:
                return 0.3 + 0.08 * self.humans(region)
        return NEVER

    def stake(self, region: Region) -> float:
        """How much one of the Human's tokens in a region threatens the Alien's Domination."""
        at_risk = self.domination[region] if self.spaces_left(region) else 0.6
        return (0.06 + 0.1 * at_risk + self.focus.get(region, 0.0) / 10) * self.time_for(4)

    def site(self, region: Region) -> float:
        """The worth of a new base: its ability, a Force that is safe there, and a place to terraform."""
        if len(self.bases) > 3:
            return -0.3
        terraforming = region.terrain is Terrain.EARTH and not self.fresh_bases
        worth = 0.65 + 0.45 * terraforming + 0.5 * self.focus.get(region, 0.0) + 0.05 * region.water
        return (worth - 0.03 * self.menace[region][0] - 0.3 * (region in self.manned)) * self.time_for(7)
