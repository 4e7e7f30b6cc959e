"""The pack, and the geography that follows from its map."""

from collections.abc import Iterator
from functools import cached_property
from typing import ClassVar

from attrs import frozen

from siegekit.earthsiege.content.checks import pack_faults
from siegekit.earthsiege.content.entries import (
    ActionCard,
    AlienBotCard,
    BaseAbility,
    CombatCard,
    Crisis,
    HumanBotCard,
    Origin,
    Power,
    Region,
    ResearchBox,
    Salvage,
    TableauAction,
    Technology,
    named,
)
from siegekit.earthsiege.content.idle import idle_words
from siegekit.earthsiege.content.keywords import ALIEN, Direction, PerkKind, Side, Terrain
from siegekit.kernel import Entry, Fault, Pack

Bearing = tuple[int, int, int]
"""The way to a region: its distance, then the direction and (negated) border length of the first step."""

PerkGivers = dict[Side, dict[PerkKind, list[tuple[Entry, int]]]]
UNREACHABLE: Bearing = (99, 0, 0)


@frozen(kw_only=True, repr=False)
class Content(Pack):
    """Everything in the box. The order of `regions` is the Human bot's region order."""

    game: ClassVar[str] = "earthsiege"

    regions: tuple[Region, ...]
    action_cards: tuple[ActionCard, ...]
    combat_cards: tuple[CombatCard, ...]
    origins: tuple[Origin, ...]
    powers: tuple[Power, ...] = ()
    technologies: tuple[Technology, ...] = ()
    tableau: tuple[TableauAction, ...]
    base_abilities: tuple[BaseAbility, ...] = ()
    salvage: tuple[Salvage, ...] = ()
    crises: tuple[Crisis, ...] = ()
    alien_bot_cards: tuple[AlienBotCard, ...]
    human_bot_cards: tuple[HumanBotCard, ...]
    research_track: tuple[ResearchBox, ...]

    @cached_property
    def orbit(self) -> Region:
        """Earth Orbit."""
        return next(region for region in self.regions if region.terrain is Terrain.ORBIT)

    @cached_property
    def surface(self) -> tuple[Region, ...]:
        """Every region but Orbit."""
        return tuple(region for region in self.regions if region.terrain is not Terrain.ORBIT)

    @cached_property
    def earth(self) -> tuple[Region, ...]:
        """The regions of Earth, Antarctica included."""
        return tuple(region for region in self.regions if region.terrain is Terrain.EARTH)

    @cached_property
    def nations(self) -> tuple[Region, ...]:
        """The regions that have spaces: they fund, resist and surrender."""
        return tuple(region for region in self.regions if region.spaces)

    @cached_property
    def projects(self) -> tuple[Technology, ...]:
        """The technologies of both mats, and the salvage."""
        return self.technologies + self.salvage

    @cached_property
    def perk_givers(self) -> PerkGivers:
        """The entries that give each side each perk, with the amounts."""
        givers: PerkGivers = {side: {kind: [] for kind in PerkKind} for side in Side}
        for entry in self.origins + self.projects + self.base_abilities:
            side = ALIEN if isinstance(entry, BaseAbility) else entry.side
            for perk in entry.perks:
                givers[side][perk.kind].append((entry, perk.amount))
        return givers

    @cached_property
    def neighbours(self) -> dict[Region, tuple[Region, ...]]:
        """The regions connected to each, in region order."""
        return {
            region: tuple(other for other in self.regions if any(b.to == other.name for b in region.borders))
            for region in self.regions
        }

    @cached_property
    def bearings(self) -> dict[Region, dict[Region, Bearing]]:
        """The best way from each region to every other."""
        return {region: self._bearings_from(region) for region in self.regions}

    def _bearings_from(self, start: Region) -> dict[Region, Bearing]:
        found = dict.fromkeys(self.regions, UNREACHABLE) | {start: (0, 0, 0)}
        frontier = [
            (named(self.regions, border.to), (1, list(Direction).index(border.direction), -border.length))
            for border in start.borders
        ]
        for region, bearing in frontier:
            if bearing < found[region]:
                found[region] = bearing
                frontier += [(other, (bearing[0] + 1, *bearing[1:])) for other in self.neighbours[region]]
        return found

    def faults(self) -> Iterator[Fault]:
        return pack_faults(self)

    def _idle_words(self) -> Iterator[Fault]:
        return idle_words(self)
