"""One hosted game, with people at some of its seats and players at the rest."""

import os
import threading
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, Self, SupportsIndex

from siegekit.games import GAMES, GameRef, game_module, loads
from siegekit.hosting import files
from siegekit.hosting.standing import Standing
from siegekit.kernel import Term
from siegekit.kernel.base.arguments import whole_number
from siegekit.kernel.base.errors import IllegalMoveError, OptionError, SiegekitError, brief
from siegekit.kernel.base.rng import decision_rng
from siegekit.kernel.table.backstage import (
    decision_of,
    move_of,
    moves_by,
    put_back,
    rules_in,
    state_of,
    turn_of,
)
from siegekit.kernel.table.explicit import ExplicitGame
from siegekit.kernel.table.game import AnyGame, Game
from siegekit.kernel.table.moves import PASS, Move
from siegekit.kernel.table.outcome import Outcome
from siegekit.kernel.table.player import Player, chooser_of
from siegekit.kernel.table.spec import Spec
from siegekit.players import GreedyPlayer
from siegekit.players.settings import call_hook


class Match:
    """A game for people who are elsewhere. `players` has `None` at each person's seat.

    The match plays `game` in place, so do not step it yourself. Each call that changes the match also lets the
    players move until a person is needed, and either happens whole or not at all. Any thread may call any method.
    """

    def __init__(
        self, game: Game[Any], players: Collection[Player | None], *, names: Sequence[str] | None = None
    ) -> None:
        if not isinstance(game, Game):
            raise OptionError(f"A match takes a Game, not {brief(game)}.")
        self._begin(game, Standing.at(game), players, game.spec.seat_names if names is None else names)

    def _begin(
        self, game: AnyGame, standing: Standing, players: Collection[Player | None], names: Sequence[str]
    ) -> None:
        if isinstance(game, ExplicitGame) or state_of(game).log is None:
            raise OptionError(
                "A match needs events and seeded chance: use game.clone(log=True, chance='seeded')."
            )
        self._names: tuple[str, ...] = _one_a_seat(names, "names", game.spec)
        if not all(isinstance(name, str) for name in self._names):
            raise OptionError(f"Names are texts, not {brief(names)}.")
        self._players: tuple[Player | None, ...] = _one_a_seat(players, "players", game.spec)
        for player in self._players:
            if player is not None:
                chooser_of(player)
        self._stand_in = _heuristic_for(game.spec)
        self._game, self._standing = game, standing
        self._lock, self._saving = threading.Lock(), threading.Lock()
        if standing.outcome is not None:
            standing.show({})
            return
        self._call_hooks("start", game, standing.resigned)
        with self._changing():
            pass

    @classmethod
    def load(
        cls,
        path: str | os.PathLike[str],
        players: Collection[Player | None],
        *,
        game: GameRef | None = None,
        effects: Iterable[type[Term]] = (),
    ) -> Self:
        """The match that `save` wrote. A file holds no code, so give the players again. See `siegekit.loads`."""
        standing, names = files.read(path, partial(loads, game=game, effects=effects))
        match = cls.__new__(cls)
        match._begin(standing.game.clone(), standing, players, names)
        return match

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the whole match to `path`. The file holds every secret: never serve it."""
        with self._saving:
            files.write(path, self._standing, self._names)

    @property
    def spec(self) -> Spec[Any, Any]:
        """The static facts. `spec.to_dict()` is safe to send."""
        return self._game.spec

    @property
    def names(self) -> tuple[str, ...]:
        """Each seat's name."""
        return self._names

    @property
    def game(self) -> Game[Any]:
        """A copy of the true game, which knows nothing of resignations or waiting choices. For the host alone."""
        return self._standing.game.clone()

    @property
    def waiting_for(self) -> tuple[int, ...]:
        """The seats that may submit now. For the host alone: at a window, it tells who holds a card."""
        return tuple(sorted(self._standing.asked))

    @property
    def outcome(self) -> Outcome | None:
        """The result, resignations included, or `None` until the end."""
        return self._standing.outcome

    def message(self, seat: int | None, *, since: int = 0, picture: bool = False) -> dict[str, Any]:
        """What to send to `seat`, or with `None` to an onlooker. It is ready for JSON, and safe at any moment.

        It has the events after the first `since`, and with `picture` the table as SVG. It never waits for a player.
        """
        viewer = self.spec.num_players if seat is None else self._seat(seat)
        skipped = whole_number(since)
        if skipped is None or skipped < 0:
            raise OptionError(f"since takes a number of events from 0 up, not {brief(since)}.")
        return {"names": [*self._names], **self._standing.message(viewer, skipped, picture)}

    def submit(self, seat: int, move: Move | str | SupportsIndex, *, ticket: int | None = None) -> None:
        """Make a move for `seat`. With its message's `ticket`, it cannot answer a later question."""
        with self._changing() as standing:
            self._answer(standing, self._asked(standing, seat, ticket), move)

    def time_out(self, seat: int, *, ticket: int | None = None) -> None:
        """Answer once for `seat`: a pass at a window, and otherwise the heuristic's move."""
        with self._changing() as standing:
            seat = self._asked(standing, seat, ticket)
            move = PASS if standing.at_window else _choice(self._stand_in, standing.asked[seat], seat)
            self._answer(standing, seat, move)

    def keep_passing(self, seat: int, passing: bool = True) -> None:
        """Pass for `seat` at each of its windows until this turn ends; or, with `False`, ask it again."""
        with self._changing() as standing:
            seat = self._playing(standing, seat)
            if passing:
                standing.passing[seat] = turn_of(standing.shown[seat])
            else:
                standing.passing.pop(seat, None)

    def resign(self, seat: int) -> None:
        """Give up, at any moment. Of two sides, the other wins. Otherwise the heuristic plays on, and cannot win."""
        with self._changing() as standing:
            standing.resigned.add(self._playing(standing, seat))

    def _seat(self, seat: object) -> int:
        number, count = whole_number(seat), self.spec.num_players
        if number is None or not 0 <= number < count:
            raise OptionError(f"{brief(seat)} is not a seat: this match has seats 0 to {count - 1}.")
        return number

    def _playing(self, standing: Standing, seat: object) -> int:
        number = self._seat(seat)
        if standing.outcome is not None:
            raise IllegalMoveError("The match is over.")
        if number in standing.resigned:
            raise IllegalMoveError(f"Seat {number} has resigned.")
        return number

    def _asked(self, standing: Standing, seat: object, ticket: object) -> int:
        number = self._playing(standing, seat)
        if number not in standing.asked:
            raise IllegalMoveError(f"Seat {number} has nothing to decide now.")
        if ticket is not None and whole_number(ticket) is None:
            raise IllegalMoveError(
                f"A ticket is the whole number in the latest message, not {brief(ticket)}."
            )
        if ticket is not None and whole_number(ticket) != standing.ticket(number):
            raise IllegalMoveError(
                f"Ticket {brief(ticket)} is not for this decision: use the latest message."
            )
        return number

    def _answer(self, standing: Standing, seat: int, move: Move | str | SupportsIndex) -> None:
        position = standing.asked[seat]
        if decision_of(position).secret and not standing.at_window:
            trial = position.clone()
            trial.step(move)
            standing.chosen[seat] = trial.history[-1][1]
        else:
            standing.game.step(move)

    @contextmanager
    def _changing(self) -> Iterator[Standing]:
        """A copy of the standing, which is played on and then takes its place, unless anything raises."""
        with self._lock:
            standing = self._standing.copy()
            yield standing
            self._play_on(standing)
            if standing.outcome is not None:
                self._call_hooks("finish", standing.shown[-1], standing.resigned)
            self._standing = standing
            put_back(self._game, standing.game.clone())

    def _play_on(self, standing: Standing) -> None:
        """Make the moves that need no person. Face-down choices are made in the rules' order, once all are in."""
        game = standing.game
        people = {seat for seat, player in enumerate(self._players) if player is None} - standing.resigned
        while standing.outcome is None:
            if asked := standing.unanswered(people):
                standing.show(asked)
                return
            decision = decision_of(game)
            seat = decision.seat
            if standing.has_answered(seat, game):
                game.step(PASS if decision.optional else standing.chosen.pop(seat))
            else:
                player = None if seat in standing.resigned else self._players[seat]
                game.step(_choice(self._stand_in if player is None else player, game, seat))
        standing.show({})

    def _call_hooks(self, name: str, game: AnyGame, resigned: set[int]) -> None:
        for seat, player in enumerate(self._players):
            if seat not in resigned:
                with _blaming(seat):
                    call_hook(player, name, game.view(seat))

    def __repr__(self) -> str:
        return f"<Match of {self.spec.name}: {', '.join(map(repr, self._names))}>"


