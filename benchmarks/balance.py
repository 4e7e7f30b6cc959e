"""Show how a pack plays: who wins, which cards and actions are chosen, and whether one plan beats all.

    python -m benchmarks.balance earthsiege duel --content mine.toml --games 200
    python -m benchmarks.balance skirmish 3-players --games 0 --plan-seconds 300 --rival expert

One player takes every seat. Wins are shares, with a draw split among the sides, and have 95% intervals.
A plan is the heuristic with other weights; the search for one needs the `bench` extra.
"""

import argparse
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import partial

from benchmarks import tune
from benchmarks.choices import ACTIONS, CARDS, KINDS, OTHERS, Choice
from benchmarks.playing import (
    Budget,
    Table,
    parser_for,
    percent,
    positive,
    run,
    tabulated,
)
from benchmarks.watching import IDENTITIES, Notes, choices_in, watch
from siegekit import OptionError, Spec
from siegekit.arena.intervals import DealMeans
from siegekit.arena.workers import mapped, progress_bar, worker_count
from siegekit.cli.parsing import at_least
from siegekit.kernel.base.errors import brief
from siegekit.kernel.base.extras import require
from siegekit.kernel.base.words import counted

RARE = 0.05
_FEWEST_OFFERS = 20
"""In fewer games, a card that is chosen 5% of the time would not be expected to show."""


class Findings:
    """The sums over games."""

    def __init__(self, spec: Spec) -> None:
        self.games = 0
        self.wins: defaultdict[str, defaultdict[str, DealMeans]] = defaultdict(lambda: defaultdict(DealMeans))
        self.endings: Counter[str] = Counter()
        self.games_offered, self.games_taken = Counter[Choice](), Counter[Choice]()
        self.offered, self.taken = Counter[Choice](), Counter[Choice]()
        self._cards = {row for rows in choices_in(spec).of.values() for row in rows if row.table == CARDS}

    def add(self, notes: Notes) -> None:
        self.games += 1
        won = defaultdict(list)
        for heading, name, share in notes.wins:
            won[heading, name].append(share)
        for (heading, name), found in won.items():
            self.wins[heading][name].add(found)
        self.endings[notes.ending] += 1
        self.games_offered.update(notes.offered.keys())
        self.games_taken.update(notes.taken.keys())
        self.offered += notes.offered
        self.taken += notes.taken

    def rate(self, row: Choice) -> float:
        """The share of the games that offered a choice in which it was made."""
        return self.games_taken[row] / self.games_offered[row]

    def flag(self, row: Choice) -> str:
        if not row.is_stand_in or self.rate(row) >= RARE:
            return ""
        return "RARE" if self.games_offered[row] >= _FEWEST_OFFERS else "rare, in few games"

    def parts(self, below: float) -> Iterator[str]:
        """The report, with only the choices that were made in at most the share `below` of their games."""
        for heading, records in self.wins.items():
            names = sorted(records) if heading in IDENTITIES.values() else records
            rows = [[name, records[name].deals, percent(records[name].estimate())] for name in names]
            yield tabulated([heading, "Games", "Wins"], rows)
        yield tabulated(["Ending", "Games"], self.endings.most_common())
        ranked = sorted(
            self.offered, key=lambda row: (self.rate(row), self.taken[row] / self.offered[row], row)
        )
        for table in (CARDS, ACTIONS, OTHERS, KINDS):
            if shown := [self._row(row) for row in ranked if row.table == table and self.rate(row) <= below]:
                yield tabulated([table, "Games offered", "Chosen in", "Of its offers", "Stand-in"], shown)
        if unseen := sorted(row.name for row in self._cards - self.offered.keys()):
            yield f"Never offered as a choice: {', '.join(unseen)}."
        rare = [row.name + "?" * (self.flag(row) != "RARE") for row in ranked if self.flag(row)]
        yield (
            f"Stand-ins chosen in under {RARE:.0%} of the games that offer them"
            f" (? if those were fewer than {_FEWEST_OFFERS}): {'; '.join(rare) or 'none'}."
        )

    def _row(self, row: Choice) -> list[object]:
        often = f"{self.taken[row] / self.offered[row]:.0%}"
        mark = self.flag(row) or "yes" * row.is_stand_in
        return [row.name, self.games_offered[row], f"{self.rate(row):.1%}", often, mark]


