"""Every move. Spaces are named `a0` to `z6`, and `pass` ends a phase or declines an offer."""

from typing import ClassVar

from attrs import frozen

from siegekit.conquest.content.entries import (
    BoxCard,
    CommandCounter,
    EventCard,
    Playable,
    Power,
    ResistanceCounter,
    Ship,
    SpaceStuff,
)
from siegekit.conquest.content.pack import Content
from siegekit.conquest.options import Options
from siegekit.conquest.zones import Zones
from siegekit.kernel import Move, MoveMenu, Moves
from siegekit.kernel.cards import CardMenu


def _figure(ally: SpaceStuff | None) -> str:
    return ally.slug if ally else "saucer"


@frozen
class Command(Move):
    """Lay a Command counter face down."""

    counter: CommandCounter

    def __str__(self) -> str:
        return f"command {self.counter.slug.removeprefix('command-')}"


@frozen
class Recover(Move):
    """Take back all spent Command counters."""

    _label: ClassVar[str] = "Recover your Command counters"

    def __str__(self) -> str:
        return "recover"


@frozen
class RollAgain(Move):
    """Reroll a 1 on the Command die."""

    def __str__(self) -> str:
        return "reroll"


@frozen
class MoveSaucer(Move):
    """Move one saucer to an adjacent space."""

    origin: str
    destination: str

    _ids: ClassVar[str] = "space-{origin} space-{destination}"

    def __str__(self) -> str:
        return f"move {self.origin} {self.destination}"


@frozen
class MoveAlly(Move):
    """Move an ally to an adjacent space."""

    ally: SpaceStuff
    destination: str

    _ids: ClassVar[str] = "space-stuff-{ally.slug} space-{destination}"

    def __str__(self) -> str:
        return f"move {self.ally.slug} {self.destination}"


@frozen
class Land(Move):
    """Bring a destroyed ally, or a saucer if `ally` is `None`, back to the landing site."""

    ally: SpaceStuff | None

    def __str__(self) -> str:
        return f"land {_figure(self.ally)}"


@frozen
class BuyMenace(Move):
    """Buy an Alien Menace token."""

    _label: ClassVar[str] = "Buy a Menace token"

    def __str__(self) -> str:
        return "buy-menace"


@frozen
class PlayEvent(Move):
    """Play an Event card from the hand."""

    card: EventCard

    def __str__(self) -> str:
        return f"play {self.card.slug}"


@frozen
class Activate(Move):
    """Use a Space Stuff card and turn it face down."""

    card: SpaceStuff

    def __str__(self) -> str:
        return f"activate {self.card.slug}"


@frozen
class UsePower(Move):
    """Pay for one of the race's powers."""

    power: Power
    _label: ClassVar[str] = "Use the power {power}"

    def __str__(self) -> str:
        return f"power {self.power.slug}"


@frozen
class Engage(Move):
    """Explore a space if it is empty, and fight whatever is there."""

    space: str
    _label: ClassVar[str] = "Explore or fight in {space}"
    _ids: ClassVar[str] = "space-{space}"

    def __str__(self) -> str:
        return f"engage {self.space}"


@frozen
class Conquer(Move):
    """Place a Conquest marker after a won battle. It is a move only with `optional_markers`."""

    space: str

    _ids: ClassVar[str] = "space-{space}"

    def __str__(self) -> str:
        return f"conquer {self.space}"


@frozen
class Steal(Move):
    """Replace a rival's Conquest marker."""

    space: str
    _label: ClassVar[str] = "Take the marker in {space}"
    _ids: ClassVar[str] = "space-{space}"

    def __str__(self) -> str:
        return f"steal {self.space}"


@frozen
class Fight(Move):
    """Take on this counter or ship next."""

    counter: ResistanceCounter | Ship

    def __str__(self) -> str:
        return f"fight {self.counter.slug}"


@frozen
class Lose(Move):
    """Give up an ally, or a saucer if `ally` is `None`."""

    ally: SpaceStuff | None

    def __str__(self) -> str:
        return f"lose {_figure(self.ally)}"


@frozen
class Escape(Move):
    """Give up the battle and take all its aliens to an adjacent space."""

    space: str
    _label: ClassVar[str] = "Escape to {space}"
    _ids: ClassVar[str] = "space-{space}"

    def __str__(self) -> str:
        return f"escape {self.space}"


