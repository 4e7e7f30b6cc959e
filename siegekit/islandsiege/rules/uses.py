"""Cards in play, as the card language meets them. Its places are those cards, by name."""

from attrs import frozen

from siegekit.islandsiege.content.entries import Card, ImperialCard
from siegekit.islandsiege.content.keywords import SEATS
from siegekit.islandsiege.state import State
from siegekit.kernel import Seat, Step
from siegekit.kernel.cards import CardUse, Occasion, Scene, announce


def use_of(seat: int, card: Card | ImperialCard) -> CardUse:
    """A seat's use of a card. Until a word names another, the card "there" is that card itself."""
    return CardUse(seat, seat, seat, card, None if isinstance(card, ImperialCard) else card.name)


def tableau(state: State, seat: int) -> list[Card]:
    """A seat's forts, then its buildings, then its ships."""
    return [*state.forts(seat), *state.buildings(seat), *state.ships(seat)]


def owner_of(state: State, card: Card) -> int | None:
    """The seat that has `card` in play, if either does."""
    return next((seat for seat in SEATS if card in tableau(state, seat)), None)


def card_there(scene: Scene[State]) -> Card | None:
    """The card that "there" means, if it is in play."""
    card = scene.state.content.named.get(scene.place or "")
    return card if card is not None and card in scene.state.colonists else None


def announce_later(state: State, occasion: Occasion, seat: int, card: Card | None = None) -> None:
    """Announce something once the tasks pushed after this are done, so that conditions see their result."""
    if type(occasion) in state.menu.language.awaited:
        state.push(Announce(occasion, seat, card))


@frozen
class Announce(Step):
    """The cards that wait for what `seat` has now finished are set off."""

    occasion: Occasion
    seat: Seat
    card: Card | None

    def run(self, state: State) -> None:
        announce(state, type(self.occasion), self.seat, None if self.card is None else self.card.name)
