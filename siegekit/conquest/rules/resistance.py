"""The six steps of the cooperative game's Resistance phase."""

from attrs import frozen

from siegekit.conquest import events
from siegekit.conquest.content.odds import Ability
from siegekit.conquest.rules.aliens import fire_barrage
from siegekit.conquest.rules.counters import AdvanceTechTrack, has_room, move_counter, random_space
from siegekit.conquest.rules.locations import liberate
from siegekit.conquest.rules.plays import DrawResistanceEvent, draw_tech
from siegekit.conquest.rules.sides import counter_side
from siegekit.conquest.rules.surprises import MeetCounters
from siegekit.conquest.state import State
from siegekit.kernel import D6, Step


@frozen
class CheckLiberation(Step):
    def run(self, state: State) -> None:
        for space in list(state.spaces.values()):
            if space.marker is not None and space.defenders and not state.groups_in(space.name):
                liberate(state, space.name)


@frozen
class MoveResistance(Step):
    """Each counter with Move rolls for a space of its section. It pushes nothing, and cannot enter a full one."""

    def run(self, state: State) -> None:
        for space in list(state.spaces.values()):
            for counter in space.counters:
                if Ability.MOVE in counter.abilities:
                    destination = random_space(state, space.name[0])
                    if destination != space.name and has_room(state, destination):
                        move_counter(state, counter, space.name, destination)


@frozen
class FireBarrages(Step):
    def run(self, state: State) -> None:
        for space in state.spaces.values():
            for unit in space.defenders:
                if Ability.BARRAGE in counter_side(state, unit).abilities:
                    fire_barrage(state, space.name)


@frozen
class RollForBreakthrough(Step):
    def run(self, state: State) -> None:
        dice = D6.roll_many(state, state.zones.sheet.stages[state.tech_step])
        state.emit(events.BreakthroughRolled, dice)
        if 6 in dice:
            draw_tech(state)


RESISTANCE_PHASE = (
    DrawResistanceEvent(),
    CheckLiberation(),
    AdvanceTechTrack(),
    MeetCounters(),
    MoveResistance(),
    MeetCounters(),
    FireBarrages(),
    RollForBreakthrough(),
)
