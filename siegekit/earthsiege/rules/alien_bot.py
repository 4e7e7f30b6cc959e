"""The Alien bot's turn."""

from collections.abc import Iterable
from typing import ClassVar

from attrs import frozen

from siegekit.earthsiege import events
from siegekit.earthsiege.content.entries import AlienBotCard, Region
from siegekit.earthsiege.content.keywords import (
    ALIEN,
    ALIEN_TROOP,
    BOT_RESEARCH_TOKENS,
    HUMAN_BASE,
    LEADER,
    Piece,
    Role,
    Side,
)
from siegekit.earthsiege.content.vocabulary import Effect
from siegekit.earthsiege.rules.cards import reshuffle_bot, reveal_bot_card
from siegekit.earthsiege.rules.combat import BOT_TOKENS_A_COMBAT
from siegekit.earthsiege.rules.forces import add_to_orbit, alien_forces_text
from siegekit.earthsiege.rules.movement import order_assault
from siegekit.earthsiege.rules.openings import does_something
from siegekit.earthsiege.rules.performing import RegionEffect, perform
from siegekit.earthsiege.rules.pieces import add, move_force
from siegekit.earthsiege.rules.targeting import alien_target, by_closeness
from siegekit.earthsiege.state import State
from siegekit.kernel import Step
from siegekit.kernel.base import counted


@frozen
class AlienBotActs(Step):
    """Reveal a card and follow its highest order that applies, or else take the default action."""

    def run(self, state: State) -> None:
        deck = state.zones.alien_bot
        for card in reveal_bot_card(state, deck, to=deck.drawn):
            state.push(AlienBotDiscards(card))
            target = alien_target(state)
            for order in sorted(card.orders, key=lambda order: -order.aggression):
                if order.aggression <= state.aggression and does_something(
                    state, (order.effect,), ALIEN, target, card
                ):
                    perform(state, (order.effect,), ALIEN, target, card)
                    return
            _default_action(state, target)


@frozen
class AlienBotDiscards(Step):
    """The card just resolved names the next target, unless it has the deck reshuffled."""

    card: AlienBotCard

    def run(self, state: State) -> None:
        deck = state.zones.alien_bot
        state.move_all(deck.drawn, to=deck.discards)
        if self.card.reshuffles:
            reshuffle_bot(state, deck)


def _default_action(state: State, target: Region) -> None:
    """Land from Orbit, Leaders last; or pair two lone Troops; or put two Troops into Orbit."""
    state.emit(events.BotDefaulted, ALIEN)
    orbit, troops = state.content.orbit, state.pieces[ALIEN_TROOP]
    waiting = [ALIEN_TROOP] * troops[orbit] + [LEADER] * state.pieces[LEADER][orbit]
    lone = by_closeness(state, [region for region in state.content.nations if _has_lone_troop(state, region)])
    pairs = [(origin, end) for end in lone for origin in lone if origin is not end and troops[origin]]
    if waiting:
        for piece in waiting[: min(state.aggression, 2)]:
            move_force(state, piece, orbit, target)
    elif pairs:
        move_force(state, ALIEN_TROOP, pairs[0][0], pairs[0][1])
    else:
        add_to_orbit(state, troops=2)


def _has_lone_troop(state: State, region: Region) -> bool:
    """Whether the only Alien Force there, in a base or not, is a Troop."""
    inside = [base.occupant for base in state.alien_bases if base.region is region and base.occupant]
    troops = state.pieces[ALIEN_TROOP][region] + inside.count(ALIEN_TROOP)
    return troops == state.alien_forces(region) + len(inside) == 1


def alien_bot_attacks(state: State, region: Region) -> bool:
    """Whether its Forces and research tokens outnumber the Human's Forces and bases."""
    humans = state.human_forces(region)
    attackers = state.alien_forces(region) + min(state.bot_tokens, BOT_TOKENS_A_COMBAT)
    return region in state.must_assault or 0 < humans < attackers - state.pieces[HUMAN_BASE][region]


def _within_reach(state: State, piece: Piece) -> int:
    return state.supply(piece) + state.pieces[piece][state.content.orbit]


def _bring(state: State, piece: Piece, count: int, region: Region) -> None:
    """Place from the supply, or failing that from Orbit, as many as there are."""
    for _ in range(min(count, _within_reach(state, piece))):
        if state.supply(piece):
            add(state, piece, region)
        else:
            move_force(state, piece, state.content.orbit, region)


@frozen(kw_only=True)
class BotLand(Effect):
    """The Alien bot places Forces in its target region. `then` follows even if nothing lands."""

    troops: int = 0
    leaders: int = 0

    _goes_on: ClassVar[bool] = True

    def words(self) -> str:
        return f"place {alien_forces_text(self.troops, self.leaders)} in the target region"

    def possible(self, state: State, here: Region | None) -> bool:
        wanted = ((ALIEN_TROOP, self.troops), (LEADER, self.leaders))
        lands = any(count and _within_reach(state, piece) for piece, count in wanted)
        return state.is_bot(ALIEN) and (lands or does_something(state, self.then, ALIEN, here))

    def resolve(self, state: State, side: Side, here: Region | None) -> None:
        _bring(state, ALIEN_TROOP, self.troops, alien_target(state))
        _bring(state, LEADER, self.leaders, alien_target(state))


@frozen(kw_only=True)
class BotAttack(RegionEffect):
    """The Alien bot places `forces` Troops at the closest Human base, and assaults it."""

    forces: int = 1

    role: ClassVar[Role | None] = Role.SPEAR

    def deed(self) -> str:
        return f"place {counted(self.forces, 'Troop')} at the closest Human base and assault it"

    def regions(self, state: State) -> Iterable[Region]:
        bases = filter(state.exposed_bases, state.content.nations if state.is_bot(ALIEN) else ())
        return [region for region in bases if _within_reach(state, ALIEN_TROOP) or state.alien_forces(region)]

    def act(self, state: State, side: Side, region: Region) -> None:
        order_assault(state, region)
        _bring(state, ALIEN_TROOP, self.forces, region)


def change_tokens(state: State, change: int) -> None:
    """Give the Alien bot research tokens, or take them."""
    state.bot_tokens = max(0, min(BOT_RESEARCH_TOKENS, state.bot_tokens + change))
    state.emit(events.BotTokensChanged, state.bot_tokens)


@frozen(kw_only=True)
class BotStudy(Effect):
    """The Alien bot gains research tokens. `then` follows even if it has them all already."""

    tokens: int = 1

    _goes_on: ClassVar[bool] = True

    def words(self) -> str:
        return f"gain {counted(self.tokens, 'research token')}"

    def possible(self, state: State, here: Region | None) -> bool:
        has_room = state.bot_tokens < BOT_RESEARCH_TOKENS
        return state.is_bot(ALIEN) and (has_room or does_something(state, self.then, ALIEN, here))

    def resolve(self, state: State, side: Side, here: Region | None) -> None:
        change_tokens(state, self.tokens)


@frozen(kw_only=True)
class BotSpendResearch(Effect):
    """The Alien bot discards a research token, but only if what follows would do something."""

    def words(self) -> str:
        return "discard a research token"

    def possible(self, state: State, here: Region | None) -> bool:
        return state.bot_tokens > 0 and does_something(state, self.then, ALIEN, here)

    def resolve(self, state: State, side: Side, here: Region | None) -> None:
        change_tokens(state, -1)
