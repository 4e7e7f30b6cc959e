"""The games as OpenSpiel games.

By default a few opening chance nodes spell a seed, which decides all later chance. With `chance="explicit"`,
every die, card and random pick is a chance node.
"""

import os
from collections.abc import Callable, Mapping
from fractions import Fraction
from hashlib import blake2b
from typing import TYPE_CHECKING, Any, ClassVar

import numpy as np

from siegekit.adapters.common import array_size, checked_spec
from siegekit.adapters.parameters import Parameter, default_parameters, to_options, to_parameters
from siegekit.games import GAMES, GameRef, RulesClass, game_module, rules_of
from siegekit.kernel import Game
from siegekit.kernel.base.caching import remembered
from siegekit.kernel.base.errors import IllegalMoveError, OptionError, brief
from siegekit.kernel.base.extras import require
from siegekit.kernel.table.backstage import layout_of, move_of, view_of
from siegekit.kernel.table.chance import is_explicit
from siegekit.kernel.table.explicit import progress_of, start_explicit
from siegekit.kernel.table.game import AnyGame, start
from siegekit.kernel.table.spec import Spec
from siegekit.kernel.table.view import AnyView
from siegekit.kernel.table.zones import stocks_of

if TYPE_CHECKING:
    import pyspiel
else:
    pyspiel = require("pyspiel", "openspiel")

__all__ = ["load_game", "register"]

_SEED_BYTES = 4
_ANY_BYTE = tuple((byte, 1 / 256) for byte in range(256))
_WINDOW = 16
"""How many events an information-state tensor holds. No array of fixed size recalls a whole game."""
_MOST_OUTCOMES = 256
_NOTHING_YET = bytes(16)
_registered: set[RulesClass] = set()


def register(*games: GameRef) -> None:
    """Make `pyspiel.load_game("siegekit_<name>")` work for the given games; by default, for all of ours."""
    for game in games or GAMES:
        _register(rules_of(game))


def load_game(name: GameRef, **options: object) -> "OpenSpielGame":
    """Register one game and load it. `options` are those of its `new_game`, with `content` as a path."""
    rules, content = rules_of(name), options.get("content")
    if not isinstance(content, str | os.PathLike | None):
        raise OptionError(f"OpenSpiel names a game by text, so 'content' takes a path, not {brief(content)}.")
    spec = checked_spec(rules, options, log=False)
    checked = {**spec.options, "max_steps": spec.max_steps, "content": content and os.fspath(content)}
    parameters = to_parameters(rules, checked)
    if options.get("chance") == "explicit" and "chance" not in parameters:
        parameters["chance"] = "explicit"
    return _load(rules, parameters)


def _load(rules: RulesClass, parameters: Mapping[str, Parameter]) -> "OpenSpielGame":
    _register(rules)
    game: OpenSpielGame = pyspiel.load_game(f"siegekit_{rules.name}", parameters)
    return game


def _register(rules: RulesClass) -> None:
    if rules in _registered:
        return
    # OpenSpiel drops what it was given after the interpreter has gone. A class survives that; a function crashes.
    factory = type(f"OpenSpiel{rules.__name__}", (OpenSpielGame,), {"rules": rules})
    pyspiel.register_game(_game_type(rules, _usual_specs(rules)), factory)
    _registered.add(rules)


@remembered
def _usual_specs(rules: RulesClass) -> tuple[Spec, ...]:
    """The specs of a game's default options and, if it is one of ours, of its presets."""
    presets: list[dict[str, object]] = [{}]
    if rules.name in GAMES:
        presets += game_module(rules.name).PRESETS.values()
    return tuple(checked_spec(rules, options, log=False) for options in presets)


def _utility(specs: tuple[Spec, ...]) -> object:
    kinds = pyspiel.GameType.Utility
    found = {kinds.ZERO_SUM if len(spec.teams) > 1 else kinds.IDENTICAL for spec in specs}
    return found.pop() if len(found) == 1 else kinds.GENERAL_SUM


def _game_type(rules: RulesClass, specs: tuple[Spec, ...]) -> object:
    seats = [spec.num_players for spec in (*specs, *_usual_specs(rules))]
    return pyspiel.GameType(
        short_name=f"siegekit_{rules.name}",
        long_name=f"siegekit {rules.name}",
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
        utility=_utility(specs),
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=max(seats),
        min_num_players=min(seats),
        provides_information_state_string=True,
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"chance": "seeded", **default_parameters(rules)},
    )


def _most_outcomes(spec: Spec) -> int:
    return max([_MOST_OUTCOMES, *(len(stock.kinds) for stock in stocks_of(layout_of(spec)))])


