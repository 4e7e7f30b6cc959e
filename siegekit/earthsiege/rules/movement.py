"""Movement: the Human's along connections, and the Alien's from anywhere to anywhere."""

from collections.abc import Iterable
from typing import Annotated, ClassVar

from attrs import evolve, frozen

from siegekit.earthsiege import events
from siegekit.earthsiege.content.entries import Region
from siegekit.earthsiege.content.keywords import (
    ALIEN,
    FORCES,
    HUMAN,
    HUMAN_BASE,
    PerkKind,
    Role,
    Side,
    Terrain,
)
from siegekit.earthsiege.content.vocabulary import Effect, Several
from siegekit.earthsiege.moves import MoveForce, MoveOccupant, Stay
from siegekit.earthsiege.rules.alien_bases import Overrun, offer_occupation, replace_base
from siegekit.earthsiege.rules.choices import OpenChoice, ask
from siegekit.earthsiege.rules.performing import RegionEffect, pause
from siegekit.earthsiege.rules.pieces import activate, arrive, move_force
from siegekit.earthsiege.state import State
from siegekit.kernel import NO_MOVES, PASSING, Moves, Within
from siegekit.kernel.base import counted
from siegekit.kernel.cards import so_many, whole


def has_enemy(state: State, side: Side, region: Region) -> bool:
    """Whether a region holds something for `side` to fight."""
    if side is ALIEN:
        return bool(state.human_forces(region) or state.exposed_bases(region))
    for base in state.alien_bases:
        if base.region is region and base.detected:
            return True
    return state.alien_forces(region) > 0


@frozen
class MoveHumans(OpenChoice):
    """The Human has `left` moves. One Force may use several."""

    left: int

    def moves(self, state: State) -> Moves:
        menu, moves = state.menu, PASSING
        for piece in FORCES[HUMAN]:
            for region, count in state.pieces[piece].items():
                if count:
                    moves |= menu.move_from[piece][region]
                    if region not in state.activated and has_enemy(state, HUMAN, region):
                        moves |= menu.stay[region]
        return moves | self._moon_trips(state) if state.perk(HUMAN, PerkKind.MOON_ACCESS) else moves

    def _moon_trips(self, state: State) -> Moves:
        bases = [region for region in state.content.earth if state.pieces[HUMAN_BASE][region]]
        moons = [region for region in state.content.surface if region.terrain is Terrain.MOON]
        trips = [trip for base in bases for moon in moons for trip in ((base, moon), (moon, base))]
        return state.menu.move.of((p, a, b) for p in FORCES[HUMAN] for a, b in trips if state.pieces[p][a])

    def apply(self, state: State, move: MoveForce | Stay) -> None:
        if self.left > 1:
            state.push(MoveHumans(self.seat, self.left - 1))
            pause(state, HUMAN, _MARCHING, _MARCHING)
        if isinstance(move, Stay):
            activate(state, HUMAN, move.region)
        else:
            move_force(state, move.piece, move.origin, move.destination)

    def __str__(self) -> str:
        left = counted(self.left, "move")
        return f"{left} left. Move a Force one region, stay to fight where it is, or pass."


@frozen
class MoveAliens(OpenChoice):
    """The Alien moves up to `left` Forces: to `destination` if there is one, and otherwise anywhere."""

    left: int
    destination: Region | None

    def moves(self, state: State) -> Moves:
        menu, end, moves = state.menu, self.destination, PASSING
        empty_bases = [base.region for base in state.alien_bases if base.occupant is None]
        for piece in FORCES[ALIEN]:
            for region, count in state.pieces[piece].items():
                if count and end:
                    moves |= menu.move.get((piece, region, end), NO_MOVES)
                elif count:
                    fights = region not in state.activated and has_enemy(state, ALIEN, region)
                    moves |= menu.move_from[piece][region]
                    if fights or region in empty_bases:
                        moves |= menu.stay[region]
        for base in state.alien_bases:
            if base.occupant:
                moves |= menu.move_occupant[base.number, end] if end else menu.move_out[base.number]
        return moves

    def apply(self, state: State, move: MoveForce | MoveOccupant | Stay) -> None:
        if self.left > 1:
            state.push(MoveAliens(self.seat, self.left - 1, self.destination))
            pause(state, ALIEN, _FLYING, _FLYING)
        if isinstance(move, MoveForce):
            move_force(state, move.piece, move.origin, move.destination)
        elif isinstance(move, Stay):
            activate(state, ALIEN, move.region)
            offer_occupation(state, move.region)
        else:
            leave_base(state, move.number, move.destination)

    def __str__(self) -> str:
        how = "anywhere, stay to fight or enter a base where it is"
        if self.destination:
            how = f"to {self.destination} for the assault"
        return f"{counted(self.left, 'move')} left. Move a Force {how}, or pass."


