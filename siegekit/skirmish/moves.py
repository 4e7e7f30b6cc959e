"""The moves of Skirmish for Earth."""

from typing import ClassVar

from attrs import frozen

from siegekit.kernel import Move, MoveMenu
from siegekit.kernel.cards import CardMenu
from siegekit.skirmish.content.entries import Action
from siegekit.skirmish.content.keywords import FLAGS
from siegekit.skirmish.content.pack import Content
from siegekit.skirmish.options import Options

HANDFUL = 10
"""The most Ships that one move deploys."""


@frozen
class Commit(Move):
    """Place an Action from your hand face-down."""

    action: Action

    def __str__(self) -> str:
        return f"commit {self.action.slug}"


@frozen
class Deploy(Move):
    """Add Ships to your face-down Action. With `more`, you go on to add at least one more this turn."""

    ships: int
    more: bool = False

    def __str__(self) -> str:
        return f"deploy {self.ships}{'+' if self.more else ''}"


@frozen
class ChooseRival(Move):
    """Aim an effect at a rival."""

    seat: int

    _ids: ClassVar[str] = "seat-{seat}"

    def __str__(self) -> str:
        return f"choose {FLAGS[self.seat].lower()}"


@frozen
class Discard(Move):
    """Discard an Action from your hand."""

    action: Action

    def __str__(self) -> str:
        return f"discard {self.action.slug}"


class Menu(MoveMenu):
    """Every move. `deploy_from[n]` holds the deployments that a Reserve of `n` allows; the last is for any more."""

    def __init__(self, options: Options, content: Content) -> None:
        super().__init__(options, content)
        amounts = [(ships, False) for ships in range(1, HANDFUL + 1)] + [(HANDFUL, True)]
        deploy = self.family(Deploy, amounts)
        self.deploy_from = [deploy.of(amounts[:reserve]) for reserve in range(len(amounts) + 1)]
        self.choose = self.family(ChooseRival, range(options.players))
        actions = [action for action in content.actions if action.copies]
        self.commit = self.family(Commit, actions)
        self.discard = self.family(Discard, actions)
        self.language = CardMenu(self, options, content, FLAGS[: options.players])
