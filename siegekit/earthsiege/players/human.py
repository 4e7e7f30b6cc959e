"""The Human's judgement of each move and effect: hurry the Years along, hunt the Alien, and undo its Domination."""

from functools import cached_property

from siegekit.earthsiege import effects, moves, prompts
from siegekit.earthsiege.content.entries import (
    ActionCard,
    CombatCard,
    Region,
    Salvage,
    Technology,
    named,
    usual_value,
)
from siegekit.earthsiege.content.keywords import (
    BLUE,
    DOMINATION_TO_WIN,
    ELITE,
    GREEN,
    HUMAN,
    HUMAN_BASE,
    HUMAN_TROOP,
    LEADER,
    MAX_DEFENCE,
    RESISTANCE,
    SALVAGE_PRICE,
    Measure,
    PerkKind,
    Piece,
    Terrain,
)
from siegekit.earthsiege.content.pack import Content
from siegekit.earthsiege.players.defence import Defence
from siegekit.earthsiege.players.table import (
    NEVER,
    SHARED_EFFECTS,
    SHARED_MOVES,
    Judges,
    LocalJudges,
    declining,
)
from siegekit.earthsiege.players.weights import Weights
from siegekit.earthsiege.prospects import power_of, verbs_on
from siegekit.earthsiege.state import AlienBase
from siegekit.earthsiege.view.fields import View
from siegekit.kernel import Move, Pass
from siegekit.kernel.base import remembered
from siegekit.kernel.cards import whole

_TILE = 2.2
"""A salvage tile, in dollars."""


@remembered
def _new_card(content: Content, name: str) -> float:
    return power_of(named(content.combat_cards, name))


@remembered
def _strengthens(content: Content, power: str) -> bool:
    return any(isinstance(each, effects.AddStrength) for each in named(content.powers, power).effects)


