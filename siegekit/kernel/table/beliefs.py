"""Dealing a world in which hidden zones hold some assumed cards, each such world as likely as any other.

Planting the cards and dealing the rest would favour worlds that hold several copies. So the worlds are counted.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from math import comb
from typing import Any, TypeAlias

from siegekit.kernel.base.arguments import whole_number
from siegekit.kernel.base.caching import remembered
from siegekit.kernel.base.errors import OptionError, brief, did_you_mean
from siegekit.kernel.base.names import slug
from siegekit.kernel.base.rng import Rng
from siegekit.kernel.table.memory import Cards
from siegekit.kernel.table.redaction import Pools, Zones
from siegekit.kernel.table.state import AnyState
from siegekit.kernel.table.zones import Zone, zones_of

Assumption: TypeAlias = Mapping[Any, Iterable[object]]
"""Cards or their names, by a seat (which means its hand) or by a zone's name."""

_Counts: TypeAlias = tuple[int, ...]
_Lot: TypeAlias = tuple[int, _Counts, tuple[bool, ...]]
"""Some cards that count as alike: how many there are, and for each zone the fewest it takes and if it takes any."""


def assuming(redacted: AnyState, pools: Pools, assume: Assumption, rng: Rng) -> tuple[AnyState, Pools]:
    """A redacted position in which the zones that `assume` names are filled, and what is left to deal."""
    lacking = {}
    for zone, cards in _read(redacted, assume).items():
        if missing := cards - Counter(redacted.cards[zone]):
            if (room := redacted.cards[zone].count(None)) < missing.total():
                raise OptionError(
                    f"It cannot be that {zone.name} holds {_listed(cards)}: it has room for {room} more, as"
                    f" this view knows {len(redacted.cards[zone]) - room} of its {len(redacted.cards[zone])} cards."
                )
            lacking[zone] = missing
    state, left = redacted.clone(), []
    for group, unseen in pools:
        if wanted := {zone: lacking[zone] for zone in group if zone in lacking}:
            unseen = _fill(state, group, unseen, wanted, rng)
        if others := tuple(zone for zone in group if zone not in wanted):
            left.append((others, unseen))
    return state, left


def _listed(cards: Counter[Any]) -> str:
    return ", ".join(f"{count} {card}" for card, count in cards.items())


def _read(state: AnyState, assume: Assumption) -> dict[Zone[Any], Counter[Any]]:
    if not isinstance(assume, Mapping):
        raise OptionError(
            f"'assume' takes a dict from seats or zones to lists of cards, not {brief(assume)}."
        )
    wanted: dict[Zone[Any], Counter[Any]] = {}
    for where, cards in assume.items():
        zones = _zones_meant(state, where)
        if isinstance(cards, str | Mapping) or not isinstance(cards, Iterable):
            raise OptionError(f"'assume' takes a list of cards for {brief(where)}, not {brief(cards)}.")
        given: dict[Zone[Any], Counter[Any]] = {}
        for card in cards:
            zone, kind = _card_meant(zones, card)
            given.setdefault(zone, Counter())[kind] += 1
        for zone, counts in given.items():
            wanted[zone] = wanted.get(zone, Counter()) | counts
    return wanted


def _zones_meant(state: AnyState, where: object) -> list[Zone[Any]]:
    seat, seats = whole_number(where), state.spec.num_players
    if isinstance(where, str):  # As in JSON, or in a position.
        spelt = enumerate(map(slug, state.spec.seat_names))
        called = [at for at, name in spelt if where == str(at) or slug(where) == name]
        is_zone = any(slug(zone.name) == slug(where) for zone in zones_of(state.zones))
        seat = called[0] if len(called) == 1 and not is_zone else None
    if seat is not None and 0 <= seat < seats and (hands := list(state.zones.hands_of(seat))):
        return hands
    zones = zones_of(state.zones)
    for zone in zones:
        if zone is where or (isinstance(where, str) and slug(zone.name) == slug(where)):
            return [zone]
    names = [zone.name for zone in zones if zone.audience >= 0]
    raise OptionError(
        f"'assume' names {brief(where)}, which is neither a zone nor a seat with a hand."
        f"{did_you_mean(brief(where), names)} The hidden zones are: {', '.join(names)}."
    )


