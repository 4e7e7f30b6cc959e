"""What the humans do: deploying counters, their Tech, and the cooperative game's Resistance phase."""

from attrs import frozen

from siegekit.conquest import events
from siegekit.conquest.content.keywords import LAST_STEP, Ability
from siegekit.conquest.rules.aliens import fire_barrage
from siegekit.conquest.rules.counters import drawable, has_room, move_counter, place_counter, random_space
from siegekit.conquest.rules.interplay import DrawResistanceEvent, MeetCaptain, MeetCounters, proclaim
from siegekit.conquest.rules.locations import liberate
from siegekit.conquest.rules.sides import counter_side
from siegekit.conquest.state import Raid, State
from siegekit.kernel import D6, Die, Step


@frozen
class DeployCounter(Step):
    """Draw a counter for a section, and place it in `space` or else in a random space there."""

    section: str
    space: str | None = None
    named: str | None = None

    def run(self, state: State) -> None:
        cup = drawable(state, self.named)
        if not cup:
            return
        counter = Die(cup).roll(state) if len(cup) > 1 else cup[0]
        state.move(counter, state.zones.cup, to=state.zones.deployed)
        if counter.captain:
            spaces = tuple(space for space in state.spaces if space[0] == self.section)
            state.raids += (Raid(counter, spaces),)
            state.emit(events.CaptainArrived, counter, self.section)
            state.push(MeetCaptain())
        else:
            fits = place_counter(state, counter, self.space or random_space(state, self.section))
            if not fits and state.options.cooperative:
                state.push(AdvanceTechTrack())


@frozen
class AdvanceTechTrack(Step):
    """One step forward. The last one ends the game, and a red circle sends a counter to each section."""

    def run(self, state: State) -> None:
        state.tech_step += 1
        state.emit(events.TechAdvanced, state.tech_step)
        if state.tech_step == LAST_STEP:
            state.finish((), f"the Human Tech track reached step {LAST_STEP}")
        elif state.tech_step in state.zones.sheet.red_circles:
            state.push(*[DeployCounter(section) for section in state.zones.board.ringed])


def draw_tech(state: State) -> None:
    for card in state.zones.techs.draw(state, 1, to=state.zones.discovered):
        state.emit(events.TechDrawn, card)
        proclaim(state, card, None)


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


def begin_resistance_phase(state: State) -> None:
    """Its six steps. Counters that appear among aliens on the way are met before the next."""
    state.push(
        DrawResistanceEvent(),
        CheckLiberation(),
        AdvanceTechTrack(),
        MeetCounters(),
        MoveResistance(),
        MeetCounters(),
        FireBarrages(),
        RollForBreakthrough(),
    )