class HumanTable(Defence):
    """What the Human makes of a decision."""

    def __init__(self, view: View, weights: Weights, nested: bool = False) -> None:
        super().__init__(view, weights, HUMAN, nested)
        self._reposts: dict[tuple[Region, int], float] = {}

    def move_judges(self) -> Judges:
        return _MOVES

    def effect_judges(self) -> Judges:
        return _EFFECTS

    def local_judges(self) -> LocalJudges:
        return _LOCAL_EFFECTS

    # Cards

    @cached_property
    def can_fund(self) -> bool:
        """Whether a funding card can be played now."""
        return moves.PlayFunding in map(type, self.view.legal_moves())

    def play_action(self, move: moves.PlayAction) -> float:
        """Funding comes first, since the card can still be played after it."""
        return 0.0 if self.can_fund else super().play_action(move)

    def keeping(self, card: ActionCard) -> float:
        if card.compulsory:
            return -0.2
        if card.funds:
            return self.weights.human_tempo / 2
        verbs = verbs_on(card)
        if effects.ThreatAction in verbs:
            return self.weights.human_patience * self.soon
        return (0.1 if effects.MoveForces in verbs else 0.04) * self.soon

    def spending(self, card: ActionCard) -> float:
        return 1.5 * self.keeping(card) - self.weights.human_tempo

    def card_play(self, card: CombatCard) -> float:
        combat, worth = self.combat, super().card_play(card)
        held = combat.alien_bases or combat.pinned or combat.evaded
        if card.pins and not held and self.humans(combat.region) <= 2:
            worth += 0.15 * max(0.0, worth)
        if combat.alien_bases:
            worth += 0.05 * usual_value(card.value)
        return worth + self.worth_of(card.after, combat.region)

    def pinning(self) -> float:
        """The worth of preventing an evasion."""
        worth = self.outcome(self.punch.value, self.punch.absorb) if self.view.combat else 0.0
        return worth / 3 if worth > 0.3 else 0.0

    # Moves

    def repost(self, region: Region, change: int) -> float:
        """`reposting`, kept for the other moves."""
        worth = self._reposts.get((region, change))
        if worth is None:
            worth = self._reposts[region, change] = self.reposting(region, change)
        return worth

    def march(self, move: moves.MoveForce) -> float:
        """A step towards the best attack that it serves, or else to a better post."""
        assert isinstance(self.prompt, prompts.MoveHumans)
        origin = move.origin
        worth = self.errand(move.piece, origin, move.destination, self.prompt.left)
        arrival = self.repost(move.destination, 1) * (0.3 if worth else 1.0)
        if origin in self.activated:
            worth -= max(0.0, self.attack(origin, 0, 0))
        return worth + arrival + self.repost(origin, -1) - 0.01

    def choose_region(self, move: moves.ChooseRegion) -> float:
        """Where an effect happens, where a piece is taken from, or where a missile falls."""
        prompt = self.prompt
        if isinstance(prompt, prompts.PickRegion):
            return self.worth_at(prompt.effect, move.region)
        if isinstance(prompt, prompts.Relocate):
            return self.relocation(prompt.placing.piece, move.region, prompt.placing.region)
        return self.bombing(move.region, 1)

    def choose_piece(self, move: moves.ChoosePiece) -> float:
        """Killing a piece, or turning one over."""
        prompt = self.prompt
        if isinstance(prompt, prompts.AssignHits):
            return self.kill(move.piece, prompt.hits)
        if isinstance(prompt, prompts.TurnForce):
            return 0.1 * ((move.piece is ELITE) != prompt.face_down)
        return 0.3 if move.piece is LEADER else 0.2

    def choose_base(self, move: moves.ChooseBase) -> float:
        """Detecting, assaulting or killing an Alien base."""
        base = next(base for base in self.bases if base.number == move.number)
        if isinstance(self.prompt, prompts.AddBase):
            lead = self.human_strength(base.region) - self.alien_strength(base.region)
            return 0.1 * (lead + self.punch.value - base.value + 1.5 - 2 * len(self.combat.alien_bases))
        if isinstance(self.prompt, prompts.MoveDetection):
            return -0.1
        return 0.3 + (self.prize(base) if base.detected else self.finding(base))

    def relocation(self, piece: Piece, source: Region, destination: Region) -> float:
        """The worth of taking a piece from one region for another."""
        if piece in (HUMAN_TROOP, ELITE):
            fight = max(0.0, self.attack(destination, 1, 0))
            return self.repost(source, -1) + self.repost(destination, 1) + fight
        if piece is HUMAN_BASE or not source.spaces:
            return -0.1
        if piece is RESISTANCE:
            return self.support(destination, 0) - self.support(source, -1)
        return self.outreach(destination, 0) - self.outreach(source, -1)

    # The Threat track

    @cached_property
    def removal(self) -> float:
        """The worth of removing a token, which rises as the Alien nears its goal."""
        return self.weights.human_removal * (1.0 + 0.5 * (self.view.score >= DOMINATION_TO_WIN - 1))

    def finding(self, base: AlienBase) -> float:
        """The worth of a detection token on a base."""
        if base.detected:
            return 0.0
        reach = 1.0 if self.humans(base.region) else 0.7 if base.region.terrain is Terrain.EARTH else 0.3
        tokens = (base.ability.detection if base.ability else 1) - base.detection
        return self.weights.human_detection * self.prize(base) * reach * self.future / tokens

    def detection(self, region: Region | None) -> float:
        """The worth of the best base to detect, in one region or in any."""
        return max([0.0, *[self.finding(base) for base in self.bases if region in (None, base.region)]])

    def slaying(self, region: Region, count: int) -> float:
        """The worth of removing up to so many Forces, Troops first."""
        aliens = self.aliens(region) + len(self.detected.get(region, ()))
        if not aliens:
            return 0.0
        killed = min(count, aliens)
        return self.weights.human_kill * killed + self.stakes[region] * killed / aliens

    def bombing(self, region: Region, count: int) -> float:
        """The worth of a nuclear weapon, which can pick a base or a Leader, less the income that it destroys."""
        best: float = self.weights.human_kill if self.leaders[region] else 0.0
        for base in self.detected.get(region, ()):
            best = max(best, self.prize(base) + 2 * _TILE * self.dollar)
        return self.slaying(region, count) + best - self.dollar * self.future * bool(region.spaces)

    def measure(self, measure: Measure, region: Region) -> float:
        """The worth of a Threat action."""
        if measure is Measure.AWARENESS:
            return self.support(region, 0) - self.dollar
        if measure is Measure.RESISTANCE:
            return self.removal * (1.5 if self.spaces_left(region) == 1 else 1.0)
        if measure is Measure.UPRISING:
            return 0.9 * self.removal
        spent = self.support(region, -1) / 2
        if measure is Measure.CONFLICT:
            return self.slaying(region, 1) - spent
        if measure is Measure.DETECTION:
            return self.detection(region) - spent
        if measure is Measure.NUCLEAR_STRIKE:
            return self.bombing(region, 2) - spent
        return max([self.bombing(target, 1) for target in self.content.earth]) - spent - 0.01

    def best_measure(self) -> float:
        """The worth of the best Threat action on offer."""
        best = 0.0
        for region in self.content.nations:
            level, support = self.level(region), self.resistance[region]
            if level >= 1 and self.dollars:
                best = max(best, self.measure(Measure.AWARENESS, region))
            if level < 2 or not support:
                continue
            if not self.spaces_left(region):
                best = max(
                    best, self.measure(Measure.UPRISING, region) if level >= 4 and support > 1 else 0.0
                )
            elif self.domination[region]:
                best = max(best, self.measure(Measure.RESISTANCE, region))
            elif level >= 5 and region.nuclear:
                best = max(best, self.measure(Measure.NUCLEAR_LAUNCH, region))
            elif level >= 3:
                best = max(
                    best, self.measure(Measure.CONFLICT, region), self.measure(Measure.DETECTION, region)
                )
        return best

    def trouble(self, region: Region) -> float:
        """The Domination that a free region has, or will soon have, for Resistance to remove."""
        return self.domination[region] + 0.3 + 0.5 * (self.aliens(region) > 0 or region in self.manned)

    def support(self, region: Region, extra: int) -> float:
        """The worth of one more Resistance, if the region had `extra` more."""
        wanted = self.trouble(region) if self.spaces_left(region) else 1.5 * (self.level(region) > 2)
        lack = wanted + 0.3 - self.resistance[region] - extra
        return 0.03 + self.weights.human_resistance * min(1.2, max(0.0, lack))

    def outreach(self, region: Region, extra: int) -> float:
        """The worth of one more Delegation, if the region had `extra` more."""
        level, worth = self.level(region) + extra, self.weights.human_delegation
        if not self.spaces_left(region):
            return 0.01 + worth * (1.0 if level == 3 else 0.4 if level < 3 else 0.0)
        if level < 2:
            backing = 1.0 if self.resistance[region] else 0.6
            return 0.05 + worth * (1.2 if level else 0.8) * min(2.0, self.trouble(region)) * backing
        return 0.03 + 0.35 * worth * (level == 2 and self.aliens(region) > 0)

    # Research

    def technology(self, tech: Technology) -> float:
        """The worth of completing a technology."""
        perks = 0.0
        for perk in tech.perks:
            if perk.kind is PerkKind.MOON_ACCESS:
                moons = [region for region in self.content.surface if region.terrain is Terrain.MOON]
                perks += 0.05 + 0.25 * (not self.launch_pads and any(self.aliens(moon) for moon in moons))
            else:
                perks += 0.6 if perk.kind is PerkKind.EXTRA_MOVES else 0.2
        return self.worth_of(tech.effects) + perks * self.future

    def invest(self, move: moves.Invest) -> float:
        """The worth of each dollar still needed. The Human's own go only where they finish the job."""
        assert isinstance(self.prompt, prompts.InvestDollars)
        tech = move.technology
        needed = tech.price.dollars - self.view.progress[tech]
        if self.prompt.granted is not None:
            return 0.01 + max(0.0, self.technology(tech)) / needed
        return self.technology(tech) / needed - self.dollar if needed <= self.dollars else -0.1

    def research(self, dollars: int, cost: float) -> float:
        """The worth of the best technologies that some dollars complete, if each of them has a `cost`."""
        view, total = self.view, 0.0
        progress, done = view.progress, view.researched
        offers: list[tuple[float, int]] = []
        for tech in (*self.content.technologies, *view.salvage):
            if tech.side is HUMAN and tech not in done:
                needed = tech.price.dollars - progress[tech]
                if 0 < needed <= dollars:
                    offers.append((self.technology(tech) / needed - cost, needed))
        for rate, needed in sorted(offers, reverse=True):
            if needed <= dollars and rate > 0:
                total, dollars = total + rate * needed, dollars - needed
        return total

    def selling(self, tile: Salvage) -> float:
        """The worth of giving up a tile for its price."""
        keep = self.technology(tile) - self.dollar * (tile.price.dollars - self.view.progress[tile])
        return SALVAGE_PRICE * self.dollar - keep

    def fortify(self, amount: int) -> float:
        """The worth of stronger bases."""
        gained = min(amount, MAX_DEFENCE - self.view.defence)
        danger = 1.0 if self.view.defence < 5 else 0.4
        return (
            0.1 * self.weights.human_base * gained * self.future * min(3, sum(self.forts.values())) * danger
        )

    # Effects in a region

    @cached_property
    def recruit(self) -> float:
        """The worth of a new Troop, wherever it stands."""
        return self.weights.human_recruit * self.soon if self.view.supply(HUMAN_TROOP) else 0.0

    def place_troop(self, effect: effects.PlaceTroops, region: Region) -> float:
        """A Troop, with the combat that it could start."""
        if region.terrain is not Terrain.EARTH or (effect.where == "base" and not self.forts[region]):
            return NEVER
        worth = self.recruit + self.repost(region, 1)
        if (self.aliens(region) or region in self.detected) and self.room(region) > 0:
            already = max(0.0, self.attack(region, 0, 0)) if region in self.activated else 0.0
            worth += max(0.0, self.attack(region, 1, 0) - already)
        return worth

    def build(self, region: Region) -> float:
        """A base."""
        if region.terrain is not Terrain.EARTH:
            return NEVER
        if self.forts[region]:
            return -0.2
        scarcity = self.weights.human_base / (1 + sum(self.forts.values()))
        presence = self.weights.human_presence * (not self.humans(region))
        site = self.stakes[region] / 3 + 0.02 * sum(region.spaces[:1]) + 0.01 * len(region.borders)
        return (scarcity + presence + site) * self.future

    def promote(self, region: Region) -> float:
        """An Elite."""
        if not self.soldiers[region]:
            return NEVER
        return self.weights.human_recruit * self.future * 2 / 3 + self.stakes[region] / 50

    def remove_domination(self, effect: effects.RemoveDomination, region: Region) -> float:
        """Removing a token without a Threat action."""
        able = self.domination[region] and (effect.surrendered or self.spaces_left(region))
        return self.measure(Measure.RESISTANCE, region) if able else NEVER


