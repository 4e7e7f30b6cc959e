"""Many games stepped together, for all their seats."""

from typing import Any

import numpy as np
from attrs import frozen
from numpy.typing import ArrayLike, NDArray

from siegekit.adapters.common import array_size, checked_spec
from siegekit.games import GameRef
from siegekit.kernel import Game
from siegekit.kernel.base.errors import IllegalMoveError, OptionError, brief
from siegekit.kernel.base.rng import seed_or_fresh
from siegekit.kernel.table.arrays import Encoder, write_arrays
from siegekit.kernel.table.game import AnyGame, start
from siegekit.players.settings import count

_MOST_DEALS = 1_000
_TOGETHER = 16
"""Games that go through each stage of a step together: few enough to stay in the processor's cache."""


@frozen(eq=False)
class Turn:
    """A row for each game of a batch. The next `step` or `reset` overwrites these arrays: copy what you keep."""

    observations: NDArray[np.float32]
    """`to_array()` of the deciding seat's view."""
    masks: NDArray[np.int8]
    """`legal_mask()` of that view."""
    seats: NDArray[np.int64]
    """The deciding seat."""
    rewards: NDArray[np.float32]
    """By seat, the rewards of a game that the last step ended; otherwise zeros."""
    done: NDArray[np.bool_]
    """Whether the last step ended the game. Its observation, mask and seat are then the next game's."""


class Batch:
    """`size` games of one spec. `options` are those of the game's `new_game`, but for `seed`.

    After `reset(seed=n)`, row `i` plays the games that `new_game` gives for the seeds `n + i`, `n + i + size`,
    `n + i + 2 * size` and so on.
    """

    def __init__(self, name: GameRef, *, size: int, log: bool = False, **options: object) -> None:
        self.size = size = count("size", size)
        self.game_spec = spec = checked_spec(name, options, log)
        self._log = log
        self._games: list[AnyGame] = []
        self._encoders = [Encoder() for _ in range(size)]
        self._turn = Turn(
            observations=np.zeros((size, array_size(spec)), np.float32),
            masks=np.zeros((size, len(spec.moves)), np.int8),
            seats=np.zeros(size, np.int64),
            rewards=np.zeros((size, spec.num_players), np.float32),
            done=np.zeros(size, np.bool_),
        )

    @property
    def games(self) -> tuple[Game[Any], ...]:
        """The games being played, with every secret. Read or clone them, but step the batch."""
        return tuple(self._games)

    def reset(self, seed: int | None = None) -> Turn:
        """Deal every game afresh."""
        first = seed_or_fresh(seed)
        self._games = [self._deal(first + row) for row in range(self.size)]
        self._clear_results()
        self._observe(range(self.size))
        return self._turn

    def step(self, actions: ArrayLike) -> Turn:
        """Make one move, by its id, in each game. If any is illegal, no game changes."""
        ids = self._checked(actions)
        games, moves, turn = self._games, self.game_spec.moves, self._turn
        self._clear_results()
        for first in range(0, self.size, _TOGETHER):
            rows = range(first, min(first + _TOGETHER, self.size))
            for row in rows:
                game = games[row]
                game.step(moves[ids[row]])
                if (outcome := game.outcome) is not None:
                    turn.rewards[row], turn.done[row] = outcome.rewards, True
                    games[row] = self._deal(game.seed + self.size)
            self._observe(rows)
        return turn

    def _checked(self, actions: ArrayLike) -> list[int]:
        if not self._games:
            raise IllegalMoveError("This batch has no games yet: call reset() first.")
        try:
            given = np.asarray(actions)
        except ValueError:
            given = np.zeros(0)
        if given.shape != (self.size,) or given.dtype.kind not in "iu":
            raise IllegalMoveError(
                f"step takes {self.size} move ids, one for each game, not {brief(actions)}."
            )
        ids: list[int] = given.tolist()
        masks = self._turn.masks
        known = (given >= 0) & (given < masks.shape[1])
        legal = known & (masks[np.arange(self.size), np.where(known, given, 0)] == 1)
        for row in np.flatnonzero(~legal):
            try:
                self._games[row].clone().step(ids[row])
            except IllegalMoveError as error:
                raise IllegalMoveError(f"In row {row} of the batch: {error}") from None
        return ids

    def _deal(self, seed: int) -> AnyGame:
        """The row's next game, from `seed` on, in which there is something to decide."""
        for skipped in range(_MOST_DEALS):
            game = start(self.game_spec, seed + skipped * self.size, self._log)
            if not game.is_over:
                return game
        raise OptionError(f"The games of {self.game_spec!r} end before any seat has a decision.")

    def _clear_results(self) -> None:
        self._turn.rewards.fill(0)
        self._turn.done.fill(False)

    def _observe(self, rows: range) -> None:
        part, turn = slice(rows.start, rows.stop), self._turn
        games = self._games[part]
        seats = [game.current_player or 0 for game in games]
        views = [game.view(seat) for game, seat in zip(games, seats, strict=True)]
        turn.seats[part] = seats
        write_arrays(self._encoders[part], views, turn.observations[part], turn.masks[part])

    def __repr__(self) -> str:
        return f"<Batch of {self.size} games of {self.game_spec!r}>"
