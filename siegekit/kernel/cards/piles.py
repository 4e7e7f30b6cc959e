"""The verbs for any of a game's decks and hands.

Their tasks hold counts, never cards. A prompt whose moves follow from a hand is asked even if it is forced.
"""

from collections.abc import Iterable
from typing import Annotated, ClassVar

from attrs import frozen

from siegekit.kernel.cards.asking import Appraise, CardPrompt, ask
from siegekit.kernel.cards.events import CardsLookedAt, CardTakenFromHand
from siegekit.kernel.cards.menu import Box, Select, selection
from siegekit.kernel.cards.scene import AnyScene, Scene, add
from siegekit.kernel.cards.terms import AnyAmount, AnyEffect, Cards, Gains, Quantity
from siegekit.kernel.cards.wording import so_many, whose
from siegekit.kernel.packs.content import Entry, Within
from siegekit.kernel.table.moves import Move, Moves
from siegekit.kernel.table.places import places_in
from siegekit.kernel.table.state import AnyState
from siegekit.kernel.table.zones import Zone, audience_of

# What knowledge is worth for each card seen, and a choice among cards, as parts of an unknown card's worth.
_LOOKING, _ORDERING, _CHOOSING = 0.05, 0.15, 0.3


def _held(scene: AnyScene, cards: Cards) -> tuple[Entry, ...]:
    hand = cards._hand(scene)
    held: tuple[Entry, ...] = () if hand is None else scene.state.cards[hand]
    return held


def _in_deck(scene: AnyScene, cards: Cards) -> int:
    deck = cards._deck(scene)
    return 0 if deck is None else len(scene.state.cards[deck.pile])


def _to_draw(scene: AnyScene, cards: Cards) -> int:
    deck = cards._deck(scene)
    return 0 if deck is None else sum([len(scene.state.cards[zone]) for zone in {deck.pile, deck.discards}])


def _eyes(scene: AnyScene, party: int) -> list[int]:
    seat = scene.language.seat_of(scene.state, party)
    return [] if seat is None else [seat]


def _tell_look(scene: AnyScene, party: int, zone: Zone[Entry], where: str, seen: tuple[Entry, ...]) -> None:
    """Tell everyone that `party` has looked, and what it saw only to it and those who see `zone` anyway."""
    audience = zone.audience | audience_of(_eyes(scene, party))
    watchers = Zone(zone.name, zone.stock, audience, zone.pool, zone.ordered, zone.barred)
    names = tuple([str(card) for card in seen])
    scene.state.emit_secret(watchers, CardsLookedAt, scene.name(party), where, len(seen), names)


def _selections(cards: Cards, among: Iterable[Entry]) -> list[Move]:
    noun = str(cards)
    return [selection(noun, card) for card in among]


def _selected(cards: Cards, among: Iterable[Entry], move: Select) -> Entry:
    return next(card for card in among if selection(str(cards), card) == move)


def _known_worth(card: Entry, appraise: Appraise | None, otherwise: float) -> float:
    worth = None if appraise is None else appraise(card)
    return otherwise if worth is None else worth


def _handless(cards: Cards) -> list[str]:
    return [] if cards._has_hands else [f"needs cards that are held in a hand, and no {cards} is"]


@frozen
class HandSize(Quantity):
    """How many of these cards you hold."""

    cards: Cards

    def _faults(self) -> Iterable[str]:
        return _handless(self.cards)

    def _value(self, scene: AnyScene) -> int:
        return len(_held(scene, self.cards))

    def __str__(self) -> str:
        return f"the number of {self.cards}s in your hand"


@frozen
class DeckSize(Quantity):
    """How many of these cards are left in their deck."""

    cards: Cards

    def _value(self, scene: AnyScene) -> int:
        return _in_deck(scene, self.cards)

    def __str__(self) -> str:
        return f"the number of {self.cards}s in the deck"


@frozen
class Draw(AnyEffect):
    """Draw cards into your hand."""

    cards: Cards
    amount: AnyAmount = 1

    def _faults(self) -> Iterable[str]:
        return _handless(self.cards)

    def _happen(self, scene: AnyScene) -> None:
        if self._can_happen(scene) and (count := scene.value(self.amount)):
            self.cards._draw(scene, count)

    def _can_happen(self, scene: AnyScene) -> bool:
        return self.cards._hand(scene) is not None and _to_draw(scene, self.cards) > 0

    def _worth(self, scene: AnyScene) -> float:
        count = min(scene.expected(self.amount), float(_to_draw(scene, self.cards)))
        return count * self.cards._worth(scene, None) if self._can_happen(scene) else 0.0

    def __str__(self) -> str:
        return f"draw {so_many(self.amount, str(self.cards))}"


