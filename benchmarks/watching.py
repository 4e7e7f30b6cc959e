"""Playing one game for the balance script, and noting who won and what was chosen."""

import copy
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

import siegekit
from benchmarks.choices import Choice, Choices
from benchmarks.playing import shares, side_names
from siegekit import Rng, Spec
from siegekit.kernel.base.caching import remembered
from siegekit.kernel.table.backstage import move_of
from siegekit.kernel.table.game import start
from siegekit.kernel.table.player import Player, chooser_of
from siegekit.players.settings import call_hook

IDENTITIES = {"races": "Race", "origins": "Origin"}
"""The fields of a view that say who each seat or side is."""

choices_in = remembered(Choices)


class Watched:
    """A player whose decisions are noted in `noted`, as the rows on offer and those taken. Forced ones are not."""

    def __init__(
        self, player: Player, choices: Choices, noted: list[tuple[set[Choice], list[Choice]]]
    ) -> None:
        self._player, self._choices, self._noted = player, choices, noted

    def start(self, view: Any) -> None:
        call_hook(self._player, "start", view)

    def finish(self, view: Any) -> None:
        call_hook(self._player, "finish", view)

    def choose(self, view: Any, rng: Rng) -> Any:
        answer, moves = chooser_of(self._player)(view, rng), view.legal_moves()
        if len(moves) > 1:
            move = move_of(view.spec, answer)
            offered = {row for each in moves for row in self._choices.at(view.prompt, each)}
            self._noted.append((offered, self._choices.at(view.prompt, move)))
        return answer


class Notes(NamedTuple):
    """What one game showed. `offered` and `taken` count decisions."""

    wins: list[tuple[str, str, float]]
    ending: str
    offered: Counter[Choice]
    taken: Counter[Choice]


def watch(spec: Spec, player: Player, seed: int) -> Notes:
    """Play one game with copies of `player`."""
    game, noted = start(spec, seed, True), list[tuple[set[Choice], list[Choice]]]()
    seated = [Watched(copy.deepcopy(player), choices_in(spec), noted) for _ in range(spec.num_players)]
    outcome = siegekit.play(game, seated)
    assert outcome is not None
    return Notes(
        list(_wins(spec, shares(spec, outcome), game.public_view())),
        outcome.reason + (" (a draw)" if not outcome.winners and len(spec.teams) > 1 else ""),
        Counter(row for offered, _ in noted for row in offered),
        Counter(row for _, taken in noted for row in set(taken)),
    )


def _wins(spec: Spec, by_side: list[float], end: Any) -> Iterator[tuple[str, str, float]]:
    """Each side's share of the win, under everything that may be said of it: a heading, a name and the share."""
    seats = spec.num_players
    share_of = {seat: share for team, share in zip(spec.teams, by_side, strict=True) for seat in team}
    for team, name, share in zip(spec.teams, side_names(spec), by_side, strict=True):
        yield "Side", f"{name} (seat{'s' * (len(team) > 1)} {', '.join(map(str, team))})", share
    for field, heading in IDENTITIES.items():
        entries = sorted(getattr(end, field, ()), key=_side_of)
        for at, entry in enumerate(entries):
            # There is one for each side, or else for each seat, or several for a lone seat.
            yield heading, entry.name, by_side[at] if len(entries) == len(by_side) else share_of[at % seats]


def _side_of(entry: object) -> int:
    """The place among the sides of an entry that belongs to one."""
    side = getattr(entry, "side", None)
    return 0 if side is None else list(type(side)).index(side)
