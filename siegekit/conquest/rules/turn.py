"""A player's turn: the Action phase, the Battle phase and the Draw phase."""

from attrs import frozen

from siegekit.conquest import events
from siegekit.conquest.content import occasions
from siegekit.conquest.content.entries import EventCard
from siegekit.conquest.content.keywords import (
    ACTION,
    BATTLE_PHASE,
    FACTORY_PRICE,
    MENACE_PRICE,
    TURN_END,
    TURN_START,
    Trigger,
)
from siegekit.conquest.content.traits import ActionPoints, Intelligence
from siegekit.conquest.moves import (
    BuildFactory,
    BuyMenace,
    ChooseGroup,
    Discard,
    Engage,
    Land,
    MoveAlly,
    MoveSaucer,
    Steal,
)
from siegekit.conquest.rules import aliens, locations
from siegekit.conquest.rules.base import GroupDecision, change_actions, trigger
from siegekit.conquest.rules.interplay import BeginBattle, MeetCounters, PlayMove, Poll, declare, make_play
from siegekit.conquest.rules.locations import Ordinary
from siegekit.conquest.rules.timing import has_pressing_play, play_moves
from siegekit.conquest.state import Alien, BattleKind, Play, State
from siegekit.kernel import PASSING, Moves, Step, Window
from siegekit.kernel.cards import announce, refresh
from siegekit.kernel.table import pass_over

Action = MoveSaucer | MoveAlly | Land | BuyMenace | BuildFactory | PlayMove


@frozen
class BeginTurn(Step):
    group: int

    def run(self, state: State) -> None:
        group = state.active = self.group
        state.emit(events.TurnBegan, group, state.actions[group])
        state.move_all(state.zones.activated[group], to=state.zones.ready[group])
        state.push(Poll(TURN_START), ActionPhase(group))
        announce(state, occasions.TurnStart, group)
        trigger(state, group, Trigger.TURN)


@frozen
class ActionPhase(Step):
    group: int

    def run(self, state: State) -> None:
        if bonuses := [trait for trait in state.traits(self.group) if type(trait) is ActionPoints]:
            for trait in bonuses:
                state.emit(events.TraitApplied, self.group, trait)
            change_actions(state, self.group, sum(trait.amount for trait in bonuses))
        state.push(NextAction(self.group))


@frozen
class NextAction(Step):
    group: int

    def run(self, state: State) -> None:
        seat, group = state.seat_of(self.group), self.group
        if state.actions[group]:
            state.push(Act(seat, group))
        elif has_pressing_play(state, group, ACTION):
            state.push(ActForFree(seat, group))
        else:
            pass_over(state, seat)
            ActForFree(seat, group).passed(state)


@frozen
class Act(GroupDecision):
    """The group spends action points one at a time, until it passes."""

    def moves(self, state: State) -> Moves:
        group, menu = self.group, state.menu
        actions = state.actions[group]
        moves = PASSING | play_moves(state, group, ACTION)
        if pool := state.pool(group):
            moves |= menu.land.of(pool)
        for alien in state.aliens[group]:
            if not alien.halted:
                moves |= menu.steps[alien.ally][alien.space]
        if actions >= MENACE_PRICE:
            moves |= menu.buy_menace
        if actions >= FACTORY_PRICE and menu.build:
            moves |= menu.build.of(locations.factory_sites(state, group))
        return moves

    def apply(self, state: State, move: Action) -> None:
        group = self.group
        state.acted = True
        state.push(NextAction(group))
        match move:
            case MoveSaucer():
                state.actions[group] -= 1
                aliens.move(state, group, Alien(move.origin), move.destination)
            case MoveAlly(ally, destination):
                state.actions[group] -= 1
                aliens.move(state, group, next(a for a in state.aliens[group] if a.ally is ally), destination)
            case Land(figure):
                state.actions[group] -= 1
                aliens.land(state, group, figure)
            case BuyMenace():
                state.actions[group] -= MENACE_PRICE
                state.menace[group] += 1
                state.emit(events.MenaceBought, group)
            case BuildFactory(space):
                locations.build_factory(state, group, space)
            case _:
                make_play(state, group, move, ACTION)

    def passed(self, state: State) -> None:
        state.actions[self.group], state.acted = 0, True
        state.push(Poll(BATTLE_PHASE), ChooseEncounter(self.seat, self.group))

    def _question(self) -> str:
        return "What do you do with your action points? Passing ends the Action phase."


