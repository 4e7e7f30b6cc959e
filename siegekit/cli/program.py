"""Chooses the command, and turns whatever stops it into a message and an exit status."""

import importlib
import io
import os
import sys
import traceback
from collections.abc import Sequence

import siegekit
from siegekit.cli.parsing import Parser
from siegekit.kernel.base.errors import OptionError, SiegekitError, brief, did_you_mean
from siegekit.players.terminal.text import printable

FAILED, MISUSED, INTERRUPTED, PIPE_CLOSED = 1, 2, 130, 141

# Each is a module here with `configure(parser)` and `run(arguments)`.
COMMANDS = {
    "games": "list the games, or one game's presets and options",
    "cards": "say what a game's cards do",
    "play": "play against computer players or other people, or resume a save",
    "watch": "watch computer players play one game",
    "position": "print a position to edit: a template, or a saved game's",
    "hint": "ask the expert about a position or a saved game",
    "arena": "measure computer players against each other",
    "replay": "read a saved game again, or turn it into a web page",
    "export": "write a game's pack as a commented file, to type the real cards over",
    "check": "check a content pack, and try it in simulated games",
}


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line `argv` (default: the process's), and return its exit status."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper) and stream.errors != "backslashreplace":
            stream.reconfigure(errors="backslashreplace")
    words = list(sys.argv[1:] if argv is None else argv)
    try:
        _dispatch(words)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Python flushes once more on its way out, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    except Exception as error:
        from siegekit.kernel.packs.blaming import blamed

        if not (isinstance(error, SiegekitError) or blamed(error)):
            raise
        if "--traceback" in words:
            print(printable(traceback.format_exc()), file=sys.stderr)
        print(f"siegekit: {printable(blamed(error) or error)}", file=sys.stderr)
        return MISUSED if isinstance(error, OptionError) else FAILED
    return 0


def _dispatch(words: list[str]) -> None:
    name, *rest = words or ["help"]
    if name == "--version":
        print(f"siegekit {siegekit.__version__} ({'native' if siegekit.NATIVE else 'pure Python'})")
        return
    if name in ("help", "-h", "--help"):
        if rest:
            _dispatch([rest[0], "--help"])
        else:
            print(_overview())
        return
    if name not in COMMANDS:
        hint = (
            f" To play it: siegekit play {name}." if name in siegekit.GAMES else did_you_mean(name, COMMANDS)
        )
        raise OptionError(
            f"There is no command {brief(name)}.{hint} The commands are: {', '.join(COMMANDS)}."
        )
    command = importlib.import_module(f"siegekit.cli.{name}")
    parser = Parser(prog=f"siegekit {name}", description=command.__doc__)
    command.configure(parser)
    parser.add_argument("--traceback", action="store_true", help="show where in the code an error arose")
    if "-h" in rest or "--help" in rest:
        print(parser.format_help(), end="")
    else:
        command.run(parser.read(rest))


def _overview() -> str:
    commands = "\n".join(f"  {name:<10}{summary}" for name, summary in COMMANDS.items())
    return (
        f"usage: siegekit COMMAND ...\n\n{commands}\n\nThe games: {', '.join(siegekit.GAMES)}.\n"
        f"Try 'siegekit play {siegekit.GAMES[0]}', or 'siegekit COMMAND --help'."
    )
