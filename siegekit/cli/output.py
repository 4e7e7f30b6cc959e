"""What several commands print."""

import os
import shlex
import subprocess
from collections.abc import Sequence

from siegekit.kernel import Entry, Pack, Source
from siegekit.kernel.base.words import counted, listing, wrapped
from siegekit.kernel.table.game import AnyGame
from siegekit.kernel.table.view import AnyView
from siegekit.players.terminal.screen import SCREEN
from siegekit.players.terminal.text import one_line, seat_label

say = SCREEN.say


def provenance(pack: Pack) -> str:
    """`29 entries: 20 rulebook and 9 stand-in`."""
    counts = pack.provenance()
    sources = listing(f"{count} {source}" for source, count in counts.items() if count)
    return f"{counted(sum(counts.values()), 'entry', 'entries')}: {sources}"


def stand_ins(entries: Sequence[Entry]) -> str:
    """`3 stand-ins left`."""
    count = sum(entry.source is Source.STAND_IN for entry in entries)
    return f"{counted(count, 'stand-in')} left" if count else "no stand-ins"


def introduce(game: AnyGame, names: Sequence[str]) -> None:
    """Say who sits where, and how much of the pack is not the published game's."""
    for seat, name in enumerate(names):
        say(f"  {seat_label(game.spec, seat)}: {one_line(name)}")
    if game.spec.content.provenance()["stand-in"]:
        say(wrapped(f"The pack has {provenance(game.spec.content)} (not as published).", indent=0))


def view_for(game: AnyGame, seat: int | None) -> AnyView:
    """A seat's view, or the referee's for `None`."""
    return game.referee_view() if seat is None else game.view(seat)


def command_line(*words: object) -> str:
    """A `siegekit` command that can be pasted into the shell."""
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    return join(["siegekit", *map(str, words)])
