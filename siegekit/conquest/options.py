"""The options of a game, and the combinations that the rules forbid."""

from typing import Literal, Self

from attrs import evolve, field, frozen

from siegekit.conquest.content.keywords import MOST_GROUPS, MOST_GROUPS_WITH_APOCALYPSE
from siegekit.conquest.content.pack import Content
from siegekit.kernel import GameOptions
from siegekit.kernel.base import OptionError, counted
from siegekit.kernel.table import entry_named

Mode = Literal["competitive", "teams", "cooperative"]
Difficulty = Literal["standard", "brutal"]


def _refuse_if(wrong: object, why: str) -> None:
    if wrong:
        raise OptionError(why)


@frozen(kw_only=True)
class Options(GameOptions):
    """See `new_game`. A *group* is one race's saucers and hand: each seat runs one, a solo seat maybe more."""

    mode: Mode = "competitive"
    apocalypse: bool = False
    races: tuple[str | None, ...] | None = None
    objectives: tuple[str, ...] | None = None
    team_size: Literal[2, 3] = 2
    shared_races: bool | tuple[bool, ...] = False
    difficulty: Difficulty = "standard"
    require_objective: bool = False
    extra_counters: bool = False
    groups: int = 1
    close_rivals: bool = False
    brutal_setup: bool = False
    optional_markers: bool = False
    players: int = field()

    @players.default
    def _usual_players(self) -> int:
        if self.mode == "teams":
            return 2 * self.team_size
        return 2 if self.groups == 1 else 1

    @property
    def cooperative(self) -> bool:
        """Whether the groups play together against the humans, as in a solo game."""
        return self.mode == "cooperative"

    @property
    def num_groups(self) -> int:
        """How many groups are on the board."""
        return self.players * self.groups

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """The groups that win together. Teams sit alternately."""
        groups = self.num_groups
        count = 1 if self.cooperative else groups // self.team_size if self.mode == "teams" else groups
        return tuple(tuple(range(first, groups, count)) for first in range(count))

    @property
    def sharing(self) -> tuple[tuple[int, ...], ...]:
        """The sides that play one race."""
        flags = self.shared_races
        return tuple(
            side for at, side in enumerate(self.sides) if (flags if isinstance(flags, bool) else flags[at])
        )

    def checked(self, content: Content) -> Self:
        self._check_modes()
        self._check_numbers()
        flags = self.shared_races
        if not isinstance(flags, bool):
            _refuse_if(
                len(flags) != len(self.sides),
                f"shared_races needs {counted(len(self.sides), 'flag')}, one a team.",
            )
            flags = flags if len(set(flags)) > 1 else flags[0]
        return evolve(
            self, shared_races=flags, races=self._races(content), objectives=self._objectives(content)
        )

    def _check_modes(self) -> None:
        wanted: dict[str, tuple[object, Mode]] = {
            "difficulty='brutal'": (self.difficulty == "brutal", "cooperative"),
            "require_objective": (self.require_objective, "cooperative"),
            "extra_counters": (self.extra_counters, "cooperative"),
            "groups": (self.groups != 1, "cooperative"),
            "team_size": (self.team_size != 2, "teams"),
            "shared_races": (self.shared_races and self.groups == 1, "teams"),
            "close_rivals": (self.close_rivals, "competitive"),
        }
        for name, (is_set, mode) in wanted.items():
            _refuse_if(is_set and self.mode != mode, f"{name} belongs to mode={mode!r}, not {self.mode!r}.")
        _refuse_if(self.brutal_setup and self.cooperative, "brutal_setup is not for the cooperative game.")
        for name in ("close_rivals", "brutal_setup"):
            _refuse_if(
                self[name] and not self.apocalypse, f"{name} is an Apocalypse rule: add apocalypse=True."
            )

    def _check_numbers(self) -> None:
        most = MOST_GROUPS_WITH_APOCALYPSE if self.apocalypse else MOST_GROUPS
        more = "" if self.apocalypse else f", or up to {MOST_GROUPS_WITH_APOCALYPSE} with apocalypse=True"
        _refuse_if(
            self.mode == "teams" and not (self.players in (4, 6) and self.players <= most),
            "Teams need players=4, or players=6 with apocalypse=True.",
        )
        _refuse_if(self.players == 1 and not self.cooperative, "One player plays with mode='cooperative'.")
        fewest = 1 if self.cooperative else 2
        _refuse_if(not 1 <= self.players <= most, f"This game takes {fewest} to {most} players{more}.")
        _refuse_if(self.groups != 1 and self.players != 1, "Only a solo player runs groups: set players=1.")
        _refuse_if(not 1 <= self.groups <= most, f"A solo player runs 1 to {most} groups{more}.")
        _refuse_if(self.team_size == 3 and self.players != 6, "Teams of three need players=6.")
        _refuse_if(self.close_rivals and self.players < 4, "close_rivals is for 4 players or more.")

    def _races(self, content: Content) -> tuple[str | None, ...] | None:
        given = (None,) * self.num_groups if self.races is None else self.races
        _refuse_if(
            len(given) != self.num_groups,
            f"races needs {counted(self.num_groups, 'name')}, one a group; None deals that race at random.",
        )
        names = [None if name is None else entry_named("races", name, content.races).name for name in given]
        side_of = {group: side for side in self.sides for group in side}
        for group, name in enumerate(names):
            alike = {other for other in side_of if name and names[other] == name}
            may_share = side_of[group] if self.mode == "teams" or self.players == 1 else (group,)
            _refuse_if(
                not alike.issubset(may_share),
                f"Two groups are {name}: only teammates, or a solo player's groups, may share a race.",
            )
        for side in self.sharing:
            chosen = {names[group] for group in side} - {None}
            _refuse_if(len(chosen) > 1, "With shared_races, teammates cannot be given different races.")
            for group in side:
                names[group] = next(iter(chosen), None)
        dealt = names.count(None) - sum(len(side) - 1 for side in self.sharing if names[side[0]] is None)
        _refuse_if(
            dealt + len(set(names) - {None}) > len(content.races),
            f"This pack's {len(content.races)} races are too few for {self.num_groups} groups.",
        )
        return tuple(names) if any(names) else None

    def _objectives(self, content: Content) -> tuple[str, ...]:
        board = content.board_for(self.num_groups, self.brutal_setup)
        if board is None:
            raise OptionError(f"This pack has no {'brutal ' * self.brutal_setup}board for {self.num_groups}.")
        count = len(board.objectives)
        given = (content.objectives[0].name,) * count if self.objectives is None else self.objectives
        _refuse_if(
            len(given) != count, f"This board has {counted(count, 'objective')}: name one face for each."
        )
        return tuple(entry_named("objectives", name, content.objectives).name for name in given)
