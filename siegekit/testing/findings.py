"""How a check reports a fault: as an `AssertionError` that names the property and the place."""

from collections.abc import Iterator
from contextlib import contextmanager

from siegekit.kernel.table.backstage import steps_made
from siegekit.kernel.table.game import AnyGame
from siegekit.kernel.table.spec import Spec

PROPERTIES = {
    1: "one seed and move list give one game",
    2: "copies continue identically",
    3: "offered moves apply and others are refused",
    4: "samples fit the view",
    5: "secrets stay secret",
    6: "components are conserved",
    7: "games end with sound rewards",
    8: "ids, texts and arrays are stable",
    9: "explicit chance lists all the luck",
}


class _FindingError(AssertionError):
    pass


def expect(holds: object, fault: str) -> None:
    """Like `assert`, but it also works under `python -O`."""
    if not holds:
        raise AssertionError(fault)


@contextmanager
def checking(number: int, game: AnyGame | Spec, seed: int = 0) -> Iterator[None]:
    """Blame whatever goes wrong inside on one property, at `game`'s current step or in the set-up of a `seed`."""
    try:
        yield
    except _FindingError:
        raise
    except Exception as error:
        fault = str(error) if isinstance(error, AssertionError) else repr(error)
        if isinstance(game, Spec):
            place = f"{game!r}, seed {seed}, set-up"
        else:
            place = f"{game.spec!r}, seed {game.seed}, step {steps_made(game)}"
        raise _FindingError(f"Property {number} ({PROPERTIES[number]}) fails for {place}: {fault}") from error
