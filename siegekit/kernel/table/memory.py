"""What each viewer remembers of zones that it cannot see. It changes only by what that viewer saw.

Viewers are the seats, then the onlooker. A memory is never changed in place, so clones share it.
"""

from typing import TYPE_CHECKING, Any, TypeAlias

from siegekit.kernel.table.zones import EVERYONE, Zone, without

if TYPE_CHECKING:
    from siegekit.kernel.table.state import AnyState

Cards: TypeAlias = tuple[Any, ...]
Memory: TypeAlias = dict[Zone[Any], tuple[Cards, ...]]


def _without(known: Cards, gone: Cards) -> Cards:
    """`known` less one copy for each of `gone`, as far as it has them."""
    for card in gone:
        if card in known:
            known = without(known, card) if len(known) > 1 else ()
    return known


def _thinned(known: Cards, times: int) -> Cards:
    """`known` less `times` copies of each kind."""
    if len(known) <= times:
        return ()
    for _ in range(times):
        met, rest = set(), []
        for card in known:
            if card in met:
                rest.append(card)
            else:
                met.add(card)
        known = tuple(rest)
    return known


def _store(state: "AnyState", zone: Zone[Any], known: list[Cards]) -> None:
    memory = state.memory = state.memory.copy()
    if any(known):
        memory[zone] = tuple(known)
    else:
        memory.pop(zone, None)


def _recall(state: "AnyState", zone: Zone[Any]) -> tuple[Cards, ...]:
    return state.memory.get(zone) or ((),) * (state.spec.num_players + 1)


def witness(state: "AnyState", moved: Cards, source: Zone[Any], target: Zone[Any], shown: object) -> None:
    """Update every memory after `moved` went from `source` to `target`, `shown` to everyone or not."""
    seen_by = EVERYONE if shown else source.audience | target.audience
    if source in state.memory:
        if seen_by != EVERYONE and not state.cards[source]:
            _follow_whole_zone(state, source, target, seen_by)
        _forget(state, moved, source, seen_by)
    if learners := seen_by & ~target.audience:
        known = []
        for cards in _recall(state, target):
            known.append(cards + moved if learners & 1 else cards)
            learners >>= 1
        _store(state, target, known)
    if seen_by != EVERYONE and source.pool != target.pool:
        _mix(state, source, seen_by)


def witness_some(
    state: "AnyState", moved: Cards, seers: list[int], source: Zone[Any], target: Zone[Any]
) -> None:
    """Like `witness`, where each card has its own audience, as when some knew where it lay."""
    before, left, arrived = _recall(state, source), [], []
    for viewer, known in enumerate(before):
        seen = tuple([card for at, card in enumerate(moved) if seers[at] >> viewer & 1])
        rest = _without(known, seen)
        left.append(_thinned(rest, len(moved) - len(seen)))
        if len(seen) < len(moved):
            if source.pool != target.pool:
                _mix(state, source, ~(1 << viewer))
            if not state.cards[source]:
                seen += _without(before[-1], seen) if target.audience & ~source.audience else rest
        arrived.append(() if target.audience >> viewer & 1 else seen)
    _store(state, source, left)
    _store(state, target, [known + arrived[viewer] for viewer, known in enumerate(_recall(state, target))])


def _mix(state: "AnyState", source: Zone[Any], seen_by: int) -> None:
    mixed = list(state.mixed)
    mixed[source.stock.index] |= ~seen_by & ((2 << state.spec.num_players) - 1)
    state.mixed = tuple(mixed)


def _forget(state: "AnyState", moved: Cards, source: Zone[Any], seen_by: int) -> None:
    """Those who saw forget just the cards that left; the others forget one of each kind for each card."""
    remembered = []
    before: Cards = ()
    after: Cards = ()
    for known in state.memory[source]:
        if known and seen_by & 1:
            known = _without(known, moved)
        elif known:
            if known != before:  # Those who did not see mostly know the same.
                before, after = known, _thinned(known, len(moved))
            known = after
        remembered.append(known)
        seen_by >>= 1
    _store(state, source, remembered)


def _follow_whole_zone(state: "AnyState", source: Zone[Any], target: Zone[Any], seen_by: int) -> None:
    """A zone was emptied into another, so even those who did not see know where its cards went."""
    left, arrived = state.memory[source], [*_recall(state, target)]
    # Whoever sees the target will learn what its rivals remember of it, so only common knowledge may
    # follow the cards into a zone with new watchers.
    has_new_watchers = target.audience & ~source.audience
    for viewer, known in enumerate(left):
        if not seen_by >> viewer & 1:
            arrived[viewer] += left[-1] if has_new_watchers else known
    _store(state, target, arrived)


def learn(state: "AnyState", zone: Zone[Any], shown: Cards, audience: int) -> None:
    """Let `audience` know that `zone` holds `shown`, which may be copies that it knew of already."""
    known = [*_recall(state, zone)]
    for viewer, cards in enumerate(known):
        if (audience & ~zone.audience) >> viewer & 1:
            known[viewer] = cards + _without(shown, cards)
    _store(state, zone, known)
