"""The actions of the Threat track."""

from collections.abc import Sequence
from typing import Any, ClassVar

from attrs import frozen

from siegekit.earthsiege import events
from siegekit.earthsiege.content.entries import Region
from siegekit.earthsiege.content.keywords import (
    ALIEN,
    ALIEN_TROOP,
    FORCES,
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
from siegekit.earthsiege.rules.alien_bases import PickHiddenBase, destroy_alien_base, undetected_bases
from siegekit.earthsiege.rules.choices import Choice, ask
from siegekit.earthsiege.rules.domination import place_destruction, remove_domination
from siegekit.earthsiege.rules.money import gain_dollars, spend_dollars
from siegekit.earthsiege.rules.movement import has_enemy
from siegekit.earthsiege.rules.pieces import Place, remove
from siegekit.earthsiege.rules.salvage import reward_for_base
from siegekit.earthsiege.state import State
from siegekit.kernel import PASSING, Move, Moves, Step
from siegekit.kernel.base import remembered

RESISTANCE_SPENT = dict.fromkeys(Measure, 1) | {Measure.AWARENESS: 0, Measure.UPRISING: 2}


def has_support(state: State, measure: Measure, region: Region) -> bool:
    """Whether the region has the Threat level and the Resistance that a measure takes."""
    return _supports(state.threat_in(region), state.pieces[RESISTANCE][region], measure)


def _supports(level: int, resistance: int, measure: Measure) -> bool:
    return level >= THREAT_NEEDED[measure] and resistance >= RESISTANCE_SPENT[measure]


@remembered
def _affordable(level: int, resistance: int, has_dollar: bool) -> list[Measure]:
    """The measures open to a player at this Threat level and Resistance. Awareness also costs a dollar."""
    return [
        measure
        for measure in THREAT_NEEDED
        if _supports(level, resistance, measure) and (has_dollar or measure is not Measure.AWARENESS)
    ]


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
            return state.alien_forces(region) > 0
        case Measure.DETECTION:
            return bool(undetected_bases(state, region))
        case Measure.NUCLEAR_STRIKE:
            return region.nuclear and has_enemy(state, HUMAN, region)
    return region.nuclear and any(has_enemy(state, HUMAN, target) for target in state.content.earth)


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
            kill_alien(state, ALIEN_TROOP if state.pieces[ALIEN_TROOP][region] else LEADER, region)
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
class PickMeasure(Choice):
    """Which Threat action, and in which region?"""

    skip_if_forced = True

    def moves(self, state: State) -> Moves:
        moves = PASSING
        for region in state.content.nations:
            level, resistance = state.threat_in(region), state.pieces[RESISTANCE][region]
            for measure in _affordable(level, resistance, state.dollars > 0):
                if has_target(state, measure, region):
                    moves |= state.menu.threat[measure, region]
        return moves

    def apply(self, state: State, move: TakeThreatAction) -> None:
        take_measure(state, move.measure, move.region)
        if move.measure is Measure.AWARENESS:
            spend_dollars(state, 1)

    def __str__(self) -> str:
        return "Take a Threat action in a region, or pass."


@frozen
class AimMissile(Choice):
    """Which region on Earth does the missile hit?"""

    skip_if_forced = True

    def moves(self, state: State) -> Moves:
        return state.menu.region.of(
            region for region in state.content.earth if has_enemy(state, HUMAN, region)
        )

    def apply(self, state: State, move: ChooseRegion) -> None:
        _bomb(state, move.region, targets=1)

    def __str__(self) -> str:
        return "Choose the region that the nuclear weapon hits."


@frozen
class PickNuked(Choice):
    """Which Alien Force or detected base in `region` is removed?"""

    region: Region

    skip_if_forced = True

    def moves(self, state: State) -> Moves:
        forces = state.menu.piece.of(piece for piece in FORCES[ALIEN] if state.pieces[piece][self.region])
        return forces | state.menu.base.of(base.number for base in state.detected_bases(self.region))

    def bot_move(self, state: State, moves: Sequence[Any]) -> Move:
        return biggest_prize(moves)

    def apply(self, state: State, move: ChoosePiece | ChooseBase) -> None:
        if isinstance(move, ChoosePiece):
            kill_alien(state, move.piece, self.region)
        else:
            reward_for_base(state)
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
    needs_player: ClassVar[Side | None] = HUMAN

    def words(self) -> str:
        return "take a Threat action"

    def resolve(self, state: State, side: Side, here: Region | None) -> None:
        state.push(ask(state, Role.GOVERNMENT, PickMeasure))