@frozen
class ActForFree(Act, Window):
    """With no action points left, the group is asked only if it has something to play without them."""

    def moves(self, state: State) -> Moves:
        return play_moves(state, self.group, ACTION)

    def _question(self) -> str:
        return "You have no action points left. Do you play anything before your battles?"


@frozen
class ChooseEncounter(Ordinary):
    """The Battle phase: every contested space must be dealt with, and unguarded markers may be stolen."""

    skip_if_forced = True

    def choices(self, state: State) -> Moves:
        battles = thefts = 0
        for space in {alien.space for alien in state.aliens[self.group]}:
            if state.is_contested(self.group, space) and space not in state.declined:
                battles |= state.menu.engage[space]
            elif locations.can_take_marker(state, self.group, space):
                thefts |= state.menu.steal[space]
        return thefts | (battles or PASSING)

    def choose(self, state: State, move: Engage | Steal) -> None:
        if isinstance(move, Steal):
            state.push(self)
            locations.take_over(state, self.group, move.space)
        else:
            state.push(MeetCounters(move.space), Encounter(self.group, move.space), MeetCounters(), self)
            locations.explore(state, self.group, move.space)

    def passed(self, state: State) -> None:
        state.push(Refill(self.group), Poll(TURN_END), EndTurn())
        if state.cards[state.zones.hands[self.group]]:
            state.push(DiscardEvent(self.seat, self.group))

    def _question(self) -> str:
        return "Which space do you deal with next in your Battle phase?"


@frozen
class Encounter(Step):
    """Rival groups are fought one by one, and then the humans."""

    group: int
    space: str

    def run(self, state: State) -> None:
        group, space = self.group, self.space
        if not state.occupies(group, space):
            return
        if state.rivals_in(group, space):
            state.push(ChooseRival(state.seat_of(group), group, space), MeetCounters(space), self)
        elif state.is_contested(group, space):
            state.push(BeginBattle(BattleKind.LOCATION, space, group), MeetCounters())


@frozen
class ChooseRival(GroupDecision):
    """The group picks which rival in `space` to fight first."""

    space: str

    skip_if_forced = True

    def moves(self, state: State) -> Moves:
        return state.menu.choose_group.of(state.rivals_in(self.group, self.space))

    def apply(self, state: State, move: ChooseGroup) -> None:
        state.push(BeginBattle(BattleKind.ALIENS, self.space, self.group, move.group))

    def _question(self) -> str:
        return f"Which rival do you fight first in {self.space}?"


@frozen
class DiscardEvent(Ordinary):
    """The Draw phase: the group may discard one Event."""

    def choices(self, state: State) -> Moves:
        return state.menu.discard.of(state.cards[state.zones.hands[self.group]]) | PASSING

    def choose(self, state: State, move: Discard) -> None:
        state.move(move.card, state.zones.hands[self.group], to=state.zones.events.discards)
        state.emit(events.EventDiscarded, self.group, move.card)

    def _question(self) -> str:
        return "Do you discard an Event before drawing?"


def intelligence(state: State, group: int) -> int:
    """The size of the group's full hand."""
    size = state.races[group].intelligence
    for trait in state.traits(group):
        if type(trait) is Intelligence:
            size += trait.amount
    return max(0, size)


@frozen
class Refill(Step):
    group: int

    def run(self, state: State) -> None:
        missing = intelligence(state, self.group) - len(state.cards[state.zones.hands[self.group]])
        draw_events(state, self.group, missing)


def draw_events(state: State, group: int, count: int) -> None:
    """Draw `count` Events. Those marked Play Immediately are played afterwards, in the order drawn."""
    zones = state.zones
    drawn: list[EventCard] = []
    immediate: list[EventCard] = []
    for _ in range(count):
        if zones.events.restock(state):
            card = state.peek(zones.events.pile)[0]
            is_immediate = card in zones.immediate
            state.draw(1, zones.events.pile, to=zones.played if is_immediate else zones.hands[group])
            (immediate if is_immediate else drawn).append(card)
    if drawn:
        state.emit_secret(zones.hands[group], events.EventsDrawn, group, len(drawn), tuple(drawn))
    if immediate:
        state.push(*[PlayImmediately(group, card) for card in immediate])


@frozen
class PlayImmediately(Step):
    group: int
    card: EventCard

    def run(self, state: State) -> None:
        declare(state, self.card, Play(self.group, self.group, self.card))


@frozen
class EndTurn(Step):
    def run(self, state: State) -> None:
        state.declined = ()
        assert state.active is not None
        aliens.release(state, state.active)
        state.active = None
        refresh(state, "turn")
