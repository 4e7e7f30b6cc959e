"""The actions of the Threat track."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from attrs import frozen

from siegekit.earthsiege import events
from siegekit.earthsiege.content.entries import Region
from siegekit.earthsiege.content.keywords import (
    ALIEN,
    ALIEN_TROOP,
    HUMAN,
    LEADER,
    RESISTANCE,
    THREAT_NEEDED,
    Measure,
    Piece,
    Role,
    Side,
)
from siegekit.earthsiege.content.vocabulary import Effect
from siegekit.earthsiege.moves import ChooseBase, ChoosePiece, ChooseRegion, TakeThreatAction
from siegekit.earthsiege.rules.alien_bases import (
    Overrun,
    PickHiddenBase,
    destroy_alien_base,
    turn_out,
    undetected_bases,
)
from siegekit.earthsiege.rules.choices import OpenChoice, ask, force_moves
from siegekit.earthsiege.rules.domination import place_destruction, remove_domination
from siegekit.earthsiege.rules.money import gain_dollars, spend_dollars
from siegekit.earthsiege.rules.movement import has_enemy
from siegekit.earthsiege.rules.performing import RegionEffect
from siegekit.earthsiege.rules.pieces import Place, remove
from siegekit.earthsiege.rules.salvage import reward_outside_combat
from siegekit.earthsiege.state import State
from siegekit.kernel import NO_MOVES, PASSING, Move, Moves, Step
from siegekit.kernel.base import remembered

RESISTANCE_SPENT = dict.fromkeys(Measure, 1) | {Measure.AWARENESS: 0, Measure.UPRISING: 2}


def has_support(state: State, measure: Measure, region: Region) -> bool:
    """Whether the region has the Threat level and the Resistance that a measure takes."""
    return measure in _supported(state.threat_in(region), state.pieces[RESISTANCE][region])


@remembered
def _supported(level: int, resistance: int) -> tuple[Measure, ...]:
    return tuple(m for m in Measure if level >= THREAT_NEEDED[m] and resistance >= RESISTANCE_SPENT[m])


def has_target(state: State, measure: Measure, region: Region) -> bool:
    """Whether the measure would find something to act on."""
    match measure:
        case Measure.AWARENESS:
            return True
        case Measure.UPRISING:
            return state.has_surrendered(region)
        case _ if state.has_surrendered(region):
            return False
        case Measure.RESISTANCE:
            return state.domination[region] > 0
        case Measure.CONFLICT:
            return victims(state, region) != NO_MOVES
        case Measure.DETECTION:
            return bool(undetected_bases(state, region))
        case Measure.NUCLEAR_STRIKE:
            return region.nuclear and has_enemy(state, HUMAN, region)
    return region.nuclear and any(has_enemy(state, HUMAN, target) for target in state.content.earth)


def victims(state: State, region: Region) -> Moves:
    """The Alien Forces that Conflict could remove, Troops first. Only a detected base exposes its occupant."""
    for piece in (ALIEN_TROOP, LEADER):
        moves = state.menu.base.of([b.number for b in state.detected_bases(region) if b.occupant is piece])
        if state.pieces[piece][region]:
            moves |= state.menu.piece[piece]
        if moves:
            return moves
    return NO_MOVES


def take_measure(state: State, measure: Measure, region: Region) -> None:
    """Carry out a measure, short of the dollar that Awareness costs a player."""
    state.emit(events.ThreatActionTaken, measure, region)
    for _ in range(RESISTANCE_SPENT[measure]):
        remove(state, RESISTANCE, region)
    match measure:
        case Measure.AWARENESS:
            state.push(Place(RESISTANCE, region, Role.GOVERNMENT))
        case Measure.RESISTANCE | Measure.UPRISING:
            remove_domination(state, region)
        case Measure.CONFLICT:
            state.push(ask(state, Role.GOVERNMENT, PickVictim, region))
        case Measure.DETECTION:
            state.push(ask(state, Role.GOVERNMENT, PickHiddenBase, region, False))
        case Measure.NUCLEAR_STRIKE:
            _bomb(state, region, targets=2)
        case Measure.NUCLEAR_LAUNCH:
            state.push(ask(state, Role.GOVERNMENT, AimMissile))


def kill_alien(state: State, piece: Piece, region: Region) -> None:
    """Remove an Alien Force. The Human bot earns $1 for each."""
    remove(state, piece, region)
    if state.is_bot(HUMAN):
        gain_dollars(state, 1)


def kill_base(state: State, number: int) -> None:
    """Destroy an Alien base by force. The Human bot earns $1 for its occupant."""
    base = state.alien_base(number)
    destroy_alien_base(state, base)
    if base.occupant and state.is_bot(HUMAN):
        gain_dollars(state, 1)


def biggest_prize(moves: Sequence[Move]) -> Move:
    """The Human bot kills bases first, then Leaders, then Troops."""
    return next((move for move in moves if isinstance(move, ChooseBase)), moves[-1])


def _bomb(state: State, region: Region, targets: int) -> None:
    state.push(*[ask(state, Role.GOVERNMENT, PickNuked, region)] * targets, Fallout(region))


@frozen
class PickMeasure(OpenChoice):
    """Which Threat action, and in which region?"""

    def moves(self, state: State) -> Moves:
        possible = [
            (measure, region)
            for region in state.content.nations
            for measure in _supported(state.threat_in(region), state.pieces[RESISTANCE][region])
            if (state.dollars or measure is not Measure.AWARENESS) and has_target(state, measure, region)
        ]
        return state.menu.threat.of(possible) | PASSING

    def apply(self, state: State, move: TakeThreatAction) -> None:
        take_measure(state, move.measure, move.region)
        if move.measure is Measure.AWARENESS:
            spend_dollars(state, 1)

    def __str__(self) -> str:
        return "Take a Threat action in a region, or pass."


@frozen
class PickVictim(OpenChoice):
    """Which Alien Force in `region` does Conflict remove: one in the open, or a base's occupant?"""

    region: Region

    def moves(self, state: State) -> Moves:
        return victims(state, self.region)

    def bot_move(self, state: State, moves: Sequence[Move]) -> Move:
        return biggest_prize(moves)

    def apply(self, state: State, move: ChoosePiece | ChooseBase) -> None:
        if isinstance(move, ChoosePiece):
            kill_alien(state, move.piece, self.region)
        elif occupant := state.alien_base(move.number).occupant:
            state.push(Overrun(self.region))
            kill_alien(state, occupant, turn_out(state, move.number))

    def __str__(self) -> str:
        return f"Choose the Alien Force to remove from {self.region}, or the base whose occupant goes."


