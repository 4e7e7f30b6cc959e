"""Combat, from its start until the last card is revealed."""

from typing import ClassVar

from attrs import frozen

from siegekit.earthsiege import events
from siegekit.earthsiege.content import occasions
from siegekit.earthsiege.content.entries import CombatCard, Power, Region
from siegekit.earthsiege.content.keywords import (
    ALIEN,
    COMBAT_VALUE,
    ENEMY,
    FORCES,
    HUMAN,
    HUMAN_BASE,
    PARTY,
    SIDES,
    TACTICIAN,
    Chain,
    Role,
    Side,
    Timing,
)
from siegekit.earthsiege.content.vocabulary import Effect
from siegekit.earthsiege.moves import ChooseBase, ChoosePiece, Evade, FromHand, PickCard, UsePower
from siegekit.earthsiege.rules.cards import reveal_bot_card
from siegekit.earthsiege.rules.casualties import EndCombat, Losses, alien_is_winning
from siegekit.earthsiege.rules.choices import Choice, OpenChoice, ask
from siegekit.earthsiege.rules.funding import fund_bot
from siegekit.earthsiege.rules.instants import open_windows
from siegekit.earthsiege.rules.openings import usable_powers, use_of
from siegekit.earthsiege.rules.performing import perform, spend_use
from siegekit.earthsiege.rules.pieces import without
from siegekit.earthsiege.state import Combat, State
from siegekit.kernel import NO_MOVES, PASSING, Moves, Step
from siegekit.kernel.cards import AnyAmount, Scene, announce, whole

BASE_AGAINST_EVASION = 2
BOT_TOKENS_A_COMBAT = 2


def start_combat(state: State, side: Side, region: Region) -> None:
    """Instants come first; then each side may add enemy bases, the attacker first; then the cards."""
    state.activated = without(state.activated, region)
    state.combat = combat = Combat(region, side)
    state.emit(events.CombatBegan, side, region)
    if region in state.must_assault:
        state.must_assault = tuple(other for other in state.must_assault if other is not region)
        if state.exposed_bases(region):
            combat.human_bases = 1
            state.emit(events.BaseAssaulted, None)
    state.push(*[ask(state, TACTICIAN[each], AddBase, each) for each in (side, ENEMY[side])], Muster())
    open_windows(state, Timing.BEFORE_COMBAT, region)
    announce(state, occasions.StartCombat, PARTY[side], region.name)


def _has_fighters(state: State, side: Side) -> bool:
    combat = state.battle
    assaulted = bool(combat.alien_bases) if side is ALIEN else combat.human_bases > 0
    return assaulted or state.forces(side, combat.region) > 0


@frozen
class AddBase(OpenChoice):
    """A side may add enemy bases to the combat."""

    side: Side

    def moves(self, state: State) -> Moves:
        combat, menu = state.battle, state.menu
        if not _has_fighters(state, self.side) or state.zones.bot is self.side is ALIEN:
            return NO_MOVES
        if self.side is ALIEN:
            moves = menu.piece[HUMAN_BASE] * (combat.human_bases < state.exposed_bases(combat.region))
        else:
            detected = [base.number for base in state.detected_bases(combat.region)]
            moves = menu.base.of([number for number in detected if number not in combat.alien_bases])
        return moves | PASSING

    def apply(self, state: State, move: ChooseBase | ChoosePiece) -> None:
        if isinstance(move, ChooseBase):
            state.battle.alien_bases += (move.number,)
        else:
            state.battle.human_bases += 1
        state.emit(events.BaseAssaulted, move.number if isinstance(move, ChooseBase) else None)
        state.push(ask(state, TACTICIAN[self.side], AddBase, self.side))

    def __str__(self) -> str:
        return "Assault an enemy base in this combat, or pass."


def strength(state: State, side: Side, combat: Combat) -> int:
    """Forces at their value, assaulted bases at theirs, and 1 for each other base that gives support."""
    region = combat.region
    total = sum(COMBAT_VALUE[piece] * state.pieces[piece][region] for piece in FORCES[side])
    if side is HUMAN:
        return total + state.pieces[HUMAN_BASE][region] + combat.human_bases * (state.defence - 1)
    for base in state.alien_bases:
        if base.region is region and base.occupant:
            total += base.value if base.number in combat.alien_bases else 1
    return total


