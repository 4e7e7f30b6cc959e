"""The two hands: drawing, discarding, and adding and trashing cards."""

from typing import Annotated, ClassVar

from attrs import frozen

from siegekit.earthsiege import events
from siegekit.earthsiege.content.entries import CombatCard, Region, named
from siegekit.earthsiege.content.keywords import ALIEN, ALLOY, HAND_SIZE, HUMAN, STRATEGIST, TACTICIAN, Side
from siegekit.earthsiege.content.vocabulary import Cost, Effect
from siegekit.earthsiege.moves import Discard, TrashDiscarded, TrashHeld
from siegekit.earthsiege.rules.choices import Choice, ask
from siegekit.earthsiege.rules.money import pay
from siegekit.earthsiege.state import State
from siegekit.earthsiege.zones import BotDeck, C, PlayerDeck
from siegekit.kernel import PASSING, Moves, Names, Step, Zone
from siegekit.kernel.base import counted
from siegekit.kernel.cards import AnyAmount, so_many, whole


def refill_actions(state: State, side: Side) -> None:
    """Draw up to the hand size. An empty action deck stays empty until the Year ends."""
    deck = state.zones.actions[side]
    if state.cards[deck.pile]:
        draw_actions(state, side, state.hand_size(side) - len(state.cards[deck.hand]))


def draw_actions(state: State, side: Side, count: int) -> None:
    """Draw so many action cards, or as many as the deck has."""
    deck = state.zones.actions[side]
    if drawn := state.draw(count, deck.pile, to=deck.hand):
        state.emit_secret(deck.hand, events.CardsDrawn, side, "action", len(drawn), drawn)


def draw_combat_cards(state: State, side: Side, count: int) -> None:
    """Draw, reshuffling the discards if need be, and replace any card whose base is gone."""
    deck = state.zones.combat[side]
    if drawn := deck.draw(state, count, to=deck.hand):
        state.emit_secret(deck.hand, events.CardsDrawn, side, "combat", len(drawn), drawn)
        if side is ALIEN:
            trash_baseless_cards(state)


def refill_combat(state: State, side: Side) -> None:
    """Draw back up to four combat cards."""
    draw_combat_cards(state, side, HAND_SIZE - len(state.cards[state.zones.combat[side].hand]))


def trash_baseless_cards(state: State) -> None:
    """Trash and replace the cards in the Alien's hand that came from a base which no longer stands."""
    deck = state.zones.combat[ALIEN]
    standing = [base.ability for base in state.alien_bases]
    fallen = [ability for ability in state.content.base_abilities if ability not in standing]
    lost = [name for ability in fallen for name in ability.combat_cards]
    dead = [card for card in state.cards[deck.hand] if card.name in lost]
    for card in sorted(dead, key=deck.stock.rank):
        trash(state, card, deck.hand, deck)
    if dead:
        draw_combat_cards(state, ALIEN, len(dead))


def trash(state: State, card: C, source: Zone[C], deck: PlayerDeck[C]) -> None:
    """Remove a card from the game."""
    state.move(card, source, to=deck.trash)
    state.emit(events.CardTrashed, deck.side, card)


def shuffle_in(state: State, card: C, deck: PlayerDeck[C]) -> None:
    """Shuffle a card that was set aside into the draw pile."""
    state.move(card, deck.aside, to=deck.pile)
    state.shuffle(deck.pile)
    state.emit(events.CardShuffledIn, deck.side, card)


def discard(state: State, card: C, source: Zone[C], deck: PlayerDeck[C]) -> None:
    """Put a card on the discard pile without playing it."""
    state.move(card, source, to=deck.discards)
    state.emit(events.CardDiscarded, deck.side, card)


def reveal_bot_card(state: State, deck: BotDeck[C], *, to: Zone[C]) -> tuple[C, ...]:
    """Turn up a bot's next card, if it has one."""
    revealed = deck.draw(state, 1, to=to)
    for card in revealed:
        state.emit(events.BotCardRevealed, deck.side, card)
    return revealed


def reshuffle_bot(state: State, deck: BotDeck[C]) -> None:
    """Shuffle a bot's discards back in before its pile has run out."""
    deck.reshuffle(state)
    state.emit(events.BotReshuffled, deck.side)


@frozen
class TakeCombatCard(Step):
    """A new combat card goes to the hand, and its owner may trash one. Only a base brings one back."""

    card: CombatCard
    untrashes: bool = False

    def run(self, state: State) -> None:
        side = self.card.side
        deck = state.zones.combat[side]
        for source in (deck.aside, deck.trash)[: 1 + self.untrashes]:
            if self.card in state.cards[source]:
                state.move(self.card, source, to=deck.hand)
                state.emit(events.CardGained, side, self.card)
                state.push(ask(state, TACTICIAN[side], TrashCard, side))
                return