def leave_base(state: State, number: int, destination: Region) -> None:
    """Move a base's occupant out."""
    base = state.alien_base(number)
    assert base.occupant is not None
    replace_base(state, evolve(base, occupant=None))
    state.emit(events.OccupantChanged, number, base.occupant, False)
    if destination is not base.region:
        state.emit(events.ForceMoved, base.occupant, base.region, destination)
    arrive(state, base.occupant, destination)
    state.push(Overrun(base.region))


@frozen(kw_only=True)
class MoveForces(Effect):
    """Make `moves` moves with Human Forces."""

    moves: Several = 1

    role: ClassVar[Role | None] = Role.MILITARY
    needs_player: ClassVar[Side | None] = HUMAN
    _amounts: ClassVar[tuple[str, ...]] = ("moves",)
    _most: ClassVar[int] = 20

    def words(self) -> str:
        return f"make {so_many(self.moves, 'move')} with Human Forces"

    def possible(self, state: State, here: Region | None) -> bool:
        return self.moves != 0 and any(map(state.human_forces, state.content.surface))

    def resolve(self, state: State, side: Side, here: Region | None) -> None:
        extra = state.perk(HUMAN, PerkKind.EXTRA_MOVES)
        state.push(ask(state, Role.MILITARY, MoveHumans, whole(self.moves) + extra))


@frozen(kw_only=True)
class Incursion(Effect):
    """Move `forces` Alien Forces from anywhere to anywhere."""

    forces: Several = 1

    role: ClassVar[Role | None] = Role.SPEAR
    needs_player: ClassVar[Side | None] = ALIEN
    _amounts: ClassVar[tuple[str, ...]] = ("forces",)
    _most: ClassVar[int] = 20

    def words(self) -> str:
        return f"move {so_many(self.forces, 'Alien Force')} from anywhere to anywhere"

    def possible(self, state: State, here: Region | None) -> bool:
        return self.forces != 0

    def resolve(self, state: State, side: Side, here: Region | None) -> None:
        extra = state.perk(ALIEN, PerkKind.EXTRA_MOVES)
        state.push(ask(state, Role.SPEAR, MoveAliens, whole(self.forces) + extra, None))


_MARCHING, _FLYING = (MoveForces(),), (Incursion(),)


@frozen(kw_only=True)
class AssaultBase(RegionEffect):
    """Assault a Human base, bringing up to `forces` Forces."""

    forces: Annotated[int, Within(1, 20)] = 1

    role: ClassVar[Role | None] = Role.SPEAR
    needs_player: ClassVar[Side | None] = ALIEN

    def deed(self) -> str:
        return f"assault a Human base, bringing up to {counted(self.forces, 'Force')}"

    def regions(self, state: State) -> Iterable[Region]:
        return filter(state.exposed_bases, state.content.earth)

    def act(self, state: State, side: Side, region: Region) -> None:
        order_assault(state, region)
        state.push(ask(state, Role.SPEAR, MoveAliens, self.forces, region))


def order_assault(state: State, region: Region) -> None:
    """The Alien must fight in `region` this turn, with the Human base included."""
    activate(state, ALIEN, region)
    if region in state.activated and state.turn is ALIEN:
        state.must_assault += (region,)
