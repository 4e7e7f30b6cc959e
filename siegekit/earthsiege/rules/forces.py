"""Effects that raise, improve and remove Forces and Human bases."""

from collections.abc import Iterable
from typing import ClassVar, Literal

from attrs import frozen

from siegekit.earthsiege import events
from siegekit.earthsiege.content.entries import Region
from siegekit.earthsiege.content.keywords import (
    ALIEN,
    ALIEN_TROOP,
    ELITE,
    HUMAN,
    HUMAN_BASE,
    HUMAN_TROOP,
    LEADER,
    MAX_DEFENCE,
    PerkKind,
    Role,
    Side,
)
from siegekit.earthsiege.content.vocabulary import Effect
from siegekit.earthsiege.moves import ChooseBase, ChoosePiece
from siegekit.earthsiege.rules.choices import OpenChoice, ask
from siegekit.earthsiege.rules.movement import leave_base
from siegekit.earthsiege.rules.performing import RegionEffect
from siegekit.earthsiege.rules.pieces import (
    Place,
    can_place,
    destroy_human_base,
    move_force,
    remove,
    room_in,
    settle,
)
from siegekit.earthsiege.state import State
from siegekit.kernel import Moves
from siegekit.kernel.base import listing
from siegekit.kernel.cards import AnyAmount, so_many, whole


@frozen(kw_only=True)
class PlaceTroops(RegionEffect):
    """Place a Human Troop: `anywhere` on Earth, at a `base`, or in an `empty` region."""

    where: Literal["anywhere", "base", "empty"] = "anywhere"

    role: ClassVar[Role | None] = Role.MILITARY

    def deed(self) -> str:
        places = {"anywhere": "", "base": " at a base", "empty": " where you have no presence"}
        return f"place a Human Troop{places[self.where]}"

    def chooser(self, side: Side) -> Role:
        return Role.GOVERNMENT if self.cost.dollars else Role.MILITARY

    def regions(self, state: State) -> Iterable[Region]:
        earth = state.content.earth
        if state.is_bot(HUMAN):
            earth = tuple(region for region in earth if room_in(state, region) and state.supply(HUMAN_TROOP))
        if self.where == "base":
            return filter(state.pieces[HUMAN_BASE].get, earth)
        return earth if self.where == "anywhere" else [r for r in earth if not state.human_is_present(r)]

    def act(self, state: State, side: Side, region: Region) -> None:
        state.push(Place(HUMAN_TROOP, region, Role.MILITARY))


@frozen(kw_only=True)
class BuildBase(RegionEffect):
    """Build a Human base, which may be `hidden`."""

    hidden: bool = False

    role: ClassVar[Role | None] = Role.GOVERNMENT

    def deed(self) -> str:
        return f"build a {'hidden ' * self.hidden}Human base"

    def regions(self, state: State) -> Iterable[Region]:
        return state.content.earth if can_place(state, HUMAN_BASE, HUMAN) else ()

    def act(self, state: State, side: Side, region: Region) -> None:
        state.push(Place(HUMAN_BASE, region, Role.GOVERNMENT, None, self.hidden))


@frozen(kw_only=True)
class Promote(RegionEffect):
    """Promote a Human Troop to Elite."""

    role: ClassVar[Role | None] = Role.MILITARY

    def deed(self) -> str:
        return "promote a Human Troop to Elite"

    def regions(self, state: State) -> Iterable[Region]:
        regions = state.content.surface if can_place(state, ELITE, HUMAN) else ()
        return filter(state.pieces[HUMAN_TROOP].get, regions)

    def act(self, state: State, side: Side, region: Region) -> None:
        state.push(Place(ELITE, region, Role.MILITARY, HUMAN_TROOP))


@frozen(kw_only=True)
class Fortify(Effect):
    """Raise Human base defence by `amount`."""

    amount: AnyAmount = 1

    _amounts: ClassVar[tuple[str, ...]] = ("amount",)

    def words(self) -> str:
        return f"raise Human base defence by {self.amount}"

    def possible(self, state: State, here: Region | None) -> bool:
        return state.defence < MAX_DEFENCE

    def resolve(self, state: State, side: Side, here: Region | None) -> None:
        state.defence = min(MAX_DEFENCE, state.defence + whole(self.amount))
        state.emit(events.DefenceRaised, state.defence)


@frozen(kw_only=True)
class KillHumanForce(RegionEffect):
    """Remove a Human Force, Troops first."""

    def deed(self) -> str:
        return "remove a Human Force (Troops first)"

    def regions(self, state: State) -> Iterable[Region]:
        return filter(state.human_forces, state.content.earth)

    def act(self, state: State, side: Side, region: Region) -> None:
        remove(state, HUMAN_TROOP if state.pieces[HUMAN_TROOP][region] else ELITE, region)
        settle(state, region)