def _card_meant(zones: list[Zone[Any]], card: object) -> tuple[Zone[Any], Any]:
    kinds = [(zone, kind) for zone in zones for kind in zone.stock.kinds]
    for zone, kind in kinds:
        if type(kind) is type(card) and kind == card:
            return zone, kind
    for zone, kind in kinds:
        if isinstance(card, str) and slug(str(kind)) == slug(card):
            return zone, kind
    raise OptionError(
        f"{brief(card)} is no card that {' or '.join(zone.name for zone in zones)} could hold."
        + did_you_mean(brief(card), [str(kind) for _, kind in kinds])
    )


def _fill(
    state: AnyState, group: Zones, unseen: Cards, wanted: dict[Zone[Any], Counter[Any]], rng: Rng
) -> Cards:
    """Fill the `wanted` zones of one pool from `unseen`, and return the cards that remain."""
    barred, others = group[0].barred, [zone for zone in group if zone not in wanted]
    # Zones of which nothing is assumed differ only in whether they bar cards, and so do such cards.
    parts = [[zone] for zone in wanted]
    parts += [[zone for zone in others if bool(zone.barred) == bars] for bars in (True, False)]
    room = tuple(sum(state.cards[zone].count(None) for zone in part) for part in parts)
    bars = [any(zone.barred for zone in part) for part in parts]
    kinds = sorted({kind for cards in wanted.values() for kind in cards}, key=group[0].stock.rank)
    heaps = [[card for card in unseen if card == kind] for kind in kinds]
    heaps += [
        [c for c in unseen if c not in kinds and (c in barred) == is_barred] for is_barred in (True, False)
    ]
    needs = [(*(cards[kind] for cards in wanted.values()), 0, 0) for kind in kinds] + [(0,) * len(parts)] * 2
    lots = tuple(
        (len(heap), need, tuple(not (bar and heap and heap[0] in barred) for bar in bars))
        for heap, need in zip(heaps, needs, strict=True)
    )
    if not _worlds(lots, room):
        claims = " and ".join(f"{zone.name} also holds {_listed(cards)}" for zone, cards in wanted.items())
        found = Counter({kind: unseen.count(kind) for kind in kinds})
        raise OptionError(f"No deal fits this view in which {claims}. Unseen there are {_listed(found)}.")

    dealt: list[list[Any]] = [[] for _ in parts]
    for at, heap in enumerate(heaps):
        shares, room = _random_share(lots[at:], room, rng)
        rng.shuffle(heap)
        for cards, share in zip(dealt, shares, strict=True):
            cards += [heap.pop() for _ in range(share)]
    for zone, cards in zip(wanted, dealt, strict=False):
        cards += [card for card in state.cards[zone] if card is not None]
        rng.shuffle(cards)
        state.cards[zone] = tuple(cards)
    return (*dealt[-2], *dealt[-1])


def _random_share(lots: tuple[_Lot, ...], room: _Counts, rng: Rng) -> tuple[_Counts, _Counts]:
    """How many of the first lot each zone takes in a random world, and the room then left."""
    number = rng.randrange(_worlds(lots, room))
    for shares, left, ways in _splits(lots, room):
        number -= ways * _worlds(lots[1:], left)
        if number < 0:
            return shares, left
    raise AssertionError


@remembered(most=20_000)
def _worlds(lots: tuple[_Lot, ...], room: _Counts) -> int:
    """In how many ways the cards, told apart, can be shared out so as to fill the room."""
    if not lots:
        return 1
    return sum(ways * _worlds(lots[1:], left) for _, left, ways in _splits(lots, room))


def _splits(lots: tuple[_Lot, ...], room: _Counts) -> Iterator[tuple[_Counts, _Counts, int]]:
    """Each way to share out the first lot: the shares, the room left, and how many ways there are to pick them."""
    (count, fewest, allowed), later = lots[0], lots[1:]
    most = [(space - sum(lot[1][at] for lot in later)) * allowed[at] for at, space in enumerate(room)]

    def share_out(at: int, cards: int) -> Iterator[tuple[_Counts, int]]:
        if at == len(room):
            yield (), 1
            return
        for share in range(max(fewest[at], cards - sum(most[at + 1 :])), min(most[at], cards) + 1):
            for rest, ways in share_out(at + 1, cards - share):
                yield (share, *rest), ways * comb(cards, share)

    for shares, ways in share_out(0, count):
        yield shares, tuple(space - share for space, share in zip(room, shares, strict=True)), ways
