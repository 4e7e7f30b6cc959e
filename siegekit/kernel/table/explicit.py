"""Games that stop at every die, card and random pick.

A step runs on a copy until it needs an outcome that is not known yet, and runs again once it is.
"""

import heapq
from collections.abc import Callable
from fractions import Fraction
from itertools import count
from typing import Any, SupportsIndex

from attrs import frozen

from siegekit.kernel.base.arguments import checked_log, whole_number
from siegekit.kernel.base.errors import IllegalMoveError, OptionError, brief, did_you_mean
from siegekit.kernel.base.rng import Rng, seed_or_fresh
from siegekit.kernel.table.agenda import run_to_decision
from siegekit.kernel.table.chance import (
    Chance,
    ChanceDue,
    ChanceMode,
    Luck,
    Moment,
    NoStream,
    Script,
    is_explicit,
)
from siegekit.kernel.table.events import chain_of
from siegekit.kernel.table.game import Game, V
from siegekit.kernel.table.moves import NO_MOVES, Move, _tidy
from siegekit.kernel.table.places import around, is_face_down, places_in, set_places, unplaced
from siegekit.kernel.table.spec import Spec
from siegekit.kernel.table.state import AnyState, blank_state
from siegekit.kernel.table.zones import zones_of

_NO_STREAM = NoStream(0)


@frozen
class Pending:
    """A move, or `None` for set-up, that waits for one more outcome."""

    move: Move | None
    script: Script
    chance: Chance


class ExplicitGame(Game[V]):
    """While a step is pending, all but `_pending` is as it was before that step.

    Each item of the history chain also holds its step's script.
    """

    __slots__ = ("_pending",)

    def __init__(self, game: Game[V], pending: Pending | None) -> None:
        self._seed = game._seed
        self._pending = pending
        Game._become(self, game)

    def _become(self, game: Game[Any]) -> None:
        Game._become(self, game)
        self._pending = game._pending if isinstance(game, ExplicitGame) else None

    def _twin(self) -> "ExplicitGame[V]":
        return ExplicitGame(Game._twin(self), self._pending)

    @property
    def chance(self) -> Chance | None:
        return self._pending.chance if self._pending else None

    @property
    def current_player(self) -> int | None:
        return None if self._pending else super().current_player

    @property
    def is_over(self) -> bool:
        return not (self._pending or self._legal)

    def legal_moves(self) -> tuple[Move, ...]:
        return () if self._pending else super().legal_moves()

    def step(self, move: Move | str | SupportsIndex, *, seat: int | None = None) -> None:
        if self._pending:
            raise IllegalMoveError(
                f"{brief(move)} cannot be played while {self.chance} is due: resolve() one of chance.outcomes."
            )
        self._attempt(self._checked(move, seat), ())

    def resolve(self, outcome: str) -> None:
        pending = self._pending
        if pending is None:
            raise IllegalMoveError(f"No die or card is due, so {brief(outcome)} cannot be resolved.")
        texts = [text for text, _ in pending.chance.outcomes]
        alike = [text for text in texts if isinstance(outcome, str) and _tidy(text) == _tidy(outcome)]
        if len(alike) == 1:
            outcome = alike[0]
        if outcome not in alike:
            raise IllegalMoveError(
                f"{brief(outcome)} is not the text of an outcome of {pending.chance}."
                f"{did_you_mean(outcome, texts)} The outcomes are: {', '.join(texts)}."
            )
        first = pending.chance._firsts[texts.index(outcome)]
        self._attempt(pending.move, (*pending.script, (outcome, first)))

    def _resolve_all(self, rng: Rng) -> None:
        if self._pending:
            self._attempt(self._pending.move, self._pending.script, rng)

    def _redo(self, item: tuple[Any, ...]) -> None:
        self._attempt(item[1], item[2])

    def _attempt(self, move: Move | None, script: Script, rng: Rng | None = None) -> None:
        """Run a step on a copy. Become that copy if the step ends, and otherwise note what it waits for."""
        trial, luck = Game._twin(self), Luck(script, rng)
        trial._history = None
        state = trial._state
        stream, state.rng, state._luck_script = state.rng, _NO_STREAM, luck
        try:
            if move is None:
                state.spec._rules.set_up(state)
                trial._legal = run_to_decision(state)
            else:
                trial.step(move)
        except ChanceDue as due:
            self._pending = Pending(move, script, due.chance)
            return
        state.rng, state._luck_script, self._pending = stream, None, None
        _sort_unsettled(state)
        trial._history = self._history
        if move is not None and self._history is not None:
            item = (self.current_player, move, luck.script)
            self._keep_checkpoint()
            trial._history, trial._origin = (item, self._history), self._origin
        self._become(trial)
        if move is None:
            self._restart_undo()

    def _view(self, viewer: int) -> V:
        view = super()._view(viewer)
        if self._pending is None:
            view._moment = Moment.AT_REST
        else:
            view._moment = Moment.IN_SET_UP if self._pending.move is None else Moment.IN_STEP
        return view

    @property
    def history(self) -> tuple[tuple[int, Move], ...]:
        made = tuple(item[:2] for item in super().history)
        if self._history is None or self._pending is None or self._pending.move is None:
            return made
        return (*made, (self._state.agenda[-1].seat, self._pending.move))  # type: ignore[attr-defined]

    @property
    def can_undo(self) -> bool:
        if self._pending is None:
            return super().can_undo
        return self._history is not None and self._pending.move is not None

    def _restart_undo(self) -> None:
        pending, self._pending = self._pending, None
        super()._restart_undo()
        self._pending = pending

    def _before(self, steps: int) -> Game[V]:
        if self._pending is None:
            return super()._before(steps)
        return ExplicitGame(Game._twin(self), None)._before(steps - 1) if steps else self._twin()

    def _roll_out(self, rng: Rng, steps: int) -> None:
        self._resolve_all(rng)
        for _ in range(steps):
            if not self._legal:
                break
            self._attempt(rng.choice(self.legal_moves()), (), rng)

    def evaluate(self) -> tuple[float, ...]:
        is_unset = self._pending is not None and self._pending.move is None
        return (0.0,) * self._state.spec.num_players if is_unset else super().evaluate()

    def _status(self) -> str:
        return f"{self.chance} is due" if self._pending else super()._status()


