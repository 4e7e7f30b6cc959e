"""The games as PettingZoo AEC environments, with one agent a seat."""

import copy
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Self, SupportsIndex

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
from siegekit.games import GameRef
from siegekit.kernel import Game, Move
from siegekit.kernel.base.errors import IllegalMoveError, OptionError, brief
from siegekit.kernel.base.extras import require
from siegekit.kernel.base.rng import Rng, seed_or_fresh
from siegekit.kernel.table.arrays import Encoder
from siegekit.kernel.table.game import AnyGame, start
from siegekit.kernel.table.outcome import Outcome

if TYPE_CHECKING:
    import pettingzoo
    from gymnasium import spaces
else:
    pettingzoo = require("pettingzoo", "rl")
    spaces = require("gymnasium", "rl").spaces

__all__ = ["GameEnv", "env"]


class GameEnv(pettingzoo.AECEnv):  # type: ignore[misc]
    """Agent `player_N` plays seat N. An action is a move id; an illegal one raises and changes nothing."""

    def __init__(
        self, name: GameRef, *, render_mode: str | None = None, log: bool = False, **options: object
    ) -> None:
        super().__init__()
        self.game_spec = checked_spec(name, options, log)
        self.render_mode = checked_render_mode(render_mode)
        self.metadata = {
            "name": f"siegekit_{self.game_spec.name}_v0",
            "render_modes": list(RENDER_MODES),
            "render_fps": 1,
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(self.game_spec.num_players)]
        self.agents: list[str] = []
        self.agent_selection = self.possible_agents[0]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._log = log
        self._encoder = Encoder()
        self._game: AnyGame | None = None
        self._seeds = Rng(seed_or_fresh(None))
        self._make_spaces()

    def _make_spaces(self) -> None:
        size, moves = array_size(self.game_spec), len(self.game_spec.moves)
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (moves,), np.int8),
            )
            for agent in self.possible_agents
        }
        self.action_spaces = {agent: spaces.Discrete(moves) for agent in self.possible_agents}
        self.state_space = spaces.Box(0, 1, (size * len(self.possible_agents),), np.float32)

    @property
    def game(self) -> Game[Any]:
        """The game being played, with every secret. Read or clone it, but step the environment."""
        if self._game is None:
            raise IllegalMoveError(NOT_RESET)
        return self._game

    def observation_space(self, agent: str) -> "spaces.Dict":
        """`observation` is `view.to_array()`, and `action_mask` is `view.legal_mask()`."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        """The ids of `game_spec.moves`."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, object] | None = None) -> None:
        """Deal the game that `new_game(seed=seed)` gives. The seed fixes later unseeded resets too."""
        if seed is None:
            seed = self._seeds.randrange(2**63)
        else:
            self._seeds = Rng(seed).spawn()
        self._game = start(self.game_spec, seed, self._log)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._select_agent(self._game)

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        """What `agent` knows, as arrays. Its mask is all zero unless it is deciding."""
        if agent not in self._seats:
            raise OptionError(f"There is no agent {brief(agent)}. The agents are: {', '.join(self._seats)}.")
        view = self.game.view(self._seats[agent])
        return {"observation": self._encoder.array_of(view), "action_mask": view.legal_mask()}

    def state(self) -> NDArray[np.float32]:
        """Every seat's observation, joined in seat order, for a centralised critic."""
        return np.concatenate([self.game.view(seat).to_array() for seat in self._seats.values()])

    def step(self, action: Move | str | SupportsIndex | None) -> None:
        """Make the selected agent's move. Once the game is over, each agent steps `None` and leaves."""
        game = self.game
        if not game.is_over:
            game.step(action)  # type: ignore[arg-type]
            self._select_agent(game)
        elif not self.agents:
            raise IllegalMoveError("The game is over and every agent has left: call reset().")
        elif action is not None:
            raise IllegalMoveError(f"The game is over, so the only action is None, not {brief(action)}.")
        else:
            self._was_dead_step(None)

    def _select_agent(self, game: AnyGame) -> None:
        self.agent_selection = self.possible_agents[game.current_player or 0]
        if game.outcome is not None:
            self._finish(game.outcome)
        if self.render_mode == "human":
            self.render()

    def _finish(self, outcome: Outcome) -> None:
        # The only rewards come now, so there is nothing to clear or add up at earlier steps.
        self.rewards = dict(zip(self.agents, outcome.rewards, strict=True))
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, not outcome.truncated)
        self.truncations = dict.fromkeys(self.agents, outcome.truncated)
        self.infos = {agent: {"outcome": outcome} for agent in self.agents}

    def render(self) -> Any:
        """The table as the selected agent sees it."""
        return rendered(self.game.view(self._seats[self.agent_selection]), self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""

    def __copy__(self) -> Self:
        return copy.deepcopy(self)


def env(name: GameRef, *, render_mode: str | None = None, log: bool = False, **options: object) -> GameEnv:
    """An AEC environment for one game. `options` are those of its `new_game`, but for `seed`.

    Args:
        render_mode: `render()` returns the table as text with `"ansi"`, and as pixels with `"rgb_array"`.
            `"human"` prints it at each step.
        log: Keep `env.game`'s history and events. Observations are the same either way.
    """
    return GameEnv(name, render_mode=render_mode, log=log, **options)
