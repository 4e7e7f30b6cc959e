"""Instants and powers: plays that are not the turn's action."""

from typing import Annotated, ClassVar

from attrs import frozen

from siegekit.earthsiege import events
from siegekit.earthsiege.content.entries import Region, named
from siegekit.earthsiege.content.keywords import ENEMY, STRATEGIST, TACTICIAN, Side, Timing
from siegekit.earthsiege.content.vocabulary import Effect
from siegekit.earthsiege.moves import Menu, PlayInstant, UsePower
from siegekit.earthsiege.rules.openings import bearing_on_combat, free_actions, free_plays
from siegekit.earthsiege.rules.performing import FreeAction, go_round, play_free
from siegekit.earthsiege.state import State
from siegekit.kernel import NO_MOVES, Moves, Names, Window
from siegekit.kernel.base import remembered
from siegekit.kernel.cards import AnyAmount, so_many, whole


def open_windows(state: State, timing: Timing, here: Region) -> None:
    """Let each player react, the active one first, until neither adds anything. Set-up is not played."""
    if state.turn is not None:
        for side in (ENEMY[state.turn], state.turn):
            if not state.is_bot(side) and _might_react(state.menu, side, timing):
                state.push(_window(state, side, timing, here, False))


@remembered
def _might_react(menu: Menu, side: Side, timing: Timing) -> bool:
    answers = any(menu.instants[side][each] or menu.powers[side][each] for each in _timings(timing))
    return answers or timing is Timing.BEFORE_COMBAT


def _timings(timing: Timing) -> tuple[Timing, ...]:
    """A token that is placed has also left the track."""
    return (timing, Timing.DOMINATION_SCORED) if timing is Timing.DOMINATION_PLACED else (timing,)


def _window(state: State, side: Side, timing: Timing, here: Region, answering: bool) -> "React":
    roles = TACTICIAN if state.combat else STRATEGIST
    return React(state.zones.seat_of[roles[side]], side, timing, here, answering and side is state.turn)


@frozen
class React(Window):
    """A player may answer something that has happened in `region` with any number of instants.

    The active player is `answering` once the enemy has played one. Before a combat, that reopens its free actions.
    """

    side: Side
    timing: Timing
    region: Region
    answering: bool = False

    def moves(self, state: State) -> Moves:
        moves = NO_MOVES
        for timing in _timings(self.timing):
            moves |= free_plays(state, self.side, timing, self.region)
        if self.timing is Timing.BEFORE_COMBAT and self.side is state.turn:
            own = free_actions(state, self.side)
            moves |= own if self.answering else own & bearing_on_combat(state.menu)
        return moves

    def apply(self, state: State, move: FreeAction) -> None:
        enemy = ENEMY[self.side]
        other = self if state.is_bot(enemy) else _window(state, enemy, self.timing, self.region, True)
        go_round(state, self, other)
        timing = move.instant.when if isinstance(move, PlayInstant) else None
        if isinstance(move, UsePower):
            timing = move.power.timing
        play_free(state, self.side, move, None if timing is Timing.OWN_TURN else self.region)

    def __str__(self) -> str:
        return f"{self.timing.label} in {self.region}: play an instant, or pass."


@frozen(kw_only=True)
class GainUses(Effect):
    """Add uses to a power."""

    power: Annotated[str, Names("powers")]
    amount: AnyAmount = 1

    _amounts: ClassVar[tuple[str, ...]] = ("amount",)

    def words(self) -> str:
        return f"gain {so_many(self.amount, 'use')} of {self.power}"

    def resolve(self, state: State, side: Side, here: Region | None) -> None:
        power = named(state.content.powers, self.power)
        state.uses[power] += whole(self.amount)
        state.emit(events.UsesGained, power, whole(self.amount))
