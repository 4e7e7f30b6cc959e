"""Setting up: the map, the decks, each side's Origin or bot, and the difficulty switches."""

from collections.abc import Iterable
from typing import TypeVar

from attrs import frozen

from siegekit.earthsiege import events
from siegekit.earthsiege.content.entries import ActionCard, CombatCard, Region, Salvage, named
from siegekit.earthsiege.content.keywords import (
    ALIEN,
    ALIEN_TROOP,
    ALLOY,
    GREEN,
    HUMAN,
    HUMAN_BASE,
    HUMAN_TROOP,
    LEADER,
    RESISTANCE,
    SPARE_GREEN_SAMPLES,
    STARTING_ALLOYS,
    STRATEGIST,
    WATER,
    WATER_TOKENS,
    Piece,
    Resource,
    Side,
)
from siegekit.earthsiege.content.vocabulary import Effects
from siegekit.earthsiege.moves import ChooseOrigin
from siegekit.earthsiege.rules.alien_bases import BuildAlienBase
from siegekit.earthsiege.rules.alien_bot import change_tokens
from siegekit.earthsiege.rules.cards import refill_actions, refill_combat, reshuffle_bot, reveal_bot_card
from siegekit.earthsiege.rules.choices import OpenChoice, ask
from siegekit.earthsiege.rules.domination import Dominate, place_domination
from siegekit.earthsiege.rules.forces import LandTroop, PlaceTroops
from siegekit.earthsiege.rules.money import GainDollars, gain_dollars
from siegekit.earthsiege.rules.performing import perform
from siegekit.earthsiege.rules.pieces import add, move_force
from siegekit.earthsiege.rules.targeting import alien_target
from siegekit.earthsiege.rules.turns import begin_year
from siegekit.earthsiege.state import State
from siegekit.earthsiege.zones import C
from siegekit.kernel import Moves, Step, Zone

Dealt = TypeVar("Dealt", bound=ActionCard | CombatCard | Salvage)

_FIRST_TROOP: dict[Side, Effects] = {HUMAN: (PlaceTroops(where="empty"),), ALIEN: (LandTroop(),)}
_EASIER: dict[str, Effects] = {
    "dollars": (GainDollars(amount=3),),
    "troops": (PlaceTroops(where="base", then=(PlaceTroops(here=True),)),),
    "domination": (Dominate(troops=0),),
    "base": (BuildAlienBase(anywhere=True),),
}


def set_up(state: State) -> None:
    """Lay out the table. The Human sets up first, and the Alien takes the first turn."""
    _set_up_map(state)
    _set_up_decks(state)
    state.push(SetUpSide(HUMAN), SetUpSide(ALIEN), FirstYear())


def _set_up_map(state: State) -> None:
    content, with_resources = state.content, not state.is_bot(ALIEN)
    regions = content.regions
    state.pieces = {piece: dict.fromkeys(regions, 0) for piece in Piece}
    state.pieces[RESISTANCE] = {region: region.resistance for region in regions}
    state.domination = dict.fromkeys(regions, 0)
    state.alloys = {region: region.alloys * with_resources for region in regions}
    state.samples = {r: r.samples if with_resources else (None,) * len(r.samples) for r in regions}
    state.bank, state.holding_box = dict.fromkeys(Resource, 0), dict.fromkeys(Resource, 0)
    if with_resources:
        state.bank[ALLOY] = STARTING_ALLOYS
        state.holding_box |= {GREEN: SPARE_GREEN_SAMPLES, WATER: WATER_TOKENS}
    state.progress = dict.fromkeys(state.menu.invest, 0)
    state.uses = dict.fromkeys(content.powers, 0)


def _deal(state: State, pile: Zone[Dealt], aside: Zone[Dealt]) -> None:
    state.cards[aside] = tuple(card for card in pile.stock.cards if card.set_aside)
    _shuffle_up(state, pile, [card for card in pile.stock.cards if not card.set_aside])


def _shuffle_up(state: State, pile: Zone[C], cards: Iterable[C]) -> None:
    state.cards[pile] = tuple(cards)
    state.shuffle(pile)


def _set_up_decks(state: State) -> None:
    zones = state.zones
    for side in Side:
        _deal(state, zones.actions[side].pile, zones.actions[side].aside)
        _deal(state, zones.combat[side].pile, zones.combat[side].aside)
    _deal(state, zones.salvage_pool, zones.salvage_aside)
    for kind, pile in zones.crisis_decks.items():
        _shuffle_up(state, pile, [crisis for crisis in zones.crises.cards if crisis.deck is kind])
    _shuffle_up(state, zones.alien_bot.pile, zones.alien_bot.pile.stock.cards)
    _shuffle_up(state, zones.human_bot.pile, zones.human_bot.pile.stock.cards)


@frozen
class SetUpSide(Step):
    """A player draws both hands, takes an Origin and places one more Troop. A bot has its own setup."""

    side: Side

    def run(self, state: State) -> None:
        side = self.side
        if side is ALIEN:
            for piece in (LEADER, ALIEN_TROOP, ALIEN_TROOP):
                add(state, piece, state.content.orbit)
        if state.is_bot(side):
            (_set_up_alien_bot if side is ALIEN else _set_up_human_bot)(state)
            return
        refill_actions(state, side)
        refill_combat(state, side)
        for switch in reversed(state.options.easier):
            perform(state, _EASIER[switch], side)
        perform(state, _FIRST_TROOP[side], side)
        state.push(ask(state, STRATEGIST[side], PickOrigin, side))


@frozen
class PickOrigin(OpenChoice):
    """The player chooses an Origin, unless an option has fixed it."""

    side: Side

    def moves(self, state: State) -> Moves:
        fixed = state.options.alien_origin if self.side is ALIEN else state.options.human_origin
        origins = [origin for origin in state.content.origins if origin.side is self.side]
        return state.menu.origin.of([named(origins, fixed)] if fixed else origins)

    def apply(self, state: State, move: ChooseOrigin) -> None:
        state.origins += (move.origin,)
        state.emit(events.OriginChosen, self.side, move.origin)
        perform(state, move.origin.setup, self.side, None, move.origin)

    def __str__(self) -> str:
        return f"Choose the {self.side.label} Origin."


def _set_up_alien_bot(state: State) -> None:
    deck, harder = state.zones.alien_bot, state.options.harder
    reveal_bot_card(state, deck, to=deck.discards)
    move_force(state, ALIEN_TROOP, state.content.orbit, alien_target(state))
    if "domination" in harder:
        place_domination(state, alien_target(state))
    if "research" in harder:
        change_tokens(state, 1)
    if "aggression" in harder:
        state.aggression = 2


def _set_up_human_bot(state: State) -> None:
    deck, harder = state.zones.human_bot, state.options.harder
    regions: list[Region] = []
    while len(regions) < 2:
        (card,) = reveal_bot_card(state, deck, to=deck.discards)
        if card.funds and (region := named(state.content.regions, card.funds)) not in regions:
            regions.append(region)
    for piece in [HUMAN_BASE] + [HUMAN_TROOP] * (2 + ("defence" in harder)):
        add(state, piece, regions[0])
    add(state, HUMAN_TROOP, regions[1])
    gain_dollars(state, 2 + ("defence" in harder))
    reshuffle_bot(state, deck)
    if "defence" in harder:
        state.defence = 4
    if "research" in harder:
        state.bot_box = 1
    if "aggression" in harder:
        state.aggression, state.threat = 2, 1


@frozen
class FirstYear(Step):
    """Setup is over."""

    def run(self, state: State) -> None:
        state.emit(events.YearBegan, 1)
        begin_year(state)