def _order_unsettled(state: AnyState, order: Callable[[list[Any]], object]) -> None:
    for zone in zones_of(state.zones):
        if is_face_down(zone) and len(state.cards[zone]) > 1:
            places = places_in(state, zone)
            rest = sorted(unplaced(state.cards[zone], places), key=zone.stock.rank)
            order(rest)
            state.cards[zone] = around(places, rest)


def _sort_unsettled(state: AnyState) -> None:
    """Sort the cards whose places are not settled, so that their order says nothing."""
    _order_unsettled(state, lambda cards: None)


def shuffle_unsettled(state: AnyState, rng: Rng) -> None:
    """Shuffle the cards whose places are not settled."""
    _order_unsettled(state, rng.shuffle)


def settle_for_seeded_play(state: AnyState) -> None:
    """Decide every place from the state's stream. Seeded play keeps none that only the rules have seen."""
    shuffle_unsettled(state, state.rng)
    for zone in state._known_places:
        set_places(state, zone, places_in(state, zone))


def start_explicit(spec: Spec, seed: object, log: object) -> Game[Any]:
    """A new game, run up to its first chance point or decision."""
    number = seed_or_fresh(seed)
    game: ExplicitGame[Any] = ExplicitGame(
        Game(blank_state(spec, Rng(number), checked_log(log)), NO_MOVES, number), None
    )
    game._attempt(None, ())
    return game


def progress_of(game: Game[Any]) -> str:
    """The move under way, its outcomes so far and what is due, secrets included; empty unless chance is due."""
    if not isinstance(game, ExplicitGame) or (pending := game._pending) is None:
        return ""
    done = ", ".join([str(pending.move or "set-up"), *(text for text, _ in pending.script)])
    return f"After {done}: {pending.chance}."


def with_chance(game: Game[V], chance: ChanceMode) -> Game[V]:
    """`game`, which is used up, in that mode. `undo` does not reach back past a change of mode."""
    if is_explicit(chance) == isinstance(game, ExplicitGame):
        return game
    if isinstance(game, ExplicitGame):
        game._resolve_all(game._state.rng)
        history, game = game.history, Game._twin(game)
        game._history = None if game._history is None else chain_of(history)
        settle_for_seeded_play(game._state)
    else:
        game = ExplicitGame(game, None)
        _sort_unsettled(game._state)
    game._restart_undo()
    return game


def outcomes(
    game: Game[V], move: Move | str | SupportsIndex | None = None, *, limit: int = 10_000
) -> list[tuple[Fraction, Game[V]]]:
    """Every position that `move` may lead to, with its exact probability, likeliest first. They sum to 1.

    `game` may be in either mode and is left alone; the results are explicit. At a chance point, give no move.
    Equal positions are merged, and keep the events of one way to reach them. At most `limit` chance points are
    opened, likeliest first, and those left are returned as games whose `chance` is still due.
    """
    if not isinstance(game, Game):
        raise OptionError(f"outcomes takes a Game, not {brief(game)}. From a view, make one with sample().")
    most = whole_number(limit)
    if most is None or most < 0:
        raise OptionError(f"The limit of outcomes is a whole number from 0 up, not {brief(limit)}.")
    root = game.clone(chance="explicit")
    if move is not None:
        root.step(move)
    elif root.chance is None:
        raise IllegalMoveError("No die or card is due, so outcomes needs a move: one of game.legal_moves().")
    ended: dict[bytes, tuple[Fraction, Game[V]]] = {}
    due: list[tuple[float, int, Fraction, Game[V]]] = []
    order = count()

    def reached(probability: Fraction, after: Game[V]) -> None:
        if after.chance:
            heapq.heappush(due, (-float(probability), next(order), probability, after))
        else:
            key = after.referee_view().key()
            before, first = ended.get(key, (Fraction(0), after))
            ended[key] = before + probability, first

    reached(Fraction(1), root)
    for _ in range(most):
        if not due:
            break
        _, _, probability, point = heapq.heappop(due)
        for text, share in point.chance.outcomes if point.chance else ():
            branch = point.clone()
            branch.resolve(text)
            reached(probability * share, branch)
    found = [*ended.values(), *(entry[2:] for entry in sorted(due))]
    return sorted(found, key=lambda pair: pair[0], reverse=True)
