"""The benchmark's tables."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from attrs import evolve

import siegekit
from benchmarks import ours, yardsticks
from benchmarks.builds import build_in
from benchmarks.clocked import clock_cost
from benchmarks.timing import Clock, Work

HEARTS = "OpenSpiel hearts (C++)"
UNO = "RLCard Uno"
CONNECT_FOUR = "PettingZoo connect_four"

_ARENA_SECONDS = 2


def table(title: str, header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    """A Markdown table under a heading. Short rows are filled with blanks."""
    lines = [header, ["---", *["---:"] * (len(header) - 1)], *rows]
    filled = ([*line, *[""] * (len(header) - len(line))] for line in lines)
    return f"### {title}\n\n" + "".join(f"| {' | '.join(line)} |\n" for line in filled)


def _ratio(value: float) -> str:
    return f"{value:.2f}"


def _micros(rate: float) -> str:
    return f"{1e6 / rate:.2f}"


def _tallied(work: Work, counts: list[int]) -> Work:
    def tallying() -> int:
        counts.append(work())
        return counts[-1]

    return tallying


def core(games: Sequence[str], clock: Clock) -> str:
    """Random play with logging off and on, `clone`, and `view` with `sample`, beside hearts."""
    lengths: dict[str, list[int]] = {name: [] for name in (HEARTS, *games)}
    works = {
        (HEARTS, "play"): _tallied(yardsticks.hearts_games(), lengths[HEARTS]),
        (HEARTS, "clone"): ours.clones(yardsticks.hearts_mid_games()),
    }
    for name in games:
        works[name, "play"] = _tallied(ours.random_games(name, log=False), lengths[name])
        works[name, "logged"] = ours.random_games(name, log=True)
        works[name, "clone"] = ours.clones(ours.mid_games(name))
        works[name, "sample"] = ours.samples(ours.mid_games(name))
    rate = clock.rates(works)

    play = {name: [name, *_play_cells(rate[name, "play"], lengths[name])] for name in lengths}
    copying = {name: [name, _micros(rate[name, "clone"])] for name in lengths}
    for name in games:
        play[name] += [
            _ratio(rate[name, "play"] / rate[HEARTS, "play"]),
            _ratio(rate[name, "logged"] / rate[name, "play"]),
        ]
        copying[name] += [
            _ratio(rate[HEARTS, "clone"] / rate[name, "clone"]),
            _micros(rate[name, "sample"]),
            _ratio(rate[HEARTS, "clone"] / rate[name, "sample"]),
        ]
    return "\n".join(
        [
            table(
                "Whole random games",
                ["Game", "Choices/s", "Games/s", "Share of hearts", "Logging on, share of off"],
                list(play.values()),
            ),
            table(
                "Copying a mid-game position",
                [
                    "Game",
                    "`clone`, µs",
                    "Times hearts' clone",
                    "`view` + `sample`, µs",
                    "Times hearts' clone",
                ],
                list(copying.values()),
            ),
        ]
    )


def _play_cells(choices_a_second: float, choices_a_game: list[int]) -> list[str]:
    return [f"{choices_a_second:,.0f}", f"{choices_a_second / mean(choices_a_game):,.0f}"]


def others(games: Sequence[str], clock: Clock) -> str:
    """Whole random games in other Python libraries, beside hearts."""
    works = {
        HEARTS: yardsticks.hearts_games(),
        UNO: yardsticks.uno_games(),
        CONNECT_FOUR: yardsticks.aec_games(yardsticks.connect_four(), fewest_moves=2),
    }
    lengths: dict[str, list[int]] = {name: [] for name in works}
    rate = clock.rates({name: _tallied(work, lengths[name]) for name, work in works.items()})
    rows = [
        [name, *_play_cells(rate[name], lengths[name]), f"{rate[name] / rate[HEARTS]:.2f}"] for name in works
    ]
    header = ["Game", "Choices/s", "Games/s", "Share of hearts"]
    return table("Other libraries (the Python ones build an observation at each step)", header, rows)


def search(games: Sequence[str], clock: Clock) -> str:
    """`ISMCTSPlayer` beside OpenSpiel's C++ ISMCTS bot on hearts."""
    rate = clock.rates(
        {HEARTS: yardsticks.hearts_searches(), **{name: ours.searches(name) for name in games}}
    )
    rows = [["OpenSpiel's C++ bot on hearts", f"{rate[HEARTS]:,.0f}"]]
    rows += [[name, f"{rate[name]:,.0f}", _ratio(rate[name] / rate[HEARTS])] for name in games]
    title = f"Mid-game search, with {ours.SIMULATIONS} simulations and rollouts of {ours.ROLLOUT_STEPS} steps"
    return table(title, ["Game", "Simulations/s", "Share of OpenSpiel's"], rows)


def pettingzoo(games: Sequence[str], clock: Clock) -> str:
    """Our PettingZoo environments, with an observation at each step, beside connect_four and a `Batch`."""
    envs = {CONNECT_FOUR: yardsticks.connect_four()}
    envs.update({name: siegekit.adapters.pettingzoo.env(name) for name in games})
    works = {name: yardsticks.aec_games(env) for name, env in envs.items()}
    rate = clock.rates(works | {f"{name} batch": ours.batch_steps(name) for name in games})
    rows = [[CONNECT_FOUR, f"{rate[CONNECT_FOUR]:,.0f}"]]
    for name in games:
        batched = rate[f"{name} batch"]
        rows.append([name, f"{rate[name]:,.0f}", _ratio(rate[name] / rate[CONNECT_FOUR]), f"{batched:,.0f}"])
    header = ["Game", "Steps/s", "Times connect_four", f"In a `Batch` of {ours.BATCH}, steps/s"]
    return table("PettingZoo environments", header, rows)


