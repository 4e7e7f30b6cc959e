"""Skirmish for Earth: three to five players bid Ships on face-down Actions, for 22 Territories."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Literal

from siegekit.kernel import Game, Pass, Term, load_pack
from siegekit.kernel.base import deferred
from siegekit.kernel.packs import PackSource
from siegekit.kernel.table import checks_options
from siegekit.skirmish import effects, prompts
from siegekit.skirmish.content.entries import Action, Continent, Territory
from siegekit.skirmish.content.pack import Content
from siegekit.skirmish.events import (
    Captured,
    CardHandedOver,
    Committed,
    Deployed,
    Discarded,
    Drew,
    FlagMoved,
    Passed,
    ReserveChanged,
    Reshuffled,
    Resolved,
    Revealed,
    RivalChosen,
    RoundBegan,
    Salvaged,
    ShipsRemoved,
    TargetDiscarded,
    TieBroken,
)
from siegekit.skirmish.game import Skirmish
from siegekit.skirmish.moves import ChooseRival, Commit, Deploy, Discard
from siegekit.skirmish.options import Options
from siegekit.skirmish.rules.scoring import Scorecard
from siegekit.skirmish.view import View

if TYPE_CHECKING:
    from siegekit.skirmish.players import ExpertPlayer, HeuristicPlayer, player_at
else:
    __getattr__, __dir__ = deferred(globals(), "players", "ExpertPlayer", "HeuristicPlayer", "player_at")

__all__ = [
    "PRESETS",
    "RULES",
    "Action",
    "Captured",
    "CardHandedOver",
    "ChooseRival",
    "Commit",
    "Committed",
    "Content",
    "Continent",
    "Deploy",
    "Deployed",
    "Discard",
    "Discarded",
    "Drew",
    "ExpertPlayer",
    "FlagMoved",
    "HeuristicPlayer",
    "Options",
    "Pass",
    "Passed",
    "ReserveChanged",
    "Reshuffled",
    "Resolved",
    "Revealed",
    "RivalChosen",
    "RoundBegan",
    "Salvaged",
    "Scorecard",
    "ShipsRemoved",
    "TargetDiscarded",
    "Territory",
    "TieBroken",
    "View",
    "effects",
    "load_content",
    "new_game",
    "player_at",
    "prompts",
]

RULES = Skirmish
"""The game's `Rules` class, which stands for it wherever a game is named."""
PRESETS: dict[str, dict[str, Any]] = {f"{players}-players": {"players": players} for players in (3, 4, 5)}
"""Ready-made keywords for `new_game`, by name."""
PRESETS["miniature"] = {"players": 2, "miniature": True}


def load_content(source: Content | PackSource = None, *, effects: Iterable[type[Term]] = ()) -> Content:
    """The default pack, or the one in a TOML file or a dict. `effects` are new effects and conditions."""
    return load_pack(Content, source, effects=effects)


@checks_options
def new_game(
    *,
    seed: int | None = None,
    players: int = 3,
    first_player: int | None = None,
    miniature: bool = False,
    content: Content | PackSource = None,
    max_steps: int = RULES.max_steps,
    log: bool = True,
    chance: Literal["seeded", "explicit"] = "seeded",
) -> Game[View]:
    """A new game of Skirmish for Earth.

    Args:
        players: 3, 4 or 5; 2 in the miniature game.
        first_player: The seat that starts with the Initiative, or `None` to leave it to chance.
        miniature: Our house rule, small enough to solve: two rounds, four Actions, hands of one and two Ships.
    """
    return RULES.new_game(**locals())