def _one_a_seat(given: object, what: str, spec: Spec[Any, Any]) -> tuple[Any, ...]:
    if (
        not isinstance(given, Collection)
        or isinstance(given, str | Mapping)
        or len(given) != spec.num_players
    ):
        raise OptionError(f"This match takes a list of {spec.num_players} {what}, not {brief(given)}.")
    return tuple(given)


def _heuristic_for(spec: Spec[Any, Any]) -> Player:
    """The game's own heuristic. A game that is not ours has none, and gets the greedy player."""
    if spec.name in GAMES and isinstance(rules_in(spec), (module := game_module(spec.name)).RULES):
        heuristic: Player = module.HeuristicPlayer()
        return heuristic
    return GreedyPlayer()


def _choice(player: Player, game: AnyGame, seat: int) -> Move:
    """What `player` would answer under `siegekit.play`."""
    with _blaming(seat):
        answer = chooser_of(player)(game.view(seat), decision_rng(game.seed, seat, moves_by(game, seat)))
        move = move_of(game.spec, answer)
        if move not in game.legal_moves():
            raise IllegalMoveError(f"'{move}' is not legal now.")
        return move


@contextmanager
def _blaming(seat: int) -> Iterator[None]:
    """A player's error may name its cards, so it must not look like a refusal, which a host sends on."""
    try:
        yield
    except Exception as error:
        raise SiegekitError(f"The player in seat {seat} failed, so the match is as it was.") from error
