"""The class that makes a game out of its parts."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from siegekit.kernel.base.hints import field_types
from siegekit.kernel.formats.labels import entries_in
from siegekit.kernel.packs.content import Pack
from siegekit.kernel.table.arrays import ArrayPlan, EventPlan
from siegekit.kernel.table.chance import ChanceMode, is_explicit
from siegekit.kernel.table.clients import spec_data
from siegekit.kernel.table.describing import GamePosition
from siegekit.kernel.table.explicit import start_explicit, with_chance
from siegekit.kernel.table.game import Game, start
from siegekit.kernel.table.moves import Move, MoveMenu
from siegekit.kernel.table.options import GameOptions
from siegekit.kernel.table.schemas import view_schema
from siegekit.kernel.table.spec import Spec, spec_for
from siegekit.kernel.table.state import AnyState
from siegekit.kernel.table.view import GameView
from siegekit.kernel.table.zones import Layout

S = TypeVar("S", bound=AnyState)
V = TypeVar("V", bound=GameView[Any])


class Rules(Generic[S, V]):
    """One game. A subclass names its parts, and lives in the package that holds its tasks and events.

    Raise `version` whenever a seed and a list of moves would give another game, or ids or arrays change.
    """

    name: ClassVar[str]
    version: ClassVar[int] = 1
    renames: ClassVar[Mapping[int, Mapping[str, str]]] = {}
    """For each version, the stored names that it changed: `{2: {"field state.tricks": "wins"}}`."""
    max_steps: ClassVar[int] = 10_000
    options_type: ClassVar[type[GameOptions]] = GameOptions
    content_type: ClassVar[type[Pack]] = Pack
    layout_type: ClassVar[type[Layout]] = Layout
    menu_type: ClassVar[type[MoveMenu]]
    position_type: ClassVar[type[GamePosition] | None] = None
    card_plays: ClassVar[tuple[type[Move], ...]] = ()
    """The moves that play the card in their first field. `siegekit check` watches them in simulated games."""
    state_type: type[S]
    view_type: type[V]

    @classmethod
    def new_game(
        cls,
        *,
        seed: int | None = None,
        content: Any = None,
        max_steps: int | None = None,
        log: bool = True,
        **options: Any,
    ) -> Game[V]:
        """A new game, run up to its first decision; or, with `chance="explicit"`, to its first chance point.

        If the game has an option of its own named `chance`, that keyword is the game's.
        """
        is_mode = "chance" in options and "chance" not in field_types(cls.options_type)
        begin = start_explicit if is_mode and is_explicit(options.pop("chance")) else start
        return begin(spec_for(cls, content, max_steps, options), seed, log)

    def seat_names(self, options: Any) -> Iterable[str]:
        """One name for each seat."""
        raise NotImplementedError

    def teams(self, options: Any) -> Iterable[Iterable[int]]:
        """The seats that win together. By default each is alone; a single team plays against the game."""
        return [[seat] for seat, _ in enumerate(self.seat_names(options))]

    def set_up(self, state: S) -> None:
        """Put every component into its zone and push the first tasks."""
        raise NotImplementedError

    def scores(self, state: S) -> Iterable[int]:
        """Each seat's score as things stand, from public facts."""
        raise NotImplementedError

    def turn_number(self, state: S) -> int:
        """A count of turns or rounds. A card that is played on and on while it stands still is in a loop."""
        return 0

    def evaluate(self, state: S) -> Sequence[float]:
        """An estimate in [-1, 1] of each seat's reward, for a game that is not over."""
        return [0.0] * state.spec.num_players

    def faults(self, state: S) -> Iterator[str]:
        """Whatever is impossible about the game's own fields at a decision. The kernel checks the zones."""
        return iter(())

    @classmethod
    def migrate(cls, save: dict[str, Any]) -> dict[str, Any]:
        """Bring a save made under an earlier `version` (its `rules` key) up to date, after `renames`."""
        return save

    def _turn(self, state: S) -> tuple[int, ...]:
        """Names the turn under way, for standing passes. Where `turn_number` counts rounds, add whose it is."""
        return (self.turn_number(state),)

    def _aim(self, view: V) -> str:
        """How the game is won, in a sentence or two for a newcomer."""
        return ""

    def _meaning(self, view: V, move: Move) -> str:
        """What a legal move does, where its text and the prompt do not say. By default, what its cards do."""
        return " ".join(entry.description for entry in entries_in(move))

    def _with_chance(self, game: Game[V], chance: ChanceMode) -> Game[V]:
        return with_chance(game, chance)

    def _spec_data(self, spec: Spec) -> dict[str, Any]:
        return spec_data(spec)

    def _view_schema(self, spec: Spec) -> dict[str, Any]:
        return view_schema(spec)

    def _plan_arrays(self, spec: Spec) -> ArrayPlan:
        return ArrayPlan(start(spec, 0, False).view(0))

    def _plan_events(self, spec: Spec) -> EventPlan:
        return EventPlan(spec)


AnyRules: TypeAlias = Rules[Any, Any]
