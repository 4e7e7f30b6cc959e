"""Drawing and discarding, and gaining and losing Space Stuff."""

from typing import Any

from siegekit.conquest import events
from siegekit.conquest.content.entries import ResistanceCard, SpaceStuff
from siegekit.conquest.rules.aliens import land, lift
from siegekit.conquest.state import State
from siegekit.conquest.zones import B, Deck
from siegekit.kernel import Zone


def reshuffle(state: State, deck: Deck[Any]) -> None:
    state.shuffle_into(deck.discards, deck.pile)
    state.emit(events.DeckReshuffled, deck.name)


def top_card(state: State, deck: Deck[B]) -> B | None:
    """The next card of a deck. An empty deck is made anew from its discards, if there are any."""
    if not state.cards[deck.pile] and state.cards[deck.discards]:
        reshuffle(state, deck)
    pile = state.cards[deck.pile]
    return pile[-1] if pile else None


def draw(state: State, deck: Deck[B], *, to: Zone[B]) -> B | None:
    """Draw one card, if there is one to be had."""
    card = top_card(state, deck)
    state.draw(1, deck.pile, to=to)
    return card


def discard_resistance(state: State, cards: tuple[ResistanceCard, ...], source: Zone[ResistanceCard]) -> None:
    """Discard cards of the current fight. The Captain takes the whole discard pile back into the deck."""
    deck = state.resistance_deck
    has_captain = False
    for card in cards:
        state.move(card, source, to=deck.discards)
        has_captain |= card.captain
    if has_captain:
        reshuffle(state, deck)


def draw_space_stuff(state: State, group: int) -> None:
    if card := draw(state, state.zones.stuff, to=state.zones.ready[group]):
        state.emit(events.SpaceStuffGained, group, card, None)
        if card.ally:
            land(state, group, card)


def steal_space_stuff(state: State, group: int, card: SpaceStuff, holder: int) -> None:
    """An activated card stays activated. A standing ally lands for its new master; a destroyed one stays so."""
    zones = state.zones
    shelves = zones.ready if card in state.cards[zones.ready[holder]] else zones.activated
    was_standing = _withdraw_ally(state, holder, card)
    state.move(card, shelves[holder], to=shelves[group])
    state.emit(events.SpaceStuffGained, group, card, holder)
    if was_standing:
        land(state, group, card)


def discard_space_stuff(state: State, holder: int, card: SpaceStuff, *, just_activated: bool = False) -> None:
    """Of two copies the ready one goes, unless it is the one just activated that is cancelled."""
    ready, activated = state.zones.ready[holder], state.zones.activated[holder]
    is_ready = card in state.cards[ready] and not (just_activated and card in state.cards[activated])
    _withdraw_ally(state, holder, card)
    state.move(card, ready if is_ready else activated, to=state.zones.stuff.discards)


def _withdraw_ally(state: State, holder: int, card: SpaceStuff) -> bool:
    """Take the card's figure off the board, and say whether it was there."""
    figures = [alien for alien in state.aliens[holder] if alien.ally is card]
    for alien in figures:
        lift(state, holder, alien)
    return bool(figures)