def _pass(table: HumanTable, move: Move) -> float:
    if isinstance(table.prompt, prompts.TakeAction):
        return table.dollar - table.weights.human_tempo - 0.2
    return declining(table, move)


def _fund(table: HumanTable, move: moves.PlayFunding) -> float:
    return 2 + 0.1 * table.view.income(named(table.content.regions, str(move.card.funds)))


def _stay(table: HumanTable, move: moves.Stay) -> float:
    assert isinstance(table.prompt, prompts.MoveHumans)
    return table.staying(move.region, table.prompt.left)


def _pick_card(table: HumanTable, move: moves.PickCard) -> float:
    plays = isinstance(table.prompt, prompts.PickCombatCard)
    return table.card_play(move.card) if plays else 0.05 + 0.1 * power_of(move.card)


def _move_forces(table: HumanTable, effect: effects.MoveForces) -> float:
    return table.deployment(whole(effect.moves) + table.view.perk(HUMAN, PerkKind.EXTRA_MOVES))


def _gain_uses(table: HumanTable, effect: effects.GainUses) -> float:
    each = table.weights.human_weapons * (1.3 if _strengthens(table.content, effect.power) else 0.7)
    return whole(effect.amount) * each * table.soon


def _gain_card(table: HumanTable, effect: effects.GainCombatCard) -> float:
    return table.weights.human_weapons * _new_card(table.content, effect.card) * table.future