@frozen
class AimMissile(OpenChoice):
    """Which region on Earth does the missile hit?"""

    def moves(self, state: State) -> Moves:
        return state.menu.region.of(r for r in state.content.earth if has_enemy(state, HUMAN, r))

    def apply(self, state: State, move: ChooseRegion) -> None:
        _bomb(state, move.region, targets=1)

    def __str__(self) -> str:
        return "Choose the region that the nuclear weapon hits."


@frozen
class PickNuked(OpenChoice):
    """Which Alien Force or detected base in `region` is removed?"""

    region: Region

    def moves(self, state: State) -> Moves:
        forces = force_moves(state, ALIEN, self.region)
        return forces | state.menu.base.of(base.number for base in state.detected_bases(self.region))

    def bot_move(self, state: State, moves: Sequence[Move]) -> Move:
        return biggest_prize(moves)

    def apply(self, state: State, move: ChoosePiece | ChooseBase) -> None:
        if isinstance(move, ChoosePiece):
            kill_alien(state, move.piece, self.region)
        else:
            reward_outside_combat(state)
            kill_base(state, move.number)

    def __str__(self) -> str:
        return f"Choose the Alien Force or detected base to remove from {self.region}."


@frozen
class Fallout(Step):
    """A nuclear weapon leaves Destruction where it fell."""

    region: Region

    def run(self, state: State) -> None:
        place_destruction(state, self.region, HUMAN)


@frozen(kw_only=True)
class ThreatAction(Effect):
    """Take a Threat action."""

    needs_player: ClassVar[Side | None] = HUMAN

    def words(self) -> str:
        return "take a Threat action"

    def resolve(self, state: State, side: Side, here: Region | None) -> None:
        state.push(ask(state, Role.GOVERNMENT, PickMeasure))


@frozen(kw_only=True)
class KillAlienForce(RegionEffect):
    """Remove an Alien Force, Troops first. It reaches the occupant of a detected base."""

    role: ClassVar[Role | None] = Role.GOVERNMENT

    def deed(self) -> str:
        return "remove an Alien Force (Troops first)"

    def regions(self, state: State) -> Iterable[Region]:
        return [region for region in state.content.earth if victims(state, region)]

    def act(self, state: State, side: Side, region: Region) -> None:
        state.push(ask(state, Role.GOVERNMENT, PickVictim, region))
