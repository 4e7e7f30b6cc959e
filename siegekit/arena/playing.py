"""Playing one scheduled game."""

import copy
import traceback
from collections.abc import Callable
from time import perf_counter, thread_time
from typing import Any, SupportsIndex, TypeAlias, TypeVar

from attrs import frozen

from siegekit.arena.lines import Forfeit, Header, Played
from siegekit.arena.schedule import Schedule
from siegekit.kernel import Move
from siegekit.kernel.base.errors import IllegalMoveError, SiegekitError
from siegekit.kernel.base.rng import Rng
from siegekit.kernel.table.game import AnyGame, start
from siegekit.kernel.table.outcome import Outcome, rewards_for
from siegekit.kernel.table.player import Player, chooser_of, play
from siegekit.kernel.table.spec import Spec
from siegekit.kernel.table.view import AnyView
from siegekit.players.settings import call_hook

T = TypeVar("T")
Choice: TypeAlias = Move | str | SupportsIndex

_LONGEST_ERROR = 1_000


class PlayerError(SiegekitError):
    """A player raised or chose an illegal move. Its own exception, with the traceback, is the `__cause__`.

    `entrant` is its name, `seed` the game's seed, and `line` what `replay` takes to reach the position.
    """

    entrant: str
    seed: int
    line: dict[str, Any]


class WorkerError(Exception):
    """Stands for an exception in another process, and shows its traceback."""


@frozen
class Result:
    """A game's line, and the exception of the player that forfeited it."""

    played: Played
    error: BaseException | None

    def portable(self) -> "Result":
        """The result with its exception as text, since not every exception can be pickled."""
        if self.error is None:
            return self
        return Result(self.played, WorkerError("\n" + "".join(traceback.format_exception(self.error))))


class _FaultError(Exception):
    def __init__(self, seat: int, error: BaseException) -> None:
        self.seat, self.error = seat, error


class _Seated:
    """A fresh copy of a player, timed and answerable for its own exceptions."""

    def __init__(self, seat: int, player: Player, moves: list[Choice]) -> None:
        self.seat, self.moves = seat, moves
        self.player = copy.deepcopy(player)
        self.chooser = chooser_of(self.player)
        self.__name__ = getattr(player, "__name__", type(player).__name__)
        self.decisions = 0
        self.seconds = self.cpu_seconds = 0.0

    def choose(self, view: AnyView, rng: Rng) -> Choice:
        self.decisions += 1
        cpu, wall = thread_time(), perf_counter()
        try:
            move = self._call(self.chooser, view, rng)
        finally:
            self.seconds += perf_counter() - wall
            self.cpu_seconds += thread_time() - cpu
        self.moves.append(move)
        return move

    def start(self, view: AnyView) -> None:
        self._call(call_hook, self.player, "start", view)

    def finish(self, view: AnyView) -> None:
        self._call(call_hook, self.player, "finish", view)

    def _call(self, function: Callable[..., T], *arguments: object) -> T:
        try:
            return function(*arguments)
        except (Exception, SystemExit) as error:
            raise _FaultError(self.seat, error) from None


@frozen
class Match:
    """All that a worker needs to play any game of a run."""

    spec: Spec
    log: bool
    players: dict[str, Player]
    schedule: Schedule
    header: Header

    def play(self, index: int) -> Result:
        """Play the game at `index` in the schedule."""
        spec, header = self.spec, self.header
        deal, turn = divmod(index, header.games_per_deal)
        lineup = zip(spec.teams, self.schedule.lineups(deal)[turn], strict=True)
        names = [name for _, name in sorted((seat, name) for team, name in lineup for seat in team)]
        game = start(spec, self.schedule.deal_seed(deal), self.log)
        moves: list[Choice] = []
        seated = [_Seated(seat, self.players[name], moves) for seat, name in enumerate(names)]
        fault = _play_out(game, seated, moves)
        outcome = _forfeited(spec, names, fault.seat) if fault else game.outcome
        assert outcome is not None
        played = Played(
            index=index,
            deal=deal,
            seed=game.seed,
            entrants=names,
            winners=list(outcome.winners),
            rewards=list(outcome.rewards),
            scores=list(outcome.scores),
            reason=outcome.reason,
            truncated=outcome.truncated,
            forfeit=Forfeit(seat=fault.seat, error=_summary(fault.error)) if fault else None,
            decisions=[each.decisions for each in seated],
            seconds=[round(each.seconds, 6) for each in seated],
            cpu_seconds=[round(each.cpu_seconds, 6) for each in seated],
            game=header.game,
            options=header.options,
            max_steps=header.max_steps,
            fingerprint=header.fingerprint,
            moves=[spec.move_id(move) for move in moves],  # type: ignore[arg-type]
        )
        return Result(played, fault.error if fault else None)


def _play_out(game: AnyGame, seated: list[_Seated], moves: list[Choice]) -> _FaultError | None:
    """Play to the end, or to a player's fault. A fault in the rules is nobody's forfeit, and is raised."""
    try:
        play(game, seated)
    except _FaultError as fault:
        return fault
    except IllegalMoveError as error:
        moves.pop()
        return _FaultError(game.current_player or 0, error)
    except Exception as error:
        error.add_note(f"This happened in the game with seed {game.seed}, at move {len(moves)}.")
        raise
    return None


def _forfeited(spec: Spec, names: list[str], seat: int) -> Outcome:
    """The seat's side loses. The other entrants win, or in self-play the other sides."""
    others = [other for team in spec.teams if seat not in team for other in team]
    winners = sorted([other for other in others if names[other] != names[seat]] or others)
    scores = (0,) * spec.num_players
    return Outcome(tuple(winners), scores, rewards_for(tuple(winners), spec.teams), f"seat {seat} forfeited")


def _summary(error: BaseException) -> str:
    return "".join(traceback.format_exception_only(error)).strip()[:_LONGEST_ERROR]
