"""The Alien's judgement of each move and effect: hold ground, gather resources, and finish regions off."""

from functools import cached_property

from siegekit.earthsiege import effects, moves, prompts
from siegekit.earthsiege.content.entries import ActionCard, BaseAbility, CombatCard, Perk, Region, Technology
from siegekit.earthsiege.content.keywords import (
    ALIEN,
    ALIEN_BASES,
    ALIEN_TROOP,
    ALLOY,
    BLUE,
    GREEN,
    HUMAN,
    LEADER,
    WATER,
    PerkKind,
    Terrain,
)
from siegekit.earthsiege.content.pack import Content
from siegekit.earthsiege.content.vocabulary import verbs_in
from siegekit.earthsiege.players.invasion import Invasion
from siegekit.earthsiege.players.odds import punch_of
from siegekit.earthsiege.players.table import NEVER, SHARED_EFFECTS, SHARED_MOVES, Judges, LocalJudges
from siegekit.earthsiege.players.weights import Weights
from siegekit.earthsiege.prospects import politics, power_of, verbs_on
from siegekit.earthsiege.rules.combat import BASE_AGAINST_EVASION
from siegekit.earthsiege.rules.domination import fresh_among
from siegekit.earthsiege.rules.resources import has_pump
from siegekit.earthsiege.view.fields import View
from siegekit.kernel.base import remembered
from siegekit.kernel.cards import whole

_ALARM = (0.9, 1.0, 0.6, 0.9, 0.5, 0.8)
"""How much it matters to raise the Threat from each level."""


@remembered
def _opened(content: Content, tech: Technology) -> tuple[type, ...]:
    """The first verb of each tableau action that a technology unlocks."""
    actions = [action for action in content.tableau if action.unlocked_by == tech.name]
    return tuple([type(verb) for action in actions for verb in verbs_in(action.effects)[:1]])


