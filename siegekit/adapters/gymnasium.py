"""The games as Gymnasium environments: one learner, with siegekit players in the other seats.

Importing this module registers the ids `siegekit/<name>-v0`, as `gymnasium.make("module:id")` expects.
"""

import copy
from contextlib import suppress
from typing import TYPE_CHECKING, Any, Literal, Self, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

from siegekit.adapters.common import (
    NOT_RESET,
    RENDER_MODES,
    array_size,
    checked_render_mode,
    checked_spec,
    rendered,
)
from siegekit.adapters.opponents import Opponents, seated_opponents
from siegekit.games import GAMES, GameRef, rules_of
from siegekit.kernel import Game, Move, Pass
from siegekit.kernel.base.arguments import whole_number
from siegekit.kernel.base.errors import IllegalMoveError, OptionError, brief
from siegekit.kernel.base.extras import require
from siegekit.kernel.base.rng import Rng
from siegekit.kernel.table.arrays import Encoder
from siegekit.kernel.table.backstage import move_of
from siegekit.kernel.table.game import AnyGame, start
from siegekit.kernel.table.outcome import Outcome
from siegekit.kernel.table.player import Player, chooser_of, play
from siegekit.kernel.table.view import AnyView

if TYPE_CHECKING:
    import gymnasium
else:
    gymnasium = require("gymnasium", "rl")

__all__ = ["GameEnv", "env"]

Observation: TypeAlias = NDArray[np.float32]
Action: TypeAlias = Move | str | SupportsIndex


