"""The base of the games' heuristics, whose numbers have names."""

from collections.abc import Collection, Mapping
from typing import Generic, TypeVar

from attrs import AttrsInstance, asdict

from siegekit.kernel.base.errors import OptionError, brief, did_you_mean
from siegekit.players import settings
from siegekit.players.rating import RatingPlayer

W = TypeVar("W", bound=AttrsInstance)


def no_such_weight(name: str, known: Collection[str]) -> OptionError:
    """The error for a name that is not among a player's weights."""
    return OptionError(
        f"There is no weight {brief(name)}.{did_you_mean(name, known)} There are: {', '.join(known)}."
    )


class _ByName:
    """Gives a player's weights as a new dict. Unlike a property, it lets a subclass use the name for its own."""

    def __get__(self, player: "WeightedPlayer[W] | None", cls: "type[WeightedPlayer[W]]") -> dict[str, float]:
        return asdict((cls if player is None else player)._weights)


class WeightedPlayer(RatingPlayer, Generic[W]):
    """A heuristic whose numbers can be tuned. A subclass sets `_weights` to a frozen record of floats.

    Args:
        weights: Numbers to use in place of the defaults, by name. `.weights` lists them all.
    """

    _weights: W
    weights = _ByName()
    """Every weight by name, as a new dict."""

    def __init__(self, *, weights: Mapping[str, float] | None = None) -> None:
        if weights is None:
            return
        if not isinstance(weights, Mapping):
            raise OptionError(f"'weights' takes a dict of numbers by name, not {brief(weights)}.")
        known = asdict(self._weights)
        for name in weights:
            if name not in known:
                raise no_such_weight(name, known)
        changes = {name: settings.number(name, value) for name, value in weights.items()}
        self._weights = type(self._weights)(**known | changes)

    def __repr__(self) -> str:
        usual = asdict(type(self)._weights)
        changed = {name: value for name, value in asdict(self._weights).items() if value != usual[name]}
        return settings.written(self, {"weights": changed or None, **self._plain_settings()})
