"""Setting up: the map, the decks, each side's Origin or bot, and the difficulty switches."""

from typing import Any

from attrs import frozen

from siegekit.earthsiege import events
from siegekit.earthsiege.content.entries import Region, named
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
from siegekit.earthsiege.rules.cards import refill_actions, refill_combat
from siegekit.earthsiege.rules.choices import Choice, ask
from siegekit.earthsiege.rules.domination import Dominate, place_domination
from siegekit.earthsiege.rules.forces import LandTroop, PlaceTroops
from siegekit.earthsiege.rules.money import GainDollars, gain_dollars
from siegekit.earthsiege.rules.performing import perform
from siegekit.earthsiege.rules.pieces import add, move_force
from siegekit.earthsiege.rules.targeting import alien_target
from siegekit.earthsiege.rules.turns import Turn
from siegekit.earthsiege.state import State
from siegekit.kernel import Moves, Step, Zone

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


def _set_up_decks(state: State) -> None:
    zones = state.zones

    def deal(deck: Zone[Any], aside: Zone[Any]) -> None:
        state.cards[deck] = tuple([card for card in deck.stock.cards if not card.set_aside])
        state.cards[aside] = tuple([card for card in deck.stock.cards if card.set_aside])
        state.shuffle(deck)

    for side in Side:
        deal(zones.actions[side].deck, zones.actions[side].aside)
        deal(zones.combat[side].deck, zones.combat[side].aside)
    deal(zones.salvage_pool, zones.salvage_aside)
    for kind, deck in zones.crisis_decks.items():
        state.cards[deck] = tuple([crisis for crisis in zones.crises.cards if crisis.deck is kind])
        state.shuffle(deck)
    bot_decks: tuple[Zone[Any], ...] = (zones.alien_bot.deck, zones.human_bot.deck)
    for bot_deck in bot_decks:
        state.cards[bot_deck] = bot_deck.stock.cards
        state.shuffle(bot_deck)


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
class PickOrigin(Choice):
    """The player chooses an Origin, unless an option has fixed it."""

    side: Side

    skip_if_forced = True

    def moves(self, state: State) -> Moves:
        fixed = state.options[f"{self.side}_origin"]
        origins = [origin for origin in state.content.origins if origin.side is self.side]
        return state.menu.origin.of([named(origins, fixed)] if fixed else origins)

    def apply(self, state: State, move: ChooseOrigin) -> None:
        state.origins += (move.origin,)
        state.emit(events.OriginChosen, self.side, move.origin)
        perform(state, move.origin.setup, self.side)

    def __str__(self) -> str:
        return f"Choose the {self.side.label} Origin."


def _set_up_alien_bot(state: State) -> None:
    piles, harder = state.zones.alien_bot, state.options.harder
    state.emit(events.BotCardRevealed, ALIEN, *state.draw(1, piles.deck, to=piles.discards))
    move_force(state, ALIEN_TROOP, state.content.orbit, alien_target(state))
    if "domination" in harder:
        place_domination(state, alien_target(state))
    if "research" in harder:
        change_tokens(state, 1)
    if "aggression" in harder:
        state.aggression = 2


def _set_up_human_bot(state: State) -> None:
    piles, harder = state.zones.human_bot, state.options.harder
    regions: list[Region] = []
    while len(regions) < 2:
        (card,) = state.draw(1, piles.deck, to=piles.discards)
        state.emit(events.BotCardRevealed, HUMAN, card)
        if card.funds and (region := named(state.content.regions, card.funds)) not in regions:
            regions.append(region)
    for piece in [HUMAN_BASE] + [HUMAN_TROOP] * (2 + ("defence" in harder)):
        add(state, piece, regions[0])
    add(state, HUMAN_TROOP, regions[1])
    gain_dollars(state, 2 + ("defence" in harder))
    state.shuffle_into(piles.discards, piles.deck)
    state.emit(events.BotReshuffled, HUMAN)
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
        state.push(Turn(ALIEN))