class OpenSpielGame(pyspiel.Game):  # type: ignore[misc]
    """One game with its options. `game_spec` holds siegekit's static facts."""

    rules: ClassVar[RulesClass]

    def __init__(self, parameters: Mapping[str, Parameter] | None = None) -> None:
        parameters = dict(parameters or {})
        options = to_options(parameters)
        is_mode = "chance" in options and "chance" not in default_parameters(self.rules)
        explicit = is_mode and is_explicit(options.pop("chance"))
        if is_mode and not explicit:
            del parameters["chance"]
        spec = checked_spec(self.rules, options, log=False)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(spec.moves),
            max_chance_outcomes=_most_outcomes(spec) if explicit else len(_ANY_BYTE),
            num_players=spec.num_players,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0 if len(spec.teams) > 1 else None,
            max_game_length=spec.max_steps,
        )
        super().__init__(_game_type(self.rules, (spec,)), info, parameters)
        self.game_spec = spec
        self._first = start_explicit(spec, 0, True) if explicit else None

    def new_initial_state(self) -> "OpenSpielState":
        """The state before any chance."""
        return OpenSpielState(self) if self._first is None else ExplicitState(self, self._first.clone())

    def max_chance_nodes_in_history(self) -> int:
        """One for each byte of the seed. Explicit chance has no true bound, since a roll-off may go on."""
        return _SEED_BYTES if self._first is None else min(_MOST_OUTCOMES * self.game_spec.max_steps, 2**30)

    def make_py_observer(self, kind: Any = None, parameters: object = None) -> "Observer":
        """An observer of the given `IIGObservationType`."""
        if isinstance(kind, Mapping):  # With no type to give, OpenSpiel passes the parameters first.
            kind, parameters = None, kind
        if parameters:
            raise OptionError(f"siegekit's observers take no parameters, but got {brief(parameters)}.")
        return Observer(self.game_spec, kind or pyspiel.IIGObservationType(perfect_recall=False))

    def __reduce__(self) -> tuple[object, ...]:
        return _load, (self.rules, self.get_parameters())


class Recall:
    """Digests of each viewer's events and of each seat's own moves, which give information states their past."""

    def __init__(self, seats: int) -> None:
        self._events = [(0, _NOTHING_YET)] * (seats + 2)
        self._moves = [_NOTHING_YET] * (seats + 2)

    def note_move(self, seat: int, action: int, known: str = "") -> None:
        """Remember a seat's own move, and what it then knew: a pass or a face-down choice may leave no event."""
        self._moves[seat] = _extended(self._moves[seat], f"{action}{known}")

    def digest(self, view: AnyView, viewer: int) -> str:
        """Names all that `viewer` has seen and done. Only events that are new since the last call are read."""
        count, digest = self._events[viewer]
        for event in view.events_since(count):
            count, digest = count + 1, _extended(digest, f"{type(event).__name__} {event}")
        self._events[viewer] = count, digest
        return blake2b(digest + self._moves[viewer], digest_size=16).hexdigest()

    def in_sample(self, game: AnyGame, seat: int) -> "Recall":
        """The recall in a sample of `seat`'s view, where its rivals have an onlooker's past."""
        onlooker = game.spec.num_players
        self.digest(game.public_view(), onlooker)
        recall = Recall(onlooker)
        recall._events[:-1] = [self._events[onlooker]] * (onlooker + 1)
        recall._events[seat] = recall._events[-1] = self._events[seat]
        recall._moves[seat] = self._moves[seat]
        return recall

    def __deepcopy__(self, memo: object) -> "Recall":
        twin = Recall(0)
        twin._events, twin._moves = self._events.copy(), self._moves.copy()
        return twin


def _extended(digest: bytes, text: str) -> bytes:
    return blake2b(digest + text.encode(), digest_size=16).digest()


class OpenSpielState(pyspiel.State):  # type: ignore[misc]
    """One game in progress. `game` is siegekit's referee, or `None` until the seed is complete."""

    def __init__(self, game: OpenSpielGame) -> None:
        super().__init__(game)
        # OpenSpiel clones a state by deep-copying each of these on its own.
        self.game: Game[Any] | None = None
        self._seed = b""
        self._recall = Recall(game.game_spec.num_players)

    def current_player(self) -> int:
        """The deciding seat, or OpenSpiel's number for chance or for the end."""
        if self.game is None:
            return int(pyspiel.PlayerId.CHANCE)
        seat = self.game.current_player
        return int(pyspiel.PlayerId.TERMINAL) if seat is None else seat

    def chance_outcomes(self) -> list[tuple[int, float]]:
        """The next byte of the seed."""
        return list(_ANY_BYTE) if self.game is None else []

    def _legal_actions(self, player: int) -> list[int]:
        game = self.game
        return [] if game is None else list(map(game.spec.move_id, game.legal_moves()))

    def _apply_action(self, action: int) -> None:
        if self.game is not None:
            seat = self.current_player()
            self.game.step(action)
            self._recall.note_move(seat, action)
        elif action not in range(len(_ANY_BYTE)):
            raise IllegalMoveError(f"A chance outcome is a byte of the seed, 0 to 255, not {action}.")
        else:
            self._seed += bytes([action])
            if len(self._seed) == _SEED_BYTES:
                self.game = start(self.get_game().game_spec, int.from_bytes(self._seed), True)

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return f"seed byte {action}"
        return str(move_of(self.get_game().game_spec, action))

    def is_terminal(self) -> bool:
        """Whether the game has ended, by the rules or by truncation."""
        return self.game is not None and self.game.is_over

    def returns(self) -> list[float]:
        """The outcome's rewards, and zeros until then."""
        outcome = self.game and self.game.outcome
        return list(outcome.rewards) if outcome else [0.0] * self.num_players()

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "OpenSpielState":
        """A state that fits what `player` knows, with hidden cards dealt afresh, a new future and no history."""
        state: OpenSpielState = self.get_game().new_initial_state()
        if self.game is None:
            for _ in self._seed:
                state.apply_action(int(sampler() * len(_ANY_BYTE)))
        else:
            state.game = self.game.view(player).sample(int(sampler() * 2**53))
            state._recall = self._recall.in_sample(self.game, player)
        return state

    def __str__(self) -> str:
        return f"Seed so far: {list(self._seed)}" if self.game is None else str(self.game.referee_view())


