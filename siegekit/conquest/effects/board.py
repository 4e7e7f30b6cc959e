"""Effects on the board. Those that pick your own space do not work in the middle of a battle."""

from typing import Annotated, Literal

from attrs import frozen

from siegekit.conquest import events
from siegekit.conquest.content.entries import SpaceStuff
from siegekit.conquest.content.vocabulary import Effect
from siegekit.conquest.effects.aimed import Aimed, Naming
from siegekit.conquest.moves import ChooseSpace, Fight, Send
from siegekit.conquest.rules import aliens, counters, locations
from siegekit.conquest.rules.interplay import MeetCounters
from siegekit.conquest.rules.resistance import DeployCounter
from siegekit.conquest.state import Alien, Play, Space, State
from siegekit.conquest.zones import Zones
from siegekit.kernel import PASSING, Moves, Names
from siegekit.kernel.base import remembered
from siegekit.kernel.cards import Gains, Scene


def _within_reach(state: State, group: int) -> list[Space]:
    """The spaces that hold the group's aliens or lie next to them; none during a battle."""
    if state.battle:
        return []
    occupied = frozenset([alien.space for alien in state.aliens[group]])
    return [state.spaces[name] for name in _at_or_next_to(state.zones, occupied)]


@remembered(most=4096)
def _at_or_next_to(zones: Zones, spaces: frozenset[str]) -> tuple[str, ...]:
    return tuple({name: None for here in sorted(spaces) for name in (here, *zones.board.neighbours(here))})


@frozen
class Scout(Aimed):
    """Explore an empty space at or next to your aliens."""

    usual_worth = 0.08

    def targets(self, state: State, play: Play) -> Moves:
        return state.menu.choose_space.of([s.name for s in _within_reach(state, play.subject) if s.is_empty])

    def hit(self, state: State, play: Play, move: ChooseSpace) -> None:
        locations.explore(state, play.subject, move.space)

    def __str__(self) -> str:
        return "explore an empty space at or next to your aliens"


@frozen
class Demolish(Aimed):
    """Demolish a human or rival location at or next to your aliens."""

    usual_worth = 0.1

    def targets(self, state: State, play: Play) -> Moves:
        friends = state.zones.partners[play.subject]
        theirs = [s for s in _within_reach(state, play.subject) if s.location and s.marker not in friends]
        return state.menu.choose_space.of([s.name for s in theirs if s.population or s.resistance])

    def hit(self, state: State, play: Play, move: ChooseSpace) -> None:
        locations.demolish(state, play.subject, move.space)

    def __str__(self) -> str:
        return "demolish a human or rival location at or next to your aliens"


@frozen
class Strafe(Aimed):
    """Defeat one counter or ship at or next to your aliens."""

    usual_worth = 0.3

    def targets(self, state: State, play: Play) -> Moves:
        return state.menu.choose_space.of([s.name for s in _within_reach(state, play.subject) if s.defenders])

    def then(self, state: State, play: Play, move: ChooseSpace) -> Naming | None:
        return ChooseStrafed(state.seat_of(play.subject), play.subject, move.space)

    def __str__(self) -> str:
        return "defeat one counter at or next to your aliens"


@frozen
class ChooseStrafed(Naming):
    """The group picks the counter in `space` that it defeats without a fight."""

    space: str

    def moves(self, state: State) -> Moves:
        return state.menu.fight.of(state.spaces[self.space].defenders)

    def hit(self, state: State, move: Fight) -> None:
        state.emit(events.ResistanceDefeated, self.group, (move.counter,))
        counters.defeat_counter(state, self.group, move.counter, self.space)

    def _question(self) -> str:
        return f"Which counter in {self.space} do you defeat?"


@frozen
class Rally(Effect):
    """Your halted aliens may move again."""

    usual_worth = 0.0

    def possible(self, state: State, play: Play) -> bool:
        return any(alien.halted for alien in state.aliens[play.subject])

    def apply(self, state: State, play: Play) -> None:
        aliens.release(state, play.subject)

    def __str__(self) -> str:
        return "let your halted aliens move again"


