"""Earth Siege: Arrival: an Alien invasion against Human Defense Command, for one to four players."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, Literal

from siegekit.earthsiege import effects, prompts
from siegekit.earthsiege.content.entries import (
    ActionCard,
    AlienBotCard,
    BaseAbility,
    CombatCard,
    Crisis,
    HumanBotCard,
    Origin,
    Power,
    Region,
    ResearchBox,
    Salvage,
    TableauAction,
    Technology,
)
from siegekit.earthsiege.content.keywords import Measure, PerkKind, Piece, Resource, Role, Side
from siegekit.earthsiege.content.pack import Content
from siegekit.earthsiege.events import *
from siegekit.earthsiege.game import EarthSiege
from siegekit.earthsiege.moves import (
    Buy,
    ChooseAbility,
    ChooseBase,
    ChooseEvent,
    ChooseOrigin,
    ChoosePiece,
    ChooseRegion,
    ClaimSalvage,
    Discard,
    DrawSalvage,
    Evade,
    Fight,
    FromHand,
    Invest,
    Keep,
    MoveForce,
    MoveOccupant,
    Pay,
    PickCard,
    PlayAction,
    PlayFunding,
    PlayInstant,
    Research,
    Restock,
    ReturnSalvage,
    RevealBase,
    Stay,
    Take,
    TakeThreatAction,
    TrashDiscarded,
    TrashHeld,
    TrashSalvage,
    UsePower,
    UseTableau,
)
from siegekit.earthsiege.options import Easier, Harder, Mode, Options, SideName
from siegekit.earthsiege.state import AlienBase
from siegekit.earthsiege.view.fields import BotStatus, Cards, CombatStatus, View
from siegekit.kernel import Game, Pass, Term, load_pack
from siegekit.kernel.base import deferred
from siegekit.kernel.packs import PackSource
from siegekit.kernel.table import checks_options

if TYPE_CHECKING:
    from siegekit.earthsiege.players import ExpertPlayer, HeuristicPlayer, player_at
else:
    __getattr__, __dir__ = deferred(globals(), "players", "ExpertPlayer", "HeuristicPlayer", "player_at")

__all__ = [
    "PRESETS",
    "RULES",
    "ActionCard",
    "AlienBase",
    "AlienBotCard",
    "BaseAbility",
    "BaseAssaulted",
    "BaseBuilt",
    "BaseDestroyed",
    "BaseRevealed",
    "BotAdvanced",
    "BotCardRevealed",
    "BotDefaulted",
    "BotReshuffled",
    "BotStatus",
    "BotTokensChanged",
    "Buy",
    "CardDiscarded",
    "CardGained",
    "CardPlayed",
    "CardShown",
    "CardShuffledIn",
    "CardTrashed",
    "Cards",
    "CardsDrawn",
    "ChooseAbility",
    "ChooseBase",
    "ChooseEvent",
    "ChooseOrigin",
    "ChoosePiece",
    "ChooseRegion",
    "ClaimSalvage",
    "CombatBegan",
    "CombatCard",
    "CombatCardRevealed",
    "CombatLapsed",
    "CombatStatus",
    "CombatWon",
    "Content",
    "Crisis",
    "CrisisDrawn",
    "DefenceRaised",
    "DetectionChanged",
    "Discard",
    "DollarsChanged",
    "DominationPlaced",
    "DominationRemoved",
    "DrawSalvage",
    "EffectLapsed",
    "Evade",
    "Evaded",
    "ExpertPlayer",
    "Fight",
    "ForceMoved",
    "ForcePromoted",
    "ForceTurned",
    "FromHand",
    "HeuristicPlayer",
    "HumanBotCard",
    "InstantPlayed",
    "Invest",
    "Invested",
    "Keep",
    "LabBuilt",
    "Measure",
    "MoveForce",
    "MoveOccupant",
    "OccupantChanged",
    "Options",
    "Origin",
    "OriginChosen",
    "Pass",
    "Pay",
    "PerkKind",
    "PickCard",
    "Piece",
    "PiecePlaced",
    "PieceRemoved",
    "PlayAction",
    "PlayFunding",
    "PlayInstant",
    "Power",
    "PowerUsed",
    "Region",
    "RegionFunded",
    "RegionSurrendered",
    "Research",
    "ResearchBox",
    "Researched",
    "Resource",
    "ResourceRestocked",
    "ResourceSpent",
    "ResourceTaken",
    "Restock",
    "ReturnSalvage",
    "RevealBase",
    "Role",
    "Salvage",
    "SalvageAdded",
    "SalvageGivenUp",
    "SalvageTaken",
    "Side",
    "Stay",
    "TableauAction",
    "TableauUsed",
    "Take",
    "TakeThreatAction",
    "Technology",
    "ThreatActionTaken",
    "ThreatRose",
    "TotalsChanged",
    "TrashDiscarded",
    "TrashHeld",
    "TrashSalvage",
    "TurnPassed",
    "UsePower",
    "UseTableau",
    "UsesGained",
    "View",
    "YearBegan",
    "effects",
    "load_content",
    "new_game",
    "player_at",
    "prompts",
]

RULES = EarthSiege
"""The game's `Rules` class, which stands for it wherever a game is named."""
PRESETS: dict[str, dict[str, Any]] = {
    "duel": {},
    "solo-human": {"mode": "solo", "side": "human"},
    "solo-alien": {"mode": "solo", "side": "alien"},
    "coop-human": {"mode": "coop", "side": "human"},
    "coop-alien": {"mode": "coop", "side": "alien"},
    "teams": {"mode": "teams"},
    "teams-human": {"mode": "teams", "side": "human"},
    "teams-alien": {"mode": "teams", "side": "alien"},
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
    mode: Mode | None = None,
    side: SideName | None = None,
    human_origin: str | None = None,
    alien_origin: str | None = None,
    harder: Sequence[Harder] = (),
    easier: Sequence[Easier] = (),
    content: Content | PackSource = None,
    max_steps: int = RULES.max_steps,
    log: bool = True,
    chance: Literal["seeded", "explicit"] = "seeded",
) -> Game[View]:
    """A new game of Earth Siege: Arrival. Alien seats come before Human ones.

    Args:
        players: Follows from the mode. Given alone, 1 means solo, 2 a duel, and 3 or 4 teams.
        mode: `"duel"` (the default), `"solo"`, `"coop"` or `"teams"`.
        side: The players' side against the bot (default `"human"`), or in teams the only side with two seats.
        human_origin: The name of an Origin, or `None` to choose one in play.
        alien_origin: Likewise.
        harder: Switches against a bot: `"research"`, `"aggression"`, and `"domination"` (Alien bot) or
            `"defence"` (Human bot).
        easier: `"dollars"` and `"troops"` against the Alien bot; `"domination"` and `"base"` against the Human bot.
    """
    return RULES.new_game(**locals())
