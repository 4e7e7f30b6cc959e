"""Stellar Siege: two players, eight planets, and a hand whose size picks the planet."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, Literal

from siegekit.kernel import Game, Pass, Term, load_pack
from siegekit.kernel.base import deferred
from siegekit.kernel.packs import PackSource
from siegekit.kernel.table import checks_options
from siegekit.stellarsiege import effects, prompts
from siegekit.stellarsiege.content.entries import Alien, Planet
from siegekit.stellarsiege.content.keywords import Action, Target
from siegekit.stellarsiege.content.pack import Content
from siegekit.stellarsiege.events import (
    Activated,
    Adjusted,
    CouldNotDeploy,
    Deployed,
    Discarded,
    Drew,
    EndTriggered,
    Gave,
    Moved,
    Ordered,
    PickedAtRandom,
    Reinforced,
    Reshuffled,
    Shielded,
    Switched,
    TurnBegan,
    Withdrew,
)
from siegekit.stellarsiege.game import StellarSiege
from siegekit.stellarsiege.moves import Activate, Adjust, Choose, Deploy, Discard, Give, Pull, Send, Switch
from siegekit.stellarsiege.options import Options
from siegekit.stellarsiege.state import Conditions
from siegekit.stellarsiege.view import View

if TYPE_CHECKING:
    from siegekit.stellarsiege.players import ExpertPlayer, HeuristicPlayer, player_at
else:
    __getattr__, __dir__ = deferred(globals(), "players", "ExpertPlayer", "HeuristicPlayer", "player_at")

__all__ = [
    "PRESETS",
    "RULES",
    "Action",
    "Activate",
    "Activated",
    "Adjust",
    "Adjusted",
    "Alien",
    "Choose",
    "Conditions",
    "Content",
    "CouldNotDeploy",
    "Deploy",
    "Deployed",
    "Discard",
    "Discarded",
    "Drew",
    "EndTriggered",
    "ExpertPlayer",
    "Gave",
    "Give",
    "HeuristicPlayer",
    "Moved",
    "Options",
    "Ordered",
    "Pass",
    "PickedAtRandom",
    "Planet",
    "Pull",
    "Reinforced",
    "Reshuffled",
    "Send",
    "Shielded",
    "Switch",
    "Switched",
    "Target",
    "TurnBegan",
    "View",
    "Withdrew",
    "effects",
    "load_content",
    "new_game",
    "player_at",
    "prompts",
]

RULES = StellarSiege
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
    planets: str | Sequence[str] | None = None,
    first_player: int | None = 0,
    ending: Literal["extra-round", "round"] = "extra-round",
    tiebreak: Literal["forces"] | None = None,
    content: Content | PackSource = None,
    max_steps: int = RULES.max_steps,
    log: bool = True,
    chance: Literal["seeded", "explicit"] = "seeded",
) -> Game[View]:
    """A new game of Stellar Siege.

    Args:
        planets: The sides that are up, as eight letters (`"abab????"`) or planet names. The rest are random.
        first_player: The seat that opens each round, or `None` to leave it to chance.
        ending: Once a draw pile is empty, finish the `"round"`, or play an `"extra-round"` after it.
        tiebreak: With `"forces"`, a level planet count goes to the larger sum of conquering forces.
    """
    return RULES.new_game(**locals())
