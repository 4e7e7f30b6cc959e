"""The errors that siegekit raises, and the wording they share."""

from collections.abc import Iterable


class SiegekitError(Exception):
    """The base of every error that siegekit raises on purpose."""


class IllegalMoveError(SiegekitError, ValueError):
    """A move that cannot be made now. The game is unchanged."""


class OptionError(SiegekitError, ValueError):
    """An unknown or impossible option, seat, seed or list of players."""


class ContentError(SiegekitError, ValueError):
    """A content pack that cannot be played. The message lists every fault."""


class SaveError(SiegekitError, ValueError):
    """A save that cannot be read or written."""


def did_you_mean(word: object, choices: Iterable[str]) -> str:
    """A sentence suggesting the choice nearest to `word`, with a leading space; empty if none is near."""
    import difflib

    by_folded = {choice.casefold(): choice for choice in choices}
    nearest = difflib.get_close_matches(str(word)[:200].casefold(), by_folded, n=1, cutoff=0.5)
    return f" Did you mean {by_folded[nearest[0]]!r}?" if nearest else ""


def brief(value: object) -> str:
    """A `repr` short enough for a message, whatever the caller passed."""
    try:
        text = repr(value)
    except (ValueError, RecursionError):
        return f"an enormous {type(value).__name__}"
    return text if len(text) <= 80 else f"{text[:77]}..."
