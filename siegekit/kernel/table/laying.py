"""Laying out the cards that a position names, and dealing those that it does not."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import Enum
from typing import Any, NamedTuple, TypeVar

from siegekit.kernel.base.errors import brief, did_you_mean
from siegekit.kernel.base.names import slug
from siegekit.kernel.base.words import counted
from siegekit.kernel.packs.spelling import fold, keyword
from siegekit.kernel.table.describing import NO_CARDS, THE_REST, Cards
from siegekit.kernel.table.memory import learn
from siegekit.kernel.table.places import is_face_down, set_places
from siegekit.kernel.table.state import AnyState
from siegekit.kernel.table.zones import EVERYONE, Stock, Zone

T = TypeVar("T")

_SUGGESTIONS = 100


class _Share(NamedTuple):
    """Some of a stock's cards, the zones that they may be in, and the one that takes those left over."""

    pile: Zone[Any]
    cards: tuple[Any, ...]
    among: Sequence[Zone[Any]] | None
    name: str


def _name_of(card: object) -> str:
    return keyword(card) if isinstance(card, Enum) else str(card)


def _copies(count: int, card: object) -> str:
    name = _name_of(card)
    is_noun = name.isalpha() and name[-1] not in "shxyz"
    return counted(count, name) if is_noun else f"{counted(count, 'copy', 'copies')} of {name}"


def _named(cards: Cards) -> tuple[Any, ...]:
    return (*[card for card in cards.listed if card is not None], *cards.holds)


