"""The referee: it holds the true position, checks moves and hands out views."""

from typing import TYPE_CHECKING, Any, Generic, NoReturn, SupportsIndex, TypeAlias, TypeVar

from siegekit.kernel.base.arguments import checked_log, whole_number
from siegekit.kernel.base.errors import IllegalMoveError, OptionError, brief, did_you_mean
from siegekit.kernel.base.rng import Rng, below, seed_or_fresh
from siegekit.kernel.base.typevars import ContentT, OptionsT
from siegekit.kernel.table.agenda import Decision, moves_on_offer, run_to_decision, waiting_decision
from siegekit.kernel.table.events import Chain, items_of
from siegekit.kernel.table.moves import NO_MOVES, PASS, Move, MoveMenu, Moves
from siegekit.kernel.table.outcome import Outcome
from siegekit.kernel.table.spec import Spec
from siegekit.kernel.table.state import AnyState, GameState, blank_state

if TYPE_CHECKING:
    from siegekit.kernel.table.chance import Chance, ChanceMode
    from siegekit.kernel.table.view import AnyView, GameView

V = TypeVar("V", bound="AnyView", covariant=True)

_MOVES_LISTED = 30
_CHECKPOINT_EVERY = 32


class Game(Generic[V]):
    """One game in progress. It knows every secret, so give players a `view`, never the game."""

    __slots__ = ("_history", "_legal", "_moves_made", "_origin", "_seed", "_state", "_steps_left")

    _legal: Moves
    _moves_made: list[int]
    _steps_left: int
    _history: Chain | None
    _origin: "Game[V] | None"
    """The latest checkpoint: a copy from where `undo` replays. Its own is the one before, and the first has none."""

    def __init__(self, state: AnyState, legal: Moves, seed: int) -> None:
        self._state = state
        self._legal = legal
        self._seed = seed
        self._moves_made = [0] * state.spec.num_players
        self._steps_left = state.spec.max_steps
        self._history = self._origin = None
        if state.log is not None:
            self._history = ()
            self._origin = self._twin()

    @property
    def spec(self: "Game[GameView[GameState[OptionsT, ContentT, Any, Any]]]") -> Spec[OptionsT, ContentT]:
        """The static facts."""
        return self._state.spec

    @property
    def seed(self) -> int:
        """The seed that this game began with. It gives away every secret."""
        return self._seed

    @property
    def current_player(self) -> int | None:
        """The seat that must decide now, or `None` at a chance point and once the game is over."""
        return waiting_decision(self._state).seat if self._legal else None

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return not self._legal

    @property
    def outcome(self) -> Outcome | None:
        """The result, or `None` until the end."""
        return self._state.outcome

    @property
    def chance(self) -> "Chance | None":
        """The die, card or random pick that is due, in a game with `chance="explicit"`; otherwise `None`."""
        return None

    def resolve(self, outcome: str) -> None:
        """Give the chance point one of its `outcomes`, by its text, and run on to the next one or to a decision."""
        raise IllegalMoveError(
            f"This game's chance is seeded, so {brief(outcome)} cannot be resolved: make it with chance='explicit'."
        )

    def _resolve_all(self, rng: Rng) -> None:
        """Resolve chance points at random until none is due."""

    def legal_moves(self) -> tuple[Move, ...]:
        """The current player's moves, ascending by id. Empty only if there is no current player."""
        menu: MoveMenu = self._state.menu
        return menu._lists.get(self._legal) or menu.listed(self._legal)

    def step(self, move: Move | str | SupportsIndex, *, seat: int | None = None) -> None:
        """Make a move, given as a `Move`, its id or its text, and run on to the next decision.

        With `seat`, the move is refused unless that seat is deciding.
        """
        state = self._state
        menu: MoveMenu = state.menu
        if seat is not None or not menu._by_identity.get(id(move), 0) & self._legal:
            move = self._checked(move, seat)
        if self._history is not None:
            if not self._steps_left % _CHECKPOINT_EVERY:
                self._keep_checkpoint()
            self._history = ((waiting_decision(state).seat, move), self._history)
        decision: Decision = state.agenda.pop()  # type: ignore[assignment]
        self._moves_made[decision.seat] += 1
        if move is PASS:
            decision.passed(state)
        else:
            decision.apply(state, move)
        self._legal = run_to_decision(state)
        self._steps_left -= 1
        if not self._steps_left and self._legal:
            self._truncate()

    def _checked(self, move: object, seat: object) -> Move:
        if not self._legal:
            raise IllegalMoveError(f"The game is over, so {brief(move)} cannot be played. {self.outcome}")
        if seat is not None and self._valid_seat(seat) != self.current_player:
            raise IllegalMoveError(f"It is not seat {seat}'s decision: wait until it is the current player.")
        number = self.spec._menu._find(move)
        if number is None or not self._legal >> number & 1:
            self._refuse(move, number)
        return self.spec.moves[number]

    def _refuse(self, move: object, number: int | None) -> NoReturn:
        legal = [str(each) for each in self.legal_moves()]
        if number is not None:
            cause = f"'{self.spec.moves[number]}' is not legal now."
        elif isinstance(move, str):
            cause = f"{brief(move)} is not a move of {self.spec.name}.{did_you_mean(move, legal)}"
        else:
            cause = f"{brief(move)} is not a move of {self.spec.name}: give a Move, its id or its text."
        if len(legal) > _MOVES_LISTED:
            legal[_MOVES_LISTED:] = [f"and {len(legal) - _MOVES_LISTED} more in legal_moves()"]
        decision = waiting_decision(self._state)
        name = self.spec.seat_names[decision.seat]
        raise IllegalMoveError(
            f"{cause} Seat {decision.seat} ({name}) is asked: {str(decision).removeprefix(f'{name}: ')}"
            f" Legal moves: {', '.join(legal)}."
        )

    def _truncate(self) -> None:
        state, spec = self._state, self.spec
        scores, reason = tuple(spec._rules.scores(state)), f"stopped after {spec.max_steps} steps"
        state.outcome = Outcome((), scores, (0.0,) * spec.num_players, reason, truncated=True)
        state.agenda.clear()
        self._legal = NO_MOVES

    def _valid_seat(self, seat: object) -> int:
        number = seat if type(seat) is int else whole_number(seat)
        if number is None or not 0 <= number < self._state.spec.num_players:
            raise OptionError(
                f"{brief(seat)} is not a seat: this game has seats 0 to {self.spec.num_players - 1}."
                + (" For an onlooker's view, use public_view()." if seat is None else "")
            )
        return number

    def view(self, seat: int) -> V:
        """What `seat` knows."""
        return self._view(self._valid_seat(seat))

    def public_view(self) -> V:
        """What an onlooker knows."""
        return self._view(self.spec.num_players)

    def referee_view(self) -> V:
        """The position with nothing hidden."""
        return self._view(self.spec.num_players + 1)

    def _view(self, viewer: int) -> V:
        legal = self._legal if viewer == self.current_player else NO_MOVES
        view: V = self._state.spec._rules.view_type(self._state, viewer, legal)
        return view

    def clone(self, log: bool | None = None, *, chance: "ChanceMode | None" = None) -> "Game[V]":
        """An independent copy with the same future. `log=False` drops history and events.

        With another mode of `chance`, the order of the cards that nobody has seen is decided afresh.
        """
        twin = self._twin()
        if log is not None:
            twin._set_logging(checked_log(log))
        return twin if chance is None else self._state.spec._rules._with_chance(twin, chance)

    def _twin(self) -> "Game[V]":
        twin: Game[V] = Game.__new__(Game)
        twin._state = self._state.clone()
        twin._legal = self._legal
        twin._seed = self._seed
        twin._moves_made = self._moves_made.copy()
        twin._steps_left = self._steps_left
        twin._history = self._history
        twin._origin = self._origin
        return twin

    def _become(self, game: "Game[Any]") -> None:
        """Take over the position and the past of a copy, which is used up."""
        self._state, self._legal = game._state, game._legal
        self._moves_made, self._steps_left = game._moves_made, game._steps_left
        self._history, self._origin = game._history, game._origin

    def _set_logging(self, log: bool) -> None:
        state = self._state
        if not log:
            state._start_log(False)
            self._history = self._origin = None
        elif state.log is None:
            state._start_log(True)
            self._history = ()
            self._restart_undo()

    def _restart_undo(self) -> None:
        """Make this position the earliest that `undo` can reach."""
        if self._history is not None:
            self._origin = None
            self._origin = self._twin()

    def _keep_checkpoint(self) -> None:
        """Before a step, now and then keep a copy, so that `undo` never has far to replay."""
        origin = self._origin
        if not self._steps_left % _CHECKPOINT_EVERY and origin and self._history is not origin._history:
            self._origin = self._twin()

    def _before(self, steps: int) -> "Game[V]":
        """A copy as it stood that many steps ago, which must be within the reach of `undo`."""
        checkpoint, now = self._origin or self, sum(self._moves_made)
        while now - sum(checkpoint._moves_made) < steps and checkpoint._origin:
            checkpoint = checkpoint._origin
        since = now - sum(checkpoint._moves_made)
        earlier = checkpoint._twin()
        if earlier._origin is None and earlier._history is not None:
            earlier._origin = checkpoint
        for item in items_of(self._history or (), since)[: since - steps]:
            earlier._redo(item)
        return earlier

    def _redo(self, item: tuple[Any, ...]) -> None:
        """Make the step that an item of a history records."""
        self.step(item[1])

    @property
    def history(self) -> tuple[tuple[int, Move], ...]:
        """Every `(seat, move)` so far, secret ones included. Empty if logging is off."""
        return items_of(self._history or ())

    @property
    def can_undo(self) -> bool:
        """Whether `undo` would work."""
        return self._origin is not None and self._history is not self._origin._history

    def undo(self) -> None:
        """Take back the last step, with all the chance that followed it."""
        if self._origin is None:
            raise IllegalMoveError("This game keeps no history to undo: make it with log=True.")
        if not self.can_undo:
            raise IllegalMoveError("There is no earlier position to go back to.")
        self._become(self._before(1))

    def rollout(self, rng: Rng, limit: int | None = None) -> None:
        """Play uniformly random moves in place, to the end or for `limit` steps. `rng` also resolves chance points."""
        if not isinstance(rng, Rng):
            raise OptionError(f"rollout takes a siegekit.Rng, not {brief(rng)}.")
        steps = self._steps_left if limit is None else whole_number(limit)
        if steps is None or steps < 0:
            raise OptionError(f"A rollout's limit is a whole number from 0 up, not {brief(limit)}.")
        self._roll_out(rng, steps)

    def _roll_out(self, rng: Rng, steps: int) -> None:
        if self._history is None:
            self._roll_out_unlogged(rng, min(steps, self._steps_left))
            return
        for _ in range(steps):
            if not self._legal:
                break
            self.step(rng.choice(self.legal_moves()))

    def _roll_out_unlogged(self, rng: Rng, steps: int) -> None:
        """The inner loop of a search: `step`, for moves that come straight from the legal ones."""
        state, legal, moves_made = self._state, self._legal, self._moves_made
        menu: MoveMenu = state.menu
        taken = 0
        while legal and taken < steps:
            moves = menu._lists.get(legal) or menu.listed(legal)
            move = moves[below(rng, len(moves))]
            decision: Decision = state.agenda.pop()  # type: ignore[assignment]
            moves_made[decision.seat] += 1
            if move is PASS:
                decision.passed(state)
            else:
                decision.apply(state, move)
            legal = run_to_decision(state)
            taken += 1
        self._legal = legal
        self._steps_left -= taken
        if not self._steps_left and legal:
            self._truncate()

    def evaluate(self) -> tuple[float, ...]:
        """Each seat's prospects in [-1, 1] by the game's own estimate; the rewards once it is over."""
        state = self._state
        return tuple(state.spec._rules.evaluate(state)) if state.outcome is None else state.outcome.rewards

    def _status(self) -> str:
        return str(self.outcome or f"seat {self.current_player} to decide")

    def __repr__(self) -> str:
        return f"<Game {self.spec.name}, step {sum(self._moves_made)}: {self._status()}>"

    def __copy__(self) -> "Game[V]":
        return self.clone()

    def __deepcopy__(self, memo: object) -> "Game[V]":
        return self.clone()


AnyGame: TypeAlias = Game["AnyView"]


def start(spec: Spec, seed: object, log: object) -> Game[Any]:
    """Set a game up and run it to its first decision."""
    number = seed_or_fresh(seed)
    state = blank_state(spec, Rng(number), checked_log(log))
    spec._rules.set_up(state)
    return Game(state, run_to_decision(state), number)


def resume(state: AnyState, seed: int) -> Game[Any]:
    """A game from a position that already rests at a decision or at its end."""
    return Game(state, moves_on_offer(state), seed)