def survey(table: Table, arguments: argparse.Namespace) -> None:
    player, findings = table.player(arguments.player), Findings(table.spec)
    seeds, budget = range(arguments.seed, arguments.seed + arguments.games), Budget(None, arguments.seconds)
    games = mapped(watch, table.spec, player, seeds, worker_count(arguments.workers))
    with closing(games), progress_bar(None, 0, len(seeds)) as advance:
        for notes in games:
            findings.add(notes)
            advance("")
            if budget.used >= 1:
                break
    played = counted(findings.games, "simulated game")
    print(f"{table.spec.name}: {played} from seed {arguments.seed}, with {arguments.player} in every seat.")
    for part in findings.parts(arguments.below / 100):
        print(f"\n{part}", flush=True)


def find_plan(table: Table, sides: Sequence[int], arguments: argparse.Namespace) -> None:
    space, rival = tune.Space(table.player("heuristic"), arguments.only), table.player(arguments.rival)
    weights = tune.search(
        table,
        space,
        table.player(arguments.sparring),
        sides,
        Budget(arguments.plan_games, arguments.plan_seconds),
        seed=arguments.seed,
        step=arguments.step,
        tell=partial(print, file=sys.stderr),
    )
    whose = f" for {table.sides[sides[0]]}" if len(sides) < len(table.sides) else ""
    print(f"\nThe best plan found{whose}{table.against(arguments.sparring)}:\n\n{space.changes(weights)}")
    print(f'\nIts name as a player: "heuristic:weights={weights}"', flush=True)
    trial = Budget(arguments.rival_games, None)
    (results,) = tune.scores(table, [space.player(weights)], rival, sides, trial, arguments.seed)
    score = tune.estimate(results)
    share = f", {score.value * len(table.sides):.2f} times an even share" if len(table.sides) > 1 else ""
    deals = counted(len(results), "fresh deal")
    print(f"\nOn {deals}{table.against(arguments.rival)} it wins {percent(score)}{share}.")


def balance(arguments: argparse.Namespace) -> None:
    table = Table(arguments)
    searches = [[table.side(name)] for name in arguments.side] or [list(range(len(table.sides)))]
    wants_plan = arguments.plan_games or arguments.plan_seconds
    if not (wants_plan or arguments.games):
        raise OptionError("With --games 0, give --plan-games or --plan-seconds.")
    if not wants_plan and (arguments.side or arguments.only):
        raise OptionError(
            "--side and --only shape the search for a plan: give --plan-games or --plan-seconds."
        )
    if wants_plan:  # A slip in these should not come to light only after a long survey.
        tune.Space(table.player("heuristic"), arguments.only)
        for name in (arguments.rival, arguments.sparring):
            table.player(name)
        require("cma", "bench")
    if arguments.games:
        survey(table, arguments)
    for sides in searches if wants_plan else ():
        find_plan(table, sides, arguments)


def percentage(text: str) -> float:
    """Reads a number from 0 to 100."""
    if not 0 <= float(text) <= 100:
        raise argparse.ArgumentTypeError(f"it takes a number from 0 to 100, not {brief(text)}")
    return float(text)


def main(words: Sequence[str] | None = None) -> None:
    parser = parser_for(__doc__)
    flag = parser.add_argument_group("wins and choices").add_argument
    flag("--player", default="expert:16", help="the player in every seat (default: expert:16)")
    flag("--games", type=at_least(0), default=100, help="how many to play (default: 100)")
    flag("--below", metavar="PERCENT", type=percentage, default=100, help="list only choices as rare as this")
    effort = parser.add_mutually_exclusive_group().add_argument
    effort("--seconds", type=positive, help="stop those games after so many CPU seconds")
    effort("--workers", type=at_least(1), help="play so many of those games at once")
    flag = parser.add_argument_group("the best plan, if it has a budget").add_argument
    flag("--plan-games", type=at_least(1), help="the search's budget in games")
    flag("--plan-seconds", type=positive, help="the search's budget in CPU seconds")
    flag("--side", nargs="+", default=[], help="find a plan for each of these sides, not one for all")
    flag("--only", metavar="NAME", nargs="+", help="change only these weights; 'alien_*' is a pattern")
    flag(
        "--step", type=positive, default=0.8, help="the first steps, as a share of each weight (default: 0.8)"
    )
    flag("--sparring", default="heuristic", help="the rival during the search (default: heuristic)")
    flag("--rival", default="expert", help="the rival that the plan is scored against (default: expert)")
    flag("--rival-games", type=at_least(1), default=100, help="how many games that takes (default: 100)")
    run(parser, balance, words)


if __name__ == "__main__":
    main()