class GameEnv(gymnasium.Env[Observation, Action]):
    """An observation is the learner's `view.to_array()` and an action is a move id. See `env`."""

    metadata = {"render_modes": list(RENDER_MODES), "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        name: GameRef,
        *,
        opponents: Opponents = None,
        seat: int | None = 0,
        on_illegal: Literal["lose", "raise"] = "lose",
        render_mode: str | None = None,
        log: bool = True,
        **options: object,
    ) -> None:
        if on_illegal not in ("lose", "raise"):
            raise OptionError(f"Option 'on_illegal' takes 'lose' or 'raise', not {brief(on_illegal)}.")
        self.game_spec = checked_spec(name, options, log)
        self.render_mode = checked_render_mode(render_mode)
        self.observation_space = gymnasium.spaces.Box(0, 1, (array_size(self.game_spec),), np.float32)
        self.action_space = gymnasium.spaces.Discrete(len(self.game_spec.moves))
        self._opponents = seated_opponents(opponents, self.game_spec.num_players - 1)
        self._fixed_seat = _checked_seat(seat, self.game_spec.num_players)
        self._seat = self._fixed_seat or 0
        self._on_illegal = on_illegal
        self._log = log
        self._encoder = Encoder()
        self._game: AnyGame | None = None
        self._running = False

    @property
    def game(self) -> Game[Any]:
        """The game being played, with every secret. Read or clone it, but step the environment."""
        if self._game is None:
            raise gymnasium.error.ResetNeeded(NOT_RESET)
        return self._game

    @property
    def seat(self) -> int:
        """The learner's seat in this episode."""
        return self._seat

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Deal the game that `new_game(seed=seed)` gives, and play up to the learner's first decision."""
        super().reset(seed=seed)
        if seed is None:
            seed = int(self.np_random.integers(2**63))
        if self._fixed_seat is None:
            self._seat = int(self.np_random.integers(self.game_spec.num_players))
        self._game = start(self.game_spec, seed, self._log)
        self._running = True
        self._call_hooks("start")
        self._play_opponents()
        return self._observe()

    def step(self, action: Action) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Make the learner's move, and play on to its next decision or to the end."""
        game = self.game
        if not self._running:
            raise gymnasium.error.ResetNeeded("The episode is over: call reset().")
        if not game.is_over:
            move = move_of(self.game_spec, action)
            try:
                game.step(move, seat=self._seat)
            except IllegalMoveError:
                if self._on_illegal == "raise":
                    raise
                self._running = False
                observation, info = self._observe(illegal_action=True, is_success=False)
                return observation, -1.0, True, False, info
            self._play_opponents()
        outcome = game.outcome
        if outcome is None:
            observation, info = self._observe()
            return observation, 0.0, False, False, info
        self._running = False
        observation, info = self._observe(outcome=outcome, is_success=self._seat in outcome.winners)
        return observation, outcome.rewards[self._seat], not outcome.truncated, outcome.truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """A new array over the actions, true for each legal one."""
        game = self.game
        mask = np.zeros(len(self.game_spec.moves), np.bool_)
        if self._running:
            # A game can end before the learner is ever asked. It then passes once, to collect its reward.
            for move in game.legal_moves() or [Pass()]:
                mask[self.game_spec.move_id(move)] = True
        return mask

    def render(self) -> Any:
        """The table as the learner sees it."""
        return rendered(self.game.view(self._seat), self.render_mode)

    def _observe(self, **info: object) -> tuple[Observation, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        info.update(seat=self._seat, action_mask=self.action_masks().astype(np.int8))
        return self._encoder.array_of(self.game.view(self._seat)), info

    def _seated(self) -> list[Player | None]:
        return [*self._opponents[: self._seat], None, *self._opponents[self._seat :]]

    def _play_opponents(self) -> None:
        # `play` runs a player's `start` hook at every call, so a player with hooks is passed without them.
        play(self.game, [_without_hooks(player) for player in self._seated()])
        if self.game.is_over:
            self._call_hooks("finish")

    def _call_hooks(self, name: str) -> None:
        for seat, player in enumerate(self._seated()):
            if callable(hook := getattr(player, name, None)):
                hook(self.game.view(seat))

    def __copy__(self) -> Self:
        return copy.deepcopy(self)


def _without_hooks(player: Player | None) -> Player | None:
    if not (hasattr(player, "start") or hasattr(player, "finish")):
        return player
    choose = chooser_of(player)

    def hookless(view: AnyView, rng: Rng) -> Action:
        return choose(view, rng)

    hookless.__name__ = type(player).__name__
    return hookless


def _checked_seat(seat: object, count: int) -> int | None:
    number = whole_number(seat)
    if seat is not None and number not in range(count):
        raise OptionError(
            f"Option 'seat' takes 0 to {count - 1}, or None for a random seat in each episode, not {brief(seat)}."
        )
    return number


def _registration(game: str, **keywords: object) -> dict[str, Any]:
    # Gymnasium's default wrappers would hide `action_masks()`; the environment makes their checks itself.
    return {
        "id": f"siegekit/{game}-v0",
        "entry_point": f"{__name__}:GameEnv",
        "order_enforce": False,
        "disable_env_checker": True,
        "kwargs": keywords,
    }


def env(
    name: GameRef,
    *,
    opponents: Opponents = None,
    seat: int | None = 0,
    on_illegal: Literal["lose", "raise"] = "lose",
    render_mode: str | None = None,
    log: bool = True,
    **options: Any,
) -> GameEnv:
    """An environment for one learner. `options` are those of the game's `new_game`, but for `seed`.

    Args:
        opponents: One player for all other seats, team-mates included, or a list of one for each of them
            in seat order. A class, or a function of no arguments, makes a new player for each seat of each
            environment. The default is `RandomPlayer()`.
        seat: The learner's seat, or `None` to draw one for each episode.
        on_illegal: An action that is not legal now can `"lose"` (the episode ends with reward -1 and
            `info["illegal_action"]`) or `"raise"` an `IllegalMoveError` and change nothing.
        render_mode: `render()` returns the table as text with `"ansi"`, and as pixels with `"rgb_array"`.
            `"human"` prints it at each step.
        log: Keep history and events. `False` is faster, but opponents then find `view.events` empty.
    """
    rules = rules_of(name)
    options.update(opponents=opponents, seat=seat, on_illegal=on_illegal, render_mode=render_mode, log=log)
    made = GameEnv(rules, **options)
    made.spec = gymnasium.envs.registration.EnvSpec(**_registration(rules.name, name=rules, **options))
    return made


def _let_outcomes_through() -> None:
    """Have `NumpyToTorch` and its like hand on an `Outcome`, or an array of objects, unchanged.

    No tensor can hold objects. A vector environment keeps its outcomes and its `final_obs` in such arrays.
    """
    from gymnasium.wrappers.array_conversion import array_conversion

    usual = array_conversion.dispatch(np.ndarray)

    def unless_objects(value: NDArray[Any], *args: Any, **keywords: Any) -> Any:
        return value if value.dtype == object else usual(value, *args, **keywords)

    array_conversion.register(Outcome, lambda value, *args, **keywords: value)
    array_conversion.register(np.ndarray, unless_objects)


# Those wrappers need an extra of Gymnasium's own. Without it, there is nothing to tell.
with suppress(ImportError, gymnasium.error.DependencyNotInstalled):
    _let_outcomes_through()

for _name in GAMES:
    gymnasium.register(**_registration(_name, name=_name))