def _add(state: State, side: Side, value: int, absorb: int = 0) -> None:
    totals = state.battle.totals
    totals[side] += value
    totals[ENEMY[side]] -= absorb


def _show_totals(state: State) -> None:
    totals = state.battle.totals
    state.emit(events.TotalsChanged, totals[HUMAN], totals[ALIEN])


@frozen
class Muster(Step):
    """Count the pieces. If a side has none in the fight, there is no combat."""

    def run(self, state: State) -> None:
        if not (_has_fighters(state, ALIEN) and _has_fighters(state, HUMAN)):
            state.emit(events.CombatLapsed, state.battle.region)
            state.combat = None
            return
        for side in SIDES:
            _add(state, side, strength(state, side, state.battle))
        _show_totals(state)
        state.push(CardRound(), BotReveals(), CardRound(), Losses(), EndCombat())


@frozen
class CardRound(Step):
    """Every player with a card to play picks it, and all are revealed together, until nobody has one."""

    def run(self, state: State) -> None:
        combat = state.battle
        sides = [s for s in SIDES if (combat.must_play[s] or combat.may_play[s]) and not state.is_bot(s)]
        if sides:
            state.push(*[ask(state, TACTICIAN[side], Declare, side) for side in sides], Picks(), self)


@frozen
class Declare(OpenChoice):
    """What the table can see before a pick: a card from the hand, an Origin power, or no optional card."""

    side: Side

    def moves(self, state: State) -> Moves:
        holds_cards = bool(state.cards[state.zones.combat[self.side].hand])
        moves = usable_powers(state, self.side, Timing.COMBAT_CARD, state.battle.region)
        moves |= state.menu.from_hand * holds_cards
        return moves if holds_cards and state.battle.must_play[self.side] else moves | PASSING

    def apply(self, state: State, move: FromHand | UsePower) -> None:
        combat = state.battle
        (combat.must_play if combat.must_play[self.side] else combat.may_play)[self.side] -= 1
        if isinstance(move, UsePower):
            spend_use(state, move.power)
            combat.powers += (move.power,)
        else:
            combat.picking += (self.side,)

    def passed(self, state: State) -> None:
        state.battle.must_play[self.side] = state.battle.may_play[self.side] = 0

    def __str__(self) -> str:
        return "Will your next combat card come from your hand? An optional card may be declined."


@frozen
class Picks(Step):
    """The secret picks, and their reveal."""

    def run(self, state: State) -> None:
        picks = [ask(state, TACTICIAN[side], PickCombatCard, side) for side in state.battle.picking]
        state.push(*picks, Reveal())


@frozen
class PickCombatCard(Choice):
    """The player lays a combat card face down."""

    side: Side

    secret = True

    def moves(self, state: State) -> Moves:
        return state.menu.card.of(state.cards[state.zones.combat[self.side].hand])

    def apply(self, state: State, move: PickCard) -> None:
        deck = state.zones.combat[self.side]
        state.move(move.card, deck.hand, to=deck.pick)

    def __str__(self) -> str:
        return "Choose a combat card to play face down."


@frozen
class Reveal(Step):
    """Turn the picks over and apply them. Then the Alien may use an evasion just revealed."""

    def run(self, state: State) -> None:
        combat, evades = state.battle, 0
        powers, played = combat.powers, combat.powers or combat.picking
        for side in combat.picking:
            deck = state.zones.combat[side]
            for card in state.move_all(deck.pick, to=deck.table):
                _apply_card(state, side, card)
                evades = max(evades, card.evades if side is ALIEN else 0)
        combat.picking = combat.powers = ()
        if evades:
            state.push(ask(state, Role.SPEAR, MayEvade, evades))
        for power in powers:
            _add(state, power.side, _value_of(state, power))
            perform(state, power.effects, power.side, combat.region, power)
        if played:
            _show_totals(state)