@frozen
class TrashCard(Choice):
    """The player may trash a combat card from hand or discards, paying its cost."""

    side: Side

    def moves(self, state: State) -> Moves:
        deck, menu, alloys = state.zones.combat[self.side], state.menu, state.bank[ALLOY]
        held = menu.trash_held.of(card for card in state.cards[deck.hand] if card.trash_cost <= alloys)
        discarded = menu.trash_discarded.of(c for c in state.cards[deck.discards] if c.trash_cost <= alloys)
        return held | discarded | PASSING

    def apply(self, state: State, move: TrashHeld | TrashDiscarded) -> None:
        deck = state.zones.combat[self.side]
        if move.card.trash_cost:
            pay(state, Cost(alloys=move.card.trash_cost))
        trash(state, move.card, deck.hand if isinstance(move, TrashHeld) else deck.discards, deck)

    def __str__(self) -> str:
        return "Trash a combat card from your hand or discard pile, or pass."


@frozen
class DiscardActions(Choice):
    """The player discards `count` action cards. Funding cards are exempt, or the Year could never end."""

    side: Side
    count: int

    def moves(self, state: State) -> Moves:
        hand = state.cards[state.zones.actions[self.side].hand]
        return state.menu.discard.of([card for card in hand if not card.funds])

    def apply(self, state: State, move: Discard) -> None:
        deck = state.zones.actions[self.side]
        discard(state, move.card, deck.hand, deck)
        discard_actions(state, self.side, self.count - 1)

    def __str__(self) -> str:
        return f"Discard {counted(self.count, 'action card')}{', one at a time' * (self.count > 1)}."


def discard_actions(state: State, side: Side, count: int) -> None:
    """Have a player discard action cards of their choice."""
    if count > 0 and state.cards[state.zones.actions[side].hand]:
        state.push(ask(state, STRATEGIST[side], DiscardActions, side, count))


@frozen(kw_only=True)
class ForceDiscard(Effect):
    """The Human discards `cards` action cards other than funding."""

    cards: AnyAmount = 1

    needs_player: ClassVar[Side | None] = HUMAN
    _amounts: ClassVar[tuple[str, ...]] = ("cards",)

    def words(self) -> str:
        return f"the Human discards {so_many(self.cards, 'action card')} other than funding"

    def resolve(self, state: State, side: Side, here: Region | None) -> None:
        discard_actions(state, HUMAN, whole(self.cards))


@frozen(kw_only=True)
class GainCombatCard(Effect):
    """A combat card that was set aside goes to its side's hand, and one may be trashed."""

    card: Annotated[str, Names("combat_cards")]

    def words(self) -> str:
        return f"gain the combat card {self.card}"

    def possible(self, state: State, here: Region | None) -> bool:
        card = named(state.content.combat_cards, self.card)
        return card in state.cards[state.zones.combat[card.side].aside]

    def resolve(self, state: State, side: Side, here: Region | None) -> None:
        state.push(TakeCombatCard(named(state.content.combat_cards, self.card)))


@frozen(kw_only=True)
class ShuffleInCombat(GainCombatCard):
    """Shuffle a combat card that was set aside into its side's deck."""

    def words(self) -> str:
        return f"shuffle {self.card} into its side's combat deck"

    def resolve(self, state: State, side: Side, here: Region | None) -> None:
        card = named(state.content.combat_cards, self.card)
        shuffle_in(state, card, state.zones.combat[card.side])


@frozen(kw_only=True)
class ShuffleInAction(Effect):
    """Shuffle an action card that was set aside into its side's deck."""

    card: Annotated[str, Names("action_cards")]

    def words(self) -> str:
        return f"shuffle {self.card} into its side's action deck"

    def possible(self, state: State, here: Region | None) -> bool:
        card = named(state.content.action_cards, self.card)
        return card in state.cards[state.zones.actions[card.side].aside]

    def resolve(self, state: State, side: Side, here: Region | None) -> None:
        card = named(state.content.action_cards, self.card)
        shuffle_in(state, card, state.zones.actions[card.side])


@frozen(kw_only=True)
class TrashAction(Effect):
    """Trash an action card from the discards, such as the one just played."""

    card: Annotated[str, Names("action_cards")]

    def words(self) -> str:
        return f"trash a played {self.card}"

    def possible(self, state: State, here: Region | None) -> bool:
        card = named(state.content.action_cards, self.card)
        return not card.funds and card in state.cards[state.zones.actions[card.side].discards]

    def resolve(self, state: State, side: Side, here: Region | None) -> None:
        card = named(state.content.action_cards, self.card)
        deck = state.zones.actions[card.side]
        trash(state, card, deck.discards, deck)