@frozen(kw_only=True)
class DestroyHumanBase(RegionEffect):
    """Destroy a Human base."""

    def deed(self) -> str:
        return "destroy a Human base"

    def regions(self, state: State) -> Iterable[Region]:
        return filter(state.exposed_bases, state.content.earth)

    def act(self, state: State, side: Side, region: Region) -> None:
        destroy_human_base(state, region)
        settle(state, region)


def add_to_orbit(state: State, troops: int, leaders: int = 0) -> None:
    """New Alien Forces appear in Orbit."""
    orbit = state.content.orbit
    state.push(*[Place(piece, orbit, Role.SPEAR) for piece in [ALIEN_TROOP] * troops + [LEADER] * leaders])


def alien_forces_text(troops: AnyAmount, leaders: AnyAmount) -> str:
    """`2 Troops and 1 Leader`."""
    return listing(so_many(n, noun) for n, noun in ((troops, "Troop"), (leaders, "Leader")) if n)


@frozen(kw_only=True)
class AddToOrbit(Effect):
    """Place new Alien Forces in Orbit."""

    troops: AnyAmount = 0
    leaders: AnyAmount = 0

    _amounts: ClassVar[tuple[str, ...]] = ("troops", "leaders")

    def words(self) -> str:
        return f"place {alien_forces_text(self.troops, self.leaders)} in Orbit"

    def resolve(self, state: State, side: Side, here: Region | None) -> None:
        add_to_orbit(state, whole(self.troops), whole(self.leaders))


@frozen(kw_only=True)
class Clone(Effect):
    """Clone `troops` Troops in Orbit."""

    troops: AnyAmount = 1

    _amounts: ClassVar[tuple[str, ...]] = ("troops",)

    def words(self) -> str:
        return f"clone {so_many(self.troops, 'Troop')} in Orbit"

    def resolve(self, state: State, side: Side, here: Region | None) -> None:
        add_to_orbit(state, whole(self.troops) + state.perk(ALIEN, PerkKind.EXTRA_CLONES))


@frozen(kw_only=True)
class Ascend(RegionEffect):
    """Turn an Alien Troop into a Leader."""

    role: ClassVar[Role | None] = Role.SPEAR

    def deed(self) -> str:
        return "turn an Alien Troop into a Leader"

    def regions(self, state: State) -> Iterable[Region]:
        regions = state.content.regions if can_place(state, LEADER, ALIEN) else ()
        return filter(state.pieces[ALIEN_TROOP].get, regions)

    def act(self, state: State, side: Side, region: Region) -> None:
        state.push(Place(LEADER, region, Role.SPEAR, ALIEN_TROOP))


@frozen(kw_only=True)
class LandTroop(RegionEffect):
    """Land a Troop from Orbit. It reaches the Moon only with `here`."""

    role: ClassVar[Role | None] = Role.SPEAR

    def deed(self) -> str:
        return "land a Troop from Orbit"

    def regions(self, state: State) -> Iterable[Region]:
        if not state.pieces[ALIEN_TROOP][state.content.orbit]:
            return ()
        return state.content.surface if self.here else state.content.earth

    def act(self, state: State, side: Side, region: Region) -> None:
        move_force(state, ALIEN_TROOP, state.content.orbit, region)


@frozen(kw_only=True)
class RecallLeader(RegionEffect):
    """Recall a Leader to Orbit."""

    role: ClassVar[Role | None] = Role.SPEAR

    def deed(self) -> str:
        return "recall to Orbit a Leader"

    def regions(self, state: State) -> Iterable[Region]:
        outside = state.pieces[LEADER]
        inside = [base.region for base in state.alien_bases if base.occupant is LEADER]
        return [region for region in state.content.surface if outside[region] or region in inside]

    def act(self, state: State, side: Side, region: Region) -> None:
        state.push(ask(state, Role.SPEAR, PickRecalled, region))


@frozen
class PickRecalled(OpenChoice):
    """Which Leader in `region` returns to Orbit: one in the open, or a base's occupant?"""

    region: Region

    def moves(self, state: State) -> Moves:
        region, menu = self.region, state.menu
        inside = [b.number for b in state.alien_bases if b.region is region and b.occupant is LEADER]
        return menu.piece[LEADER] * (state.pieces[LEADER][region] > 0) | menu.base.of(inside)

    def apply(self, state: State, move: ChoosePiece | ChooseBase) -> None:
        if isinstance(move, ChooseBase):
            leave_base(state, move.number, state.content.orbit)
        else:
            move_force(state, LEADER, self.region, state.content.orbit)

    def __str__(self) -> str:
        return f"Choose the Leader to recall from {self.region}, or the base that it occupies."