class ExplicitState(OpenSpielState):
    """One game in which every die, card and random pick is a chance node. An outcome's id is its place in the list."""

    game: Game[Any]

    def __init__(self, game: OpenSpielGame, position: Game[Any]) -> None:
        super().__init__(game)
        self.game = position

    def current_player(self) -> int:
        return int(pyspiel.PlayerId.CHANCE) if self.game.chance else super().current_player()

    def _outcomes(self) -> tuple[tuple[str, Fraction], ...]:
        chance = self.game.chance
        if (
            chance
            and len(chance.outcomes) > _MOST_OUTCOMES
            and len(chance.outcomes) > _most_outcomes(self.game.spec)
        ):
            raise OptionError(
                f"{chance!r} has more outcomes than OpenSpiel was told of: split it into smaller picks."
            )
        return chance.outcomes if chance else ()

    def chance_outcomes(self) -> list[tuple[int, float]]:
        """The outcomes of the die, card or pick that is due."""
        return [(number, float(odds)) for number, (_, odds) in enumerate(self._outcomes())]

    def _apply_action(self, action: int) -> None:
        game, outcomes = self.game, self._outcomes()
        if outcomes:
            if action not in range(len(outcomes)):
                raise IllegalMoveError(
                    f"The outcomes of {game.chance} are 0 to {len(outcomes) - 1}, not {action}."
                )
            game.resolve(outcomes[action][0])
            return
        seat = self.current_player()
        view = game.view(max(seat, 0))
        game.step(action)
        self._recall.note_move(seat, action, f" at {view.key().hex()} past {self._recall.digest(view, seat)}")

    def _action_to_string(self, player: int, action: int) -> str:
        if player != pyspiel.PlayerId.CHANCE:
            return super()._action_to_string(player, action)
        outcomes = self._outcomes()
        return outcomes[action][0] if action in range(len(outcomes)) else f"outcome {action}"

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "ExplicitState":
        """A state that fits what `player` knows, with hidden cards dealt afresh and no history."""
        if self.game.chance:
            raise OptionError(f"A state cannot be resampled while {self.game.chance} is due.")
        world = self.game.view(player).sample(int(sampler() * 2**53), chance="explicit")
        state = ExplicitState(self.get_game(), world)
        state._recall = self._recall.in_sample(self.game, player)
        return state

    def __str__(self) -> str:
        table = str(self.game.referee_view())
        return f"{table}\n{progress_of(self.game)}" if self.game.chance else table


class Observer:
    """A seat's, an onlooker's or the referee's view, as OpenSpiel's strings and tensors."""

    def __init__(self, spec: Spec, kind: Any) -> None:
        if not kind.public_info:
            raise OptionError("A siegekit view always includes the public facts: ask with public_info=True.")
        self._private = kind.private_info
        self._perfect_recall = kind.perfect_recall
        self._size = size = array_size(spec)
        window = start(spec, 0, False).view(0).events_array(_WINDOW if kind.perfect_recall else 0)
        self.tensor = np.zeros(size + window.size, np.float32)
        self.dict = {
            name: self.tensor[part] for name, part in spec.array_layout.items() if part.stop > part.start
        }
        if kind.perfect_recall:
            self.dict["recent_events"] = self.tensor[size:].reshape(window.shape)

    def _view(self, game: AnyGame, player: int) -> tuple[AnyView, int]:
        if self._private == pyspiel.PrivateInfoType.SINGLE_PLAYER:
            return game.view(player), player
        viewer = game.spec.num_players + (self._private != pyspiel.PrivateInfoType.NONE)
        return view_of(game, viewer), viewer

    def set_from(self, state: OpenSpielState, player: int) -> None:
        """Fill `tensor` with the view's array and, for perfect recall, its last events; with zeros before the deal."""
        if state.game is None:
            self.tensor.fill(0)
            return
        view = self._view(state.game, player)[0]
        self.tensor[: self._size] = view.to_array()
        if self._perfect_recall:
            self.dict["recent_events"][:] = view.events_array(_WINDOW)

    def string_from(self, state: OpenSpielState, player: int) -> str:
        """The table in words and its key; with perfect recall, the key and a digest of the viewer's past."""
        if state.game is None:
            return "before the deal"
        view, viewer = self._view(state.game, player)
        position = f"position {view.key().hex()}"
        if self._perfect_recall:
            return f"{position} past {state._recall.digest(view, viewer)}"
        return f"{view}\n{position}"
