"""Battles out of turn: counters that appear among aliens, and the Captain's counter.

Cards bring counters, counters bring battles and battles allow cards. This chapter closes that circle,
so the chapters in it import one another as modules.
"""

from attrs import frozen

from siegekit.conquest.moves import Engage
from siegekit.conquest.rules import battles
from siegekit.conquest.rules.base import GroupDecision
from siegekit.conquest.rules.locations import explore
from siegekit.conquest.state import BattleKind, Raid, State
from siegekit.kernel import Moves, Step


def _must_wait(state: State) -> bool:
    """A running battle is finished first, and so is a card that has been announced."""
    return state.battle is not None or bool(state.announced)


@frozen
class MeetCounters(Step):
    """Fight whatever has appeared among aliens, group by group in order of priority."""

    def run(self, state: State) -> None:
        if not (state.surprises or state.raids) or _must_wait(state):
            return
        if state.raids:
            state.push(MeetCaptain(), self)
            return
        state.surprises = tuple(
            s for s in state.surprises if state.spaces[s].defenders and state.groups_in(s)
        )
        for group in state.turn_order:
            if any(state.occupies(group, space) for space in state.surprises):
                state.push(ChooseSurprise.of(state, group), self)
                return


@frozen
class ChooseSurprise(GroupDecision):
    """The group picks which of its surprised spaces fights next."""

    skip_if_forced = True

    def moves(self, state: State) -> Moves:
        return state.menu.engage.of(space for space in state.surprises if state.occupies(self.group, space))

    def apply(self, state: State, move: Engage) -> None:
        state.push(battles.BeginBattle(BattleKind.SURPRISE, move.space, self.group))
        explore(state, self.group, move.space)

    def _question(self) -> str:
        return "Counters have appeared among your aliens. Where do you fight first?"


@frozen
class MeetCaptain(Step):
    """The Captain's counter strikes its next space, or goes back to the cup."""

    def run(self, state: State) -> None:
        if not state.raids or _must_wait(state):
            return
        if _targets(state):
            state.push(DirectCaptain.of(state, state.first_player), self)
        else:
            state.move(state.raids[0].counter, state.zones.deployed, to=state.zones.cup)
            state.raids = state.raids[1:]


def _targets(state: State) -> list[str]:
    return [space for space in state.raids[0].spaces if state.groups_in(space)]


@frozen
class DirectCaptain(GroupDecision):
    """The first player picks the space where the Captain fights his next round."""

    skip_if_forced = True

    def moves(self, state: State) -> Moves:
        return state.menu.engage.of(_targets(state))

    def apply(self, state: State, move: Engage) -> None:
        raid, group = state.raids[0], state.groups_in(move.space)[0]
        rest = tuple(space for space in raid.spaces if space != move.space)
        state.raids = (Raid(raid.counter, rest), *state.raids[1:])
        state.push(battles.BeginBattle(BattleKind.CAPTAIN, move.space, group, None, raid.counter))
        explore(state, group, move.space)

    def _question(self) -> str:
        return "Which space does the Captain strike next?"