_MOVES: Judges = SHARED_MOVES | {
    Pass: _pass,
    moves.PlayFunding: _fund,
    moves.MoveForce: HumanTable.march,
    moves.Stay: _stay,
    moves.Fight: lambda table, move: table.attack(move.region, 0, 0),
    moves.PickCard: _pick_card,
    moves.TakeThreatAction: lambda table, move: table.measure(move.measure, move.region),
    moves.Invest: HumanTable.invest,
    moves.ReturnSalvage: lambda table, move: table.selling(move.tile),
    moves.TrashSalvage: lambda table, move: table.selling(move.tile) + 0.01,
    moves.ClaimSalvage: lambda table, move: -table.selling(move.tile),
    moves.Restock: lambda table, move: (
        -0.1 if move.resource is BLUE else -0.05 * (move.resource is not GREEN)
    ),
    moves.ChooseRegion: HumanTable.choose_region,
    moves.ChoosePiece: HumanTable.choose_piece,
    moves.ChooseBase: HumanTable.choose_base,
}
_EFFECTS: Judges = SHARED_EFFECTS | {
    effects.MoveForces: _move_forces,
    effects.ThreatAction: lambda table, effect: table.best_measure(),
    effects.HumanResearch: lambda table, effect: table.research(table.dollars, table.dollar),
    effects.FreeResearch: lambda table, effect: table.research(effect.amount, 0.0),
    effects.GainDollars: lambda table, effect: effect.amount * table.dollar,
    effects.LoseDollars: lambda table, effect: -min(effect.amount, table.dollars) * table.dollar,
    effects.GainCombatCard: _gain_card,
    effects.GainUses: _gain_uses,
    effects.RaiseThreat: lambda table, effect: table.weights.human_alarm * (1.0 if table.threat < 2 else 0.5),
    effects.Detect: lambda table, effect: table.detection(None),
    effects.Survey: lambda table, effect: 0.7 * table.detection(None),
    effects.DrawSalvage: lambda table, effect: _TILE * table.dollar + 0.05,
    effects.TradeSalvage: lambda table, e: (
        (e.draws - 1) * (_TILE * table.dollar + 0.05) * bool(table.view.salvage)
    ),
    effects.AddSalvage: lambda table, effect: 0.03,
    effects.Fortify: lambda table, effect: table.fortify(effect.amount),
    effects.TrashAction: lambda table, effect: 0.25 * table.future,
    effects.GainSamples: lambda table, effect: -0.1 * effect.amount,
    effects.PreventEvasion: lambda table, effect: table.pinning(),
}
_LOCAL_EFFECTS: LocalJudges = {
    effects.PlaceTroops: HumanTable.place_troop,
    effects.BuildBase: lambda table, _, region: table.build(region),
    effects.Promote: lambda table, _, region: table.promote(region),
    effects.AddResistance: lambda table, _, region: table.support(region, 0) if region.spaces else NEVER,
    effects.PlaceDelegation: lambda table, _, region: table.outreach(region, 0) if region.spaces else NEVER,
    effects.RemoveDomination: HumanTable.remove_domination,
    effects.KillAlienForce: lambda table, _, region: table.slaying(region, 1) or NEVER,
    effects.Devastate: lambda table, _, region: (
        -0.1 - 0.08 * table.view.income(region) * table.future if region.spaces else NEVER
    ),
}
