"""A player's games against itself, as arrays to learn from."""

from collections.abc import Sequence
from contextlib import closing
from functools import partial
from math import inf
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from siegekit.adapters.common import array_size, checked_spec
from siegekit.arena.workers import mapped, progress_bar, worker_count
from siegekit.games import GameRef
from siegekit.kernel.base.errors import OptionError, brief
from siegekit.kernel.base.rng import Rng, seed_or_fresh
from siegekit.kernel.table.game import start
from siegekit.kernel.table.player import Player, chooser_of, play
from siegekit.kernel.table.spec import Spec
from siegekit.kernel.table.view import AnyView
from siegekit.players import settings

Arrays: TypeAlias = dict[str, NDArray[Any]]


def _blank(spec: Spec, rows: int) -> Arrays:
    return {
        "observations": np.zeros((rows, array_size(spec)), np.float32),
        "masks": np.zeros((rows, len(spec.moves)), np.int8),
        "policies": np.zeros((rows, len(spec.moves)), np.float32),
        "rewards": np.zeros((rows, spec.num_players), np.float32),
        "seats": np.zeros(rows, np.int64),
    }


class _Recorder:
    """Plays every seat of one game for a player, and notes each decision that has more than one move."""

    def __init__(self, player: Any, temperature: float) -> None:
        self._player, self._temperature = player, temperature
        self._choose = chooser_of(player)
        self._rows: list[tuple[NDArray[np.float32], NDArray[np.int8], int | None]] = []
        self._shares: list[float] = []

    def start(self, view: AnyView) -> None:
        settings.call_hook(self._player, "start", view)

    def finish(self, view: AnyView) -> None:
        settings.call_hook(self._player, "finish", view)

    def choose(self, view: AnyView, rng: Rng) -> Any:
        moves = view.legal_moves()
        if len(moves) == 1:
            return self._choose(view, rng)
        found = self._player.analyse(view, rng) if hasattr(self._player, "analyse") else None
        if found is None:
            weights = [*map(float, self._player.priors(view))]
        else:
            visits = {each.move: float(each.visits) for each in found}
            weights = [visits.get(move, 0.0) for move in moves]
            if not any(weights):  # A search may see at once that one move is best.
                weights[moves.index(found[0].move)] = 1.0
        total = sum(weights)
        if len(weights) != len(moves) or min(weights) < 0 or not 0 < total < inf:
            raise OptionError(
                f"'priors' must give {len(moves)} weights from 0 up, one a legal move, not all 0."
            )
        self._rows.append((view.to_array(), view.legal_mask(), view.seat))
        self._shares += [weight / total for weight in weights]
        if self._temperature:
            top = max(weights)
            return rng.choices(moves, [(weight / top) ** (1 / self._temperature) for weight in weights])[0]
        return self._choose(view, rng) if found is None else found[0].move

    def arrays(self, spec: Spec, rewards: Sequence[float]) -> Arrays:
        """What was noted, with the game's rewards as each deciding seat sees them."""
        made = _blank(spec, len(self._rows))
        if self._rows:
            made["observations"][:], made["masks"][:], made["seats"][:] = zip(*self._rows, strict=True)
        made["policies"][made["masks"] == 1] = self._shares
        clockwise = (made["seats"][:, None] + np.arange(spec.num_players)) % spec.num_players
        made["rewards"][:] = np.array(rewards)[clockwise]
        return made


def _recorded(
    spec: Spec, player: Player, offset: int, *, first: int, temperature: float, log: bool
) -> Arrays:
    recorder = _Recorder(player, temperature)
    outcome = play(start(spec, first + offset, log), [recorder] * spec.num_players)
    assert outcome is not None
    return recorder.arrays(spec, outcome.rewards)


def self_play(
    name: GameRef,
    player: Player,
    *,
    games: int = 100,
    seed: int | None = None,
    temperature: float = 0.0,
    workers: int | None = None,
    progress: bool | None = None,
    log: bool = True,
    **options: object,
) -> Arrays:
    """Play `player` in every seat, and return a row for each decision that had more than one legal move.

    The arrays are `observations`, `masks`, `policies` (over all moves, summing to 1), `rewards` (the game's, by
    seat clockwise from the deciding one) and `seats`. `options` are those of the game's `new_game`.

    Args:
        player: Has `analyse(view, rng)`, whose visits give the policy, or else `priors(view)`.
        seed: The games are those that `new_game` deals for `seed`, `seed + 1` and so on.
        temperature: At 0 the player makes its own choice. At 1 the move is drawn from the policy.
        workers: Games to play at once, as in `arena.run`. The arrays do not depend on it.
        progress: Whether to show a bar, as in `arena.run`.
        log: Keep history and events. `False` is faster, but the player then finds `view.events` empty.
    """
    chooser_of(player)
    if not (hasattr(player, "analyse") or hasattr(player, "priors")):
        raise OptionError(
            f"self_play needs a player with analyse(view, rng) or priors(view), not {brief(player)}."
        )
    spec, first, games = checked_spec(name, options, log), seed_or_fresh(seed), settings.count("games", games)
    task = partial(_recorded, first=first, temperature=settings.amount("temperature", temperature), log=log)
    # Each buffer grows in place and becomes its array, so that no row is ever held twice.
    kinds = _blank(spec, 0)
    buffers = {key: bytearray() for key in kinds}
    results = mapped(task, spec, player, range(games), worker_count(workers))
    with closing(results), progress_bar(progress, 0, games) as advance:
        for arrays in results:
            for key, buffer in buffers.items():
                buffer += arrays[key].tobytes()
            advance("")
    return {
        key: np.frombuffer(buffers[key], kind.dtype).reshape(-1, *kind.shape[1:])
        for key, kind in kinds.items()
    }
