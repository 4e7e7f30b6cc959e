"""Placing and removing pieces, within the component limits and the Human force limit."""

from collections.abc import Sequence

from attrs import frozen

from siegekit.earthsiege import events
from siegekit.earthsiege.content import occasions
from siegekit.earthsiege.content.entries import Region
from siegekit.earthsiege.content.keywords import (
    ALIEN,
    FORCE_LIMIT,
    FORCES,
    HUMAN,
    HUMAN_BASE,
    PARTY,
    SIDE_OF,
    Piece,
    Role,
    Side,
    Timing,
)
from siegekit.earthsiege.moves import ChooseBase, ChoosePiece, ChooseRegion
from siegekit.earthsiege.rules.alien_bases import Overrun, offer_occupation, turn_out
from siegekit.earthsiege.rules.choices import OpenChoice, ask, force_moves
from siegekit.earthsiege.rules.instants import open_windows
from siegekit.earthsiege.state import State
from siegekit.kernel import PASSING, Move, Moves, Step
from siegekit.kernel.cards import announce

OWNER = {piece: side for side, pieces in FORCES.items() for piece in pieces}


def without(regions: tuple[Region, ...], region: Region) -> tuple[Region, ...]:
    """`regions`, less one mention of `region`."""
    at = regions.index(region)
    return regions[:at] + regions[at + 1 :]


def room_in(state: State, region: Region) -> int:
    """How many more Human Forces could stand face up in a region."""
    return 99 if state.pieces[HUMAN_BASE][region] else max(0, FORCE_LIMIT - state.human_forces(region))


def _is_fought_over(state: State, region: Region) -> bool:
    return state.combat is not None and state.combat.region is region


def activate(state: State, side: Side, region: Region) -> None:
    """A Force that moves or is placed in its own side's turn may start a combat."""
    if state.turn is side and not _is_fought_over(state, region) and region not in state.activated:
        state.activated += (region,)


def arrive(state: State, piece: Piece, region: Region) -> None:
    """Put a piece into a region, with all that follows from its being there."""
    state.pieces[piece][region] += 1
    side = OWNER.get(piece)
    if side and region is not state.content.orbit:
        activate(state, side, region)
    if side is ALIEN and not _is_fought_over(state, region):
        offer_occupation(state, region)
    elif side is HUMAN or piece is HUMAN_BASE:
        settle(state, region)


def add(state: State, piece: Piece, region: Region) -> None:
    """Place a piece that the supply has."""
    state.emit(events.PiecePlaced, piece, region)
    if piece is HUMAN_BASE:
        announce(state, occasions.GainBase, PARTY[HUMAN], region.name)
    arrive(state, piece, region)


def remove(state: State, piece: Piece, region: Region) -> None:
    """Return a piece to the supply. After a Human Force or base, the caller settles the region."""
    state.pieces[piece][region] -= 1
    state.emit(events.PieceRemoved, piece, region)
    if piece is HUMAN_BASE:
        left = state.pieces[HUMAN_BASE][region]
        if state.hidden_bases.count(region) > left:
            state.hidden_bases = without(state.hidden_bases, region)
        if state.labs.count(region) > left:
            state.labs = without(state.labs, region)


def move_force(state: State, piece: Piece, origin: Region, destination: Region) -> None:
    """Move one Force."""
    state.pieces[piece][origin] -= 1
    state.emit(events.ForceMoved, piece, origin, destination)
    if state.face_down:
        settle(state, origin)
    arrive(state, piece, destination)


def destroy_human_base(state: State, region: Region) -> None:
    """Remove a Human base, and let the Human react."""
    remove(state, HUMAN_BASE, region)
    open_windows(state, Timing.HUMAN_BASE_DESTROYED, region)
    announce(state, occasions.LoseBase, PARTY[HUMAN], region.name)


