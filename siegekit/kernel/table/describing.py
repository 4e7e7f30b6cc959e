"""A position in the rulebook's terms: what a game's description is made of, and writing one as plain data."""

from collections import Counter
from enum import Enum
from typing import TYPE_CHECKING, Any, Self, TypeVar

from attrs import NOTHING, Factory, fields, frozen, has

from siegekit.kernel.base.errors import SaveError
from siegekit.kernel.base.names import stored_name
from siegekit.kernel.packs import load_pack
from siegekit.kernel.packs.content import Entry, Term
from siegekit.kernel.packs.spelling import keyword
from siegekit.kernel.table.redaction import Pools, redact
from siegekit.kernel.table.spec import Spec
from siegekit.kernel.table.state import AnyState
from siegekit.kernel.table.zones import Zone, stocks_of

if TYPE_CHECKING:
    from siegekit.kernel.table.laying import Laying

T = TypeVar("T")

FORMAT = 1
UNKNOWN = "?"
NONE = "none"
ONLOOKER, REFEREE = "onlooker", "referee"


@frozen
class Note:
    """`Annotated[int, Note("...")]`: the comment that a field has in the template."""

    text: str


@frozen
class Cards:
    """What lies in one zone. `Cards(4)` is four unknown cards.

    `listed` are in their places, with `None` for an unknown one: from the top in a face-down pile, and oldest
    first elsewhere. `holds` are somewhere among the others.
    """

    count: int | None = None
    listed: tuple[object, ...] = ()
    holds: tuple[object, ...] = ()
    is_rest: bool = False


NO_CARDS = Cards()
THE_REST = Cards(is_rest=True)
"""The default of a pile that takes whatever is nowhere else."""


@frozen(kw_only=True)
class GamePosition:
    """The start of a turn, as someone at the table would put it. Its fields' names and defaults are stored data.

    Fields are typed as a pack's are, or as `Cards`, `Seat`, an entry (written by name) or a dict.
    """

    @classmethod
    def of(cls, state: Any, seen: "Seen") -> Self | None:
        """Describe a redacted state that rests at a decision; `None` unless a turn is about to start."""
        raise NotImplementedError

    def lay(self, state: Any, table: "Laying") -> None:
        """Change the fields of a state that has just been set up, and tell `table` where the cards are."""
        raise NotImplementedError

    def begin(self, state: Any) -> None:
        """Push the tasks of the turn. The cards have been dealt, and the agenda is empty."""
        raise NotImplementedError


class Seen:
    """What one viewer knows of the zones."""

    def __init__(self, redacted: AnyState, pools: Pools, viewer: int) -> None:
        self.state = redacted
        self._pools = pools
        self.viewer = viewer

    def _sees(self, zone: Zone[Any]) -> bool:
        return self.viewer > self.state.spec.num_players or bool(zone.audience >> self.viewer & 1)

    def position(self) -> GamePosition | None:
        """The whole table, if a turn is about to start."""
        cls, agenda = position_type_of(self.state.spec), self.state.agenda
        return cls.of(self.state, self) if agenda and agenda[-1].asks else None

    def known(self, zone: Zone[T]) -> tuple[T, ...]:
        """The cards known to lie in `zone`."""
        return tuple(card for card in self.state.cards[zone] if card is not None)

    def unseen(self, zone: Zone[T]) -> tuple[T, ...]:
        """The cards that the unknown ones in the pool of `zone` are among."""
        return next((cards for group, cards in self._pools if zone in group), ())

    def mixed(self) -> list[str]:
        """The stocks whose pools the viewer can no longer tell apart."""
        return [s.name for s in stocks_of(self.state.zones) if self.state.mixed[s.index] >> self.viewer & 1]

    def cards(self, zone: Zone[Any]) -> Cards:
        """What `Laying.put` needs to fill `zone` again."""
        pile = self.state.cards[zone]
        if not pile:
            return NO_CARDS
        if self._sees(zone):
            return Cards(len(pile), pile if zone.audience else pile[::-1])
        placed = {len(pile) - 1 - at: card for at, card, _, _ in self.state._known_places.get(zone, ())}
        depth = max([at + 1 for at, card in placed.items() if card is not None], default=0)
        elsewhere = Counter(self.known(zone)) - Counter(placed.values())
        return Cards(len(pile), tuple(map(placed.get, range(depth))), tuple(elsewhere.elements()))

    def rest(self, zone: Zone[Any]) -> Cards:
        """What `Laying.rest` needs: only what does not follow from the other zones."""
        cards = self.cards(zone)
        if self._sees(zone):
            return cards if zone.ordered and cards.count else THE_REST
        count = len(self.state.cards[zone]) if zone.stock.name in self.mixed() else None
        rest = Cards(count, cards.listed, cards.holds)
        return THE_REST if rest == NO_CARDS else rest


def position_type_of(spec: Spec) -> type[GamePosition]:
    """The class that describes this game's positions."""
    if spec._rules.position_type is None:
        raise SaveError(f"The rules of {spec.name} do not describe positions. A save holds any game whole.")
    return spec._rules.position_type


def described(state: AnyState, viewer: int) -> GamePosition | None:
    """The position as `viewer` knows it, if a turn is about to start."""
    return Seen(*redact(state, viewer), viewer).position()


def position_data(redacted: AnyState, pools: Pools, viewer: int) -> dict[str, Any] | None:
    """The same as plain data, after the keys that all games share."""
    seen = Seen(redacted, pools, viewer)
    position, spec = seen.position(), redacted.spec
    if position is None:
        return None
    shared = {
        "options": written(spec.options),
        "own_pack": spec.content is not load_pack(type(spec.content)),
        "mixed": seen.mixed(),
    }
    return {
        "format": FORMAT,
        "game": spec.name,
        "seat": [*range(spec.num_players), ONLOOKER, REFEREE][viewer],
        **{key: value for key, value in shared.items() if value},
        **written(position),
    }


def defaults_of(cls: type) -> dict[str, object]:
    """What each field of an attrs class is when left out; `NOTHING` if it must be given or depends on others."""
    made: Any = Factory
    defaults = {field.name: field.default for field in fields(cls)}
    factories = {name: default for name, default in defaults.items() if isinstance(default, made)}
    return defaults | {
        name: NOTHING if each.takes_self else each.factory() for name, each in factories.items()
    }


def written(value: object) -> Any:
    """Data that TOML and JSON can both hold. A field that has its default is left out."""
    if isinstance(value, Cards):
        return _written_cards(value)
    if isinstance(value, Entry):
        return value.name
    if isinstance(value, Enum):
        return keyword(value)
    if has(cls := type(value)):
        values = ((name, getattr(value, name), default) for name, default in defaults_of(cls).items())
        data = {
            name: written(given) for name, given, default in values if default is NOTHING or given != default
        }
        return {"type": stored_name(cls), **data} if isinstance(value, Term) else data
    if isinstance(value, dict):
        return {str(written(key)): written(item) for key, item in value.items()}
    if isinstance(value, tuple):
        return [written(item) for item in value]
    return NONE if value is None else value


def _written_cards(cards: Cards) -> object:
    listed = [UNKNOWN if card is None else written(card) for card in cards.listed]
    if not cards.holds and (cards.count == len(listed) > 0 or cards == NO_CARDS):
        return listed
    if not (cards.holds or listed or cards.is_rest):
        return cards.count
    parts = {"count": cards.count, "top": listed, "holds": written(cards.holds)}
    return {key: part for key, part in parts.items() if part}