@frozen
class Discard(Move):
    """Discard an Event card before drawing."""

    card: EventCard

    def __str__(self) -> str:
        return f"discard {self.card.slug}"


@frozen
class ChooseSpace(Move):
    """Name the space that the prompt asks for."""

    space: str

    _ids: ClassVar[str] = "space-{space}"

    def __str__(self) -> str:
        return f"choose {self.space}"


@frozen
class ChooseCard(Move):
    """Name the card that the prompt asks for."""

    card: BoxCard

    def __str__(self) -> str:
        return f"choose {self.card.slug}"


@frozen
class ChooseGroup(Move):
    """Name the group that the prompt asks for."""

    group: int

    _ids: ClassVar[str] = "group-{group}"

    def __str__(self) -> str:
        return f"choose group {self.group}"


@frozen
class Send(Move):
    """Teleport an ally, or a saucer if `ally` is `None`."""

    ally: SpaceStuff | None

    def __str__(self) -> str:
        return f"send {_figure(self.ally)}"


@frozen
class BuildFactory(Move):
    """Turn a saucer into a terror factory."""

    space: str
    _label: ClassVar[str] = "Build a factory in {space}"
    _ids: ClassVar[str] = "space-{space}"

    def __str__(self) -> str:
        return f"build {self.space}"


@frozen
class ScrapFactory(Move):
    """Remove a terror factory for D3 Menace."""

    space: str
    _label: ClassVar[str] = "Scrap the factory in {space}"
    _ids: ClassVar[str] = "space-{space}"

    def __str__(self) -> str:
        return f"scrap {self.space}"


@frozen
class KeepFactory(Move):
    """Keep the factory of a location just taken over."""

    _label: ClassVar[str] = "Keep the factory"

    def __str__(self) -> str:
        return "keep-factory"


class Menu(MoveMenu):
    """The moves of one game. `steps[ally][space]` holds those of one figure from one space."""

    def __init__(self, options: Options, content: Content) -> None:
        super().__init__(options, content)
        box = Zones(options, content)
        board, events, stuff = box.board, box.events.cards, box.stuff.cards
        spaces, groups = board.spaces, range(options.num_groups)
        allies = [card for card in stuff if card.ally]
        figures = [None, *allies]

        self.command = self.family(Command, () if options.cooperative else content.commands)
        self.recover = self.single(Recover())
        self.roll_again = self.single(RollAgain())
        saucer = self.family(MoveSaucer, [(here, to) for here in spaces for to in board.neighbours(here)])
        ally = self.family(MoveAlly, [(card, to) for card in allies for to in spaces])
        self.steps: dict[SpaceStuff | None, dict[str, Moves]] = {}
        self.steps[None] = {a: saucer.of((a, b) for b in board.neighbours(a)) for a in spaces}
        for card in allies:
            self.steps[card] = {a: ally.of((card, b) for b in board.neighbours(a)) for a in spaces}
        self.land = self.family(Land, figures)
        self.buy_menace = self.single(BuyMenace())
        self.play = self.family(PlayEvent, [card for card in events if card not in box.immediate])
        self.activate = self.family(Activate, [card for card in stuff if card.effects])
        self.power = self.family(UsePower, content.powers)
        self.use: dict[Playable, Moves] = dict(
            [*self.play.items(), *self.activate.items(), *self.power.items()]
        )
        self.engage = self.family(Engage, spaces)
        self.steal = self.family(Steal, () if options.cooperative else spaces)
        self.fight = self.family(Fight, box.counter_kinds)
        self.lose = self.family(Lose, figures)
        self.escape = self.family(Escape, spaces)
        self.discard = self.family(Discard, self.play)
        self.choose_space = self.family(ChooseSpace, spaces)
        targets: list[BoxCard] = [*box.lasting_kinds, *stuff, *box.techs.cards, *box.fighting.stock.kinds]
        self.choose_card = self.family(ChooseCard, targets)
        self.choose_group = self.family(ChooseGroup, groups)
        self.send = self.family(Send, figures)
        plots = spaces if options.apocalypse else ()
        self.build = self.family(BuildFactory, plots)
        self.scrap = self.family(ScrapFactory, plots)
        self.keep_factory = self.single(KeepFactory()) if options.apocalypse else 0
        self.conquer = self.family(Conquer, spaces if options.optional_markers else ())
        self.language = CardMenu(self, options, content, [f"Group {group}" for group in groups])
