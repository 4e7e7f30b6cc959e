"""Drawing and discarding, and gaining and losing Space Stuff."""

from siegekit.conquest import events
from siegekit.conquest.content.entries import ResistanceCard, SpaceStuff
from siegekit.conquest.content.pack import B
from siegekit.conquest.rules.aliens import land, lift
from siegekit.conquest.state import State
from siegekit.kernel import Zone
from siegekit.kernel.table import Deck


def has_cards(state: State, deck: Deck[B]) -> bool:
    """Whether a draw would give a card, if only after a reshuffle."""
    return bool(state.cards[deck.pile] or state.cards[deck.discards])


def discard_resistance(state: State, cards: tuple[ResistanceCard, ...], source: Zone[ResistanceCard]) -> None:
    """Discard cards of the current fight. The Captain takes the whole discard pile back into the deck."""
    deck, has_captain = state.resistance_deck, False
    for card in cards:
        state.move(card, source, to=deck.discards)
        has_captain |= card.captain
    if has_captain:
        deck.reshuffle(state)


def draw_space_stuff(state: State, group: int) -> None:
    for card in state.zones.stuff.draw(state, 1, to=state.zones.ready[group]):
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
