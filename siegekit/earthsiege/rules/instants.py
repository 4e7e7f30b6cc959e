"""Instants and powers: plays that are not the turn's action."""

from typing import Annotated

from attrs import frozen

from siegekit.earthsiege import events
from siegekit.earthsiege.content.entries import Power, Region, named
from siegekit.earthsiege.content.keywords import ENEMY, HUMAN, STRATEGIST, TACTICIAN, Side, Timing
from siegekit.earthsiege.content.vocabulary import Effect
from siegekit.earthsiege.moves import PlayInstant, UsePower
from siegekit.earthsiege.rules.performing import does_something, perform
from siegekit.earthsiege.state import State
from siegekit.kernel import NO_MOVES, Moves, Names, Window
from siegekit.kernel.base import counted


def usable_powers(state: State, side: Side, timing: Timing, here: Region | None = None) -> Moves:
    """The powers with a use left that would do something now."""
    moves = NO_MOVES
    for power, move in state.menu.powers[side][timing]:
        if state.uses[power] and (power.value or does_something(state, power.effects, here)):
            moves |= move
    return moves


def free_plays(state: State, side: Side, timing: Timing, here: Region | None = None) -> Moves:
    """The instants and powers that would do something at this moment."""
    moves = usable_powers(state, side, timing, here)
    instants = state.menu.instants[side][timing]
    for card in state.cards[state.zones.actions[side].hand]:
        for instant, move in instants.get(card, ()):
            if does_something(state, instant.effects, here):
                moves |= move
    return moves


def spend_use(state: State, power: Power) -> None:
    """Take a tracking token off a power."""
    state.uses[power] -= 1
    state.emit(events.PowerUsed, power.side, power)


def play_free(state: State, side: Side, move: PlayInstant | UsePower, here: Region | None = None) -> None:
    """Play an instant or use a power."""
    if isinstance(move, UsePower):
        spend_use(state, move.power)
        perform(state, move.power.effects, side, here)
    else:
        deck = state.zones.actions[side]
        state.move(move.card, deck.hand, to=deck.discards)
        state.emit(events.InstantPlayed, side, move.card, move.instant)
        perform(state, move.instant.effects, side, here)


def open_windows(state: State, timing: Timing, here: Region) -> None:
    """Let each player react, the active one first."""
    roles = TACTICIAN if state.combat else STRATEGIST
    first = state.turn or HUMAN
    for side in (ENEMY[first], first):
        if not state.is_bot(side) and (state.menu.instants[side][timing] or state.menu.powers[side][timing]):
            state.push(React(state.zones.seat_of[roles[side]], side, timing, here))


@frozen
class React(Window):
    """A player may answer something that has happened in `region` with any number of instants."""

    side: Side
    timing: Timing
    region: Region

    def moves(self, state: State) -> Moves:
        return free_plays(state, self.side, self.timing, self.region)

    def apply(self, state: State, move: PlayInstant | UsePower) -> None:
        state.push(self)
        play_free(state, self.side, move, self.region)

    def __str__(self) -> str:
        return f"{self.timing.label} in {self.region}: play an instant, or pass."


@frozen(kw_only=True)
class GainUses(Effect):
    power: Annotated[str, Names("powers")]
    amount: int = 1

    def words(self) -> str:
        return f"gain {counted(self.amount, 'use')} of {self.power}"

    def resolve(self, state: State, side: Side, here: Region | None) -> None:
        power = named(state.content.powers, self.power)
        state.uses[power] += self.amount
        state.emit(events.UsesGained, power, self.amount)