def length(games: Sequence[str], clock: Clock) -> str:
    """What a long past costs, and the memory of a clone."""
    works = {}
    for name in games:
        for action, work in (
            ("clone", ours.clones),
            ("view", ours.views),
            ("step", partial(ours.steps, name)),
        ):
            for lengths in (1, 10):
                works[name, action, lengths] = work(ours.aged_games(name, lengths=lengths))
    rate = clock.rates(works)
    rows = [
        [
            name,
            *(_ratio(rate[name, each, 1] / rate[name, each, 10]) for each in ("clone", "view", "step")),
            _ratio(ours.clone_bytes(name) / 1000),
        ]
        for name in games
    ]
    title = "Cost with ten games' history and events behind a position, over the cost with one game's"
    return table(title, ["Game", "`clone`", "`view`", "`step`", "A held clone, kB"], rows)


def undo(games: Sequence[str], clock: Clock) -> str:
    """`undo` early and late in a game."""
    rate = clock.rates({(name, part): ours.undos(name, part) for name in games for part in (0.1, 1)})
    rows = [[name, _micros(rate[name, 0.1]), _micros(rate[name, 1])] for name in games]
    return table("`undo`", ["Game", "A tenth of the way through, µs", "At the end, µs"], rows)


def loading(games: Sequence[str], clock: Clock) -> str:
    """Starting a game from a pack's file, and loading a mid-game save, when the pack has been read before."""
    with TemporaryDirectory() as folder:
        works = {(name, "file"): ours.starts_from_file(name, Path(folder)) for name in games}
        rate = clock.rates(works | {(name, "save"): ours.loads(name) for name in games})
    rows = [[name, *(f"{1e3 / rate[name, kind]:.2f}" for kind in ("file", "save"))] for name in games]
    return table("Loading", ["Game", "`new_game(content=path)`, ms", "`loads`, ms"], rows)


def beside(folders: Sequence[str], games: Sequence[str], clock: Clock) -> str:
    """Random play in this siegekit, beside the ones in other folders."""
    with ExitStack() as stack:
        builds = [
            stack.enter_context(build_in(each)) for each in (Path(siegekit.__path__[0]).parent, *folders)
        ]
        turns = {
            (name, build): partial(build.rate, name, clock.seconds / 3) for name in games for build in builds
        }
        rate = evolve(clock, rounds=3 * clock.rounds).medians(turns)
    rows = [
        [name, *(_ratio(rate[name, builds[0]] / rate[name, other]) for other in builds[1:])] for name in games
    ]
    return table("Random play, times another build's", ["Game", *folders], rows)


def arena(games: Sequence[str], clock: Clock) -> str:
    """Two arena workers beside one, in wall-clock time. It needs two idle cores."""
    runs = {}
    for name in games:
        seats = siegekit.new_game(name).spec.num_players
        rotation = 2 * seats
        ours.arena_rate(name, 4 * rotation, workers=2)  # Starts the workers and loads the game in them.
        count = rotation * round(
            1 + _ARENA_SECONDS * ours.arena_rate(name, 4 * rotation, workers=1) / rotation
        )
        runs.update({(name, workers): partial(ours.arena_rate, name, count, workers) for workers in (1, 2)})
    rate = evolve(clock, rounds=3 * clock.rounds).medians(runs)  # Wall-clock time is the noisiest.
    rows = [
        [name, f"{rate[name, 1]:,.0f}", f"{rate[name, 2]:,.0f}", _ratio(rate[name, 2] / rate[name, 1])]
        for name in games
    ]
    header = ["Game", "One worker, games/s", "Two workers, games/s", "Times one"]
    return table("The arena, with random players, in wall-clock time", header, rows)


def move_clock(games: Sequence[str], clock: Clock) -> str:
    """What the arena's `move_seconds` adds to each move, in wall-clock time."""
    rows = []
    for name in games:
        with clock_cost(name, log=True) as logged, clock_cost(name, log=False) as unlogged:
            seconds = clock.medians({True: logged, False: unlogged})
        rows.append([name, *(f"{1000 * seconds[log]:.2f}" for log in (True, False))])
    return table("The cost of the arena's clock, for each move", ["Game", "ms", "With `log=False`, ms"], rows)


def startup(games: Sequence[str], clock: Clock) -> str:
    """A new interpreter, `import siegekit` and one whole game."""
    seconds = clock.medians({name: partial(ours.start_up_seconds, name) for name in games})
    rows = [[name, _ratio(seconds[name])] for name in games]
    return table("Starting Python, `import siegekit` and a first whole game", ["Game", "Seconds"], rows)


SECTIONS: dict[str, Callable[[Sequence[str], Clock], str]] = {
    section.__name__: section
    for section in (core, others, search, pettingzoo, length, undo, loading, arena, move_clock, startup)
}