class AlienTable(Invasion):
    """What the Alien makes of a decision."""

    def __init__(self, view: View, weights: Weights, nested: bool = False) -> None:
        super().__init__(view, weights, ALIEN, nested)
        self._arrivals: dict[tuple[Region, bool], float] = {}
        self._departures: dict[tuple[Region, bool], float] = {}

    def move_judges(self) -> Judges:
        return _MOVES

    def effect_judges(self) -> Judges:
        return _EFFECTS

    def local_judges(self) -> LocalJudges:
        return _LOCAL_EFFECTS

    # Cards

    def keeping(self, card: ActionCard) -> float:
        verbs, worth = verbs_on(card), 0.03
        if effects.Dominate in verbs and not self.has_politics:
            worth = self.weights.alien_patience
        elif effects.Terraform in verbs and (self.fresh_bases or len(self.bases) < ALIEN_BASES):
            worth = self.weights.alien_patience / 2
        elif effects.BuildAlienBase in verbs or effects.Suppress in verbs:
            worth = 0.06
        return worth * min(self.soon, (self.turns_this_year + 1) / 4)

    def spending(self, card: ActionCard) -> float:
        """An Alien that runs out of cards loses turns."""
        surplus = self.view.cards_left(ALIEN) - self.turns_this_year
        return self.keeping(card) + 0.03 + self.weights.alien_turn * min(1.0, max(0.0, 1 - surplus / 5))

    @cached_property
    def discard(self) -> float:
        """The cost of the card that a tableau action takes."""
        return min([self.keeping(card) for card in self.hand])

    def free_play(self, worth: float) -> float:
        """A Domination or Extract may need a Force brought first; other instants can wait until after."""
        return super().free_play(worth - 0.1 * isinstance(self.prompt, prompts.TakeAction))

    def card_play(self, card: CombatCard) -> float:
        worth, combat = super().card_play(card), self.combat
        if card.after and not combat.evaded:
            punch = punch_of(card, self.combat_hand)
            survival = 1 - self.chances(punch.value, punch.absorb).alien_wiped_out
            worth += survival * self.worth_of(card.after, combat.region)
        hunters = self.humans(combat.region) + BASE_AGAINST_EVASION * self.forts[combat.region]
        if card.evades >= hunters and not (combat.pinned or combat.alien_bases or combat.evaded):
            return max(worth, self.flight() - 0.02)
        return worth

    def flight(self) -> float:
        """The worth of going back to Orbit."""
        return -self.weights.alien_retreat * (1 + self.aliens(self.combat.region))

    def evasion(self) -> float:
        """How much better that is than to fight on."""
        combat = self.combat
        after = sum([self.worth_of(card.after, combat.region) for card in combat.played[ALIEN]], 0.0)
        return self.flight() - self.outcome(0, 0) - after * (1 - self.chances(0, 0).alien_wiped_out)

    # Moves

    def move_force(self, move: moves.MoveForce) -> float:
        """A Force's arrival, counting on those that could follow it, and its departure."""
        prompt, leader = self.prompt, move.piece is LEADER
        assert isinstance(prompt, prompts.MoveAliens)
        arrival = self._arrivals.get((move.destination, leader))
        if arrival is None:
            worths = self.landings(self.grounds[move.destination], min(prompt.left, 3), leader)
            shares = worths if prompt.destination else [each / (nth + 1) for nth, each in enumerate(worths)]
            arrival = self._arrivals[move.destination, leader] = max(shares)
        departure = self._departures.get((move.origin, leader))
        if departure is None:
            departure = self._departures[move.origin, leader] = self.shift(move.origin, leader, -1)
        return arrival + departure - 0.01

    def fight(self, move: moves.Fight) -> float:
        """Starting a combat."""
        ground = self.grounds[move.region]
        return self.attack(ground, ground.troops, ground.leaders) - 0.01

    def choose_region(self, move: moves.ChooseRegion) -> float:
        """Where an effect happens, or where a piece is taken from."""
        prompt = self.prompt
        if isinstance(prompt, prompts.PickRegion):
            return self.worth_at(prompt.effect, move.region)
        if isinstance(prompt, prompts.Relocate):
            return self.shift(move.region, prompt.placing.piece is LEADER, -1) - 0.01
        return 0.0

    def choose_piece(self, move: moves.ChoosePiece) -> float:
        """Killing a piece, filling a base, or assaulting one."""
        prompt = self.prompt
        if isinstance(prompt, prompts.AssignHits):
            return self.kill(move.piece, prompt.hits)
        if isinstance(prompt, prompts.AddBase):
            ground = self.grounds[self.combat.region]
            assault = self.battle(ground, ground.troops, ground.leaders, self.view.defence)
            return assault - self.battle(ground, ground.troops, ground.leaders, 0) - self.combat.human_bases
        return 0.5 if move.piece is ALIEN_TROOP else 0.1

    def choose_base(self, move: moves.ChooseBase) -> float:
        """Cloaking a base, or giving up a base or its occupant."""
        base = next(base for base in self.bases if base.number == move.number)
        return (
            self.ability(base.ability, base.region) if isinstance(self.prompt, prompts.PickCloaked) else -0.3
        )

    def reveal(self, move: moves.RevealBase) -> float:
        """Exposing a hidden base is worth a card only to Forces that could take it."""
        ground = self.grounds[move.region]
        assault = self.battle(ground, ground.troops, ground.leaders, self.view.defence)
        return self.free_play(
            assault - self.battle(ground, ground.troops, ground.leaders, 0) - self.discard - 0.1
        )

    # Research and bases

    def technology(self, tech: Technology) -> float:
        """A technology's worth, less its price."""
        if (price := self.price(tech.price)) >= -NEVER:
            return NEVER
        weights = self.weights
        if tech is politics(self.content):
            return 1.5 * weights.alien_politics * min(8.0, self.turns_left - 1)
        opened = sum([self.perk(perk) for perk in tech.perks], 0.0)
        for verb in _opened(self.content, tech):
            if verb is effects.BuildAlienBase:
                opened += weights.alien_base
            elif verb is effects.Clone:
                opened += weights.alien_recruit
            else:
                opened += weights.alien_raze / 2 if verb is effects.AssaultBase else 0.1
        return self.worth_of(tech.effects) + opened * min(1.0, self.turns_left / 25) - price

    def research(self) -> float:
        """The worth of the two best technologies."""
        done = self.view.researched
        mat = [tech for tech in self.content.technologies if tech.side is ALIEN and tech not in done]
        return sum(sorted([max(0.0, self.technology(tech)) for tech in mat])[-2:], 0.0)

    def purchase(self, card: CombatCard) -> float:
        """A combat card's worth, less its price. The better armed the Human, the more a defence counts."""
        if card.price is None:
            return NEVER
        power = power_of(card) + 0.2 * (self.enemy_card - 2.5) * (card.absorb + card.evades / 2)
        power += 0.2 * (self.threat - 2) * bool(card.after)
        return self.weights.alien_weapons * power * self.future - self.price(card.price)

    def ability(self, ability: BaseAbility | None, region: Region) -> float:
        """The worth of a base ability."""
        if ability is None:
            return 0.0
        ground, weights = self.grounds[region], self.weights
        worth = sum([self.perk(perk) for perk in ability.perks], 0.0)
        worth += 1.5 * self.rates[WATER] * (ability.pumps_water and region.water) * self.future
        worth += 1.3 * weights.alien_weapons * len(ability.combat_cards) * self.future
        worth += (0.1 + 0.08 * (self.humans(region) + ground.nearby)) * (ability.detection - 1)
        return worth + self.worth_of(ability.effects, region)

    def perk(self, perk: Perk) -> float:
        """The worth of a standing advantage."""
        if perk.kind is PerkKind.EXTRA_EXTRACTION:
            return perk.amount * (0.1 + self.rates[ALLOY]) * self.future
        if perk.kind is PerkKind.EXTRA_CLONES:
            return 1.5 * self.recruits(perk.amount)
        if perk.kind is PerkKind.HAND_SIZE:
            return perk.amount * (0.05 if self.has_politics else 0.15)
        return 0.4 if perk.kind is PerkKind.EXTRA_MOVES else 0.15

    @cached_property
    def fresh_bases(self) -> list[Region]:
        """Where the Alien could terraform."""
        return [base.region for base in fresh_among(self.bases)]

    def site(self, effect: effects.BuildAlienBase, region: Region) -> float:
        """The worth of a new base: its ability, a Force that is safe there, and a place to terraform."""
        if not (self.aliens(region) or region in self.manned or effect.anywhere or effect.here):
            return NEVER
        if len(self.bases) == ALIEN_BASES:
            return -0.3
        ground, weights = self.grounds[region], self.weights
        worth: float = weights.alien_base + 0.5 * ground.focus - 0.06 * (self.humans(region) + ground.nearby)
        waiting = sum([effects.Terraform in verbs_on(card) for card in self.hand]) - len(self.fresh_bases)
        if region.terrain is Terrain.EARTH and (waiting > 0 or not self.fresh_bases):
            worth += weights.alien_terraforming * (1.5 if waiting > 0 else 0.7)
        if region.water and not any(has_pump(base) for base in self.bases):
            worth += self.rates[WATER] * self.future
        manned = ground.troops or effect.anywhere or effect.here
        return (worth - 0.4 * (not manned)) * min(1.0, self.turns_left / 5)

    def cloak(self) -> float:
        """The worth of hiding a base again."""
        near = [self.grounds[base.region] for base in self.bases if base.detected]
        return 0.5 * any(ground.soldiers or ground.elites or ground.nearby for ground in near)

    # Other effects

    def holds(self, region: Region) -> bool:
        """Whether a Force is there, in a base or not."""
        return self.aliens(region) > 0 or region in self.manned

    def extraction(self, locations: int) -> float:
        """The worth of taking a resource from the best few regions held."""
        crops = [each.crop for each in self.grounds.values() if each.troops or each.leaders or each.manned]
        crops.sort(reverse=True)
        return sum(crops[: locations + self.view.perk(ALIEN, PerkKind.EXTRA_EXTRACTION)], 0.0)

    def harvest(self, amount: int) -> float:
        """The worth of what the bases would take from their regions."""
        total, rates = 0.0, self.rates
        for region in dict.fromkeys(self.manned):
            stock = [rates[sample] for sample in self.view.samples[region] if sample]
            stock += [rates[ALLOY]] * self.view.alloys[region]
            for base in self.bases:
                if base.region is region and region.water and has_pump(base):
                    stock.append(rates[WATER])
            total += 0.85 * sum(sorted(stock, reverse=True)[: amount * self.manned.count(region)], 0.0)
        return total

    @cached_property
    def forces(self) -> int:
        """The Forces outside bases, with a Leader as two."""
        return sum(self.troops.values()) + 2 * sum(self.leaders.values())

    def recruits(self, count: int) -> float:
        """The worth of new Forces, which is greatest when few are left."""
        count = min(count, self.view.supply(ALIEN_TROOP)) if self.forces + count > 5 else count
        worth = sum([0.78 ** (self.forces + nth - 1) for nth in range(count)], 0.0)
        return self.weights.alien_recruit * worth * self.soon

    def dominate(self, effect: effects.Dominate, region: Region) -> float:
        """Placing Domination. An effect that says `here` follows a Force's arrival."""
        troops = self.troops[region] + self.manned.count(region)
        able = troops >= effect.troops or self.leaders[region] or effect.here
        return self.token(region) if able and self.spaces_left(region) else NEVER

    def abduct(self, effect: effects.Abduct, region: Region) -> float:
        """Taking Samples."""
        if not (effect.here or self.holds(region)):
            return NEVER
        track = [self.rates[sample] for sample in self.view.samples[region] if sample]
        return sum(track[: effect.with_leader if self.leaders[region] else effect.amount], 0.0)

    def stake(self, region: Region) -> float:
        """How much one of the Human's tokens in a region threatens the Alien's Domination."""
        at_risk = self.domination[region] + 0.8 if self.spaces_left(region) else 0.3 * self.level(region)
        return self.weights.alien_suppression * (at_risk + self.grounds[region].focus) * self.soon

    def suppress(self, effect: effects.Suppress, region: Region) -> float:
        """Removing Resistance, best of all the last of it."""
        there = self.resistance[region]
        if not there or not (effect.anywhere or effect.here or self.holds(region)):
            return NEVER
        removed = min(there, max(effect.amount, effect.with_leader if self.leaders[region] else 0))
        return removed * self.stake(region) * (1.5 if removed == there else 1.0)

    def expel(self, region: Region) -> float:
        """Removing a Delegation, best of all one that opens a Threat action."""
        if not self.delegations[region]:
            return NEVER
        needed = 2 if self.spaces_left(region) else 4
        return self.stake(region) * (2.0 if self.level(region) == needed else 0.5)

    def land(self, region: Region) -> float:
        """A Troop from Orbit."""
        if not self.troops[self.content.orbit]:
            return NEVER
        return self.boost(2) if self.view.combat else self.shift(region, False, 1)

    def recall(self, region: Region) -> float:
        """Saving a Leader from a combat that it would fight alone."""
        if not self.leaders[region]:
            return NEVER
        if self.view.combat is None:
            return self.shift(region, True, -1)
        alone = self.aliens(region) == 1
        return self.flight() - self.outcome(self.punch.value, self.punch.absorb) if alone else self.boost(-3)

    def ascend(self, region: Region) -> float:
        """Turning a Troop into a Leader."""
        if not (self.troops[region] and self.view.supply(LEADER)):
            return NEVER
        ground = self.grounds[region]
        now = self.stance(ground, ground.troops, ground.leaders)
        return (
            self.weights.alien_loss * self.future
            + self.stance(ground, ground.troops - 1, ground.leaders + 1)
            - now
        )

    def sabotage(self, dollars: float) -> float:
        """Doing the Human so many dollars' harm."""
        return self.weights.alien_sabotage * dollars * self.future

    def infest(self, name: str) -> float:
        """A bad card for the Human, if one is left."""
        if self.view.spec.options.bot:
            return 0.0
        return self.sabotage(5.0) if any(card.name == name for card in self.view.set_aside(HUMAN)) else 0.0


