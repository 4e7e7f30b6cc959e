"""What each viewer remembers of zones that it cannot see. It changes only by what that viewer saw.

Viewers are the seats, then the onlooker. A memory is never changed in place, so clones share it.
"""

from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, TypeAlias

from siegekit.kernel.zones import EVERYONE, Zone

if TYPE_CHECKING:
    from siegekit.kernel.state import AnyState

Cards: TypeAlias = tuple[Any, ...]
Memory: TypeAlias = dict[Zone[Any], tuple[Cards, ...]]


def _without(known: Cards, gone: Iterable[Any]) -> Cards:
    rest = list(known)
    for card in gone:
        if card in rest:
            rest.remove(card)
    return tuple(rest)


def _store(state: "AnyState", zone: Zone[Any], known: list[Cards]) -> None:
    if any(known):
        state.memory = {**state.memory, zone: tuple(known)}
    elif zone in state.memory:
        state.memory = {other: cards for other, cards in state.memory.items() if other is not zone}


def _recall(state: "AnyState", zone: Zone[Any]) -> list[Cards]:
    return list(state.memory.get(zone) or [()] * (state.spec.num_players + 1))


def witness(state: "AnyState", moved: Cards, source: Zone[Any], target: Zone[Any], seen_by: int) -> None:
    """Update every memory after `moved` went from `source` to `target` in sight of `seen_by`."""
    left, arrived = _recall(state, source), _recall(state, target)
    emptied = not state.cards[source]
    # Whoever sees the target will learn what its rivals remember of it, so only common knowledge may
    # follow the cards into a zone with new watchers.
    common = left[-1] if target.audience & ~source.audience else None
    for viewer, known in enumerate(left):
        if seen_by >> viewer & 1:
            if known:
                left[viewer] = _without(known, moved)
            if not target.audience >> viewer & 1:
                arrived[viewer] += moved
        elif emptied:
            left[viewer] = ()
            arrived[viewer] += known if common is None else common
        elif known:
            left[viewer] = _without(known, [*dict.fromkeys(known)] * len(moved))
    _store(state, source, left)
    _store(state, target, arrived)
    if seen_by != EVERYONE and source.pool != target.pool:
        mixed = list(state.mixed)
        mixed[source.stock.index] |= ~seen_by & ((1 << len(left)) - 1)
        state.mixed = tuple(mixed)


def learn(state: "AnyState", zone: Zone[Any], shown: Cards, audience: int) -> None:
    """Let `audience` know that `zone` holds `shown`, which may be copies that it knew of already."""
    known = _recall(state, zone)
    for viewer, cards in enumerate(known):
        if (audience & ~zone.audience) >> viewer & 1:
            known[viewer] = tuple((Counter(cards) | Counter(shown)).elements())
    _store(state, zone, known)
