"""What a report's figures do not show: the terms of play, and why games were forfeited."""

from collections import Counter
from collections.abc import Iterator
from textwrap import shorten

from siegekit.arena.lines import Header, Played
from siegekit.kernel.base.words import counted

_HOW = {"time": "on time", "exit": "by exiting", "memory": "for lack of memory"}
_LONGEST_ERROR = 200


class Notes:
    """Counts forfeits by player and cause, and keeps the first of each as an example."""

    def __init__(self, header: Header) -> None:
        self._header = header
        self._counts: Counter[tuple[str, str]] = Counter()
        self._first: dict[tuple[str, str], str] = {}

    def add(self, deal: list[Played]) -> None:
        """Count one deal."""
        teams = self._header.teams
        for game in deal:
            if (forfeit := game.forfeit) is None:
                continue
            who = game.entrants[forfeit.seat]
            for team, name in zip(teams, game.by_side(teams), strict=True):
                if forfeit.seat in team and name != who:
                    who = f"{who}, as the partner of {name},"
            key = who, _HOW.get(forfeit.cause or "", "by an error")
            self._counts[key] += 1
            self._first.setdefault(key, f"game {game.index}: {shorten(forfeit.error, _LONGEST_ERROR)}")

    def __iter__(self) -> Iterator[str]:
        header = self._header
        if header.partner is not None:
            yield f"Each entrant played beside {header.partner}."
        if header.move_seconds is not None:
            yield f"The clock allowed {header.move_seconds:g} s a move."
        for (who, how), number in self._counts.items():
            yield f"{who} forfeited {counted(number, 'game')} {how}, first in {self._first[who, how]}"
