"""Hiding what a viewer cannot see, and dealing it out afresh. Views and samples rest on these two steps."""

from itertools import filterfalse
from typing import Any, TypeAlias

from attrs import frozen

from siegekit.kernel.base.rng import Rng
from siegekit.kernel.table.memory import Cards
from siegekit.kernel.table.places import places_known_to
from siegekit.kernel.table.state import AnyState
from siegekit.kernel.table.zones import Zone, zones_of

Zones: TypeAlias = tuple[Zone[Any], ...]
Pools: TypeAlias = list[tuple[Zones, Cards]]
"""Each group of hidden zones, with the cards in it that the viewer cannot place, sorted."""

_NO_FUTURE = Rng(0)


@frozen
class Sight:
    """How the zones look to one viewer: those seen but in no order, and the groups of hidden ones."""

    unordered: Zones
    groups: tuple[Zones, ...]


def _sight(state: AnyState, viewer: int) -> Sight:
    is_referee = viewer > state.spec.num_players
    unordered = []
    groups: dict[tuple[int, str], list[Zone[Any]]] = {}
    for zone in zones_of(state.zones):
        if not (is_referee or zone.audience >> viewer & 1):
            pool = "" if state.mixed[zone.stock.index] >> viewer & 1 else zone.pool
            groups.setdefault((zone.stock.index, pool), []).append(zone)
        elif not zone.ordered and len(zone.stock.kinds) > 1:
            unordered.append(zone)
    barring_first = (tuple(sorted(group, key=lambda zone: not zone.barred)) for group in groups.values())
    return Sight(tuple(unordered), tuple(barring_first))


def redact(state: AnyState, viewer: int) -> tuple[AnyState, Pools]:
    """A copy that holds only what `viewer` knows: a hidden zone has its known cards, then `None`s."""
    sights = state.spec._sights
    sight = sights.get((viewer, state.mixed))
    if sight is None:
        sight = sights[viewer, state.mixed] = _sight(state, viewer)
    copy = state.clone()
    copy.rng = _NO_FUTURE
    copy.scripted_dice = ()
    if state.log is not None and viewer <= (onlooker := state.spec.num_players):
        copy.glimpses = [state.glimpses[onlooker]] * len(state.glimpses)
        copy.glimpses[viewer] = copy.glimpses[-1] = state.glimpses[viewer]
    if state.memory:
        copy.memory = _memory_known_to(state, viewer)
    if state._known_places:
        copy._known_places = places_known_to(state, viewer)

    cards, memory = copy.cards, copy.memory
    for zone in sight.unordered:
        pile = cards[zone]
        if len(pile) > 1:
            cards[zone] = tuple(sorted(pile, key=zone.stock.rank))
    pools = []
    for group in sight.groups:
        unseen: list[Any] = []
        for zone in group:
            pile = cards[zone]
            if zone in memory:
                known = memory[zone][viewer]
                if len(known) < len(pile):
                    rest = [*pile]
                    for card in known:
                        rest.remove(card)
                    unseen += rest
                cards[zone] = known + (None,) * (len(pile) - len(known))
            elif pile:
                unseen += pile
                cards[zone] = (None,) * len(pile)
        if len(unseen) > 1:
            unseen.sort(key=zone.stock.rank)
        pools.append((group, tuple(unseen)))
    return copy, pools


def _memory_known_to(state: AnyState, viewer: int) -> dict[Zone[Any], tuple[Cards, ...]]:
    """The viewer's own memory, and its rivals' memories of the zones that it sees whole, sorted."""
    memory = {}
    for zone, known in state.memory.items():
        if viewer >= len(known) or zone.audience >> viewer & 1:
            memory[zone] = tuple([cards and tuple(sorted(cards, key=zone.stock.rank)) for cards in known])
        elif known[viewer]:
            own: list[Cards] = [()] * len(known)
            own[viewer] = tuple(sorted(known[viewer], key=zone.stock.rank))
            memory[zone] = tuple(own)
    return memory


def deal(redacted: AnyState, pools: Pools, rng: Rng) -> AnyState:
    """A whole position that fits a redacted one. It keeps `rng` as its own stream."""
    state = redacted.clone()
    state.rng = rng
    cards, memory = state.cards, state.memory
    for group, unseen in pools:
        rest, held_back = [*unseen], []
        if barred := group[0].barred:
            rest, held_back = [*filterfalse(barred.__contains__, rest)], [*filter(barred.__contains__, rest)]
        rng.shuffle(rest)
        for zone in group:
            if held_back and not zone.barred:
                rest += held_back
                held_back = []
                rng.shuffle(rest)
            pile = cards[zone]
            if zone in memory:
                missing = pile.count(None)
                dealt = [*pile[: len(pile) - missing], *rest[:missing]]
                rng.shuffle(dealt)
            elif missing := len(pile):
                dealt = rest[:missing]
            else:
                continue
            cards[zone] = tuple(dealt)
            del rest[:missing]
    return state
