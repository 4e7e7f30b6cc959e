"""The modes, and who sits where in each."""

from typing import Literal, Self, TypeVar

from attrs import evolve, frozen

from siegekit.earthsiege.content.keywords import ALIEN, ENEMY, HUMAN, SIDE_OF, Role, Side
from siegekit.earthsiege.content.pack import Content
from siegekit.kernel import GameOptions
from siegekit.kernel.base import OptionError, listing
from siegekit.kernel.table import entry_named

S = TypeVar("S", bound=str)

Mode = Literal["duel", "solo", "coop", "teams"]
SideName = Literal["human", "alien"]
Harder = Literal["domination", "defence", "research", "aggression"]
Easier = Literal["dollars", "troops", "domination", "base"]

HARDER: dict[Side, tuple[Harder, ...]] = {
    ALIEN: ("domination", "research", "aggression"),
    HUMAN: ("defence", "research", "aggression"),
}
EASIER: dict[Side, tuple[Easier, ...]] = {ALIEN: ("dollars", "troops"), HUMAN: ("domination", "base")}
"""The switches that apply against each bot."""

_MODE_FOR_PLAYERS: dict[int, Mode] = {1: "solo", 2: "duel", 3: "teams", 4: "teams"}


@frozen(kw_only=True)
class Options(GameOptions):
    """The choices made before a game. docs/games/earthsiege.md describes them."""

    players: int | None = None
    mode: Mode | None = None
    side: SideName | None = None
    human_origin: str | None = None
    alien_origin: str | None = None
    harder: tuple[Harder, ...] = ()
    easier: tuple[Easier, ...] = ()

    @property
    def bot(self) -> Side | None:
        """The side that the rulebook's bot plays, if any."""
        return ENEMY[Side(self.side)] if self.side and self.mode in ("solo", "coop") else None

    def seating(self) -> tuple[tuple[Role, ...], ...]:
        """The roles that each seat holds."""
        seats: list[tuple[Role, ...]] = []
        for side in Side:
            roles = tuple(role for role in Role if SIDE_OF[role] is side)
            if side is not self.bot:
                shared = self.mode in ("coop", "teams") and self.side in (side, None)
                seats += [(role,) for role in roles] if shared else [roles]
        return tuple(seats)

    def checked(self, content: Content) -> Self:
        options = self._with_mode()
        players = len(options.seating())
        if self.players not in (None, players):
            raise OptionError(
                f"players={self.players} does not fit mode={options.mode!r}, side={options.side!r}, which seats"
                f" {players}. 'solo' seats 1, 'duel' and 'coop' 2, and 'teams' 4, or 3 with a side."
            )
        return evolve(
            options,
            players=players,
            human_origin=options._origin(HUMAN, self.human_origin, content),
            alien_origin=options._origin(ALIEN, self.alien_origin, content),
            harder=options._switches("harder", HARDER),
            easier=options._switches("easier", EASIER),
        )

    def _with_mode(self) -> Self:
        if self.players is not None and self.players not in _MODE_FOR_PLAYERS:
            raise OptionError(f"Option 'players' takes 1 to 4, not {self.players}.")
        mode = self.mode or _MODE_FOR_PLAYERS[self.players or 2]
        if mode == "duel" and self.side:
            raise OptionError("A duel has both sides. Option 'side' needs mode='solo', 'coop' or 'teams'.")
        needs_side = mode in ("solo", "coop") or (mode == "teams" and self.players == 3)
        return evolve(self, mode=mode, side=self.side or ("human" if needs_side else None))

    def _origin(self, side: Side, name: str | None, content: Content) -> str | None:
        if name is None:
            return None
        if side is self.bot:
            raise OptionError(f"The {side.label} bot uses no Origin: leave out '{side}_origin'.")
        origins = tuple(origin for origin in content.origins if origin.side is side)
        return entry_named(f"{side}_origin", name, origins).name

    def _switches(self, option: str, known: dict[Side, tuple[S, ...]]) -> tuple[S, ...]:
        given: tuple[S, ...] = self[option]
        if given and self.bot is None:
            raise OptionError(f"Option {option!r} needs a bot to play against: use mode='solo' or 'coop'.")
        allowed = known[self.bot] if self.bot else ()
        for switch in given:
            if switch not in allowed:
                choices = listing(map(repr, allowed), last="or")
                raise OptionError(f"With side={self.side!r}, {option!r} takes {choices}, not {switch!r}.")
        return tuple(switch for switch in allowed if switch in given)
