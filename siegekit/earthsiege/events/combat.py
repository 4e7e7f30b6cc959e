"""Events of combat, and of the bots."""

from attrs import frozen

from siegekit.earthsiege.content.entries import AlienBotCard, CombatCard, HumanBotCard, Region, ResearchBox
from siegekit.earthsiege.content.keywords import Side
from siegekit.kernel import Event
from siegekit.kernel.base import counted


@frozen
class CombatBegan(Event):
    """A side started a combat."""

    side: Side
    region: Region

    def __str__(self) -> str:
        return f"The {self.side.label} starts a combat in {self.region}."


@frozen
class CombatLapsed(Event):
    """A combat ended unfought, since one side had nothing in it."""

    region: Region

    def __str__(self) -> str:
        return f"The combat in {self.region} lapses: one side has nothing in it."


@frozen
class BaseAssaulted(Event):
    """A base was added to a combat: the Alien base with this number, or else a Human base."""

    number: int | None

    def __str__(self) -> str:
        return f"Alien base {self.number} is assaulted." if self.number else "A Human base is assaulted."


@frozen
class CombatCardRevealed(Event):
    """A side's combat card was turned up."""

    side: Side
    card: CombatCard

    def __str__(self) -> str:
        return f"The {self.side.label} reveals {self.card}."


@frozen
class TotalsChanged(Event):
    """The combat totals became these."""

    human: int
    alien: int

    def __str__(self) -> str:
        return f"The combat track stands at Human {self.human}, Alien {self.alien}."


@frozen
class Evaded(Event):
    """The Alien left a combat for Orbit."""

    region: Region

    def __str__(self) -> str:
        return f"The Alien evades from {self.region} to Orbit."


@frozen
class CombatWon(Event):
    """A side won the combat, and each has its hits to spend."""

    side: Side
    human_hits: int
    alien_hits: int

    def __str__(self) -> str:
        return (
            f"The {self.side.label} wins the combat. Hits: Human {self.human_hits}, Alien {self.alien_hits}."
        )


@frozen
class BotCardRevealed(Event):
    """A bot turned up one of its cards."""

    side: Side
    card: AlienBotCard | HumanBotCard

    def __str__(self) -> str:
        return f"The {self.side.label} bot reveals {self.card}."


@frozen
class BotDefaulted(Event):
    """A bot's card could do nothing, so it took a default action."""

    side: Side

    def __str__(self) -> str:
        return f"The {self.side.label} bot takes its default action."


@frozen
class BotReshuffled(Event):
    """A bot shuffled its cards."""

    side: Side

    def __str__(self) -> str:
        return f"The {self.side.label} bot reshuffles its cards."


@frozen
class BotTokensChanged(Event):
    """The Alien bot's research tokens became `tokens`."""

    tokens: int

    def __str__(self) -> str:
        return f"The Alien bot has {counted(self.tokens, 'research token')}."


@frozen
class BotAdvanced(Event):
    """The Human bot's research reached a new box."""

    box: ResearchBox

    def __str__(self) -> str:
        return f"The Human bot's research reaches {self.box}."


@frozen
class LabBuilt(Event):
    """The Human bot built a lab."""

    region: Region

    def __str__(self) -> str:
        return f"The Human bot builds a lab in {self.region}."
