"""The map of a typed position."""

from collections import Counter
from collections.abc import Mapping
from typing import Annotated, Literal

from attrs import frozen

from siegekit.earthsiege.content.entries import BaseAbility, Region
from siegekit.earthsiege.content.keywords import (
    ALIEN,
    ALIEN_BASES,
    ALIEN_TROOP,
    ALLOY,
    DELEGATION,
    DESTRUCTION,
    ELITE,
    FORCE_LIMIT,
    HUMAN_BASE,
    HUMAN_TROOP,
    LEADER,
    RESISTANCE,
    Piece,
    Resource,
)
from siegekit.earthsiege.state import AlienBase, BaseNumber, State
from siegekit.kernel.table import Laying, Note

_PIECES = {
    "human_troops": HUMAN_TROOP,
    "elites": ELITE,
    "human_bases": HUMAN_BASE,
    "alien_troops": ALIEN_TROOP,
    "leaders": LEADER,
    "delegations": DELEGATION,
    "destruction": DESTRUCTION,
}


@frozen(kw_only=True)
class Contents:
    """What stands in one region, besides Alien bases, their occupants and face-down Forces."""

    human_troops: int = 0
    elites: int = 0
    human_bases: int = 0
    alien_troops: int = 0
    leaders: int = 0
    domination: Annotated[int, Note("On its spaces, not counting the permanent one.")] = 0
    destruction: int = 0
    delegations: int = 0
    resistance: Annotated[int | None, Note("These three are as printed if left out.")] = None
    alloys: int | None = None
    samples: Annotated[tuple[Resource | None, ...] | None, Note('Along the arrows: ["none", "green"].')] = (
        None
    )

    @classmethod
    def of(cls, state: State, region: Region) -> "Contents":
        """Only what is not as printed."""
        printed = _printed(state, region)
        resistance, alloys, samples = (
            state.pieces[RESISTANCE][region],
            state.alloys[region],
            state.samples[region],
        )
        return cls(
            **{key: state.pieces[piece][region] for key, piece in _PIECES.items()},
            domination=state.domination[region],
            resistance=None if resistance == region.resistance else resistance,
            alloys=None if alloys == printed[0] else alloys,
            samples=None if samples == printed[1] else samples,
        )

    def lay(self, state: State, table: Laying, region: Region) -> None:
        """Put it on the map as printed."""
        for key, piece in _PIECES.items():
            state.pieces[piece][region] = getattr(self, key)
        state.domination[region] = self.domination
        if self.resistance is not None:
            state.pieces[RESISTANCE][region] = self.resistance
        if self.alloys is not None:
            state.alloys[region] = self.alloys
        if self.samples is not None:
            state.samples[region] = self.samples
        if self.human_troops + self.elites > FORCE_LIMIT and not self.human_bases:
            table.fault(f"{region} has no Human base, so its Forces beyond {FORCE_LIMIT} must lie face down")
        if region is state.content.orbit and self.human_troops + self.elites + self.human_bases:
            table.fault(f"the Human cannot reach {region}")


def _printed(state: State, region: Region) -> tuple[int, tuple[Resource | None, ...]]:
    """A region's Alloys and Samples at set-up. The Alien bot plays without any."""
    if state.is_bot(ALIEN):
        return 0, (None,) * len(region.samples)
    return region.alloys, region.samples


@frozen(kw_only=True)
class Base:
    """An Alien base."""

    region: Region
    number: BaseNumber | None = None
    ability: BaseAbility | None = None
    occupant: Literal["troop", "leader"] | None = None
    detection: int = 0
    terraformed: bool = False

    @classmethod
    def of(cls, base: AlienBase) -> "Base":
        """The same in a player's words."""
        return cls(
            region=base.region,
            number=base.number,
            ability=base.ability,
            occupant=None if base.occupant is None else "leader" if base.occupant is LEADER else "troop",
            detection=base.detection,
            terraformed=base.terraformed,
        )


def lay_bases(state: State, table: Laying, bases: tuple[Base, ...]) -> None:
    """Bases without a number take the lowest that are free."""
    if len(bases) > ALIEN_BASES:
        table.fault(f"{len(bases)} Alien bases, but the game has {ALIEN_BASES}")
    free = (n for n in range(1, ALIEN_BASES + 1) if n not in [base.number for base in bases])
    occupants: dict[str | None, Piece | None] = {None: None, "troop": ALIEN_TROOP, "leader": LEADER}
    laid = [
        AlienBase(
            b.number or next(free), b.region, b.ability, occupants[b.occupant], b.detection, b.terraformed
        )
        for b in bases[:ALIEN_BASES]
    ]
    state.alien_bases = tuple(sorted(laid, key=lambda base: base.number))


def resources_in(state: State) -> Counter[Resource]:
    """The tokens on the map, in the Alien's bank and in the holding box."""
    found = Counter(state.bank) + Counter(state.holding_box) + Counter({ALLOY: sum(state.alloys.values())})
    return found + Counter(sample for track in state.samples.values() for sample in track if sample)


def fill_holding_box(state: State, table: Laying, tokens: Mapping[Resource, int]) -> None:
    """It takes those of the game's `tokens` that are nowhere else."""
    state.holding_box = dict.fromkeys(Resource, 0)
    used = resources_in(state)
    for resource in Resource:
        state.holding_box[resource] = max(0, tokens[resource] - used[resource])
        if used[resource] > tokens[resource]:
            held = f"the map and the Alien hold {used[resource]} {resource.label} tokens"
            table.fault(f"{held}, but the game has {tokens[resource]}")
