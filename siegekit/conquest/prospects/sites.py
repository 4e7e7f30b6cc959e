"""What a battle in one space is fought against and for, and what some aliens can expect of it."""

from attrs import define

from siegekit.conquest.prospects.battles import Band, Foes, Lore, battle_odds, exploring_odds
from siegekit.kernel.base import remembered


@define
class Forecast:
    """What some aliens can expect of a Battle phase in one space."""

    chance: float
    """Of holding the space in the end. It stays 0 for one that is not explored."""
    terror: float
    stolen: float
    """The part of that Terror that a rival loses."""
    rewards: float
    losses: float
    kills: float
    finish: float
    """The chance of winning the game."""


def nothing() -> Forecast:
    return Forecast(0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0)


@define(eq=False)
class Site:
    """All that a forecast needs of a space. Spaces that are alike share one, so it is a cheap key."""

    lore: Lore
    foes: Foes
    can_finish: bool
    """Whether a conquest here may win the game."""

    def forecast(self, band: Band) -> Forecast:
        raise NotImplementedError


@define(eq=False)
class _Unexplored(Site):
    missing: int

    def forecast(self, band: Band) -> Forecast:
        terror, rewards, losses, finish = exploring_odds(self.lore, band, self.foes, self.missing)
        return Forecast(0.0, terror, 0.0, rewards, losses, 0.0, finish * self.can_finish)


@define(eq=False)
class _Explored(Site):
    cards: int
    prize: int
    stolen: int
    has_reward: bool
    kills: int

    def forecast(self, band: Band) -> Forecast:
        chance, losses = battle_odds(self.lore, band, self.foes, self.cards)
        terror, stolen, rewards = chance * self.prize, chance * self.stolen, chance * self.has_reward
        return Forecast(
            chance, terror, stolen, rewards, losses, chance * self.kills, chance * self.can_finish
        )


@remembered
def unexplored(lore: Lore, foes: Foes, can_finish: bool, missing: int) -> Site:
    """An empty space, for a side that lacks `missing` Terror."""
    return _Unexplored(lore, foes, can_finish, missing)


@remembered
def explored(
    lore: Lore,
    foes: Foes,
    can_finish: bool,
    cards: int,
    prize: int,
    stolen: int,
    has_reward: bool,
    kills: int,
) -> Site:
    """A space with so many Resistance `cards` to beat, and what beating them and the `foes` brings."""
    return _Explored(lore, foes, can_finish, cards, prize, stolen, has_reward, kills)