@frozen
class _FromHand(AnyEffect):
    cards: Cards
    amount: AnyAmount = 1
    at_random: bool = False

    def _faults(self) -> Iterable[str]:
        return _handless(self.cards)

    def _moves(self, box: Box) -> Iterable[Move]:
        return [] if self.at_random else _selections(self.cards, self.cards._kinds(box.options, box.content))

    def _can_happen(self, scene: AnyScene) -> bool:
        return len(_held(scene, self.cards)) > 0

    def _loss(self, scene: AnyScene) -> float:
        count = min(scene.expected(self.amount), float(len(_held(scene, self.cards))))
        return count * self.cards._worth(scene, None)

    def _edge(self, scene: AnyScene, best: bool) -> float:
        """By how much the `best` cards of the hand, or its worst, are better than as many fresh ones."""
        if scene.insight is None or self.at_random:
            return 0.0
        edges = list(scene.insight.edges(scene.subject, len(_held(scene, self.cards))))
        return sum((edges[::-1] if best else edges)[: int(scene.expected(self.amount) + 0.5)], 0.0)


@frozen
class Discard(_FromHand):
    """Discard cards of your choice from your hand, or `at_random`. It can be a price."""

    _is_price: ClassVar[bool] = True

    def _can_pay(self, scene: AnyScene) -> bool:
        return len(_held(scene, self.cards)) >= scene.expected(self.amount)

    def _happen(self, scene: AnyScene) -> None:
        held = _held(scene, self.cards)
        count = min(len(held), scene.value(self.amount))
        if self.at_random:
            for card in scene.state.pick_many(held, count):
                self.cards._discard(scene, card)
        elif count:
            ask(scene, scene.subject, PickCardToDiscard, self.cards, count)

    def _worth(self, scene: AnyScene) -> float:
        return -self._loss(scene) * (1.0 if self.at_random else 1 - _CHOOSING) - self._edge(scene, False)

    def __str__(self) -> str:
        return f"discard {so_many(self.amount, str(self.cards))}{' at random' * self.at_random}"


@frozen
class _PickFromHand(CardPrompt):
    """Which card of the subject's hand? `count` are still to go."""

    cards: Cards
    count: Annotated[int, Within(1, 1000)]

    def moves(self, state: AnyState) -> Moves:
        scene = Scene(state, self.use)
        return scene.menu.of(_selections(self.cards, _held(scene, self.cards)))

    def _card(self, scene: AnyScene, move: Select) -> Entry:
        return _selected(self.cards, _held(scene, self.cards), move)

    def _appraised(self, scene: AnyScene, move: Select, appraise: Appraise | None) -> float:
        """The party asked loses the card if the hand is its own, and otherwise gains it."""
        # Not from the hand: in a third party's sample, whoever was shown that hand no longer knows it.
        card = _selected(self.cards, self.cards._kinds(scene.state.options, scene.state.content), move)
        worth = _known_worth(card, appraise, self.cards._worth(scene.but(subject=self.party), card))
        return -worth if self.party == scene.subject else worth


@frozen
class PickCardToDiscard(_PickFromHand):
    """Which card of the hand is discarded?"""

    def apply(self, state: AnyState, move: Select) -> None:
        scene = Scene(state, self.use)
        if self.count > 1 and len(_held(scene, self.cards)) > 1:
            ask(scene, self.party, PickCardToDiscard, self.cards, self.count - 1)
        self.cards._discard(scene, self._card(scene, move))

    def __str__(self) -> str:
        return self._asking(f"discard {so_many(self.count, str(self.cards))}.")


def _show_hand(scene: AnyScene, cards: Cards) -> None:
    hand, owner = cards._hand(scene), scene.use.owner
    if hand is not None and owner != scene.subject:
        scene.state.show(hand, to=_eyes(scene, owner))
        seen = tuple(sorted(scene.state.cards[hand], key=hand.stock.rank))
        _tell_look(scene, owner, hand, f"in {whose(scene.name(scene.subject))} hand", seen)


