"""Standoff, broken in one way after another."""

import itertools
from typing import ClassVar

from attrs import frozen

from examples import new_game as toy
from siegekit import kernel


class Opening(toy.Standoff):
    """Standoff with some tasks before the first round."""

    tasks = ()

    def set_up(self, state):
        super().set_up(state)
        state.push(*self.tasks)


class DependsOnHashOrder(toy.Standoff):
    def set_up(self, state):
        super().set_up(state)
        state.wins[0] = hash("head start") % 1_000_000


_calls = itertools.count()


class KeepsAGlobalCounter(toy.Standoff):
    def set_up(self, state):
        super().set_up(state)
        state.wins[0] = next(_calls)


_wins_outside = {}


@frozen
class ScoreOutside(kernel.Step):
    def run(self, state):
        state.wins[0] += _wins_outside.get(id(state), 0)


class KeepsStateOutside(toy.Standoff):
    def set_up(self, state):
        super().set_up(state)
        _wins_outside[id(state)] = 1
        self.alive = [*getattr(self, "alive", []), state]
        state.agenda.insert(1, ScoreOutside())


@frozen
class OfferAnyCard(toy.PickCard):
    def moves(self, state):
        return state.menu.commit.all

    def apply(self, state, move):
        state.cards[state.zones.hand[self.seat]].index(move.card)


class OffersImpossibleMoves(Opening):
    tasks = (OfferAnyCard(0),)


@frozen
class GuessCard(toy.PickCard):
    def moves(self, state):
        return state.menu.commit.of(state.cards[state.zones.hand[1 - self.seat]])

    def apply(self, state, move):
        pass


class OffersWhatTheRivalHolds(Opening):
    tasks = (GuessCard(0),)


@frozen
class Peek(kernel.Decision):
    skip_if_forced: ClassVar[bool] = True
    moves = toy.PickCard.moves

    def apply(self, state, move):
        pass

    def __str__(self):
        return "Which card do you look at?"


class SkipsOnHiddenGrounds(Opening):
    tasks = (Peek(0),)


@frozen
class NoteCard(toy.PickCard):
    def apply(self, state, move):
        state.totals[self.seat] = move.card


class ShowsASecretChoice(Opening):
    tasks = (NoteCard(0),)


@frozen
class Hesitate(toy.OfferGamble):
    def moves(self, state):
        return state.menu.gamble if sum(state.cards[state.zones.hand[self.seat]]) % 2 else kernel.NO_MOVES

    def apply(self, state, move):
        pass

    def passed(self, state):
        if self.moves(state):
            state.emit(toy.Added, self.seat, 0, True)


class TracesAPass(Opening):
    tasks = (Hesitate(0), Hesitate(1))


class ClingingView(toy.View):
    __slots__ = ("_truth",)

    def __init__(self, state, viewer, legal):
        super().__init__(state, viewer, legal)
        self._truth = state


class KeepsTheStateInItsView(toy.Standoff):
    view_type = ClingingView


@frozen
class LoseCard(kernel.Step):
    def run(self, state):
        state.cards[state.zones.deck] = state.cards[state.zones.deck][1:]


class LosesACard(Opening):
    tasks = (LoseCard(),)


@frozen
class Dither(kernel.Decision):
    def moves(self, state):
        return state.menu.gamble

    def apply(self, state, move):
        state.push(self)

    def __str__(self):
        return "Again?"


class NeverEnds(Opening):
    max_steps = 50
    tasks = (Dither(0),)


class OverratesItself(toy.Standoff):
    def evaluate(self, state):
        return 2.0, -2.0


@frozen
class Bluff(kernel.Move):
    def __str__(self):
        return "Gamble"


class AmbiguousMenu(toy.Menu):
    def __init__(self, options, content):
        super().__init__(options, content)
        self.single(Bluff())


class SharesAMoveText(toy.Standoff):
    menu_type = AmbiguousMenu


class ShrinkingView(toy.View):
    __slots__ = ()

    def _features(self, out):
        out.numbers("hand", self.hand, most=6)


class ChangesArrayShape(toy.Standoff):
    view_type = ShrinkingView
