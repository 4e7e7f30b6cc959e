"""Earth Siege: Arrival: an Alien invasion against Human Defense Command, for one to four players."""

from collections.abc import Iterable, Sequence
from typing import Any

from siegekit.earthsiege import effects, events, moves, prompts
from siegekit.earthsiege.content import Content
from siegekit.earthsiege.entries import ActionCard, CombatCard, Region
from siegekit.earthsiege.game import EarthSiege
from siegekit.earthsiege.options import Easier, Harder, Mode, SideName
from siegekit.earthsiege.state import AlienBase
from siegekit.earthsiege.terms import Measure, PerkKind, Piece, Resource, Role, Side
from siegekit.earthsiege.view import View
from siegekit.kernel import Game, Term, load_pack
from siegekit.kernel.content import PackSource
from siegekit.kernel.options import checks_options

__all__ = [
    "PRESETS",
    "RULES",
    "ActionCard",
    "AlienBase",
    "CombatCard",
    "Content",
    "Measure",
    "PerkKind",
    "Piece",
    "Region",
    "Resource",
    "Role",
    "Side",
    "View",
    "effects",
    "events",
    "load_content",
    "moves",
    "new_game",
    "prompts",
]

RULES = EarthSiege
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
    return RULES.new_game(
        seed=seed,
        players=players,
        mode=mode,
        side=side,
        human_origin=human_origin,
        alien_origin=alien_origin,
        harder=harder,
        easier=easier,
        content=content,
        max_steps=max_steps,
        log=log,
    )