def _beacons(state: State, group: int) -> set[str]:
    """The spaces to which a group can teleport."""
    conquests = [space.name for space in state.conquests(group)]
    return {state.zones.landing_sites[group], *conquests, *state.occupied_by(group)}


@frozen
class Teleport(Aimed):
    """Send an alien to your landing site, a conquest of yours or your other aliens. It may be declined."""

    def targets(self, state: State, play: Play) -> Moves:
        if state.battle:
            return 0
        group = play.subject
        origins = [alien.space for alien in state.aliens[group] if not alien.halted]
        if origins and (origins[0] != state.zones.landing_sites[group] or len(_beacons(state, group)) > 1):
            return state.menu.choose_space.of(origins) | PASSING
        return 0

    def then(self, state: State, play: Play, move: ChooseSpace) -> Naming | None:
        return ChooseTraveller(state.seat_of(play.subject), play.subject, move.space)

    def __str__(self) -> str:
        return (
            "send an alien that is not halted to your landing site, a conquest of yours or your other aliens"
        )


@frozen
class ChooseTraveller(Naming):
    """The group picks the alien that teleports from `origin`."""

    origin: str

    def moves(self, state: State) -> Moves:
        return state.menu.send.of([a.ally for a in state.aliens_in(self.group, self.origin) if not a.halted])

    def then(self, state: State, move: Send) -> Naming | None:
        return ChooseDestination(self.seat, self.group, self.origin, move.ally)

    def _question(self) -> str:
        return f"Which alien do you teleport from {self.origin}?"


@frozen
class ChooseDestination(Naming):
    """The group picks where its alien teleports to."""

    origin: str
    ally: SpaceStuff | None

    def moves(self, state: State) -> Moves:
        return state.menu.choose_space.of(_beacons(state, self.group) - {self.origin})

    def hit(self, state: State, move: ChooseSpace) -> None:
        aliens.move(state, self.group, Alien(self.origin, self.ally), move.space)

    def _question(self) -> str:
        return f"Where do you teleport {self.ally or 'a saucer'} to from {self.origin}?"


@frozen
class Liberate(Aimed):
    """Lose a conquest that has no aliens, and at most this `population`."""

    population: int

    usual_worth = -1.0

    def targets(self, state: State, play: Play) -> Moves:
        small = [space.name for space in state.conquests(play.subject) if space.population <= self.population]
        return state.menu.choose_space.of([space for space in small if not state.groups_in(space)])

    def hit(self, state: State, play: Play, move: ChooseSpace) -> None:
        locations.liberate(state, move.space)

    def __str__(self) -> str:
        return f"liberate one of your conquests that has no aliens and Population {self.population} or less"


_PLACES = {
    "home": "in a random space of your home section",
    "objective": "in a random space of the objective's section",
    "here": "in a random space of this section",
    "landing-site": "on your landing site",
    "aliens": "on your largest force",
    "conquest": "on your most populous conquest",
}


@frozen
class PlaceCounter(Effect):
    """Place a counter. Of equal spaces the first in alphabetical order is taken, and of two objectives the nearer."""

    where: Literal["home", "objective", "here", "landing-site", "aliens", "conquest"]
    counter: Annotated[str, Names("counters")] | None = None

    commits = True
    usual_worth = -0.35

    def _anchor(self, state: State, play: Play) -> str | None:
        """The space to place in, or a space of the section to roll in."""
        group, board = play.subject, state.zones.board
        home = state.zones.landing_sites[group]
        match self.where:
            case "objective":
                return min(board.objectives, key=lambda space: board.distance(home, space))
            case "here":
                return play.space or (state.battle.space if state.battle else home)
            case "aliens":
                spaces = sorted(alien.space for alien in state.aliens[group])
                return max(spaces, key=spaces.count, default=None)
            case "conquest":
                return _most_populous(state.conquests(group))
        return home

    def possible(self, state: State, play: Play) -> bool:
        return bool(self._anchor(state, play) and counters.drawable(state, self.counter))

    def _happen(self, scene: Scene[State]) -> None:
        scene.state.push(MeetCounters())
        Effect._happen(self, scene)

    def apply(self, state: State, play: Play) -> None:
        anchor, board = self._anchor(state, play), state.zones.board
        assert anchor is not None
        is_rolled = self.where in ("home", "objective", "here")
        section = anchor[0]
        if section not in board.ringed:
            # The lone objective has no section, so the nearest stands in: the subject's own, if it can.
            home = state.zones.landing_sites[play.subject]
            section = min(board.ringed, key=lambda a: (board.distance(f"{a}0", anchor), a != home[0]))
        state.push(DeployCounter(section, None if is_rolled else anchor, self.counter))

    def __str__(self) -> str:
        return f"place {self.counter or 'a counter'} {_PLACES[self.where]}"


