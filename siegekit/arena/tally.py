"""Summing games into a report, in memory that does not grow with their number."""

from collections import Counter, defaultdict
from itertools import combinations, permutations

from siegekit.arena.elo import Contest, Ladder
from siegekit.arena.intervals import DealMeans, Estimate
from siegekit.arena.lines import Header, Played
from siegekit.arena.notes import Notes
from siegekit.arena.report import Matchup, Report, Standing

_Key = tuple[str | None, int | None]
"""An entrant and a side. `None` stands for any."""


class _Record:
    """The sums behind one standing."""

    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()
        self.seconds = self.cpu_seconds = 0.0
        self.wins, self.rewards = DealMeans(), DealMeans()

    def add(self, appearances: list[tuple[Played, list[int]]], entrant: str | None) -> None:
        """Count one deal: each game, with the seats of the side that was played. A partner's time is left out."""
        for game, team in appearances:
            self.counts[_ending(game, team)] += 1
            self.counts["forfeits"] += game.forfeit is not None and game.forfeit.seat in team
            for seat in (seat for seat in team if entrant in (None, game.entrants[seat])):
                self.counts["moves"] += game.decisions[seat]
                self.seconds += game.seconds[seat]
                self.cpu_seconds += game.cpu_seconds[seat]
        self.counts["played"] += len(appearances)
        self.wins.add([team[0] in game.winners for game, team in appearances])
        self.rewards.add([(game.rewards[team[0]] + 1) / 2 for game, team in appearances])

    def standing(self, entrant: str | None, side: str | None) -> Standing:
        counts, unit = self.counts, self.rewards.estimate()
        return Standing(
            entrant=entrant,
            side=side,
            played=counts["played"],
            wins=counts["wins"],
            draws=counts["draws"],
            losses=counts["losses"],
            truncations=counts["truncations"],
            forfeits=counts["forfeits"],
            win_rate=self.wins.estimate(),
            reward=Estimate(2 * unit.value - 1, 2 * unit.low - 1, 2 * unit.high - 1),
            seconds_per_move=self.seconds / max(1, counts["moves"]),
            cpu_seconds_per_move=self.cpu_seconds / max(1, counts["moves"]),
        )


def _ending(game: Played, team: list[int]) -> str:
    if game.truncated:
        return "truncations"
    if team[0] in game.winners:
        return "wins"
    return "losses" if game.winners or len(team) == len(game.entrants) else "draws"


def _rewards(deal: list[Played], teams: list[list[int]]) -> list[dict[str, float]]:
    """Each entrant's mean reward in each game of the deal; in a cooperative game, in the whole deal."""
    means = []
    for games in [deal] if len(teams) == 1 else [[game] for game in deal]:
        rewards = defaultdict(list)
        for game in games:
            for team, name in zip(teams, game.by_side(teams), strict=True):
                rewards[name].append(game.rewards[team[0]])
        means.append({name: sum(found) / len(found) for name, found in rewards.items()})
    return means


def _score(own: float, other: float) -> float:
    return 0.5 if abs(own - other) < 1e-9 else float(own > other)


def contests(deal: list[Played], teams: list[list[int]]) -> list[Contest]:
    """A deal as ratings see it. Winners share a win, or all do if none won; cooperative entrants meet in pairs."""
    if len(teams) == 1:
        return [
            [(name, _score(own, other)), (rival, _score(other, own))]
            for (name, own), (rival, other) in combinations(_rewards(deal, teams)[0].items(), 2)
        ]
    found: list[Contest] = []
    for game in deal:
        won = [team[0] in game.winners for team in teams]
        shares = [each / sum(won) if any(won) else 1 / len(teams) for each in won]
        found.append(list(zip(game.by_side(teams), shares, strict=True)))
    return found


class Tally:
    """Takes games in order. A deal counts once all its games are in."""

    def __init__(self, header: Header) -> None:
        self._header = header
        self._deal: list[Played] = []
        self._records: defaultdict[_Key, _Record] = defaultdict(_Record)
        self._meetings: defaultdict[tuple[str, str], Counter[float]] = defaultdict(Counter)
        self._scores: defaultdict[tuple[str, str], DealMeans] = defaultdict(DealMeans)
        self._ladder = Ladder()
        self._notes = Notes(header)
        self.games = 0

    def add(self, game: Played) -> dict[tuple[str, str], list[float]]:
        """Count the next game. If it ends a deal, give that deal's head-to-head scores."""
        self.games += 1
        self._deal.append(game)
        if len(self._deal) < self._header.games_per_deal:
            return {}
        deal, self._deal = self._deal, []
        self._count_standings(deal)
        self._notes.add(deal)
        self._ladder.add(contests(deal, self._header.teams))
        return self._count_meetings(deal)

    def _count_standings(self, deal: list[Played]) -> None:
        teams = self._header.teams
        appearances: defaultdict[_Key, list[tuple[Played, list[int]]]] = defaultdict(list)
        for game in deal:
            for side, name in enumerate(game.by_side(teams)):
                for each in ((name, None), (name, side), (None, side)):
                    appearances[each].append((game, teams[side]))
        for key, found in appearances.items():
            self._records[key].add(found, key[0])

    def _count_meetings(self, deal: list[Played]) -> dict[tuple[str, str], list[float]]:
        scores: defaultdict[tuple[str, str], list[float]] = defaultdict(list)
        for rewards in _rewards(deal, self._header.teams):
            for (name, own), (rival, other) in permutations(rewards.items(), 2):
                scores[name, rival].append(_score(own, other))
        for pair, found in scores.items():
            self._meetings[pair].update(found)
            self._scores[pair].add(found)
        return scores

    def report(self) -> Report:
        """The figures of the whole deals so far."""
        header, records = self._header, self._records
        deals = self.games // header.games_per_deal
        sides = tuple(" + ".join(header.seat_names[seat] for seat in team) for team in header.teams)

        def by_side(name: str | None) -> tuple[Standing, ...]:
            played = (index for index in range(len(sides)) if (name, index) in records)
            return tuple(records[name, index].standing(name, sides[index]) for index in played)

        names = [name for name in header.entrants if (name, None) in records]
        return Report(
            game=header.game,
            options=header.options,
            fingerprint=header.fingerprint,
            seed=int(header.seed),
            games=deals * header.games_per_deal,
            deals=deals,
            sides=sides,
            standings={name: records[name, None].standing(name, None) for name in names},
            by_side=by_side(None),
            by_seat={name: by_side(name) for name in names},
            head_to_head={
                (name, rival): self._matchup(name, rival)
                for name, rival in permutations(names, 2)
                if (name, rival) in self._scores
            },
            ratings=self._ladder.ratings(names),
            notes=tuple(self._notes),
        )

    def _matchup(self, name: str, rival: str) -> Matchup:
        met, score = self._meetings[name, rival], self._scores[name, rival].estimate()
        return Matchup(entrant=name, rival=rival, ahead=met[1], level=met[0.5], behind=met[0], score=score)
