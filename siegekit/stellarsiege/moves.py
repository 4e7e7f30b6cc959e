"""The moves of Stellar Siege."""

from itertools import combinations, product
from typing import ClassVar

from attrs import frozen

from siegekit.kernel import Move, MoveMenu
from siegekit.kernel.cards import CardMenu, records_in
from siegekit.stellarsiege.content.entries import Alien, Planet
from siegekit.stellarsiege.content.keywords import PLANET_NUMBERS, SEAT_NAMES
from siegekit.stellarsiege.content.pack import Content, uses_language
from siegekit.stellarsiege.content.vocabulary import AlienEffect
from siegekit.stellarsiege.options import Options


@frozen
class Deploy(Move):
    """Deploy an alien from your hand."""

    alien: Alien

    def __str__(self) -> str:
        return f"deploy {self.alien.slug}"


@frozen
class Discard(Move):
    """Discard an alien from your hand."""

    alien: Alien

    def __str__(self) -> str:
        return f"discard {self.alien.slug}"


@frozen
class Give(Move):
    """Put an alien from your hand into your enemy's."""

    alien: Alien

    def __str__(self) -> str:
        return f"give {self.alien.slug}"


@frozen
class Choose(Move):
    """Pick one of a Soldier's numbers."""

    number: int

    def __str__(self) -> str:
        return f"choose {self.number}"


@frozen
class Activate(Move):
    """Use a planet's effect."""

    planet: Planet

    _ids: ClassVar[str] = "planet-{planet.number}"

    def __str__(self) -> str:
        return f"activate {self.planet.slug}"


@frozen
class Adjust(Move):
    """Change a deployment value by one."""

    change: int

    def __str__(self) -> str:
        return f"adjust {self.change:+d}"


@frozen
class Switch(Move):
    """Exchange one player's forces at two planets."""

    low: int
    high: int
    _label: ClassVar[str] = "Switch the forces at planets {low} and {high}"
    _ids: ClassVar[str] = "planet-{low} planet-{high}"

    def __str__(self) -> str:
        return f"switch {self.low} {self.high}"


@frozen
class Pull(Move):
    """Bring one of your aliens over from the planet numbered `planet`."""

    alien: Alien
    planet: int
    _label: ClassVar[str] = "Pull {alien} from planet {planet}"
    _ids: ClassVar[str] = "force-{planet}-{alien.slug}"

    def __str__(self) -> str:
        return f"pull {self.alien.slug} from {self.planet}"


@frozen
class Send(Move):
    """Put an alien into its side's force at the planet numbered `planet`."""

    alien: Alien
    planet: int
    _label: ClassVar[str] = "Send {alien} to planet {planet}"
    _ids: ClassVar[str] = "planet-{planet}"

    def __str__(self) -> str:
        return f"send {self.alien.slug} to {self.planet}"


class Menu(MoveMenu):
    """Every move, and the sets of them that the rules need ready-made."""

    def __init__(self, options: Options, content: Content) -> None:
        super().__init__(options, content)
        aliens = content.aliens
        self.numbers = {word.choices() for word in records_in(content) if isinstance(word, AlienEffect)}
        self.deploy = self.family(Deploy, aliens)
        self.discard = self.family(Discard, aliens)
        self.choose = self.family(Choose, sorted(n for numbers in self.numbers for n in numbers))
        self.activate = self.family(Activate, content.planets)
        self.adjust = self.family(Adjust, (-1, 1))
        self.give = self.family(Give, aliens)
        self.switch = self.family(Switch, combinations(PLANET_NUMBERS, 2))
        self.pull = self.family(Pull, product(aliens, PLANET_NUMBERS))
        self.send = self.family(Send, product(aliens, PLANET_NUMBERS))

        self.droppable = frozenset(
            a for a in aliens if isinstance(a.effect, AlienEffect) and a.effect.droppable
        )
        self.drop_out = self.discard.of(self.droppable)
        self.deploy_or_drop_out = self.deploy.joined(self.discard, within=self.drop_out)
        self.send_anywhere = {alien: self.send.of(product([alien], PLANET_NUMBERS)) for alien in aliens}
        self.language = CardMenu(self, options, content, SEAT_NAMES)
        self.has_triggers = len(self.language.awaited) > 0
        self.uses_language = uses_language(content)
