"""Playing one scheduled game."""

from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from attrs import frozen

from siegekit.arena.clock import Booths
from siegekit.arena.lines import Forfeit, Header, Played
from siegekit.arena.schedule import Schedule
from siegekit.arena.seats import Choice, FaultError, LocalSeat, Seat, WorkerError, traced
from siegekit.kernel.base.errors import IllegalMoveError, SiegekitError
from siegekit.kernel.table.game import AnyGame, start
from siegekit.kernel.table.outcome import Outcome, rewards_for
from siegekit.kernel.table.player import Player, play
from siegekit.kernel.table.spec import Spec


class PlayerError(SiegekitError):
    """A player raised or chose an illegal move. Its own exception, with the traceback, is the `__cause__`.

    `entrant` is its name, `seed` the game's seed, and `line` what `replay` takes to reach the position.
    """

    entrant: str
    seed: int
    line: dict[str, Any]


@frozen
class Result:
    """A game's line, and the exception of the player that forfeited it."""

    played: Played
    error: BaseException | None

    def portable(self) -> "Result":
        """The result with its exception as text, since not every exception can be pickled."""
        return self if self.error is None else Result(self.played, WorkerError(traced(self.error)))


@frozen
class Match:
    """All that it takes to play any game of a run. With `booths`, the players are in those."""

    spec: Spec
    log: bool
    players: Mapping[str, Player]
    schedule: Schedule
    header: Header
    booths: Booths | None = None

    def play(self, index: int) -> Result:
        """Play the game at `index` in the schedule."""
        spec, header = self.spec, self.header
        deal, turn = divmod(index, header.games_per_deal)
        sides, names = self.schedule.seating(deal, turn)
        game = start(spec, self.schedule.deal_seed(deal), self.log)
        moves: list[tuple[int, Choice]] = []
        with self._seated(names, moves) as seated:
            fault = _play_out(game, seated, moves)
        outcome = _forfeited(spec, sides, fault.seat) if fault else game.outcome
        assert outcome is not None
        ids = [spec.move_id(move) for _, move in moves]  # type: ignore[arg-type]
        played = Played(
            index=index,
            deal=deal,
            seed=game.seed,
            entrants=names,
            sides=list(sides),
            winners=list(outcome.winners),
            rewards=list(outcome.rewards),
            scores=list(outcome.scores),
            reason=outcome.reason,
            truncated=outcome.truncated,
            forfeit=Forfeit(seat=fault.seat, error=fault.text, cause=fault.cause) if fault else None,
            decisions=[each.decisions for each in seated],
            seconds=[round(each.seconds, 6) for each in seated],
            cpu_seconds=[round(each.cpu_seconds, 6) for each in seated],
            game=header.game,
            options=header.options,
            max_steps=header.max_steps,
            fingerprint=header.fingerprint,
            rules=header.rules,
            moves=ids,
            movers=[seat for seat, _ in moves],
            texts=[str(spec.moves[number]) for number in ids],
        )
        return Result(played, fault.error if fault else None)

    def _seated(
        self, names: list[str], moves: list[tuple[int, Choice]]
    ) -> AbstractContextManager[list[Seat]]:
        if self.booths is not None:
            return self.booths.seated(names, moves)
        return nullcontext([LocalSeat(seat, self.players[name], moves) for seat, name in enumerate(names)])


def _play_out(game: AnyGame, seated: list[Seat], moves: list[tuple[int, Choice]]) -> FaultError | None:
    """Play to the end, or to a player's fault. A fault in the rules is nobody's forfeit, and is raised."""
    try:
        play(game, seated)
    except FaultError as fault:
        return fault
    except IllegalMoveError as error:
        return FaultError(moves.pop()[0], error)
    except Exception as error:
        error.add_note(f"This happened in the game with seed {game.seed}, at move {len(moves)}.")
        raise
    return None


def _forfeited(spec: Spec, sides: tuple[str, ...], seat: int) -> Outcome:
    """The seat's side loses. The other entrants win, or in self-play the other sides."""
    names = {each: name for team, name in zip(spec.teams, sides, strict=True) for each in team}
    others = [other for team in spec.teams if seat not in team for other in team]
    winners = sorted([other for other in others if names[other] != names[seat]] or others)
    scores = (0,) * spec.num_players
    return Outcome(tuple(winners), scores, rewards_for(tuple(winners), spec.teams), f"seat {seat} forfeited")
