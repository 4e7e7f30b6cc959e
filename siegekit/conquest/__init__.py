"""Conquest of Planet Earth, with Apocalypse: alien races compete, or cooperate, to terrorise the humans."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, Literal

from siegekit.conquest import effects, prompts
from siegekit.conquest.content.board import Board, Section
from siegekit.conquest.content.entries import (
    BoxCard,
    CommandCounter,
    EventCard,
    Location,
    Playable,
    Power,
    Race,
    ResistanceCard,
    ResistanceCounter,
    ResistanceText,
    Ship,
    SpaceStuff,
    Tech,
)
from siegekit.conquest.content.keywords import Ability, Armour, Duration, Foe, Timing
from siegekit.conquest.content.odds import Odds, Side, fight_odds
from siegekit.conquest.content.pack import Content
from siegekit.conquest.events import *
from siegekit.conquest.game import Conquest
from siegekit.conquest.moves import (
    Activate,
    BuildFactory,
    BuyMenace,
    ChooseCard,
    ChooseGroup,
    ChooseSpace,
    Command,
    Conquer,
    Discard,
    Engage,
    Escape,
    Fight,
    KeepFactory,
    Land,
    Lose,
    MoveAlly,
    MoveSaucer,
    PlayEvent,
    Recover,
    RollAgain,
    ScrapFactory,
    Send,
    Steal,
    UsePower,
)
from siegekit.conquest.options import Difficulty, Mode, Options
from siegekit.conquest.state import Alien, Announcement, BattleKind, Boon, Lasting, Play, Raid, Space
from siegekit.conquest.view.fields import BattleReport, View
from siegekit.kernel import Game, Pass, Term, load_pack
from siegekit.kernel.base import deferred
from siegekit.kernel.packs import PackSource
from siegekit.kernel.table import checks_options

if TYPE_CHECKING:
    from siegekit.conquest.players import ExpertPlayer, HeuristicPlayer, player_at
else:
    __getattr__, __dir__ = deferred(globals(), "players", "ExpertPlayer", "HeuristicPlayer", "player_at")

__all__ = [
    "PRESETS",
    "RULES",
    "Ability",
    "ActionsChanged",
    "Activate",
    "Alien",
    "AlienLanded",
    "AlienLost",
    "AlienMoved",
    "Announcement",
    "Armour",
    "BarrageFired",
    "BattleBegan",
    "BattleKind",
    "BattleReport",
    "Board",
    "Boon",
    "BoxCard",
    "BreakthroughRolled",
    "BuildFactory",
    "BuyMenace",
    "CancelRolled",
    "CaptainArrived",
    "CardCancelled",
    "CardPlayed",
    "ChooseCard",
    "ChooseGroup",
    "ChooseSpace",
    "CoastRolled",
    "Command",
    "CommandChosen",
    "CommandCounter",
    "CommandRevealed",
    "CommandRolled",
    "CommandsRecovered",
    "Conquer",
    "Conquered",
    "Content",
    "CounterMoved",
    "CounterPlaced",
    "CounterTurnedAway",
    "DeckReshuffled",
    "Demolished",
    "DiceRolled",
    "Discard",
    "Duration",
    "Engage",
    "Escape",
    "Escaped",
    "EventCard",
    "EventDiscarded",
    "EventsDrawn",
    "ExpertPlayer",
    "Explored",
    "FactoryBuilt",
    "FactoryRemoved",
    "FadeRolled",
    "Fight",
    "FirstPlayerChosen",
    "Foe",
    "HeuristicPlayer",
    "KeepFactory",
    "Land",
    "Lasting",
    "Liberated",
    "Location",
    "Lose",
    "MenaceBought",
    "MenaceChanged",
    "MoveAlly",
    "MoveSaucer",
    "Odds",
    "Options",
    "Pass",
    "Play",
    "PlayEvent",
    "Playable",
    "Power",
    "Race",
    "RaceDealt",
    "Raid",
    "Recover",
    "ResearchRolled",
    "ResistanceBorrowed",
    "ResistanceCard",
    "ResistanceCounter",
    "ResistanceDefeated",
    "ResistanceDismissed",
    "ResistanceEventDrawn",
    "ResistanceRevealed",
    "ResistanceText",
    "RollAgain",
    "RolledOff",
    "RoundBegan",
    "RoundResolved",
    "ScrapFactory",
    "Section",
    "Send",
    "Ship",
    "ShipHit",
    "Side",
    "Space",
    "SpaceStuff",
    "SpaceStuffGained",
    "Steal",
    "TargetNamed",
    "Tech",
    "TechAdvanced",
    "TechDrawn",
    "TerrorChanged",
    "Timing",
    "TraitApplied",
    "TurnBegan",
    "UsePower",
    "View",
    "effects",
    "fight_odds",
    "load_content",
    "new_game",
    "player_at",
    "prompts",
]

RULES = Conquest
"""The game's `Rules` class, which stands for it wherever a game is named."""

