"""Salvage: drawing it, selling it and trading it."""

from typing import Annotated, ClassVar

from attrs import frozen

from siegekit.earthsiege import events
from siegekit.earthsiege.content.entries import Region, Salvage, named
from siegekit.earthsiege.content.keywords import HUMAN, SALVAGE_PRICE, Role, Side
from siegekit.earthsiege.content.vocabulary import Effect
from siegekit.earthsiege.moves import ClaimSalvage, ReturnSalvage, TrashSalvage
from siegekit.earthsiege.rules.choices import OpenChoice, ask
from siegekit.earthsiege.rules.money import gain_dollars
from siegekit.earthsiege.rules.performing import perform
from siegekit.earthsiege.state import State
from siegekit.kernel import PASSING, Move, Moves, Names, Step, Within
from siegekit.kernel.base import counted, listing


@frozen
class DrawTile(Step):
    """The Human draws a tile, or gains $1 if none is left."""

    def run(self, state: State) -> None:
        if drawn := state.draw(1, state.zones.salvage_pool, to=state.zones.salvage_owned):
            _receive(state, drawn[0])
        else:
            gain_dollars(state, 1)


def _receive(state: State, tile: Salvage) -> None:
    """A technology stays on the mat; anything else takes effect and leaves the game."""
    state.emit(events.SalvageTaken, tile)
    if not tile.price.dollars:
        state.move(tile, state.zones.salvage_owned, to=state.zones.salvage_spent)
        perform(state, tile.effects, HUMAN, None, tile)


def _give_up(state: State, tile: Salvage, *, trashed: bool) -> None:
    zones = state.zones
    state.progress[tile] = 0
    state.move(tile, zones.salvage_owned, to=zones.salvage_spent if trashed else zones.salvage_pool)
    state.emit(events.SalvageGivenUp, tile, trashed)
    if not trashed:
        state.shuffle(zones.salvage_pool)


def reward_for_base(state: State) -> None:
    """The Human, unless it is the bot, takes a tile for an Alien base."""
    if not state.is_bot(HUMAN):
        state.push(ask(state, Role.MILITARY, BaseReward))


def reward_outside_combat(state: State) -> None:
    """However a base falls, its tile is an extra one: an ordinary draw comes first."""
    reward_for_base(state)
    if not state.is_bot(HUMAN):
        state.push(DrawTile())


@frozen
class BaseReward(OpenChoice):
    """Alien Captives, if it is in the pool, or a random tile. What the pool holds is public; its order is not."""

    def moves(self, state: State) -> Moves:
        pool = state.cards[state.zones.salvage_pool]
        return state.menu.draw_salvage | state.menu.claim.of(tile for tile in pool if tile.base_reward)

    def apply(self, state: State, move: Move) -> None:
        if isinstance(move, ClaimSalvage):
            state.move(move.tile, state.zones.salvage_pool, to=state.zones.salvage_owned)
            _receive(state, move.tile)
            state.shuffle(state.zones.salvage_pool)
        else:
            state.push(DrawTile())

    def __str__(self) -> str:
        return "You destroyed an Alien base. Claim its captives, or draw a random salvage tile."


@frozen
class SellSalvage(OpenChoice):
    """While funding, the Human may sell unresearched tiles."""

    def moves(self, state: State) -> Moves:
        owned = state.cards[state.zones.salvage_owned]
        return state.menu.return_salvage.of(owned) | state.menu.trash_salvage.of(owned) | PASSING

    def apply(self, state: State, move: ReturnSalvage | TrashSalvage) -> None:
        _give_up(state, move.tile, trashed=isinstance(move, TrashSalvage))
        gain_dollars(state, SALVAGE_PRICE)
        state.push(self)

    def __str__(self) -> str:
        return f"Sell a salvage tile for ${SALVAGE_PRICE}, returning it to the pool or scrapping it, or pass."


@frozen
class PickTrade(OpenChoice):
    """Which tile goes back to the pool in exchange for `draws` others?"""

    draws: Annotated[int, Within(0, 1000)]

    def moves(self, state: State) -> Moves:
        return state.menu.return_salvage.of(state.cards[state.zones.salvage_owned])

    def apply(self, state: State, move: ReturnSalvage) -> None:
        _give_up(state, move.tile, trashed=False)
        state.push(*[DrawTile()] * self.draws)

    def __str__(self) -> str:
        return f"Return a salvage tile to draw {self.draws}."


@frozen(kw_only=True)
class DrawSalvage(Effect):
    """Draw a salvage tile."""

    needs_player: ClassVar[Side | None] = HUMAN

    def words(self) -> str:
        return "draw a salvage tile"

    def resolve(self, state: State, side: Side, here: Region | None) -> None:
        state.push(DrawTile())


@frozen(kw_only=True)
class TradeSalvage(Effect):
    """Return a salvage tile to draw `draws` others."""

    draws: int = 1

    def words(self) -> str:
        return f"return a salvage tile to draw {counted(self.draws, 'tile')}"

    def possible(self, state: State, here: Region | None) -> bool:
        return bool(state.cards[state.zones.salvage_owned])

    def resolve(self, state: State, side: Side, here: Region | None) -> None:
        state.push(ask(state, Role.GOVERNMENT, PickTrade, self.draws))


@frozen(kw_only=True)
class AddSalvage(Effect):
    """Shuffle tiles that were set aside into the salvage pool."""

    tiles: Annotated[tuple[str, ...], Names("salvage")]

    def words(self) -> str:
        return f"add {listing(self.tiles)} to the salvage pool"

    def resolve(self, state: State, side: Side, here: Region | None) -> None:
        zones = state.zones
        for tile in (named(state.content.salvage, name) for name in self.tiles):
            if tile in state.cards[zones.salvage_aside]:
                state.move(tile, zones.salvage_aside, to=zones.salvage_pool)
                state.emit(events.SalvageAdded, tile)
        state.shuffle(zones.salvage_pool)
