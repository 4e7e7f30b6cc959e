"""Island Siege: two players build forts cube by cube, settle them, and knock each other's down with dice."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Literal

from siegekit.islandsiege import effects, prompts
from siegekit.islandsiege.content.entries import Building, Fort, ImperialCard, Ship
from siegekit.islandsiege.content.keywords import Colour, Face
from siegekit.islandsiege.content.pack import Content
from siegekit.islandsiege.content.vocabulary import Modifiers
from siegekit.islandsiege.events import (
    AttackChanged,
    Attacked,
    Built,
    BuiltFort,
    CoinsLost,
    Colonized,
    CubeDestroyed,
    CubesChanged,
    Destroyed,
    Discarded,
    Drew,
    FirstWaveLaunched,
    Gave,
    Placed,
    Reinforced,
    Rerolled,
    Reshuffled,
    ResultsAdded,
    Rolled,
    Sabotaged,
    Salvaged,
    Scored,
    SecondWaveLaunched,
    SentHome,
    Sheltered,
    Spied,
    TurnBegan,
    Used,
)
from siegekit.islandsiege.game import IslandSiege
from siegekit.islandsiege.moves import (
    Attack,
    Build,
    Colonize,
    Demolish,
    Destroy,
    Discard,
    Draw,
    Give,
    Keep,
    Place,
    Reinforce,
    Repair,
    Reroll,
    Sabotage,
    SecondWave,
    SendHome,
    Shelter,
    Sink,
    StaffFrom,
    Use,
    Volley,
)
from siegekit.islandsiege.options import Options
from siegekit.islandsiege.view.fields import AttackInProgress, CardInPlay, FortInPlay, View
from siegekit.kernel import Game, Pass, Term, load_pack
from siegekit.kernel.base import deferred
from siegekit.kernel.packs import PackSource
from siegekit.kernel.table import checks_options

if TYPE_CHECKING:
    from siegekit.islandsiege.players import AttackOdds, ExpertPlayer, HeuristicPlayer, attack_odds, player_at
else:
    __getattr__, __dir__ = deferred(
        globals(), "players", "AttackOdds", "ExpertPlayer", "HeuristicPlayer", "attack_odds", "player_at"
    )

__all__ = [
    "PRESETS",
    "RULES",
    "Attack",
    "AttackChanged",
    "AttackInProgress",
    "AttackOdds",
    "Attacked",
    "Build",
    "Building",
    "Built",
    "BuiltFort",
    "CardInPlay",
    "CoinsLost",
    "Colonize",
    "Colonized",
    "Colour",
    "Content",
    "CubeDestroyed",
    "CubesChanged",
    "Demolish",
    "Destroy",
    "Destroyed",
    "Discard",
    "Discarded",
    "Draw",
    "Drew",
    "ExpertPlayer",
    "Face",
    "FirstWaveLaunched",
    "Fort",
    "FortInPlay",
    "Gave",
    "Give",
    "HeuristicPlayer",
    "ImperialCard",
    "Keep",
    "Modifiers",
    "Options",
    "Pass",
    "Place",
    "Placed",
    "Reinforce",
    "Reinforced",
    "Repair",
    "Reroll",
    "Rerolled",
    "Reshuffled",
    "ResultsAdded",
    "Rolled",
    "Sabotage",
    "Sabotaged",
    "Salvaged",
    "Scored",
    "SecondWave",
    "SecondWaveLaunched",
    "SendHome",
    "SentHome",
    "Shelter",
    "Sheltered",
    "Ship",
    "Sink",
    "Spied",
    "StaffFrom",
    "TurnBegan",
    "Use",
    "Used",
    "View",
    "Volley",
    "attack_odds",
    "effects",
    "load_content",
    "new_game",
    "player_at",
    "prompts",
]

RULES = IslandSiege
"""The game's `Rules` class, which stands for it wherever a game is named."""
PRESETS: dict[str, dict[str, Any]] = {"standard": {}}
"""Ready-made keywords for `new_game`, by name."""


def load_content(source: Content | PackSource = None, *, effects: Iterable[type[Term]] = ()) -> Content:
    """The default pack, or the one in a TOML file or a dict."""
    return load_pack(Content, source, effects=effects)


@checks_options
def new_game(
    *,
    seed: int | None = None,
    players: int = 2,
    first_player: int | None = None,
    content: Content | PackSource = None,
    max_steps: int = RULES.max_steps,
    log: bool = True,
    chance: Literal["seeded", "explicit"] = "seeded",
) -> Game[View]:
    """A new game of Island Siege.

    Args:
        first_player: The seat that takes the first turn. By default chance decides, after the exchange.
    """
    return RULES.new_game(**locals())
