"""A round: the Command phase, everyone's turn and, in the cooperative game, the Resistance phase."""

from attrs import evolve, frozen

from siegekit.conquest import events
from siegekit.conquest.content import occasions
from siegekit.conquest.content.keywords import Moment
from siegekit.conquest.moves import Command, Recover, RollAgain
from siegekit.conquest.rules.base import GroupDecision, change_menace
from siegekit.conquest.rules.interplay import Poll
from siegekit.conquest.rules.plays import end_lasting
from siegekit.conquest.rules.resistance import begin_resistance_phase
from siegekit.conquest.rules.turn import BeginTurn
from siegekit.conquest.state import State
from siegekit.kernel import D6, PASSING, Moves, Step
from siegekit.kernel.cards import announce, refresh


@frozen
class CommandPhase(Step):
    def run(self, state: State) -> None:
        state.round += 1
        state.acted = False
        refresh(state, "turn")
        refresh(state, "round")
        state.emit(events.RoundBegan, state.round)
        order, zones, cards = state.turn_order, state.zones, state.cards
        state.push(*AFTER_COMMANDS)
        if state.options.cooperative:
            state.push(*[RollCommand(group) for group in order])
            return
        state.push(*[ChooseCommand(state.seat_of(group), group) for group in order], RevealCommands())
        exhausted = [g for g in order if len(cards[zones.commands[g]]) == 1 and cards[zones.spent[g]]]
        state.push(*[OfferRecovery(state.seat_of(group), group) for group in exhausted])


@frozen
class OfferRecovery(GroupDecision):
    """A group that has only its D6 left may take back the rest."""

    def moves(self, state: State) -> Moves:
        return state.menu.recover | PASSING

    def apply(self, state: State, move: Recover) -> None:
        state.move_all(state.zones.spent[self.group], to=state.zones.commands[self.group])
        state.emit(events.CommandsRecovered, self.group)

    def _question(self) -> str:
        return "Do you recover your Command counters?"


@frozen
class ChooseCommand(GroupDecision):
    """The group lays a Command counter face down. Everyone knows which ones it has."""

    secret = True
    skip_if_forced = True

    def moves(self, state: State) -> Moves:
        return state.menu.command.of(state.cards[state.zones.commands[self.group]])

    def apply(self, state: State, move: Command) -> None:
        chosen = state.zones.chosen[self.group]
        state.move(move.counter, state.zones.commands[self.group], to=chosen)
        state.emit_secret(chosen, events.CommandChosen, self.group, move.counter)

    def _question(self) -> str:
        return "Which Command counter do you choose? The lowest number goes first."


@frozen
class RevealCommands(Step):
    def run(self, state: State) -> None:
        zones, rolls = state.zones, []
        for group in state.turn_order:
            (counter,) = state.cards[zones.chosen[group]]
            state.emit(events.CommandRevealed, group, counter)
            places = zones.commands if counter.rolled else zones.spent
            state.move(counter, zones.chosen[group], to=places[group])
            state.actions[group] = counter.actions
            if counter.rolled:
                rolls.append(RollCommand(group))
        state.push(*rolls)


def _roll_actions(state: State, group: int) -> int:
    die = state.actions[group] = D6.roll(state)
    state.emit(events.CommandRolled, group, die)
    return die


@frozen
class RollCommand(Step):
    group: int

    def run(self, state: State) -> None:
        if _roll_actions(state, self.group) == 1:
            change_menace(state, self.group, 1)
            state.push(OfferReroll(state.seat_of(self.group), self.group))


@frozen
class OfferReroll(GroupDecision):
    """A 1 may be rolled again, once."""

    def moves(self, state: State) -> Moves:
        return state.menu.roll_again | PASSING

    def apply(self, state: State, move: RollAgain) -> None:
        _roll_actions(state, self.group)

    def _question(self) -> str:
        return "You rolled a 1 for your action points. Do you roll again?"


@frozen
class FindFirstPlayer(Step):
    """The lowest Command number leads. Tied groups roll off, and the highest die wins."""

    def run(self, state: State) -> None:
        lowest = min(state.actions)
        tied = tuple(group for group in state.turn_order if state.actions[group] == lowest)
        while len(tied) > 1:
            dice = D6.roll_many(state, len(tied))
            state.emit(events.RolledOff, tied, dice)
            tied = tuple(group for group, die in zip(tied, dice, strict=True) if die == max(dice))
        state.first_player = tied[0]
        state.emit(events.FirstPlayerChosen, tied[0])


@frozen
class TakeTurns(Step):
    def run(self, state: State) -> None:
        state.push(*[BeginTurn(group) for group in state.turn_order], EndRound())
        announce(state, occasions.RoundStart)


@frozen
class EndRound(Step):
    """Events in play are rolled for, and then the humans act if the game is cooperative."""

    def run(self, state: State) -> None:
        state.push(CommandPhase())
        if state.options.cooperative:
            begin_resistance_phase(state)
        state.lasting = tuple(evolve(e, caused_roll=True) if e.card.fades_on else e for e in state.lasting)
        for lasting in state.lasting:
            if lasting.card.fades_on:
                die = D6.roll(state)
                state.emit(events.FadeRolled, lasting.card, die)
                if die >= lasting.card.fades_on:
                    end_lasting(state, lasting)


AFTER_COMMANDS = (FindFirstPlayer(), Poll(Moment.COMMAND), TakeTurns())
