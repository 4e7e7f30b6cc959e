"""Skirmish's part of the card language: its parties, and what its cards can count and name."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, Literal

from attrs import frozen

from siegekit.kernel import Zone
from siegekit.kernel.cards import AnyEffect, Cards, CardUse, Language, Quantity, Scene, Where, Who, Yours
from siegekit.kernel.table import Deck
from siegekit.skirmish.content.entries import Action, Territory
from siegekit.skirmish.content.pack import Content
from siegekit.skirmish.events import Resolved
from siegekit.skirmish.options import Options
from siegekit.skirmish.rules import hands, scoring
from siegekit.skirmish.rules.table import Table
from siegekit.skirmish.state import State

A_CARD = 0.2
"""What an Action in hand is worth, in Ships: hands are filled again each round."""
_LEADING = 0.02


class SkirmishLanguage(Language[State]):
    """The parties are the seats, and worth is counted in Ships. An Action is in play while it lies revealed."""

    occasions_to_come: ClassVar[float] = 0.3

    def rivals(self, state: State, party: int) -> Sequence[int]:
        return state.zones.rivals_of[party]

    def in_play(self, state: State) -> Sequence[CardUse]:
        cards, revealed = state.cards, state.zones.revealed
        return [
            CardUse(seat, seat, seat, action) for seat in state.turn_order for action in cards[revealed[seat]]
        ]

    def table(self, scene: Scene[State]) -> Table:
        return Table(scene)

    def tell(self, scene: Scene[State], effect: AnyEffect) -> None:
        scene.state.emit(Resolved, scene.subject, effect)

    def stake(self, state: State, party: int, other: int) -> float:
        """A rival counts for a little more, the higher its score is among the rivals'."""
        if other == party:
            return 1.0
        rivals, scores = self.rivals(state, party), scoring.scores(state)
        lead = scores[other] - sum([scores[rival] for rival in rivals]) / len(rivals)
        return -max(0.5, 1 + _LEADING * lead) / len(rivals)


def _target(scene: Scene[State]) -> Territory:
    target = scene.state.target
    assert target is not None
    return target


@frozen
class X(Quantity):
    """The Ships deployed on this card."""

    def _meaning(self) -> tuple[Quantity, ...]:
        return (Yours(Deployed()),)

    def _so_many(self, noun: str, plural: str) -> str:
        return f"X {plural}"

    def __str__(self) -> str:
        return "X"


@frozen
class Deployed(Quantity):
    """The Ships on your Action; none if they matched no cost."""

    def _value(self, scene: Scene[State]) -> int:
        return scene.state.deployed[scene.subject]

    def __str__(self) -> str:
        return "your deployment"


@frozen
class Reserve(Quantity):
    """The Ships in your Reserve."""

    def _value(self, scene: Scene[State]) -> int:
        return scene.state.reserves[scene.subject]

    def __str__(self) -> str:
        return "your Reserve"


@frozen
class Score(Quantity):
    """Your score as things stand."""

    def _value(self, scene: Scene[State]) -> int:
        return scoring.scorecard(scene.state, scene.subject).total

    def __str__(self) -> str:
        return "your score"


@frozen
class FlagPlace(Quantity):
    """Your Flag's place, from 1 at the top."""

    def _value(self, scene: Scene[State]) -> int:
        return scene.state.flagpole.index(scene.subject) + 1

    def __str__(self) -> str:
        return "your place on the Flagpole"


@frozen
class Round(Quantity):
    """The number of this round."""

    def _value(self, scene: Scene[State]) -> int:
        return scene.state.round

    def __str__(self) -> str:
        return "the number of this round"


@frozen
class TargetScore(Quantity):
    """The Target's points."""

    def _value(self, scene: Scene[State]) -> int:
        return _target(scene).score

    def __str__(self) -> str:
        return "the Target's score"


@frozen
class TargetSalvage(Quantity):
    """The Target's Salvage."""

    def _value(self, scene: Scene[State]) -> int:
        return _target(scene).salvage

    def __str__(self) -> str:
        return "the Target's Salvage"


@frozen
class Territories(Quantity):
    """The Territories that you own, anywhere or on the Target's Continent."""

    on: Literal["any", "target-continent"] = "any"

    def _value(self, scene: Scene[State]) -> int:
        owned = scene.state.cards[scene.state.zones.owned[scene.subject]]
        return (
            len(owned) if self.on == "any" else scoring.by_continent(owned).get(_target(scene).continent, 0)
        )

    def __str__(self) -> str:
        where = "" if self.on == "any" else " on the Target's Continent"
        return f"the number of Territories that you own{where}"


@frozen
class TerritoriesThere(Quantity):
    """The Territories that you own on the Continent that has been named."""

    _needs: ClassVar[str] = "place"

    def _value(self, scene: Scene[State]) -> int:
        owned = scene.state.cards[scene.state.zones.owned[scene.subject]]
        return scoring.by_continent(owned).get(scene.place or "", 0)

    def __str__(self) -> str:
        return "the number of Territories that you own there"


@frozen
class Captor(Who):
    """Whoever captured the Target, if anyone did."""

    _single: ClassVar[bool] = True

    def _members(self, scene: Scene[State]) -> Sequence[int]:
        captor = scene.state.captor
        return [] if captor is None else [captor]

    def __str__(self) -> str:
        return "the captor of the Target"


@frozen
class Continent(Where):
    """All Continents."""

    _noun: ClassVar[str] = "continent"

    def _names(self, options: Options, content: Content) -> Iterable[str]:
        return [continent.name for continent in content.continents]

    def _members(self, scene: Scene[State]) -> Sequence[str]:
        return list(self._names(scene.state.options, scene.state.content))

    def __str__(self) -> str:
        return "Continent"


@frozen
class Actions(Cards):
    """The Action deck, and the hands."""

    def _kinds(self, options: Options, content: Content) -> Iterable[Action]:
        return [action for action in content.actions if action.copies]

    def _deck(self, scene: Scene[State]) -> Deck[Action] | None:
        return scene.state.zones.actions

    def _hand(self, scene: Scene[State]) -> Zone[Action] | None:
        return scene.state.zones.hand[scene.subject]

    def _draw(self, scene: Scene[State], count: int) -> None:
        hands.draw(scene.state, scene.subject, count)

    def _discard(self, scene: Scene[State], card: Action) -> None:
        hands.discard(scene.state, scene.subject, card)

    def _worth(self, scene: Scene[State], card: Action | None) -> float:
        return A_CARD

    def __str__(self) -> str:
        return "Action"


@frozen
class Targets(Cards):
    """The Territory deck, which can be looked at and reordered."""

    _has_hands: ClassVar[bool] = False

    def _kinds(self, options: Options, content: Content) -> Iterable[Territory]:
        return [territory for territory in content.territories if territory.copies]

    def _deck(self, scene: Scene[State]) -> Deck[Territory] | None:
        return Deck(scene.state.zones.territory_deck, scene.state.zones.territory_deck)

    def _worth_on_top(self, scene: Scene[State], card: Territory) -> float:
        """The richest should come while you have more Ships than your rivals, and otherwise wait."""
        reserves, seat = scene.state.reserves, scene.subject
        return float(card.score if reserves[seat] * len(reserves) >= sum(reserves) else -card.score)

    def __str__(self) -> str:
        return "Territory card"
