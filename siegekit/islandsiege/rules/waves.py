"""The first wave, reinforcements and the second wave."""

from typing import ClassVar

from attrs import frozen

from siegekit.islandsiege.content.entries import Fort
from siegekit.islandsiege.content.keywords import COLOURS, TARGET, Colour, Dice
from siegekit.islandsiege.events import CubeDestroyed, FirstWaveLaunched, Reinforced, SecondWaveLaunched
from siegekit.islandsiege.moves import Destroy, Reinforce, SecondWave, Volley
from siegekit.islandsiege.rules.walls import cube_count, exposed, replaced, within_reach
from siegekit.islandsiege.state import State
from siegekit.kernel import NO_MOVES, Decision, Moves
from siegekit.kernel.base import remembered


def destroy_cube(state: State, fort: Fort, space: int) -> None:
    """Return a cube from a fort to the general supply."""
    cubes = state.cubes[fort]
    if colour := cubes[space]:
        state.cubes[fort] = replaced(cubes, space, None)
        state.general_supply[colour] += 1
        state.emit(CubeDestroyed, fort, colour, fort.spaces[space])


@remembered
def coloured(dice: Dice, but: Colour | None) -> tuple[Colour, ...]:
    """The colour of each die that shows one, leaving out one colour."""
    return tuple([colour for colour in COLOURS if colour is not but for _ in range(dice.count(colour))])


@frozen
class PickAttackColour(Decision):
    """The attacker picks a colour on the dice, and all dice of that colour make the first wave."""

    fort: Fort

    skip_if_forced: ClassVar[bool] = True

    def moves(self, state: State) -> Moves:
        return state.menu.volley.of(coloured(state.dice, None))

    def apply(self, state: State, move: Volley) -> None:
        state.attack_colour = colour = move.colour
        dice = state.dice.count(colour)
        state.emit(FirstWaveLaunched, self.seat, colour, dice)
        reached = within_reach(self.fort, state.cubes[self.fort], colour, dice)
        if len(reached) > dice:
            state.push(PickFirstWaveCube(self.seat, self.fort, colour, dice))
        else:
            for space in reached:
                destroy_cube(state, self.fort, space)

    def __str__(self) -> str:
        return f"Which colour attacks {self.fort} in the first wave?"


@frozen
class PickFirstWaveCube(Decision):
    """The attacker picks the next of `count` cubes, when more are within reach than there are dice."""

    fort: Fort
    colour: Colour
    count: int

    skip_if_forced: ClassVar[bool] = True

    def moves(self, state: State) -> Moves:
        spaces = exposed(self.fort, state.cubes[self.fort], self.colour, state.dice.count(self.colour))
        return state.menu.destroy.of([self.fort.spaces[space] for space in spaces])

    def apply(self, state: State, move: Destroy) -> None:
        destroy_cube(state, self.fort, self.fort.spaces.index(move.space))
        if self.count > 1:
            state.push(PickFirstWaveCube(self.seat, self.fort, self.colour, self.count - 1))

    def __str__(self) -> str:
        return f"Which {self.colour} cube does the first wave destroy ({self.count} to go)?"


def reinforce(state: State, seat: int) -> None:
    """Take a cube for each coloured die outside the first wave, while the general supply lasts."""
    gained: tuple[Colour, ...] = ()
    for colour in coloured(state.dice, state.attack_colour):
        if state.general_supply[colour]:
            state.general_supply[colour] -= 1
            state.supplies[seat][colour] += 1
            gained += (colour,)
    state.emit(Reinforced, seat, gained)


def second_wave(state: State, seat: int, fort: Fort) -> None:
    """Destroy any one cube for each target die."""
    dice = state.dice.count(TARGET)
    state.emit(SecondWaveLaunched, seat, dice)
    if dice >= cube_count(state.cubes[fort]):
        for space in range(len(fort.spaces)):
            destroy_cube(state, fort, space)
    elif dice:
        state.push(PickSecondWaveCube(1 - seat if state.modifiers.defender_picks else seat, fort, dice))


@frozen
class PickFollowUp(Decision):
    """The attacker reinforces or sends a second wave. It is not asked if no die is left for either."""

    fort: Fort

    skip_if_forced: ClassVar[bool] = True

    def moves(self, state: State) -> Moves:
        has_targets = TARGET in state.dice
        if state.modifiers.no_reinforce:
            return state.menu.second_wave if has_targets else NO_MOVES
        if has_targets or coloured(state.dice, state.attack_colour):
            return state.menu.reinforce | state.menu.second_wave
        return NO_MOVES

    def apply(self, state: State, move: Reinforce | SecondWave) -> None:
        if isinstance(move, Reinforce):
            reinforce(state, self.seat)
        else:
            second_wave(state, self.seat, self.fort)

    def __str__(self) -> str:
        return "Do you reinforce, or send a second wave?"


@frozen
class PickSecondWaveCube(Decision):
    """The seat picks the next of `count` cubes for the second wave. Defensive bonuses do not apply."""

    fort: Fort
    count: int

    def moves(self, state: State) -> Moves:
        standing = zip(self.fort.spaces, state.cubes[self.fort], strict=True)
        return state.menu.destroy.of([space for space, cube in standing if cube])

    def apply(self, state: State, move: Destroy) -> None:
        destroy_cube(state, self.fort, self.fort.spaces.index(move.space))
        if self.count > 1:
            state.push(PickSecondWaveCube(self.seat, self.fort, self.count - 1))

    def __str__(self) -> str:
        return f"Which cube of {self.fort} does the second wave destroy ({self.count} to go)?"