def _pick_card(table: AlienTable, move: moves.PickCard) -> float:
    plays = isinstance(table.prompt, prompts.PickCombatCard)
    return table.card_play(move.card) if plays else -0.1 * power_of(move.card)


def _choose_event(table: AlienTable, move: moves.ChooseEvent) -> float:
    assert isinstance(table.prompt, prompts.PickEvent)
    return table.worth_of(table.prompt.crisis.events[move.number - 1].effects)


def _choose_ability(table: AlienTable, move: moves.ChooseAbility) -> float:
    assert isinstance(table.prompt, prompts.PickAbility)
    return table.ability(move.ability, table.prompt.region)


def _pay(table: AlienTable, move: moves.Pay) -> float:
    assert isinstance(table.prompt, prompts.PaySamples)
    return 0.1 * ((move.resource is BLUE) == (table.prompt.owed > 1))


def _best_purchase(table: AlienTable, effect: effects.BuyCombatCard) -> float:
    return max(
        [0.0, *[table.purchase(card) for card in table.view.set_aside(ALIEN) if isinstance(card, CombatCard)]]
    )


def _assault(table: AlienTable, effect: effects.AssaultBase, region: Region) -> float:
    if not table.forts[region] or not table.wall(table.grounds[region]):
        return NEVER
    return table.assault(table.grounds[region], effect.forces) - 0.02


