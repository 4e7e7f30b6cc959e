"""Samples in which rivals' face-down Actions are the ones that a player suspects."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, TypeVar

from siegekit.kernel import Game
from siegekit.kernel.base import OptionError, brief
from siegekit.kernel.table import resume, state_of
from siegekit.skirmish.content.entries import Action
from siegekit.skirmish.content.keywords import FLAGS

if TYPE_CHECKING:
    from siegekit.skirmish.view.fields import View

V = TypeVar("V", bound="View")


def check(view: "View", face_down: Mapping[int, Action]) -> None:
    """Refuse what does not fit the viewer's knowledge."""
    if not isinstance(face_down, Mapping):
        raise OptionError(f"'face_down' takes a dict from seats to Actions, not {brief(face_down)}.")
    played, covered, unseen = view.played, view.face_down, view.unseen
    for seat, action in face_down.items():
        if type(seat) is not int or not 0 <= seat < len(played) or not covered[seat] or played[seat]:
            raise OptionError(f"Seat {brief(seat)} has no face-down Action that is hidden from this view.")
        if not isinstance(action, Action):
            raise OptionError(f"{FLAGS[seat]} cannot hold {brief(action)}: give an Action from view.unseen.")
        if list(face_down.values()).count(action) > unseen.count(action):
            raise OptionError(f"Too few copies of {action} are unseen for {FLAGS[seat]} to have played one.")


def planted(view: "View", sample: Game[V], face_down: Mapping[int, Action]) -> Game[V]:
    """`sample`, with each of those face-down Actions traded for a random unknown copy of the one assumed."""
    state = state_of(sample)
    cards, zones = state.cards, state.zones
    known = [view.known_deck, *view.known_hands, *[(action,) for action in view.played]]
    loose = dict(zip([zones.action_deck, *zones.hand, *zones.committed], known, strict=True))
    for seat, action in face_down.items():
        slot = zones.committed[seat]
        unknown = [
            zone for zone in loose for _ in range(cards[zone].count(action) - loose[zone].count(action))
        ]
        source = state.rng.choice(unknown)
        pile = cards[source]
        at = state.rng.choice([place for place, card in enumerate(pile) if card is action])
        cards[source], cards[slot] = pile[:at] + cards[slot] + pile[at + 1 :], (action,)
        del loose[slot]
    return resume(state, sample.seed)
