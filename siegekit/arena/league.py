"""Ratings from any number of results files."""

import warnings
from collections import defaultdict

from siegekit.arena.elo import Contest, Ladder
from siegekit.arena.intervals import Estimate
from siegekit.arena.lines import Header, Played
from siegekit.arena.results import FilePath, opened
from siegekit.arena.tally import contests
from siegekit.kernel.base.errors import OptionError, SaveError


def ratings(*paths: FilePath) -> dict[str, Estimate]:
    """Each entrant's rating on the Elo scale, with its 95% interval, highest first. They average 0.

    The files must share one fingerprint, and a name stands for one player in all of them.
    """
    if not paths:
        raise OptionError("Ratings need at least one results file.")
    headers: dict[str, Header] = {}
    names: dict[str, None] = {}
    # Runs with the same seed share their deals, and so their luck.
    deals: defaultdict[int, dict[object, list[Contest]]] = defaultdict(dict)
    for path in paths:
        with opened(path) as file:
            if (header := file.header) is None:
                raise SaveError(f"{file.name} holds no results yet.")
            _check(file.name, header, headers)
            headers[file.name] = header
            deal: list[Played] = []
            for game in file.games():
                deal.append(game)
                if len(deal) == header.games_per_deal:
                    # The very same games, as in a copy of a file, count once.
                    same = hash(tuple((*each.entrants, *each.moves) for each in deal))
                    deals[game.seed][same] = contests(deal, header.teams)
                    names.update((name, None) for each in deal for name in each.by_side(header.teams))
                    deal = []
    ladder = Ladder()
    for runs in deals.values():
        ladder.add(contest for run in runs.values() for contest in run)
    return ladder.ratings(list(names))


def _check(name: str, header: Header, others: dict[str, Header]) -> None:
    changed: dict[str, str] = {}
    for other_name, other in others.items():
        if other.fingerprint != header.fingerprint:
            raise OptionError(
                f"{name} has fingerprint {header.fingerprint} and {other_name} has {other.fingerprint}."
                " Only games under the same rules, options and pack can be rated together."
            )
        for entrant in header.entrants:
            if entrant in other.entrants and header.difference(entrant, other):
                changed.setdefault(entrant, other_name)
    if unlike := [other_name for other_name, other in others.items() if other.partner != header.partner]:
        warnings.warn(
            f"{name} and {unlike[0]} were not played with the same partner, but are rated as if they were.",
            stacklevel=3,
        )
    for entrant, other_name in changed.items():
        warnings.warn(
            f"{entrant!r} is not the same player in {name} as in {other_name}, but is rated as one."
            " Give each version a name of its own.",
            stacklevel=3,
        )
