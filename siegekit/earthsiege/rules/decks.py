"""The decks that the cards of Earth Siege can name."""

from collections.abc import Iterable
from typing import ClassVar

from attrs import frozen

from siegekit.earthsiege import events
from siegekit.earthsiege.content.entries import ActionCard, CombatCard, Crisis, Salvage, usual_value
from siegekit.earthsiege.content.keywords import (
    ALIEN,
    HUMAN,
    PARTY,
    SIDES,
    CrisisDeck,
)
from siegekit.earthsiege.content.pack import Content
from siegekit.earthsiege.options import Options
from siegekit.earthsiege.rules.cards import discard, draw_actions, draw_combat_cards
from siegekit.earthsiege.state import State
from siegekit.kernel import Zone
from siegekit.kernel.cards import Cards, Scene
from siegekit.kernel.table import Deck

A_CARD = 0.1
"""What a card in hand is worth, in Domination tokens."""


@frozen
class ActionCards(Cards):
    """Your action cards. A funding card that is discarded goes back into the deck, or the Year could not end."""

    def _kinds(self, options: Options, content: Content) -> Iterable[ActionCard]:
        return content.action_cards

    def _deck(self, scene: Scene[State]) -> Deck[ActionCard] | None:
        pile = scene.state.zones.actions[SIDES[scene.subject]].pile
        return Deck(pile, pile)

    def _hand(self, scene: Scene[State]) -> Zone[ActionCard] | None:
        return scene.state.zones.actions[SIDES[scene.subject]].hand

    def _draw(self, scene: Scene[State], count: int) -> None:
        draw_actions(scene.state, SIDES[scene.subject], count)

    def _discard(self, scene: Scene[State], card: ActionCard) -> None:
        state = scene.state
        deck = state.zones.actions[SIDES[scene.subject]]
        if card.funds:
            state.move(card, deck.hand, to=deck.pile, shown=True)
            state.shuffle(deck.pile)
            state.emit(events.CardShuffledIn, deck.side, card)
        else:
            discard(state, card, deck.hand, deck)

    def _worth(self, scene: Scene[State], card: ActionCard | None) -> float:
        return A_CARD if card is None else A_CARD * (3 if card.funds else -2 if card.compulsory else 1)

    def __str__(self) -> str:
        return "action card"


@frozen
class CombatCards(Cards):
    """Your combat cards."""

    def _kinds(self, options: Options, content: Content) -> Iterable[CombatCard]:
        return content.combat_cards

    def _deck(self, scene: Scene[State]) -> Deck[CombatCard] | None:
        return scene.state.zones.combat[SIDES[scene.subject]]

    def _hand(self, scene: Scene[State]) -> Zone[CombatCard] | None:
        return scene.state.zones.combat[SIDES[scene.subject]].hand

    def _draw(self, scene: Scene[State], count: int) -> None:
        draw_combat_cards(scene.state, SIDES[scene.subject], count)

    def _discard(self, scene: Scene[State], card: CombatCard) -> None:
        deck = scene.state.zones.combat[SIDES[scene.subject]]
        discard(scene.state, card, deck.hand, deck)

    def _worth(self, scene: Scene[State], card: CombatCard | None) -> float:
        return A_CARD / 2 * (1.0 if card is None else float(usual_value(card.value) + card.absorb))

    def __str__(self) -> str:
        return "combat card"


@frozen
class SalvageTiles(Cards):
    """The salvage pool, which can be looked at and reordered."""

    _has_hands: ClassVar[bool] = False

    def _kinds(self, options: Options, content: Content) -> Iterable[Salvage]:
        return content.salvage

    def _deck(self, scene: Scene[State]) -> Deck[Salvage] | None:
        return Deck(scene.state.zones.salvage_pool, scene.state.zones.salvage_pool)

    def _worth_on_top(self, scene: Scene[State], card: Salvage) -> float:
        return scene.weigh(scene.but(subject=PARTY[HUMAN]).gains(card.effects), scene.subject)

    def __str__(self) -> str:
        return "salvage tile"


@frozen
class CrisisCards(Cards):
    """One Crisis deck, which can be looked at and reordered."""

    deck: CrisisDeck

    _has_hands: ClassVar[bool] = False

    def _kinds(self, options: Options, content: Content) -> Iterable[Crisis]:
        return [crisis for crisis in content.crises if crisis.deck is self.deck]

    def _deck(self, scene: Scene[State]) -> Deck[Crisis] | None:
        pile = scene.state.zones.crisis_decks[self.deck]
        return Deck(pile, pile)

    def _worth_on_top(self, scene: Scene[State], card: Crisis) -> float:
        return scene.weigh(scene.but(subject=PARTY[ALIEN]).gains(card.events[0].effects), scene.subject)

    def __str__(self) -> str:
        return f"{self.deck.label} card"
