"""The base of every game's state, with the verbs that rules are written in."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from operator import index
from typing import TYPE_CHECKING, Any, Generic, Self, TypeAlias, TypeVar

from siegekit.kernel.base.rng import Rng
from siegekit.kernel.table.agenda import Task
from siegekit.kernel.table.decks import Deck
from siegekit.kernel.table.events import Chain, Event, items_of, secret_places
from siegekit.kernel.table.memory import Memory, learn, witness
from siegekit.kernel.table.moves import MoveMenu
from siegekit.kernel.table.outcome import Outcome, rewards_for
from siegekit.kernel.table.places import Places, follow, is_face_down, look, rearrange, set_places, take_out
from siegekit.kernel.table.zones import EVERYONE, Layout, Piles, Zone, audience_of, top_of, without

if TYPE_CHECKING:
    from siegekit.kernel.table.chance import Luck
    from siegekit.kernel.table.spec import Spec

T = TypeVar("T")
OptionsT = TypeVar("OptionsT")
ContentT = TypeVar("ContentT")
LayoutT = TypeVar("LayoutT", bound=Layout)
MenuT = TypeVar("MenuT", bound=MoveMenu)


class GameState(Generic[OptionsT, ContentT, LayoutT, MenuT]):
    """A position. A game's subclass is an `attrs.define` class whose fields all have defaults.

    Those fields hold public facts only. Cloning, saving and views are derived from their types, which may
    be: int, bool, str, None, enums, content entries and terms, zones, frozen attrs classes, tuples and
    unions of those; and lists, dicts and further `define` classes of all these.
    """

    __slots__ = (
        "_known_places",
        "_luck_script",
        "_passed_over",
        "agenda",
        "cards",
        "content",
        "event_count",
        "glimpses",
        "log",
        "memory",
        "menu",
        "mixed",
        "options",
        "outcome",
        "rng",
        "scripted_dice",
        "spec",
        "zones",
    )

    spec: "Spec"
    options: OptionsT
    content: ContentT
    zones: LayoutT
    menu: MenuT
    rng: Rng
    agenda: list[Task]
    """The tasks still to do, the next one last. Change it in place only."""
    cards: Piles
    """What lies in each zone. After set-up, assign to it only to rearrange face-up zones."""
    outcome: Outcome | None
    memory: Memory
    mixed: tuple[int, ...]
    """For each stock, the viewers who missed a card passing between its pools."""
    log: Chain | None
    """Every event, with its secrets blanked; `None` if logging is off."""
    glimpses: list[Chain]
    """For each seat, the onlooker and the referee, the `(index, event)` pairs that it saw whole."""
    event_count: int
    scripted_dice: tuple[object, ...]
    _passed_over: list[int] | None
    """In a trial step, each seat whose window goes by unasked. A copy never has it."""
    _known_places: Places
    _luck_script: "Luck | None"
    """Stands in for `rng` while a step runs under explicit chance."""

    def clone(self) -> Self:
        """An independent copy. The kernel generates this method for each subclass."""
        raise NotImplementedError

    def push(self, first: Task | None = None, second: Task | None = None, /, *rest: Task) -> None:
        """Do these tasks next, in the order given, before all that was waiting."""
        if second is not None:
            if rest:
                self.agenda += rest[::-1]
            self.agenda.append(second)
        if first is not None:
            self.agenda.append(first)

    def close_windows(self, kind: type[Task]) -> None:
        """Drop the tasks of `kind` that are next in line, as when a play ends one round of polling."""
        while self.agenda and isinstance(self.agenda[-1], kind):
            self.agenda.pop()

    def finish(self, winners: Iterable[int], reason: str) -> None:
        """End the game, unless it has ended already. Nothing left on the agenda runs."""
        if self.outcome is None:
            seats = tuple(sorted(winners))
            scores = tuple(self.spec._rules.scores(self))
            self.outcome = Outcome(seats, scores, rewards_for(seats, self.spec.teams), reason)

    def emit(self, kind: type[Event], *fields: object) -> None:
        """Tell everyone of the event `kind(*fields)`, which is built only if logging is on."""
        if self.log is not None:
            self.log = (kind(*fields), self.log)
            self.event_count += 1

    def emit_secret(
        self, where: Zone[Any] | tuple[Zone[Any], ...], kind: type[Event], *fields: object
    ) -> None:
        """Like `emit`, but only those who see into `where` (a zone, or any of several) get the `secrets`."""
        if self.log is not None:
            audience = 2 << self.spec.num_players
            for zone in where if isinstance(where, tuple) else (where,):
                audience |= zone.audience
            glimpse = (self.event_count, kind(*fields))
            self.glimpses = glimpses = self.glimpses.copy()
            for viewer, chain in enumerate(glimpses):
                if audience >> viewer & 1:
                    glimpses[viewer] = (glimpse, chain)
            censored = [*fields]
            for place in secret_places(kind):
                censored[place] = None
            self.emit(kind, *censored)

    def _start_log(self, log: bool) -> None:
        """Forget all events, and keep or stop keeping new ones."""
        self.log = () if log else None
        self.glimpses = [()] * (self.spec.num_players + 2) if log else []
        self.event_count = 0

    def _events_seen(self, viewer: int, skipped: int = 0) -> list[Event]:
        """The events after the first `skipped`, as one viewer saw them."""
        if self.log is None:
            return []
        events = [*items_of(self.log, max(0, self.event_count - skipped))]
        chain = self.glimpses[viewer]
        while chain and chain[0][0] >= skipped:
            (index, event), chain = chain
            events[index - skipped] = event
        return events

    def move(self, card: T, source: Zone[T], *, to: Zone[T], shown: bool = False) -> None:
        """Put one `card` from `source` on top of `to`.

        Whoever sees either zone sees which card it is, and so does everyone if it is `shown`.
        """
        cards = self.cards
        audience = to.audience
        if not audience or (self._known_places and source in self._known_places):
            self._move_minding_places(card, source, to, shown)
            return
        if len(pile := cards[source]) == 1 and pile[0] is card:
            cards[source] = ()
        else:
            rest = [*pile]
            rest.remove(card)
            cards[source] = tuple(rest)
        cards[to] += (card,)
        if (self.memory and source in self.memory) or (
            audience != EVERYONE
            and (shown or source.audience | audience != audience or source.pool != to.pool)
        ):
            witness(self, (card,), source, to, shown)

    def _move_minding_places(self, card: T, source: Zone[T], to: Zone[T], shown: object) -> None:
        if source in self._known_places:
            take_out(self, card, source, EVERYONE if shown else to.audience)
        else:
            self.cards[source] = without(self.cards[source], card)
        self.cards[to] += (card,)
        if source in self._known_places or is_face_down(to):
            follow(self, (card,), [], source, to, shown)
        else:
            witness(self, (card,), source, to, shown)

    def draw(self, count: int, source: Zone[T], *, to: Zone[T], shown: bool = False) -> tuple[T, ...]:
        """Move the top `count` cards, or as many as there are, and return them in the order drawn."""
        cards = self.cards
        pile = cards[source]
        if count <= 0 or not pile:
            return ()
        if self._luck_script is not None:
            return self._draw_minding_places(index(count), source, to, shown)
        count = index(count)
        drawn = pile[:~count:-1]
        cards[source] = pile[:-count]
        cards[to] += drawn
        if shown or source.audience or source.pool != to.pool or (self.memory and source in self.memory):
            self._witness_draw(drawn, len(cards[source]) + len(drawn), source, to, shown)
        return drawn

    def _draw_minding_places(self, count: int, source: Zone[T], to: Zone[T], shown: object) -> tuple[T, ...]:
        self._settle_top(source, count)
        pile = self.cards[source]
        drawn = top_of(pile, count)
        self.cards[source] = pile[: -len(drawn)]
        self.cards[to] += drawn
        self._witness_draw(drawn, len(pile), source, to, shown)
        return drawn

    def _witness_draw(
        self, drawn: tuple[T, ...], size: int, source: Zone[T], to: Zone[T], shown: object
    ) -> None:
        if not to.audience or (self._known_places and source in self._known_places):
            follow(self, drawn, [size - 1 - at for at in range(len(drawn))], source, to, shown)
        else:
            witness(self, drawn, source, to, shown)

    def _settle_top(self, zone: Zone[T], count: int) -> None:
        if self._luck_script is not None and is_face_down(zone):
            self._luck_script.settle(self, zone, count)

    def draw_recycling(
        self, count: int, deck: Zone[T], discards: Zone[T], *, to: Zone[T], shown: bool = False
    ) -> tuple[T, ...]:
        """Like `draw`, but if `deck` runs out, `discards` are shuffled to make a new one."""
        return Deck(deck, discards).draw(self, index(count), to=to, shown=bool(shown))

    def move_all(self, source: Zone[T], *, to: Zone[T], shown: bool = False) -> tuple[T, ...]:
        """Move every card and return them. They are sorted unless `source` is ordered, so as to hide nothing."""
        if to.ordered:
            self._settle_top(source, len(self.cards[source]))
        return self._move_whole(source, to, shown, is_face_down(to))

    def _move_whole(self, source: Zone[T], to: Zone[T], shown: object, keeps_order: bool) -> tuple[T, ...]:
        cards = self.cards
        moved = cards[source]
        if moved:
            if len(moved) > 1 and not source.ordered:
                moved = tuple(sorted(moved, key=source.stock.rank))
            cards[source] = ()
            cards[to] += moved
            if keeps_order or (self._known_places and source in self._known_places):
                follow(self, moved, list(range(len(moved))), source, to, shown)
            else:
                witness(self, moved, source, to, shown)
        return moved

    def shuffle(self, zone: Zone[T]) -> None:
        """Shuffle a zone."""
        if zone in self._known_places:
            set_places(self, zone, [])
        if self._luck_script is None:
            pile = list(self.cards[zone])
            self.rng.shuffle(pile)
            self.cards[zone] = tuple(pile)
        elif not is_face_down(zone):
            # Its order can be seen, or read by the rules, so it cannot wait to be decided.
            self.cards[zone] = tuple(self._luck_script.one_by_one(self.cards[zone]))

    def shuffle_into(self, source: Zone[T], deck: Zone[T]) -> None:
        """Add all of `source` to `deck`, and shuffle it."""
        self._move_whole(source, deck, False, False)
        self.shuffle(deck)

    def show(
        self, zone: Zone[T], cards: Iterable[T] | None = None, *, to: Iterable[int] | None = None
    ) -> None:
        """Show `cards` (default: the whole zone) where they lie, `to` some seats (default: everyone)."""
        shown = self.cards[zone] if cards is None else tuple(cards)
        learn(self, zone, shown, EVERYONE if to is None else audience_of(to))

    def peek(
        self, zone: Zone[T], count: int = 1, *, by: Iterable[int] = (), shown: bool = False
    ) -> tuple[T, ...]:
        """The top `count` cards, or as many as there are, the top one first. They stay where they lie.

        They are seen `by` some seats, by everyone if `shown`, and otherwise by the rules alone.
        """
        if count <= 0 or not self.cards[zone]:
            return ()
        self._settle_top(zone, index(count))
        seen = top_of(self.cards[zone], index(count))
        if audience := EVERYONE if shown else audience_of(by) if by else 0:
            if is_face_down(zone):
                look(self, zone, len(seen), audience)
            else:
                learn(self, zone, seen, audience)
        return seen

    def put_back(
        self,
        zone: Zone[T],
        *,
        top: Iterable[T] = (),
        bottom: Iterable[T] = (),
        by: Iterable[int] = (),
        shown: bool = False,
    ) -> None:
        """Rearrange the top cards: some go on `top` and the rest to the `bottom`, each with the uppermost first.

        The new order is seen `by` some seats, or by everyone if `shown`.
        """
        above, under = tuple(top), tuple(bottom)
        count, audience = len(above) + len(under), EVERYONE if shown else audience_of(by)
        self._settle_top(zone, count)
        if Counter(self.cards[zone][::-1][:count]) != Counter(above + under):
            raise ValueError(f"Only the top cards of {zone.name} can be put back, each of them once.")
        rearrange(self, zone, above, under, audience)

    def pick(self, items: Sequence[T], what: str = "a random pick") -> T:
        """One of `items` at random. One listed twice comes up twice as often. `what` names the chance point."""
        if self._luck_script is None:
            return self.rng.choice(items)
        return items[self._luck_script.index(what, items)]

    def pick_many(self, items: Iterable[T], count: int) -> list[T]:
        """`count` of `items` at random, none picked twice, in the order picked."""
        if self._luck_script is None:
            return self.rng.sample(items, count)
        rest = list(items)
        if not 0 <= count <= len(rest):
            raise ValueError(f"Cannot sample {count} of {len(rest)} items.")
        return list(islice(self._luck_script.one_by_one(rest), count))

    def random_order(self, items: Iterable[T], what: str = "a random pick") -> Iterator[T]:
        """`items` in random order. Take only as many as are needed, and within this step."""
        order = list(items)
        if self._luck_script is not None:
            return self._luck_script.one_by_one(order, what)
        self.rng.shuffle(order)
        return iter(order[::-1])


AnyState: TypeAlias = GameState[Any, Any, Any, Any]


def blank_state(spec: "Spec", rng: Rng, log: bool) -> AnyState:
    """A state with its own fields at their defaults, and nothing in any zone."""
    state: AnyState = spec._rules.state_type()
    state.spec, state.options, state.content = spec, spec.options, spec.content
    state.zones, state.menu, state.rng = spec._layout, spec._menu, rng
    state.cards = spec._empty_zones.copy()
    state.agenda = []
    state.outcome = None
    state.memory = {}
    state.mixed = (0,) * len(spec._layout._stocks)
    state._start_log(log)
    state.scripted_dice = ()
    state._passed_over = None
    state._known_places = {}
    state._luck_script = None
    return state
