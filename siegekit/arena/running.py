"""`run`: check the settings, take up what a results file holds, and play the rest."""

import copy
from collections.abc import Mapping
from contextlib import closing, nullcontext
from typing import Any, Literal

from siegekit.arena.lines import Header, Played
from siegekit.arena.names import description
from siegekit.arena.playing import Match, PlayerError
from siegekit.arena.report import Report
from siegekit.arena.results import FilePath, ResultsFile, as_dict, opened
from siegekit.arena.schedule import Schedule
from siegekit.arena.tally import Tally
from siegekit.arena.workers import progress_bar, results_of, worker_count
from siegekit.games import GameRef, rules_of
from siegekit.kernel.base.errors import OptionError, brief, did_you_mean
from siegekit.kernel.base.rng import checked_seed, seed_or_fresh
from siegekit.kernel.formats.plain import plain
from siegekit.kernel.table.player import Player, chooser_of
from siegekit.kernel.table.spec import Spec
from siegekit.players.settings import count


def run(
    name: GameRef,
    entrants: Mapping[str, Player],
    *,
    options: Mapping[str, object] | None = None,
    games: int = 100,
    seed: int | None = None,
    against: str | None = None,
    workers: int | None = None,
    out: FilePath | None = None,
    on_error: Literal["raise", "forfeit"] = "raise",
    progress: bool | None = None,
) -> Report:
    """Play `entrants` against each other, with every deal played from every side, and report.

    Args:
        name: One of `siegekit.GAMES`, or a game of your own.
        entrants: Players by name. Each game is played by deep copies, and one entrant fills a whole team.
        options: Keywords for the game's `new_game`, such as one of its `PRESETS`.
        games: How many to play, rounded up to whole deals.
        seed: Fixes every game. By default it is that of the `out` file, or else a fresh one.
        against: An entrant whose copies fill all other sides, while each of the rest plays them alone.
        workers: Games to play at once, or -1 for all cores. By default one, or what `joblib.parallel_config` says.
        out: A JSON Lines file to append each game to. If it holds part of this run, the run resumes.
        on_error: A player that raises or moves illegally stops the run with a `PlayerError`, or forfeits.
        progress: Whether to show a bar. By default it shows in a terminal or notebook, if tqdm is installed.
    """
    spec, log = _spec(name, {} if options is None else options)
    players = _players(entrants, against)
    games, workers = count("games", games), worker_count(workers)
    seed = None if seed is None else checked_seed(seed)
    if on_error not in ("raise", "forfeit"):
        raise OptionError(f"'on_error' takes 'raise' or 'forfeit', not {brief(on_error)}.")

    with nullcontext() if out is None else opened(out, writing=True) as file:
        if seed is None:
            seed = seed_or_fresh(int(file.header.seed) if file and file.header else None)
        schedule = Schedule(tuple(players), len(spec.teams), against, seed)
        header = _header(spec, players, schedule)
        total = games + -games % header.games_per_deal
        tally = Tally(header)
        if file:
            _take_up(file, header, tally, total, forfeits=on_error == "forfeit")
        results = results_of(Match(spec, log, players, schedule, header), range(tally.games, total), workers)
        with closing(results), progress_bar(progress, tally.games, total) as advance:
            for result in results:
                if result.error is not None and on_error == "raise":
                    raise _player_error(result.played) from result.error
                if file:
                    file.append(result.played)
                tally.add(result.played)
                advance()
    return tally.report()


def _spec(name: GameRef, options: Mapping[str, Any]) -> tuple[Spec, bool]:
    """The game's spec, and whether its games keep events."""
    if not isinstance(options, Mapping) or not all(isinstance(key, str) for key in options):
        raise OptionError(f"'options' takes a dict of the game's options, not {brief(options)}.")
    if "seed" in options:
        raise OptionError("Each deal has a seed of its own: pass seed= to run, not among the options.")
    return rules_of(name).new_game(seed=0, **options).spec, options.get("log", True)


def _players(entrants: Mapping[str, Player], against: str | None) -> dict[str, Player]:
    if not isinstance(entrants, Mapping) or not entrants:
        raise OptionError(f"'entrants' takes a dict of players by name, not {brief(entrants)}.")
    for name, player in entrants.items():
        if not isinstance(name, str) or not name:
            raise OptionError(f"An entrant's name is some text, not {brief(name)}.")
        chooser_of(player)
        try:
            copy.deepcopy(player)
        except Exception as error:
            raise OptionError(
                f"Entrant {name!r} cannot be copied for each game: {error}. Give it a __deepcopy__, or have it"
                " open what cannot be copied in its start(view)."
            ) from error
    if against is not None and (not isinstance(against, str) or against not in entrants):
        raise OptionError(
            f"'against' takes an entrant's name, not {brief(against)}.{did_you_mean(against, entrants)}"
        )
    if against is not None and len(entrants) == 1:
        raise OptionError(
            f"Nobody is entered to play against {against!r}: add an entrant, or drop 'against'."
        )
    return dict(entrants)


def _header(spec: Spec, players: dict[str, Player], schedule: Schedule) -> Header:
    return Header(
        game=spec.name,
        options=plain(spec.options),
        max_steps=spec.max_steps,
        fingerprint=spec.fingerprint,
        seed=str(schedule.seed),
        seat_names=list(spec.seat_names),
        teams=plain(spec.teams),
        entrants=list(players),
        players=[description(player) for player in players.values()],
        against=schedule.against,
        games_per_deal=schedule.games_per_deal,
    )


def _take_up(file: ResultsFile, header: Header, tally: Tally, total: int, *, forfeits: bool) -> None:
    """Count the file's games, if they are the very games that this run would begin with."""

    def refusal(cause: str) -> OptionError:
        return OptionError(f"Cannot resume {file.name}: {cause}. Use its settings, or pass another 'out'.")

    theirs = as_dict(file.header or header)
    for key, ours in as_dict(header).items():
        if theirs[key] != ours:
            raise refusal(f"it was run with {key} {theirs[key]}, not {ours}")
    for game in file.games():
        if game.forfeit and not forfeits:
            raise refusal("it was run with on_error='forfeit', and holds a forfeit")
        tally.add(game)
    if tally.games > total:
        raise refusal(f"it already holds {tally.games} games, more than the {total} asked for")
    file.resume(header)


def _player_error(game: Played) -> PlayerError:
    assert game.forfeit is not None
    seat, name = game.forfeit.seat, game.entrants[game.forfeit.seat]
    error = PlayerError(
        f"Entrant {name!r} failed in seat {seat} of game {game.index}, after {len(game.moves)} moves."
        f" {game.forfeit.error}\nTo repeat it, call siegekit.play on a new game with seed={game.seed} and the"
        f" run's options, seating {', '.join(game.entrants)}. To play on past failures, pass on_error='forfeit'."
    )
    error.entrant, error.seed, error.line = name, game.seed, as_dict(game)
    return error