@frozen
class ShowHand(AnyEffect):
    """Show your hand to the card's player. Put it in a `pick` or an `each` to look at a rival's."""

    cards: Cards

    _needs: ClassVar[str] = "someone"

    def _faults(self) -> Iterable[str]:
        return _handless(self.cards)

    def _happen(self, scene: AnyScene) -> None:
        _show_hand(scene, self.cards)

    def _can_happen(self, scene: AnyScene) -> bool:
        return scene.subject != scene.use.owner and len(_held(scene, self.cards)) > 0

    def _worth(self, scene: AnyScene) -> float:
        seen = len(_held(scene, self.cards)) if self._can_happen(scene) else 0
        return -_LOOKING * seen * self.cards._worth(scene, None)

    def __str__(self) -> str:
        return f"show you yourself the {self.cards}s in your hand"


def _hand_over(scene: AnyScene, cards: Cards, card: Entry) -> None:
    owner = scene.use.owner
    source, target = cards._hand(scene), cards._hand(scene.but(subject=owner))
    assert source is not None
    assert target is not None
    scene.state.move(card, source, to=target)
    names = scene.name(owner), scene.name(scene.subject), str(card)
    scene.state.emit_secret((source, target), CardTakenFromHand, *names)


@frozen
class Take(_FromHand):
    """In a `pick` or an `each`: the card's player takes cards from your hand, `at_random` or having looked at it."""

    _needs: ClassVar[str] = "someone"

    def _can_happen(self, scene: AnyScene) -> bool:
        owner = scene.use.owner
        source, target = self.cards._hand(scene), self.cards._hand(scene.but(subject=owner))
        if source is None or target is None or source is target or source.stock is not target.stock:
            return False
        return len(_held(scene, self.cards)) > 0

    def _happen(self, scene: AnyScene) -> None:
        held = _held(scene, self.cards)
        count = min(len(held), scene.value(self.amount)) if self._can_happen(scene) else 0
        if self.at_random:
            for card in scene.state.pick_many(held, count):
                _hand_over(scene, self.cards, card)
        elif count:
            _show_hand(scene, self.cards)
            ask(scene, scene.use.owner, PickCardToTake, self.cards, count)

    def _gains(self, scene: AnyScene) -> Gains:
        worth = self._loss(scene) * (1.0 if self.at_random else 1 + _CHOOSING) + self._edge(scene, True)
        worth *= self._can_happen(scene)
        return add({scene.use.owner: worth}, {scene.subject: -worth})

    def __str__(self) -> str:
        how = "at random" if self.at_random else "of your own choice"
        return f"let you yourself take {so_many(self.amount, str(self.cards))} {how} from your hand"


@frozen
class PickCardToTake(_PickFromHand):
    """Which card is taken from a hand that has just been shown?"""

    def apply(self, state: AnyState, move: Select) -> None:
        scene = Scene(state, self.use)
        _hand_over(scene, self.cards, self._card(scene, move))
        if self.count > 1:
            ask(scene, self.party, PickCardToTake, self.cards, self.count - 1)

    def __str__(self) -> str:
        return self._asking(f"take {so_many(self.count, str(self.cards))} from the hand that you have seen.")


def _top(cards: Cards, amount: AnyAmount) -> str:
    """`the top 3 Events`."""
    many = so_many(amount, str(cards))
    if isinstance(amount, Quantity):
        return f"{many} from the top of the deck"
    return f"the top {cards if amount == 1 else many}"


def _glimpse(scene: AnyScene, cards: Cards, amount: AnyAmount, share: float) -> Gains:
    """The good that it does the chooser to see so many cards, at a `share` of each one's worth."""
    count = min(scene.expected(amount), float(_to_draw(scene, cards)))
    return {scene.use.chooser: share * count * abs(cards._worth(scene, None))}


def _look(scene: AnyScene, cards: Cards, count: int) -> int:
    """Let the chooser see the top of a deck, made anew if it is empty. Returns how many cards it saw."""
    deck, party = cards._deck(scene), scene.use.chooser
    if deck is None or not count or not deck.restock(scene.state):
        return 0
    seen = tuple(scene.state.peek(deck.pile, count, by=_eyes(scene, party)))
    _tell_look(scene, party, deck.pile, f"on top of the {cards} deck", seen)
    return len(seen)


