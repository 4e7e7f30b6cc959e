"""Aliens landing, moving and being destroyed."""

from attrs import frozen

from siegekit.conquest import events
from siegekit.conquest.content import occasions
from siegekit.conquest.content.entries import SpaceStuff
from siegekit.conquest.content.keywords import BARRAGE_HITS_ON, Trigger
from siegekit.conquest.content.traits import BarrageProof
from siegekit.conquest.moves import Lose
from siegekit.conquest.rules.base import GroupDecision, trigger
from siegekit.conquest.state import Alien, State
from siegekit.kernel import D6, Moves
from siegekit.kernel.cards import announce


def land(state: State, group: int, ally: SpaceStuff | None) -> None:
    """An alien arrives at its landing site, where any counter traps it for the turn."""
    site = state.zones.landing_sites[group]
    trapped = state.active == group and bool(state.spaces[site].defenders)
    state.aliens[group] += (Alien(site, ally, trapped),)
    state.emit(events.AlienLanded, group, ally)


def lift(state: State, group: int, alien: Alien) -> None:
    """Take one figure off the board."""
    aliens = state.aliens[group]
    for at, other in enumerate(aliens):
        if other.space == alien.space and other.ally is alien.ally and other.halted == alien.halted:
            state.aliens[group] = aliens[:at] + aliens[at + 1 :]
            return
    raise ValueError(f"{alien} is not on the board.")


def relocate(state: State, group: int, alien: Alien, destination: str) -> None:
    """Put a figure in another space. On its own turn, it halts there if the space is contested."""
    lift(state, group, alien)
    halted = alien.halted or (state.active == group and state.is_contested(group, destination))
    state.aliens[group] += (Alien(destination, alien.ally, halted),)


def move(state: State, group: int, alien: Alien, destination: str) -> None:
    relocate(state, group, alien, destination)
    state.emit(events.AlienMoved, group, alien.ally, alien.space, destination)


def release(state: State, group: int) -> None:
    """Let the group's halted aliens move again."""
    state.aliens[group] = tuple([Alien(a.space, a.ally) if a.halted else a for a in state.aliens[group]])


def least_missed(state: State, group: int, space: str, ally: SpaceStuff | None) -> Alien:
    """That figure in `space`: among saucers a halted one, which nobody would rather keep."""
    halted = Alien(space, ally, True)
    return halted if halted in state.aliens[group] else Alien(space, ally)


def destroy(state: State, group: int, alien: Alien) -> None:
    """Send a figure to its owner's pool."""
    lift(state, group, alien)
    state.emit(events.AlienLost, group, alien.ally, alien.space)
    announce(state, occasions.Loss, group, alien.space)
    trigger(state, group, Trigger.LOSS)


@frozen
class ChooseCasualty(GroupDecision):
    """The group loses one of its aliens in `space`."""

    space: str

    skip_if_forced = True

    def moves(self, state: State) -> Moves:
        return state.menu.lose.of([alien.ally for alien in state.aliens_in(self.group, self.space)])

    def apply(self, state: State, move: Lose) -> None:
        destroy(state, self.group, least_missed(state, self.group, self.space, move.ally))

    def _question(self) -> str:
        return f"Which alien do you lose in {self.space}?"


def _is_proof(state: State, group: int, space: str) -> bool:
    return any(isinstance(trait, BarrageProof) for trait in state.traits(group, space))


def fire_barrage(state: State, origin: str) -> None:
    """Roll for every alien, whoever's it is, in `origin` and the spaces next to it."""
    reach = (origin, *state.zones.board.neighbours(origin))
    for group in state.turn_order:
        targets = [
            a for a in state.aliens[group] if a.space in reach and not _is_proof(state, group, a.space)
        ]
        if targets:
            dice = D6.roll_many(state, len(targets))
            state.emit(events.BarrageFired, origin, group, dice)
            for alien, die in zip(targets, dice, strict=True):
                if die <= BARRAGE_HITS_ON:
                    destroy(state, group, alien)
