"""The conversation with a person who has to decide."""

from collections.abc import Callable
from typing import NamedTuple

from siegekit.kernel import Move, Pass
from siegekit.kernel.base.errors import IllegalMoveError, OptionError, SiegekitError, brief, did_you_mean
from siegekit.kernel.base.rng import Rng
from siegekit.kernel.base.words import counted, wrapped
from siegekit.kernel.table.backstage import aim_of, move_of
from siegekit.kernel.table.player import Player, chooser_of
from siegekit.kernel.table.view import AnyView
from siegekit.players.ismcts import ISMCTSPlayer
from siegekit.players.terminal import advice, glossary
from siegekit.players.terminal.menu import menu
from siegekit.players.terminal.passing import StandingPasses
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
    """Something a person may type instead of a move. `run` returns the answer, or a move to make."""

    arguments: str
    summary: str
    run: Callable[[Request], str | Move]


class TerminalPlayer:
    """A person at the terminal, who sees what has happened, the table, and what each move does.

    With several in one game, the screen is wiped after each decision and handed over between seats.
    `quit` raises `SystemExit`, and the end of input `EOFError`; either way the game can be played on.

    Args:
        adviser: The player that answers `hint`, from this seat's view. By default, a short search.
    """

    def __init__(self, *, adviser: Player | None = None) -> None:
        if adviser is not None:
            chooser_of(adviser)
        self._adviser = adviser
        self._heuristic: Player | None = None
        self._screen = SCREEN
        self._passes = StandingPasses()
        self._explains = True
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
        if self._passes.covers(view):
            self._passes.note(seat)
            return Pass()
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
        self._passes.forget(seat)
        screen.leave(seat)

    def _introduce(self, view: AnyView, seat: int) -> None:
        first = seat not in self._events_shown
        self._catch_up(view, seat, f"{seat_label(view.spec, seat)} to decide")
        if first and (aim := aim_of(view)):
            self._screen.say(f"{wrapped(f'The aim: {aim}')}\n")
        if passed := self._passes.on_asking(seat):
            self._screen.say(f"Passed for you at {counted(passed, 'optional play')}.\n")
        self._screen.say(self._table(view))
        if first:
            self._screen.say(wrapped(f"Type a move or its number, or: {', '.join(self._commands())}."))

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
                answer = command.run(Request(view, seat, rng, words))
            except SiegekitError as error:
                answer = str(error)
            if isinstance(answer, Move):
                return answer
            self._screen.say(answer)

    def _commands(self) -> dict[str, Command]:
        return {
            "help": Command("", "this list", self._help),
            "hint": Command("", "a computer's choice, its reason and the alternatives", self._hint),
            "autopass": Command(
                "[always | off]", "pass on optional plays until you must decide", self._autopass
            ),
            "cards": Command("[NAME | all]", "what the cards in sight do, or those named", _cards),
            "table": Command("", "the table and your moves again", lambda request: self._table(request.view)),
            "explain": Command("[on | off]", "whether the list says what each move does", self._explain),
            "log": Command("[N | all]", "the latest events that you have seen", _log),
            "quit": Command("", "stop playing", _quit),
        }

    def _help(self, request: Request) -> str:
        rows = [
            ("NUMBER", "make the move listed with that number"),
            ("MOVE", "make a move by its words, in any letter case"),
        ]
        rows += [(f"{name} {each.arguments}", each.summary) for name, each in self._commands().items()]
        return "\n".join(f"  {usage:<25}{summary}" for usage, summary in rows)

    def _hint(self, request: Request) -> str:
        if self._adviser is None:
            self._adviser = ISMCTSPlayer(simulations=200)
        return advice.hint(self._adviser, request.view, request.rng, self._heuristic)

    def _autopass(self, request: Request) -> str | Move:
        word = _one_of(request, "autopass", "always", "off")
        if word == "off":
            self._passes.end(request.seat)
            return "You will be offered every optional play."
        self._passes.begin(request.seat, for_good=word == "always")
        if self._passes.covers(request.view):
            return Pass()
        until = "you type 'autopass off'" if word else "you next have to decide"
        return wrapped(
            f"This choice is still yours. After it, you pass on optional plays until {until}.", indent=0
        )

    def _explain(self, request: Request) -> str:
        self._explains = _one_of(request, "explain", "on", "off") != "off"
        return self._moves(request.view)

    def _table(self, view: AnyView) -> str:
        return f"{view}\n{self._moves(view)}"

    def _moves(self, view: AnyView) -> str:
        return menu(view) if self._explains else in_columns(by_number(view.legal_moves()))


def _seat_of(view: AnyView) -> int:
    if view.seat is None:
        raise OptionError("A TerminalPlayer needs a seat's view, not an onlooker's or the referee's.")
    return view.seat


def _one_of(request: Request, command: str, first: str, second: str) -> str:
    """The word after a command that takes one of two, or none."""
    word = request.words.casefold()
    if word not in ("", first, second):
        raise OptionError(f"'{command}' takes '{first}', '{second}' or nothing, not {brief(request.words)}.")
    return word


def _number(typed: str) -> int | None:
    return int(typed) if typed.isdecimal() and len(typed) < 10 else None


def _move_named(view: AnyView, typed: str) -> Move | None:
    try:
        return move_of(view.spec, typed)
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