def _value_of(state: State, card: CombatCard | Power) -> int:
    value = card.value
    return Scene(state, use_of(card.side, None, card)).roll(value) if isinstance(value, str) else value


def _apply_card(state: State, side: Side, card: CombatCard) -> None:
    combat = state.battle
    state.emit(events.CombatCardRevealed, side, card)
    _add(state, side, _value_of(state, card), card.absorb)
    combat.pinned |= card.pins
    combat.alien_wins_ties |= card.wins_ties and side is ALIEN
    combat.must_play[side] += card.chain is Chain.MUST
    combat.may_play[side] += card.chain is Chain.MAY or (card.chain is Chain.ON_EVADE and combat.evaded)


def _escape_is_open(combat: Combat) -> bool:
    return not (combat.evaded or combat.pinned or combat.alien_bases)


def evade(state: State) -> None:
    """The Alien Forces in the fight return to Orbit, and cards that wait for an evasion come alive."""
    combat = state.battle
    combat.evaded = True
    for piece in FORCES[ALIEN]:
        counts = state.pieces[piece]
        counts[state.content.orbit] += counts[combat.region]
        counts[combat.region] = 0
    state.emit(events.Evaded, combat.region)
    for side, deck in state.zones.combat.items():
        combat.may_play[side] += sum(card.chain is Chain.ON_EVADE for card in state.cards[deck.table])


@frozen
class MayEvade(OpenChoice):
    """The Alien may evade if the Human has at most `limit` Forces there, each base counting as two."""

    limit: int

    def moves(self, state: State) -> Moves:
        region = state.battle.region
        hunters = state.human_forces(region) + BASE_AGAINST_EVASION * state.pieces[HUMAN_BASE][region]
        return PASSING | state.menu.evade * (hunters <= self.limit and _escape_is_open(state.battle))

    def apply(self, state: State, move: Evade) -> None:
        evade(state)

    def __str__(self) -> str:
        return "Evade to Orbit, or pass to fight on."


@frozen
class BotReveals(Step):
    """Once the player has played every card, a bot reveals one."""

    def run(self, state: State) -> None:
        if state.is_bot(ALIEN):
            _alien_bot_fights(state)
        elif state.is_bot(HUMAN):
            _human_bot_fights(state)


def _alien_bot_fights(state: State) -> None:
    combat, deck = state.battle, state.zones.alien_bot
    for card in reveal_bot_card(state, deck, to=deck.discards):
        tokens = min(state.bot_tokens, BOT_TOKENS_A_COMBAT)
        if tokens:
            state.bot_tokens -= tokens
            state.emit(events.BotTokensChanged, state.bot_tokens)
        if tokens or not card.evades:
            _add(state, ALIEN, card.combat[tokens])
            _show_totals(state)
        elif _escape_is_open(combat) and not combat.human_bases and not alien_is_winning(state):
            evade(state)


def _human_bot_fights(state: State) -> None:
    deck = state.zones.human_bot
    for card in reveal_bot_card(state, deck, to=deck.drawn):
        fund_bot(state, card)
        box = state.content.research_track[min(state.bot_box, card.column)]
        _add(state, HUMAN, box.value + card.modifier, box.absorb)
        _show_totals(state)


@frozen(kw_only=True)
class AddStrength(Effect):
    """Add `amount` to your combat total."""

    amount: AnyAmount = 1

    _amounts: ClassVar[tuple[str, ...]] = ("amount",)
    _needs_combat: ClassVar[bool] = True

    def words(self) -> str:
        return f"add {self.amount} to your combat total"

    def possible(self, state: State, here: Region | None) -> bool:
        return state.combat is not None

    def resolve(self, state: State, side: Side, here: Region | None) -> None:
        _add(state, side, whole(self.amount))


@frozen(kw_only=True)
class PreventEvasion(Effect):
    """The Alien cannot evade from this combat."""

    _needs_combat: ClassVar[bool] = True

    def words(self) -> str:
        return "the Alien cannot evade from this combat"

    def possible(self, state: State, here: Region | None) -> bool:
        return state.combat is not None and _escape_is_open(state.combat)

    def resolve(self, state: State, side: Side, here: Region | None) -> None:
        state.battle.pinned = True
