"""One sitting at a game with people in it: playing on, taking back, and saving however it stops."""

import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress

import siegekit
from siegekit.cli import bots, seating
from siegekit.cli.output import command_line, introduce, say
from siegekit.cli.saving import SaveSlot, path_of
from siegekit.cli.windows import Decoys
from siegekit.kernel import Move
from siegekit.kernel.base.errors import SiegekitError
from siegekit.kernel.base.rng import Rng
from siegekit.kernel.table.backstage import first_step, rewound
from siegekit.kernel.table.game import AnyGame
from siegekit.kernel.table.view import AnyView
from siegekit.players.terminal.player import Command, Request, TerminalPlayer
from siegekit.players.terminal.screen import SCREEN


class _TakeBack(Exception):
    """Leaves `play`, to go on from the position after `step` moves."""

    def __init__(self, step: int) -> None:
        self.step = step


class _Person(TerminalPlayer):
    """A terminal player with the commands that need the game itself."""

    def __init__(
        self, game: AnyGame, extra: dict[str, Command], before_choosing: Callable[[bool], None]
    ) -> None:
        """`before_choosing` is told whether a standing pass will answer."""
        rules = bots.rules_behind(game)
        self._adviser_name = bots.or_generic(bots.ADVISER, rules)
        super().__init__(adviser=bots.make(self._adviser_name, rules))
        self._heuristic = bots.make(bots.or_generic(bots.DEFAULT, rules), rules)
        self._extra = extra
        self._before_choosing = before_choosing

    def choose(self, view: AnyView, rng: Rng) -> Move:
        self._before_choosing(self._passes.covers(view))
        return super().choose(view, rng)

    def is_passing(self, seat: int) -> bool:
        """Whether `seat` has a standing pass."""
        return seat in self._passes

    def _hint(self, request: Request) -> str:
        try:
            return super()._hint(request)
        except SiegekitError:
            raise
        except (Exception, SystemExit) as error:
            raise bots.failure(self._adviser_name, error) from error

    def _commands(self) -> dict[str, Command]:
        commands = super()._commands()
        leave = commands.pop("quit")._replace(summary="save the game and stop, as Ctrl-C does")
        return {**commands, **self._extra, "quit": leave}

    def forget_after(self, game: AnyGame) -> None:
        """Count nothing later than `game`'s position as shown, and end the standing passes."""
        for seat in range(game.spec.num_players):
            self._passes.forget(seat)
        events = len(game.public_view().events)
        self._events_shown = {seat: min(shown, events) for seat, shown in self._events_shown.items()}


class Sitting:
    """A game, who plays each seat, and where it is saved."""

    def __init__(
        self, game: AnyGame, names: list[str], slot: SaveSlot, *, decoys: bool, flags: Sequence[str] = ()
    ) -> None:
        self._game = game.clone(log=True)
        self._names = names
        self._slot = slot
        self._flags = flags
        self._passed_for: set[int] = set()
        commands = {
            "undo": Command("", "go back to your previous decision", self._undo),
            "save": Command("[FILE]", "save the game and play on", self._save),
        }
        self._person = _Person(game, commands, self._before_person)
        self._decoys = Decoys(self._person.is_passing) if decoys else None
        self._players = [
            self._person if name == bots.HUMAN else bots.Bot(name, bots.rules_behind(game), self._call_decoys)
            for name in names
        ]

    def run(self) -> None:
        """Play to the end, or until something stops the game: then save it."""
        say(f"{self._game.spec.name}, {'resumed' if self._game.history else 'a new game'}")
        introduce(self._game, self._names)
        with _one_interruption():
            try:
                self._play()
            except (SystemExit, EOFError):
                self._suspend()
            except BaseException:
                self._suspend()
                raise
            else:
                self._close()
            finally:
                for seat in range(len(self._names)):
                    SCREEN.leave(seat)

    def _play(self) -> None:
        while True:
            try:
                siegekit.play(self._game, self._players)
            except _TakeBack as back:
                _, move = self._game.history[back.step]
                self._game = rewound(self._game, back.step)
                self._passed_for = {step for step in self._passed_for if step < back.step}
                self._person.forget_after(self._game)
                if self._decoys:
                    self._decoys.forget()
                say(f"Taken back: your '{move}', and all that followed.")
            else:
                return

    def _before_person(self, is_passed_for: bool) -> None:
        self._call_decoys()
        if is_passed_for:
            self._passed_for.add(len(self._game.history))

    def _call_decoys(self) -> None:
        if self._decoys:
            self._decoys.call(self._game)

    def _undo(self, request: Request) -> str:
        history = self._game.history
        for step in reversed(range(first_step(self._game), len(history))):
            if history[step][0] == request.seat and step not in self._passed_for:
                raise _TakeBack(step)
        return "You have no earlier decision to go back to."

    def _save(self, request: Request) -> str:
        name = request.words.strip("\"'")
        return f"Saved to {self._slot.write(self._game, path_of(name) if name else None)}."

    def _suspend(self) -> None:
        # Ctrl-C may have struck in the middle of a step, so the position is rebuilt from the moves.
        game = rewound(self._game, len(self._game.history))
        path = self._slot.write(game)
        command = command_line("play", seating.as_word(path), *self._names, *self._flags)
        with suppress(OSError):  # The terminal may be gone.
            say(f"\nSaved to {path}. To resume:\n  {command}")

    def _close(self) -> None:
        say(f"\nThe seed was {self._game.seed}.")
        if self._slot.path or _agrees("Save this game, to look back through it?"):
            path = self._slot.write(self._game)
            page = path.with_name(f"{path.name.removesuffix('.json')}.html")
            command = command_line(
                "replay", seating.as_word(path), "--html", seating.as_word(page), *self._flags
            )
            say(f"Saved to {path}. To make a web page of it:\n  {command}")


def _agrees(question: str) -> bool:
    try:
        return SCREEN.ask(f"{question} [y/N] ").casefold() in ("y", "yes")
    except EOFError:
        say()
        return False


@contextmanager
def _one_interruption() -> Iterator[None]:
    """Treat a closed terminal, or a request to end, like Ctrl-C, and heed each only once."""
    names = ("SIGINT", "SIGHUP", "SIGTERM") if threading.current_thread() is threading.main_thread() else ()
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    before = {number: signal.signal(number, _interrupt) for number in numbers}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _interrupt(number: int, frame: object) -> None:
    # A second Ctrl-C, or a terminal that hangs up twice, must not cut the save short.
    signal.signal(number, signal.SIG_IGN)
    raise KeyboardInterrupt
