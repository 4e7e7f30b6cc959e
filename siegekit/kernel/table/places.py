"""Who knows which card lies where in a face-down pile. A shuffle ends such knowledge.

Who has seen a place is public, and only its card is secret. Whoever knows a place also has its card in `memory`.
"""

from typing import TYPE_CHECKING, Any, TypeAlias

from siegekit.kernel.base.rng import Rng
from siegekit.kernel.table.memory import Cards, learn, witness_some
from siegekit.kernel.table.zones import EVERYONE, Zone

if TYPE_CHECKING:
    from siegekit.kernel.table.state import AnyState

Place: TypeAlias = tuple[int, Any, int, int]
"""A height in the pile from 0, the card there, who knows it, and who saw it in the latest look at the pile.

Under explicit chance, a place that only the rules have seen is kept too, with nobody as its knowers.
"""
Places: TypeAlias = dict[Zone[Any], tuple[Place, ...]]
"""Never changed in place, so clones share it."""


def is_face_down(zone: Zone[Any]) -> bool:
    """Whether the zone has an order that nobody sees."""
    return zone.ordered and not zone.audience


def places_in(state: "AnyState", zone: Zone[Any]) -> list[Place]:
    """The known places of a true pile, from the bottom up. Assigning to a pile voids those that it disturbs."""
    pile = state.cards[zone]
    return [p for p in state._known_places.get(zone, ()) if p[0] < len(pile) and pile[p[0]] == p[1]]


def set_places(state: "AnyState", zone: Zone[Any], places: list[Place]) -> None:
    """Make these the known places of `zone`."""
    everyone = (2 << state.spec.num_players) - 1
    kept = [
        (at, card, knowers & everyone, lookers & everyone)
        for at, card, knowers, lookers in places
        if knowers or state._luck_script is not None
    ]
    known = state._known_places = state._known_places.copy()
    if not kept:
        known.pop(zone, None)
        return
    known[zone] = tuple(sorted(kept, key=_height))
    for viewer in range(state.spec.num_players + 1):
        if cards := tuple([place[1] for place in kept if place[2] >> viewer & 1]):
            learn(state, zone, cards, 1 << viewer)


def _height(place: Place) -> int:
    return place[0]


def look(state: "AnyState", zone: Zone[Any], count: int, audience: int) -> None:
    """`audience` looks at the top `count` cards."""
    pile, places = state.cards[zone], places_in(state, zone)
    lowest = len(pile) - count
    knew = {place[0]: place[2] for place in places}
    below = [(at, card, knowers, 0) for at, card, knowers, _ in places if at < lowest]
    seen = [(at, pile[at], knew.get(at, 0) | audience, audience) for at in range(lowest, len(pile))]
    set_places(state, zone, below + seen)


def rearrange(state: "AnyState", zone: Zone[Any], top: Cards, bottom: Cards, audience: int) -> None:
    """Put the top cards back in an order that only `audience` sees. Both lots are given uppermost first."""
    pile, places = state.cards[zone], places_in(state, zone)
    lowest = len(pile) - len(top) - len(bottom)
    knowers = audience
    if lowest == len(pile) - 1 and places and places[-1][0] == lowest:
        knowers |= places[-1][2]  # One card has no order to hide.
    pile = state.cards[zone] = bottom[::-1] + pile[:lowest] + top[::-1]
    if is_face_down(zone):
        under = [(at, pile[at], knowers, 0) for at in range(len(bottom))]
        between = [(at + len(bottom), card, who, 0) for at, card, who, _ in places if at < lowest]
        above = [(at, pile[at], knowers, audience) for at in range(lowest + len(bottom), len(pile))]
        set_places(state, zone, under + between + above)


def take_out(state: "AnyState", card: object, zone: Zone[Any], seen_by: int) -> None:
    """Take a card out of a pile with known places: the copy just looked at, or else the lowest.

    Whoever cannot tell where it lay loses the places that it may have come from.
    """
    pile, places = state.cards[zone], places_in(state, zone)
    looked = [place for place in places if place[3] and not place[3] & ~seen_by]
    if copies := [place[0] for place in looked if place[1] == card]:
        height, keepers = copies[-1], seen_by
        for place in looked:
            keepers &= place[2]
        places = [(at, each, keepers if lookers else who, lookers) for at, each, who, lookers in places]
    else:
        height = pile.index(card)
        places = [(at, each, 0, 0) for at, each, _, _ in places]
    state.cards[zone] = pile[:height] + pile[height + 1 :]
    rest = [(at - int(at > height), each, who, lookers) for at, each, who, lookers in places if at != height]
    set_places(state, zone, rest)


def follow(
    state: "AnyState", moved: Cards, heights: list[int], source: Zone[Any], target: Zone[Any], shown: object
) -> None:
    """Update memories and places after `moved` went on top of `target`, from those `heights` of `source`, if any."""
    seen_by = EVERYONE if shown else source.audience | target.audience
    before = state._known_places.get(source, ())
    knew = {(place[0], place[1]): place[2] for place in before}
    seers = [
        seen_by | knew.get((heights[n], card), 0) if heights else seen_by for n, card in enumerate(moved)
    ]
    witness_some(state, moved, seers, source, target)
    floor = len(state.cards[target]) - len(moved)
    if before:
        set_places(
            state, source, [p for p in places_in(state, source) if source is not target or p[0] < floor]
        )
    if is_face_down(target):
        arrived = [(floor + n, card, seers[n], 0) for n, card in enumerate(moved)]
        set_places(state, target, [place for place in places_in(state, target) if place[0] < floor] + arrived)


def places_known_to(state: "AnyState", viewer: int) -> Places:
    """Every place that someone knows, with `None` for the cards that `viewer` does not."""
    is_referee = viewer > state.spec.num_players
    known: Places = {}
    for zone in state._known_places:
        places = [
            (at, card if is_referee or knowers >> viewer & 1 else None, knowers, lookers)
            for at, card, knowers, lookers in places_in(state, zone)
            if knowers or is_referee
        ]
        if places:
            known[zone] = tuple(places)
    return known


def unplaced(pile: Cards, places: list[Place]) -> list[Any]:
    """The cards of `pile` that remain once one is set aside for each place."""
    rest = [*pile]
    for place in places:
        rest.remove(place[1])
    return rest


def around(places: list[Place], rest: list[Any]) -> Cards:
    """The pile that has these places, and `rest` in the others. It uses `rest` up."""
    for place in places:
        rest.insert(place[0], place[1])
    return tuple(rest)


def restore_places(state: "AnyState", rng: Rng) -> None:
    """In a fresh deal, put the viewer's known cards back in their places, and let its rivals know theirs."""
    for zone, places in state._known_places.items():
        own = [place for place in places if place[1] is not None]
        if own:
            rest = unplaced(state.cards[zone], own)
            rng.shuffle(rest)
            state.cards[zone] = around(own, rest)
        pile = state.cards[zone]
        set_places(state, zone, [(at, pile[at], knowers, lookers) for at, _, knowers, lookers in places])
