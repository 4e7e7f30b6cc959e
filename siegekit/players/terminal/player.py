"""The conversation with a person who has to decide."""

from collections.abc import Callable
from typing import Any, NamedTuple

from siegekit.kernel import Move
from siegekit.kernel.base.errors import IllegalMoveError, OptionError, SiegekitError, brief, did_you_mean
from siegekit.kernel.base.rng import Rng
from siegekit.kernel.base.words import wrapped
from siegekit.kernel.table.player import Player, chooser_of
from siegekit.kernel.table.view import AnyView
from siegekit.players.ismcts import ISMCTSPlayer
from siegekit.players.settings import call_hook
from siegekit.players.terminal import glossary
from siegekit.players.terminal.screen import SCREEN
from siegekit.players.terminal.text import WIDTH, by_number, commentary, in_columns, seat_label

_EVENTS_RECALLED = 30
_EVENTS_ON_JOINING = 60


class Request(NamedTuple):
    """A command as it was typed: the decision at hand, and the words after the command's name."""

    view: AnyView
    seat: int
    rng: Rng
    words: str


class Command(NamedTuple):
    """Something a person may type instead of a move. `run` returns the answer."""

    arguments: str
    summary: str
    run: Callable[[Request], str]


class TerminalPlayer:
    """A person at the terminal, who sees what has happened, the table and numbered moves.

    With several in one game, the screen is wiped after each decision and handed over between seats.
    `quit` raises `SystemExit`, and the end of input `EOFError`; either way the game can be played on.

    Args:
        adviser: The player that answers `hint`, from this seat's view. By default, a short search.
    """

    def __init__(self, *, adviser: Player | None = None) -> None:
        if adviser is not None:
            chooser_of(adviser)
        self._adviser = adviser
        self._screen = SCREEN
        self._events_shown: dict[int, int] = {}

    def start(self, view: AnyView) -> None:
        """Take a seat at the screen."""
        seat = _seat_of(view)
        self._screen.seats.add(seat)
        if self._events_shown.get(seat, 0) > len(view.events):
            del self._events_shown[seat]

    def choose(self, view: AnyView, rng: Rng) -> Move:
        """Show the decision, and ask until the answer is a legal move."""
        seat = _seat_of(view)
        if not view.legal_moves():
            raise OptionError(f"Seat {seat} has nothing to decide now.")
        self._screen.hand_to(seat, seat_label(view.spec, seat))
        try:
            self._introduce(view, seat)
            return self._converse(view, seat, rng)
        finally:
            self._screen.hide_secrets()

    def finish(self, view: AnyView) -> None:
        """Show the end, once for all who share the screen."""
        seat, screen = _seat_of(view), self._screen
        if screen.holder in (seat, None):
            screen.holder = seat
            self._catch_up(view, seat, "Game over")
            screen.say(view)
        self._events_shown.pop(seat, None)
        screen.leave(seat)

    def _introduce(self, view: AnyView, seat: int) -> None:
        first = seat not in self._events_shown
        self._catch_up(view, seat, f"{seat_label(view.spec, seat)} to decide")
        self._screen.say(_table(view))
        if first:
            self._screen.say(f"Type a move or its number, or: {', '.join(self._commands())}.")

    def _catch_up(self, view: AnyView, seat: int, title: str) -> None:
        joining = seat not in self._events_shown
        shown = self._events_shown.get(seat, 0)
        news = view.events_since(shown)
        self._events_shown[seat] = shown + len(news)
        self._screen.say(f"\n{f'== {title} '.ljust(WIDTH, '=')}")
        if joining and len(news) > _EVENTS_ON_JOINING:
            self._screen.say(f"Lately ('log all' has the rest):\n{commentary(news[-_EVENTS_RECALLED:])}\n")
        elif news:
            self._screen.say(f"{'So far' if joining else 'Since your last decision'}:\n{commentary(news)}\n")

    def _converse(self, view: AnyView, seat: int, rng: Rng) -> Move:
        commands = self._commands()
        while True:
            typed = self._screen.ask(f"seat {seat}> ")
            if (move := _move_meant(view, typed)) is not None:
                return move
            name, _, words = " ".join(typed.split(maxsplit=1)).partition(" ")
            command = commands.get("help" if name == "?" else name.casefold())
            if command is None or (words and not command.arguments):
                self._screen.say(wrapped(_objection(view, typed, list(commands)), indent=0))
                continue
            try:
                self._screen.say(command.run(Request(view, seat, rng, words)))
            except SiegekitError as error:
                self._screen.say(error)

    def _commands(self) -> dict[str, Command]:
        return {
            "help": Command("", "this list", self._help),
            "hint": Command("", "a computer player's choice, from what you can see", self._hint),
            "cards": Command("[NAME | all]", "what the cards in sight do, or those named", _cards),
            "table": Command("", "the table and your moves again", lambda request: _table(request.view)),
            "log": Command("[N | all]", "the latest events that you have seen", _log),
            "quit": Command("", "stop playing", _quit),
        }

    def _help(self, request: Request) -> str:
        rows = [
            ("NUMBER", "make the move listed with that number"),
            ("MOVE", "make a move by its words, in any letter case"),
        ]
        rows += [(f"{name} {each.arguments}", each.summary) for name, each in self._commands().items()]
        return "\n".join(f"  {usage:<20}{summary}" for usage, summary in rows)

    def _hint(self, request: Request) -> str:
        view = request.view
        if self._adviser is None:
            self._adviser = ISMCTSPlayer(simulations=200)
        call_hook(self._adviser, "start", view)
        advice: Any = chooser_of(self._adviser)(view, request.rng.clone())
        move = view.spec.moves[view.spec.move_id(advice)]
        if move not in view.legal_moves():
            raise IllegalMoveError(f"There is no hint: the adviser chose '{move}', which is not legal now.")
        number = next(number for number, each in by_number(view.legal_moves()).items() if each == move)
        return f"Hint: {move} (type {number})"