@frozen
class Look(AnyEffect):
    """Look at the top cards of a deck, and leave them as they are."""

    cards: Cards
    amount: AnyAmount = 1

    def _happen(self, scene: AnyScene) -> None:
        _look(scene, self.cards, scene.value(self.amount))

    def _can_happen(self, scene: AnyScene) -> bool:
        return _to_draw(scene, self.cards) > 0

    def _gains(self, scene: AnyScene) -> Gains:
        return _glimpse(scene, self.cards, self.amount, _LOOKING)

    def __str__(self) -> str:
        return f"look at {_top(self.cards, self.amount)}"


@frozen
class Reorder(AnyEffect):
    """Look at the top cards of a deck, and put them back in any order."""

    cards: Cards
    amount: AnyAmount

    def _moves(self, box: Box) -> Iterable[Move]:
        return _selections(self.cards, self.cards._kinds(box.options, box.content))

    def _happen(self, scene: AnyScene) -> None:
        count = _look(scene, self.cards, scene.value(self.amount))
        if count > 1:
            ask(scene, scene.use.chooser, PickCardToPutBack, self.cards, count, 0)

    def _can_happen(self, scene: AnyScene) -> bool:
        return _to_draw(scene, self.cards) > 0

    def _gains(self, scene: AnyScene) -> Gains:
        if scene.insight is not None:
            count = min(int(scene.expected(self.amount) + 0.5), _to_draw(scene, self.cards))
            worth = 0.0 if self._is_done(scene, count) else scene.insight.ordering(self.cards, count)
            if worth is not None:
                return {scene.use.chooser: worth}
        return _glimpse(scene, self.cards, self.amount, _ORDERING)

    def _is_done(self, scene: AnyScene, count: int) -> bool:
        """Whether, in a player's sample, the top cards are known to lie as the chooser would put them."""
        deck = self.cards._deck(scene)
        if deck is None:
            return True
        known = {place[0] for place in places_in(scene.state, deck.pile)}
        pile, own = scene.state.cards[deck.pile], scene.but(subject=scene.use.chooser)
        top = range(max(0, len(pile) - count), len(pile))
        worths = [self.cards._worth_on_top(own, pile[height]) for height in top if height in known]
        return 0 < len(worths) == len(top) and worths == sorted(worths)

    def __str__(self) -> str:
        return f"look at {_top(self.cards, self.amount)} and put them back in any order"


@frozen
class PickCardToPutBack(CardPrompt):
    """Which of the `count` cards seen comes next, below those already `placed`?"""

    cards: Cards
    count: Annotated[int, Within(2, 1000)]
    placed: Annotated[int, Within(0, 1000)]

    secret: ClassVar[bool] = True

    def _pile(self, scene: AnyScene) -> Zone[Entry]:
        deck = self.cards._deck(scene)
        assert deck is not None
        return deck.pile

    def _seen(self, scene: AnyScene) -> list[Entry]:
        return list(scene.state.peek(self._pile(scene), self.count))

    def _faults(self, scene: AnyScene) -> list[str]:
        if self.placed > self.count - 2:
            return [f"has {self.placed} of its {self.count} cards placed, which leaves nothing to choose"]
        deck = self.cards._deck(scene)
        if deck is not None:
            lowest = len(scene.state.cards[deck.pile]) - self.count
            known = [place[0] for place in places_in(scene.state, deck.pile) if place[2] >> self.seat & 1]
            if len([height for height in known if height >= lowest]) == self.count:
                return []
        return [f"asks seat {self.seat} to reorder {_top(self.cards, self.count)}, which it has not seen"]

    def moves(self, state: AnyState) -> Moves:
        scene = Scene(state, self.use)
        return scene.menu.of(_selections(self.cards, self._seen(scene)[self.placed :]))

    def apply(self, state: AnyState, move: Select) -> None:
        scene = Scene(state, self.use)
        seen = self._seen(scene)
        rest = seen[self.placed :]
        card = _selected(self.cards, rest, move)
        rest.remove(card)
        state.put_back(
            self._pile(scene), top=[*seen[: self.placed], card, *rest], by=_eyes(scene, self.party)
        )
        if len(rest) > 1:
            ask(scene, self.party, PickCardToPutBack, self.cards, self.count, self.placed + 1)

    def _appraised(self, scene: AnyScene, move: Select, appraise: Appraise | None) -> float:
        card = _selected(self.cards, self._seen(scene), move)
        return _known_worth(card, appraise, self.cards._worth_on_top(scene.but(subject=self.party), card))

    def __str__(self) -> str:
        place = f"in place {self.placed + 1} from the top" if self.placed else "on top"
        return self._asking(f"which of the {self.count} {self.cards}s that you have seen goes {place}?")