class Laying:
    """The table, while a position is laid on it. A stock that is never mentioned stays as it was set up."""

    def __init__(self, state: AnyState) -> None:
        self.faults: list[str] = []
        self.miscounts: list[str] = []
        """Faults in the sizes of zones, which a misread card may have caused."""
        self.misread = False
        self._state = state
        state.agenda, state.memory, state._known_places = [], {}, {}
        state._start_log(True)
        self._typed: dict[Zone[Any], Cards] = {}
        self._shares: list[_Share] = []

    def fault(self, text: str) -> None:
        """Note something impossible, and go on."""
        self.faults.append(text)

    def put(self, zone: Zone[T], cards: Cards | Iterable[T]) -> tuple[T, ...]:
        """Say all that lies in `zone`, and get back the cards that are named."""
        typed = cards if isinstance(cards, Cards) else Cards(listed=tuple(cards))
        listed = tuple(None if card is None else self._find(zone, card) for card in typed.listed)
        holds = tuple(found for card in typed.holds if (found := self._find(zone, card)) is not None)
        if typed.count is not None and typed.count < len(listed) + len(holds):
            self.fault(f"{zone.name} has {counted(typed.count, 'card')}, but more than that are named")
        if zone.audience == EVERYONE and (
            None in typed.listed or (typed.count or 0) > len(typed.listed + typed.holds)
        ):
            self.fault(f"{zone.name} is face up, so each of its cards must be named")
        self._typed[zone] = Cards(typed.count, listed, holds)
        return _named(self._typed[zone])

    def hand(self, zone: Zone[T], typed: Cards | None, usual: int) -> tuple[T, ...]:
        """As `put`, for a hand that has its `usual` size unless the position says how many cards it holds."""
        typed = typed or NO_CARDS
        if typed.count is None:
            typed = Cards(max(usual, len(typed.listed + typed.holds)), typed.listed, typed.holds)
        return self.put(zone, typed)

    def rest(
        self,
        pile: Zone[T],
        typed: Cards = THE_REST,
        *,
        of: Iterable[T] | None = None,
        among: Sequence[Zone[T]] | None = None,
        name: str = "the deck",
    ) -> None:
        """Give `pile` whatever is left `of` some cards (default: the stock), once the rest of its pool is dealt.

        If copies of those cards also belong to another pile, `among` lists the zones that count against these.
        """
        self.put(pile, typed)
        self._shares.append(_Share(pile, pile.stock.cards if of is None else tuple(of), among, name))

    def _find(self, zone: Zone[T], card: object) -> T | None:
        kinds = zone.stock.kinds
        if card in kinds:
            return kinds[kinds.index(card)]
        name = _name_of(card)
        for spelling in (slug, fold):
            for kind in kinds:
                if spelling(_name_of(kind)) == spelling(name):
                    return kind
        hint = did_you_mean(name, map(_name_of, kinds)) if len(self.faults) < _SUGGESTIONS else ""
        self.fault(f"{zone.name}: there is no {brief(name)} among the {zone.stock.name}.{hint}")
        self.misread = True
        return None

    def deal(self, mixed: Iterable[Stock[Any]]) -> None:
        """Fill the zones. The piles of a `mixed` stock are dealt as one."""
        cards, together = self._state.cards, set(mixed)
        for stock in dict.fromkeys(zone.stock for zone in self._typed):
            for zone in stock.zones:
                typed = self._typed.setdefault(zone, NO_CARDS)
                cards[zone] = _named(typed)
            shares = [share for share in self._shares if share.pile.stock is stock]
            sizes = [self._sizes(share) for share in shares]
            if stock in together and shares:
                whole = _Share(shares[0].pile, stock.cards, stock.zones, "the game")
                shares, sizes = [whole], [{zone: size for some in sizes for zone, size in some.items()}]
            for share, wanted in zip(shares, sizes, strict=True):
                self._fill(share, wanted)
            if not shares:
                self._left_of(_Share(stock.zones[0], stock.cards, None, "the game"))

    def _used(self, share: _Share) -> Counter[Any]:
        kinds = set(share.cards)
        zones = share.pile.stock.zones if share.among is None else share.among
        named = (card for zone in zones for card in _named(self._typed[zone]))
        return Counter(card for card in named if share.among is not None or card in kinds)

    def _sizes(self, share: _Share) -> dict[Zone[Any], int]:
        """How many unknown cards each zone of the share is to get, the pile last."""
        pile, sizes = share.pile, {}
        piles = {other.pile for other in self._shares}
        for zone in [*(z for z in pile.stock.zones if z.pool == pile.pool and z not in piles), pile]:
            typed = self._typed[zone]
            sizes[zone] = max(typed.count or 0, len(typed.listed + typed.holds)) - len(_named(typed))
        if self._typed[pile].count is None:
            spare = len(share.cards) - self._used(share).total() - sum(sizes.values())
            sizes[pile] += max(0, spare)
        return sizes

    def _left_of(self, share: _Share) -> list[Any]:
        there, used = Counter(share.cards), self._used(share)
        for card in used - there:
            self.fault(f"{_copies(used[card], card)}, but {share.name} has {there[card]}")
            self.misread = True
        return sorted((there - used).elements(), key=share.pile.stock.rank)

    def _fill(self, share: _Share, sizes: dict[Zone[Any], int]) -> None:
        left, wanted, rng = self._left_of(share), sum(sizes.values()), self._state.rng
        if wanted != len(left):
            takers = [f"{size} in {zone.name}" for zone, size in sizes.items() if size] or ["none"]
            self.miscounts.append(
                f"{share.name} has {counted(len(left), 'card')} besides those named,"
                f" but the position has {', '.join(takers)}"
            )
        for zone in sorted(sizes, key=lambda zone: not zone.barred):
            rng.shuffle(left)
            left.sort(key=zone.barred.__contains__)
            typed, dealt = self._typed[zone], left[: sizes[zone]]
            del left[: sizes[zone]]
            loose = [*dealt, *typed.holds]
            rng.shuffle(loose)
            pile = [loose.pop() if card is None and loose else card for card in typed.listed]
            pile = [card for card in pile if card is not None] + loose
            self._state.cards[zone] = tuple(pile if zone.audience else pile[::-1])

    def tell(self, viewer: int) -> None:
        """Let a viewer know the hidden cards named, and their places. Everyone knows what the onlooker does."""
        state = self._state
        knowers = 1 << viewer if viewer < state.spec.num_players else EVERYONE
        for zone, typed in self._typed.items():
            learn(state, zone, _named(typed), knowers)
            if is_face_down(zone):
                top = len(state.cards[zone]) - 1
                listed = [(top - at, card) for at, card in enumerate(typed.listed) if card is not None]
                set_places(state, zone, [(height, card, knowers, 0) for height, card in listed])
