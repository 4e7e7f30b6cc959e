"""A made-up game's content, with a field of every type that a pack can hold."""

from enum import Enum, IntEnum, StrEnum
from typing import Annotated, Literal

from attrs import field, frozen, validators

from siegekit.kernel.packs.content import Card, Entry, Fault, Names, Pack, Signed, Term, Within


class Suit(StrEnum):
    DEEP_SEA = "deep-sea"
    SKY = "sky"


class Rank(IntEnum):
    LOW = 1
    VERY_HIGH = 2


class Shape(Enum):
    ROUND = (0, 0)
    SQUARE = (1, 1)


@frozen
class Effect(Term):
    pass


@frozen
class Timed(Effect):
    """A family of effects, with no meaning by itself."""


@frozen
class Rest(Timed):
    def __str__(self):
        return "rest"


@frozen
class GainShips(Effect):
    amount: int | Literal["X"]


@frozen
class Sail(Effect):
    to: Annotated[str, Names("ports")]


@frozen
class Twice(Effect):
    effects: "tuple[Effect, ...]"


@frozen(kw_only=True)
class Port(Entry):
    at: tuple[Signed, Signed]
    links: tuple[Annotated[str, Names("ports")], ...] = ()
    size: int = field(default=1, validator=validators.le(9))

    def __attrs_post_init__(self):
        if self.name in self.links:
            raise ValueError("a port cannot link to itself")


@frozen(kw_only=True)
class Ship(Card):
    suit: Suit = Suit.SKY
    rank: Rank = Rank.LOW
    shape: Shape = Shape.ROUND
    crew_size: Annotated[int, Within(1, 8)] = 1
    armed: bool = False
    motto: str = ""
    home: Annotated[str | None, Names("ports")] = None
    effects: tuple[Effect, ...] = ()
    bonus: int | Effect | None = None
    mast: Literal[1, 2, "none"] = 1


@frozen(kw_only=True)
class Limits:
    hand: int = 5
    rounds: int = 10


@frozen(kw_only=True)
class Toy(Pack):
    game = "toy"

    ports: tuple[Port, ...]
    ships: tuple[Ship, ...]
    limits: Limits = Limits()
    track: tuple[int, ...] = ()
    capital: Annotated[str, Names("ports")] = "Oslo"

    def faults(self):
        if sum(ship.copies for ship in self.ships) < 3:
            yield Fault("too few ships: a game needs 3", "ships")
        for ship in self.ships:
            if ship.armed and ship.crew_size < 2:
                yield Fault("an armed ship needs a crew of 2", "ships", ship.name, "crew_size")