def _seat_of(view: AnyView) -> int:
    if view.seat is None:
        raise OptionError("A TerminalPlayer needs a seat's view, not an onlooker's or the referee's.")
    return view.seat


def _table(view: AnyView) -> str:
    return f"{view}\n{in_columns(by_number(view.legal_moves()))}"


def _number(typed: str) -> int | None:
    return int(typed) if typed.isdecimal() and len(typed) < 10 else None


def _move_named(view: AnyView, typed: str) -> Move | None:
    try:
        return view.spec.moves[view.spec.move_id(typed)]
    except IllegalMoveError:
        return None


def _move_meant(view: AnyView, typed: str) -> Move | None:
    """The legal move with that number or text. An empty line stands for the only move, if there is but one."""
    moves = view.legal_moves()
    if not typed:
        return moves[0] if len(moves) == 1 else None
    if (number := _number(typed)) is not None:
        return by_number(moves).get(number)
    move = _move_named(view, typed)
    return move if move in moves else None


def _objection(view: AnyView, typed: str, commands: list[str]) -> str:
    """Why `typed` will not do, and what would."""
    moves = view.legal_moves()
    way_out = "Type a listed move or its number, or 'help'."
    if not typed:
        return way_out
    if _number(typed) is not None:
        return f"There is no move {typed}. {way_out}"
    if (move := _move_named(view, typed)) is not None:
        return f"'{move}' is not legal now. {way_out}"
    nearest = did_you_mean(typed, [*map(str, moves), *commands])
    return f"{brief(typed)} is not a move or a command.{nearest} {way_out}"


def _cards(request: Request) -> str:
    view = request.view
    found = glossary.named(view.spec.content, request.words) if request.words else glossary.in_sight(view)
    return glossary.as_text(found) or "No card in sight has a description. Try 'cards all'."


def _log(request: Request) -> str:
    events = request.view.events
    count = (
        len(events) if request.words.casefold() == "all" else _number(request.words or str(_EVENTS_RECALLED))
    )
    if count is None:
        raise OptionError(f"'log' takes a number of events or 'all', not {brief(request.words)}.")
    return commentary(events[max(0, len(events) - count) :]) or "There is nothing to tell."


def _quit(request: Request) -> str:
    raise SystemExit
