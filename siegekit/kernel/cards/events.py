"""What players see of a card's own workings. `who` is a party's name."""

from typing import ClassVar

from attrs import frozen

from siegekit.kernel.base import counted, listing
from siegekit.kernel.cards.wording import does, whose
from siegekit.kernel.packs.content import Entry
from siegekit.kernel.table.events import Event


def _for(card: Entry | None) -> str:
    return "" if card is None else f" for {card}"


@frozen
class RolledForCard(Event):
    """Dice were rolled for a card."""

    who: str
    card: Entry | None
    dice: str
    total: int

    def __str__(self) -> str:
        return f"{does(self.who, 'roll')} {self.dice}{_for(self.card)}: {self.total}."


@frozen
class ChoseForCard(Event):
    """A card's question was answered."""

    who: str
    card: Entry | None
    choice: str

    def __str__(self) -> str:
        return f"{does(self.who, 'choose')}{_for(self.card)}: {self.choice}."


@frozen
class CardTriggered(Event):
    """What a card in play waits for has happened."""

    who: str
    card: Entry | None

    def __str__(self) -> str:
        return f"{whose(self.who, opening=True)} {self.card} is triggered."


@frozen
class CardsLookedAt(Event):
    """A party looked at the cards `where`. Only it sees their `names`."""

    who: str
    where: str
    count: int
    names: tuple[str, ...] | None

    secrets: ClassVar[tuple[str, ...]] = ("names",)

    def __str__(self) -> str:
        seen = f": {listing(self.names)}" if self.names else ""
        return f"{does(self.who, 'look')} at {counted(self.count, 'card')} {self.where}{seen}."


@frozen
class CardTakenFromHand(Event):
    """A party took a card from another's hand. Only those two see its `name`."""

    who: str
    loser: str
    name: str | None

    secrets: ClassVar[tuple[str, ...]] = ("name",)

    def __str__(self) -> str:
        return f"{does(self.who, 'take')} {self.name or 'a card'} from {self.loser}."