def can_place(state: State, piece: Piece, side: Side) -> bool:
    """Whether `side` can come by a piece. A player can always take one from the map; a bot cannot."""
    return not state.is_bot(side) or state.supply(piece) > 0


@frozen
class Place(Step):
    """Place a piece, perhaps in exchange for another. If none is spare, the holder of `role` may move one."""

    piece: Piece
    region: Region
    role: Role
    replaces: Piece | None = None
    hidden: bool = False

    def run(self, state: State) -> None:
        if state.supply(self.piece) > 0:
            self.complete(state)
        elif not state.is_bot(SIDE_OF[self.role]):
            state.push(ask(state, self.role, Relocate, self))

    def complete(self, state: State) -> None:
        """Put the piece down. An exchange is neither a move nor a placement, so it starts no combat."""
        if self.hidden:
            state.hidden_bases += (self.region,)
        if self.replaces is None:
            add(state, self.piece, self.region)
        else:
            state.pieces[self.replaces][self.region] -= 1
            state.pieces[self.piece][self.region] += 1
            state.emit(events.ForcePromoted, self.piece, self.region)


@frozen
class Relocate(OpenChoice):
    """The supply is empty: from where is the piece for `placing` taken?"""

    placing: Place

    def moves(self, state: State) -> Moves:
        counts = state.pieces[self.placing.piece]
        regions = state.menu.region.of([r for r in counts if counts[r] and r is not self.placing.region])
        held = [base.number for base in state.alien_bases if base.occupant is self.placing.piece]
        return regions | state.menu.base.of(held) | PASSING

    def apply(self, state: State, move: ChooseRegion | ChooseBase) -> None:
        region = turn_out(state, move.number) if isinstance(move, ChooseBase) else move.region
        remove(state, self.placing.piece, region)
        settle(state, region)
        self.placing.complete(state)

    def __str__(self) -> str:
        piece, region = self.placing.piece.label, self.placing.region
        return f"No {piece} is left to place in {region}. Choose a region or base to take one from, or pass."


def settle(state: State, region: Region) -> None:
    """Apply the force limit to a region, and let the Forces there overrun an empty base."""
    if state.alien_bases or state.face_down or state.human_forces(region) > FORCE_LIMIT:
        state.push(Settle(region))


@frozen
class Settle(Step):
    """Turn one Force over if the limit calls for it, until the region is legal."""

    region: Region

    def run(self, state: State) -> None:
        region = self.region
        if state.human_forces(region) > FORCE_LIMIT and not state.pieces[HUMAN_BASE][region]:
            state.push(ask(state, Role.MILITARY, TurnForce, region, True), self)
        elif state.face_down and any(at is region for at, _ in state.face_down) and room_in(state, region):
            state.push(ask(state, Role.MILITARY, TurnForce, region, False), self)
        elif state.alien_bases:
            state.push(Overrun(region))


@frozen
class TurnForce(OpenChoice):
    """Which Force is laid face down, or turned face up again?"""

    region: Region
    face_down: bool

    def moves(self, state: State) -> Moves:
        if self.face_down:
            return force_moves(state, HUMAN, self.region)
        lying = [piece for at, piece in state.face_down if at is self.region]
        return state.menu.piece.of(lying[:1] if room_in(state, self.region) >= len(lying) else lying)

    def bot_move(self, state: State, moves: Sequence[Move]) -> Move:
        return moves[0 if self.face_down else -1]

    def apply(self, state: State, move: ChoosePiece) -> None:
        lying = list(state.face_down)
        if self.face_down:
            lying.append((self.region, move.piece))
        else:
            lying.remove((self.region, move.piece))
        state.face_down = tuple(lying)
        state.pieces[move.piece][self.region] += -1 if self.face_down else 1
        state.emit(events.ForceTurned, move.piece, self.region, self.face_down)

    def __str__(self) -> str:
        if self.face_down:
            return f"{self.region} has no base, so it holds two Forces. Choose one to lay face down."
        return f"Choose the Force in {self.region} to turn face up."
