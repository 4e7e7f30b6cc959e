"""Puts a recording, its style and its player into one HTML document."""

import base64
import json
from collections.abc import Sequence
from hashlib import sha256
from html import escape
from importlib import resources
from string import Template

from siegekit.kernel import Game
from siegekit.kernel.base.errors import OptionError, brief
from siegekit.kernel.table.game import AnyGame
from siegekit.players.terminal.text import one_line
from siegekit.replay.recording import record


def to_html(game: AnyGame, *, names: Sequence[str] | None = None) -> str:
    """A page that steps through `game` so far, as each seat and the referee saw it. It holds every secret.

    `names` says who played each seat. Write the text as UTF-8; it needs no other file and no network.
    """
    if not isinstance(game, Game):
        raise OptionError(f"Only a Game can be replayed, not {brief(game)}.")
    count = game.spec.num_players
    if names is not None and (
        isinstance(names, str) or not isinstance(names, Sequence) or len(names) != count
    ):
        raise OptionError(f"'names' takes a list of {count} names, one for each seat, not {brief(names)}.")
    style, script = _asset("page.css"), _asset("player.js")
    return Template(_asset("page.html")).substitute(
        title=escape(one_line(f"{game.spec.name}, seed {game.seed}")),
        policy=f"default-src 'none'; style-src '{_digest(style)}'; script-src '{_digest(script)}'",
        style=style,
        recording=json.dumps(record(game, names)),
        script=script,
    )


def _asset(name: str) -> str:
    return resources.files("siegekit.replay").joinpath(name).read_text(encoding="utf-8")


def _digest(source: str) -> str:
    """What a content security policy calls `source`. Nothing else in the page may run."""
    return f"sha256-{base64.b64encode(sha256(source.encode()).digest()).decode()}"
