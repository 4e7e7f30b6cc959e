"""The options of Stellar Siege."""

from typing import Literal, Self

from attrs import evolve, frozen

from siegekit.kernel import GameOptions
from siegekit.kernel.base import OptionError, brief
from siegekit.kernel.table import entry_named
from siegekit.stellarsiege.content.keywords import PLANET_NUMBERS
from siegekit.stellarsiege.content.pack import Content


@frozen(kw_only=True)
class Options(GameOptions):
    """See `new_game`."""

    players: Literal[2] = 2
    planets: str | tuple[str, ...] | None = None
    first_player: Literal[0, 1] | None = 0
    ending: Literal["extra-round", "round"] = "extra-round"
    tiebreak: Literal["forces"] | None = None

    def checked(self, content: Content) -> Self:
        """Spell `planets` as eight letters, with `?` for a random side."""
        if self.planets is None:
            return self
        if isinstance(self.planets, str):
            sides = self.planets.strip().casefold()
        else:
            sides = _sides_named(self.planets, content)
        if len(sides) != len(PLANET_NUMBERS) or sides.strip("ab?"):
            raise OptionError(
                "Option 'planets' takes eight letters (a, b, or ? for a random side), such as 'abababab',"
                f" or a list of planet names, not {brief(self.planets)}."
            )
        return evolve(self, planets=sides if sides.strip("?") else None)


def _sides_named(names: tuple[str, ...], content: Content) -> str:
    sides: dict[int, str] = {}
    for name in names:
        planet = entry_named("planets", name, content.planets)
        if sides.setdefault(planet.number, planet.side) != planet.side:
            raise OptionError(
                f"Option 'planets' names both sides of planet {planet.number}: only one can be up."
            )
    return "".join(sides.get(number, "?") for number in PLANET_NUMBERS)