_COOPERATIVE = {"mode": "cooperative"}
_APOCALYPSE = {"apocalypse": True}
PRESETS: dict[str, dict[str, Any]] = {
    **{f"competitive-{n}": {"players": n} for n in (2, 3, 4)},
    **{f"competitive-{n}": {"players": n, **_APOCALYPSE} for n in (5, 6)},
    "apocalypse": {"players": 2, **_APOCALYPSE},
    "brutal-setup": {"players": 4, "brutal_setup": True, "close_rivals": True, **_APOCALYPSE},
    "teams-2v2": {"mode": "teams", "players": 4},
    "teams-3v3": {"mode": "teams", "players": 6, "team_size": 3, **_APOCALYPSE},
    "teams-2v2v2": {"mode": "teams", "players": 6, **_APOCALYPSE},
    "solo": {**_COOPERATIVE, "players": 1},
    "solo-groups": {**_COOPERATIVE, "players": 1, "groups": 2},
    **{f"cooperative-{n}": {**_COOPERATIVE, "players": n} for n in (2, 3, 4)},
    **{f"cooperative-{n}": {**_COOPERATIVE, "players": n, **_APOCALYPSE} for n in (5, 6)},
    "cooperative-brutal": {**_COOPERATIVE, "players": 2, "difficulty": "brutal"},
}
"""Ready-made keywords for `new_game`, by name."""


def load_content(source: Content | PackSource = None, *, effects: Iterable[type[Term]] = ()) -> Content:
    """The default pack, or the one in a TOML file or a dict."""
    return load_pack(Content, source, effects=effects)


@checks_options
def new_game(
    *,
    seed: int | None = None,
    players: int | None = None,
    mode: Mode = "competitive",
    apocalypse: bool = False,
    races: Sequence[str | None] | None = None,
    objectives: Sequence[str] | None = None,
    team_size: Literal[2, 3] = 2,
    shared_races: bool | Sequence[bool] = False,
    difficulty: Difficulty = "standard",
    require_objective: bool = False,
    extra_counters: bool = False,
    groups: int = 1,
    close_rivals: bool = False,
    brutal_setup: bool = False,
    optional_markers: bool = False,
    content: Content | PackSource = None,
    max_steps: int = RULES.max_steps,
    log: bool = True,
    chance: Literal["seeded", "explicit"] = "seeded",
) -> Game[View]:
    """A new game of Conquest of Planet Earth.

    Args:
        players: Up to 4, or 6 with `apocalypse`. By default 2, or two teams, or one player who runs `groups`.
        races: One name for each group. Where it is `None`, the race is dealt at random.
        objectives: The face that is up on each objective card.
        shared_races: Teammates, or a solo player's groups, play one race. A list has a flag for each team.
        difficulty: The side of the cooperative game's Resistance Phase sheet.
        require_objective: A cooperative win also needs every objective conquered or demolished.
        extra_counters: The cooperative game starts with one more counter on each section.
        groups: How many alien groups a solo player runs.
        close_rivals: In another player's turn, only that player's neighbours may play Events.
        brutal_setup: The cramped Apocalypse board, which has no objective section.
        optional_markers: Ask the winner of a battle whether it places its marker, instead of placing it.
    """
    options = dict(locals())
    if players is None:
        del options["players"]
    return RULES.new_game(**options)