_MOVES: Judges = SHARED_MOVES | {
    moves.UseTableau: lambda table, move: table.worth_of(move.action.effects) - table.discard - 0.005,
    moves.MoveForce: AlienTable.move_force,
    moves.MoveOccupant: lambda table, move: -0.5,
    moves.Stay: lambda table, move: table.staying(table.grounds[move.region]) - 0.02,
    moves.Fight: AlienTable.fight,
    moves.Evade: lambda table, move: table.evasion(),
    moves.PickCard: _pick_card,
    moves.Take: lambda table, move: table.rates[move.resource] + 0.005,
    moves.Pay: _pay,
    moves.Research: lambda table, move: table.technology(move.technology),
    moves.Buy: lambda table, move: table.purchase(move.card),
    moves.ChooseAbility: _choose_ability,
    moves.ChooseRegion: AlienTable.choose_region,
    moves.ChoosePiece: AlienTable.choose_piece,
    moves.ChooseBase: AlienTable.choose_base,
    moves.ChooseEvent: _choose_event,
    moves.RevealBase: AlienTable.reveal,
}
_EFFECTS: Judges = SHARED_EFFECTS | {
    effects.Incursion: lambda table, effect: table.incursion(effect.forces),
    effects.Extract: lambda table, effect: table.extraction(effect.locations),
    effects.Harvest: lambda table, effect: table.harvest(effect.amount),
    effects.Clone: lambda table, e: table.recruits(e.troops + table.view.perk(ALIEN, PerkKind.EXTRA_CLONES)),
    effects.AddToOrbit: lambda table, effect: table.recruits(effect.troops + 2 * whole(effect.leaders)),
    effects.AlienResearch: lambda table, effect: table.research(),
    effects.BuyCombatCard: _best_purchase,
    effects.GainCombatCard: lambda table, effect: 2 * table.weights.alien_weapons * table.future,
    effects.GainUses: lambda table, effect: 0.15 * effect.amount * table.soon,
    effects.RaiseThreat: lambda table, _: -table.weights.alien_secrecy * _ALARM[table.threat] * table.soon,
    effects.LoseDollars: lambda table, effect: table.sabotage(float(min(effect.amount, table.view.dollars))),
    effects.ForceDiscard: lambda table, effect: table.sabotage(float(effect.cards)),
    effects.ShuffleInAction: lambda table, effect: table.infest(effect.card),
    effects.ShuffleInCombat: lambda table, effect: table.infest(effect.card) / 2,
    effects.GainAlloys: lambda table, effect: effect.amount * table.rates[ALLOY],
    effects.GainSamples: lambda table, e: min(e.amount, table.view.holding_box[GREEN]) * table.rates[GREEN],
    effects.Cloak: lambda table, effect: table.cloak(),
}
_LOCAL_EFFECTS: LocalJudges = {
    effects.Dominate: AlienTable.dominate,
    effects.Terraform: lambda table, _, region: 1.6 if region in table.fresh_bases else NEVER,
    effects.BuildAlienBase: AlienTable.site,
    effects.Abduct: AlienTable.abduct,
    effects.Suppress: AlienTable.suppress,
    effects.ExpelDelegation: lambda table, _, region: table.expel(region),
    effects.AssaultBase: _assault,
    effects.LandTroop: lambda table, _, region: table.land(region),
    effects.RecallLeader: lambda table, _, region: table.recall(region),
    effects.Ascend: lambda table, _, region: table.ascend(region),
    effects.TakeAlloy: lambda table, _, region: (
        table.rates[ALLOY] - 0.01 * table.holds(region) if table.view.alloys[region] else NEVER
    ),
    effects.Devastate: lambda table, _, region: (
        table.sabotage(1.0 + table.view.income(region)) if region.spaces else NEVER
    ),
    effects.KillHumanForce: lambda table, _, region: (
        table.weights.alien_kill + table.grounds[region].focus / 4 if table.humans(region) else NEVER
    ),
    effects.DestroyHumanBase: lambda table, _, region: (
        table.weights.alien_raze + 0.05 * table.humans(region) if table.forts[region] else NEVER
    ),
}