def _most_populous(spaces: list[Space]) -> str | None:
    return min(spaces, key=lambda space: (-space.population, space.name)).name if spaces else None


@frozen
class PlaceShip(Effect):
    """Place a ship at the most populous coastal location that you hold or occupy."""

    ship: Annotated[str, Names("ships")]

    usual_worth = -0.35

    def _berth(self, state: State, group: int) -> str | None:
        held = [s for s in state.spaces.values() if s.marker == group or state.occupies(group, s.name)]
        return _most_populous(
            [s for s in held if (card := s.location) and (card.coastal or card.coastal_roll)]
        )

    def possible(self, state: State, play: Play) -> bool:
        return bool(counters.ship_in_harbour(state, self.ship) and self._berth(state, play.subject))

    def _happen(self, scene: Scene[State]) -> None:
        scene.state.push(MeetCounters())
        Effect._happen(self, scene)

    def apply(self, state: State, play: Play) -> None:
        ship, berth = counters.ship_in_harbour(state, self.ship), self._berth(state, play.subject)
        assert ship and berth
        counters.launch(state, ship, berth)

    def __str__(self) -> str:
        return f"place the {self.ship} at the most populous coastal location that you hold or occupy"


@frozen
class There(Aimed):
    """One thing happens in the space that has been named, however far it is from your aliens."""

    do: Literal["explore", "demolish", "liberate", "lose-alien", "defeat-counter", "place-counter"]

    _needs = "place"

    def targets(self, state: State, play: Play) -> Moves:
        return state.menu.choose_space[play.space or ""] if self._fits(state, play) else 0

    def _fits(self, state: State, play: Play) -> bool:
        if play.space is None:
            return False
        space = state.spaces[play.space]
        if self.do == "lose-alien":
            return state.occupies(play.subject, space.name)
        if self.do == "place-counter":
            return bool(counters.drawable(state, None))
        if state.battle and state.battle.space == space.name:
            return False
        if self.do == "explore":
            return space.is_empty
        if self.do == "demolish":
            return bool(space.population or space.resistance)
        return space.marker is not None if self.do == "liberate" else bool(space.defenders)

    def hit(self, state: State, play: Play, move: ChooseSpace) -> None:
        group, space = play.subject, move.space
        if self.do == "explore":
            locations.explore(state, group, space)
        elif self.do == "demolish":
            locations.demolish(state, group, space)
        elif self.do == "liberate":
            locations.liberate(state, space)
        elif self.do == "lose-alien":
            state.push(aliens.ChooseCasualty(state.seat_of(group), group, space))
        elif self.do == "defeat-counter":
            state.push(ChooseStrafed(state.seat_of(group), group, space))
        else:
            state.push(DeployCounter(space[0], space), MeetCounters())

    def _gains(self, scene: Scene[State]) -> Gains:
        if not self._can_happen(scene):
            return {}
        state, space = scene.state, scene.state.spaces[scene.place or ""]
        if self.do in ("demolish", "liberate"):
            return {} if space.marker is None else {space.marker: -float(space.terror)}
        if self.do == "place-counter":
            return dict.fromkeys(state.groups_in(space.name), PlaceCounter.usual_worth)
        worths = {"explore": Scout.usual_worth, "defeat-counter": Strafe.usual_worth}
        return {scene.subject: worths.get(self.do, PlaceCounter.usual_worth)}

    def __str__(self) -> str:
        return _DEEDS[self.do]


_DEEDS = {
    "explore": "explore it",
    "demolish": "demolish it",
    "liberate": "liberate it",
    "lose-alien": "lose an alien there",
    "defeat-counter": "defeat one counter there",
    "place-counter": "place a counter there",
}
