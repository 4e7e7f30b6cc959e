"""`run`: check the settings, take up what a results file holds, and play the rest."""

import copy
import math
import warnings
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, nullcontext
from typing import Any, Literal

from siegekit.arena.identity import Identity, identity
from siegekit.arena.lines import Header, Played
from siegekit.arena.names import description
from siegekit.arena.playing import Match, PlayerError
from siegekit.arena.report import Report
from siegekit.arena.results import FilePath, ResultsFile, lines_of, opened
from siegekit.arena.schedule import Schedule
from siegekit.arena.sequential import SequentialTest
from siegekit.arena.tally import Tally
from siegekit.arena.workers import progress_bar, results_of, worker_count
from siegekit.games import GAMES, GameRef, rules_of
from siegekit.kernel.base.errors import OptionError, brief, did_you_mean
from siegekit.kernel.base.rng import checked_seed, seed_or_fresh
from siegekit.kernel.formats.plain import plain
from siegekit.kernel.packs import pack_to_dict
from siegekit.kernel.table.backstage import rules_in
from siegekit.kernel.table.player import Player, chooser_of
from siegekit.kernel.table.spec import Spec
from siegekit.players.settings import amount, count

MEMORY_MB = 2048

_LONGEST_CLOCK = 1_000_000
_SETTINGS = (
    "max_steps",
    "seed",
    "entrants",
    "against",
    "partner",
    "move_seconds",
    "memory_mb",
    "games_per_deal",
)

_began_as: dict[Identity, Identity] = {}
"""What players were before a run in this process changed them, as by filling a global table."""


def run(
    name: GameRef,
    entrants: Mapping[str, Player],
    *,
    options: Mapping[str, object] | None = None,
    games: int = 100,
    seed: int | None = None,
    against: str | None = None,
    partner: str | None = None,
    move_seconds: float | None = None,
    memory_mb: int = MEMORY_MB,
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
        partner: An entrant that fills the other seats of each one's side, in a team or cooperative game.
        move_seconds: A clock. Each player runs in a process of its own, and forfeits a game in which it takes
            longer over a move, exits or runs out of memory. This is no sandbox.
        memory_mb: What a clocked player may take beyond what it has once loaded. Only Linux enforces it.
        workers: Games to play at once, or -1 for all cores. By default one, or what `joblib.parallel_config` says.
        out: A JSON Lines file to append each game to. If it holds part of this run, the run resumes.
        on_error: A player that raises or moves illegally stops the run with a `PlayerError`, or forfeits.
        progress: Whether to show a bar. By default it shows in a terminal or notebook, if tqdm is installed.
    """
    return hold(
        name,
        entrants,
        options=options,
        games=games,
        seed=seed,
        against=against,
        partner=partner,
        move_seconds=move_seconds,
        memory_mb=memory_mb,
        workers=workers,
        out=out,
        on_error=on_error,
        progress=progress,
    )


def hold(
    name: GameRef,
    entrants: Mapping[str, Player],
    *,
    options: Mapping[str, object] | None,
    games: int,
    seed: int | None,
    against: str | None,
    partner: str | None,
    move_seconds: float | None,
    memory_mb: int,
    workers: int | None,
    out: FilePath | None,
    on_error: str,
    progress: bool | None,
    test: SequentialTest | None = None,
) -> Report:
    """`run`. With a `test`, only the first two entrants compete, and only until it has a verdict."""
    spec, log = _spec(name, {} if options is None else options)
    players = _players(entrants, against, partner)
    partner = _heeded(spec, against, partner)
    games, workers = count("games", games), worker_count(workers)
    seed = None if seed is None else checked_seed(seed)
    clock = _clock(move_seconds, memory_mb)
    if on_error not in ("raise", "forfeit"):
        raise OptionError(f"'on_error' takes 'raise' or 'forfeit', not {brief(on_error)}.")

    with (
        nullcontext() if out is None else opened(out, writing=True) as file,
        _recognised({} if out is None else players) as identities,
    ):
        if seed is None:
            seed = seed_or_fresh(int(file.header.seed) if file and file.header else None)
        schedule = Schedule(tuple(players)[: 2 if test else None], spec.teams, against, partner, seed)
        header = _header(spec, players, identities, schedule, *clock)
        total = games + -games % header.games_per_deal
        tally = Tally(header)

        def stops(game: Played) -> bool:
            """Whether a forfeit is one that stops this run."""
            cause = game.forfeit and (game.forfeit.cause or "error")
            return on_error == "raise" and cause is not None and (cause == "error" or move_seconds is None)

        def settles(game: Played) -> bool:
            """Count a game, and say whether the test has its verdict."""
            scores = tally.add(game)
            if test and scores:
                deal = scores[schedule.names[0], schedule.names[1]]
                test.add(sum(deal) / len(deal))
            return test is not None and test.verdict != "undecided"

        if file and any(map(settles, _taken_up(file, header, total, stops))):
            return tally.report()
        results = results_of(Match(spec, log, players, schedule, header), range(tally.games, total), workers)
        with closing(results), progress_bar(progress, tally.games, None if test else total) as advance:
            for result in results:
                if stops(result.played):
                    raise _player_error(result.played, header) from result.error
                if file:
                    file.append(result.played)
                if settles(result.played):
                    break
                advance(str(test or ""))
    return tally.report()


def _spec(name: GameRef, options: Mapping[str, Any]) -> tuple[Spec, bool]:
    """The game's spec, and whether its games keep events."""
    if not isinstance(options, Mapping) or not all(isinstance(key, str) for key in options):
        raise OptionError(f"'options' takes a dict of the game's options, not {brief(options)}.")
    if "seed" in options:
        raise OptionError("Each deal has a seed of its own: pass seed= to run, not among the options.")
    return rules_of(name).new_game(seed=0, **options).spec, options.get("log", True)


def _players(entrants: Mapping[str, Player], against: str | None, partner: str | None) -> dict[str, Player]:
    if not isinstance(entrants, Mapping) or not entrants:
        raise OptionError(f"'entrants' takes a dict of players by name, not {brief(entrants)}.")
    for name, player in entrants.items():
        if not isinstance(name, str) or not name:
            raise OptionError(f"An entrant's name is some text, not {brief(name)}.")
        if isinstance(player, str):
            raise OptionError(
                f"Entrant {name!r} is text, which is not a player:"
                f" make one with arena.player_named({brief(player)}, game)."
            )
        chooser_of(player)
        try:
            copy.deepcopy(player)
        except Exception as error:
            raise OptionError(
                f"Entrant {name!r} cannot be copied for each game: {error}. Give it a __deepcopy__, or have it"
                " open what cannot be copied in its start(view)."
            ) from error
    for role, named in (("against", against), ("partner", partner)):
        if named is not None and (not isinstance(named, str) or named not in entrants):
            raise OptionError(
                f"{role!r} takes an entrant's name, not {brief(named)}.{did_you_mean(named, entrants)}"
                f" The entrants are: {', '.join(entrants)}."
            )
    if against is not None and len(entrants) == 1:
        raise OptionError(
            f"Nobody is entered to play against {against!r}: add an entrant, or drop 'against'."
        )
    return dict(entrants)


def _heeded(spec: Spec, against: str | None, partner: str | None) -> str | None:
    """The partner, if it has a seat to fill. Warns of a setting that this game has no use for."""
    teamed = any(len(team) > 1 for team in spec.teams)
    if against is not None and len(spec.teams) == 1:
        warnings.warn(
            "against= does nothing in a cooperative or solo game, where each entrant plays alone."
            f" In a cooperative one, partner={against!r} seats it beside each of the others.",
            stacklevel=4,
        )
    if partner is not None and not teamed:
        warnings.warn("partner= does nothing in this game, where every side is one seat.", stacklevel=4)
    return partner if teamed else None


def _clock(move_seconds: float | None, memory_mb: int) -> tuple[float | None, int | None]:
    """The limits of time and memory that are in force."""
    memory_mb = count("memory_mb", memory_mb)
    if move_seconds is None:
        if memory_mb != MEMORY_MB:
            raise OptionError("Only a clocked player's memory is capped: give 'move_seconds' too.")
        return None, None
    if move_seconds == math.inf or not 0 < amount("move_seconds", move_seconds) <= _LONGEST_CLOCK:
        raise OptionError(
            f"'move_seconds' takes a number above 0 and up to {_LONGEST_CLOCK:,}, not {brief(move_seconds)}."
        )
    return float(move_seconds), memory_mb


@contextmanager
def _recognised(players: Mapping[str, Player]) -> Iterator[list[Identity]]:
    """Who the players are, leaving aside what playing in this process has done to them."""
    identities = [_began_as.get(now, now) for now in map(identity, players.values())]
    try:
        yield identities
    finally:
        _began_as.update(zip(map(identity, players.values()), identities, strict=True))


def _header(
    spec: Spec,
    players: dict[str, Player],
    identities: list[Identity],
    schedule: Schedule,
    move_seconds: float | None,
    memory_mb: int | None,
) -> Header:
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
        partner=schedule.partner,
        move_seconds=move_seconds,
        memory_mb=memory_mb,
        code=[each.code for each in identities],
        data=[each.data for each in identities],
        rules=rules_in(spec).version,
        content=pack_to_dict(spec.content),
    )


def _taken_up(
    file: ResultsFile, header: Header, total: int, stops: Callable[[Played], bool]
) -> Iterator[Played]:
    """The file's games, if they are the very games that this run would begin with. Then it is ready for more."""

    def refusal(cause: str, remedy: str | None) -> OptionError:
        afresh = "start afresh with another 'out'"
        advice = f"To go on with it, {remedy}; or {afresh}" if remedy else afresh.capitalize()
        return OptionError(f"Cannot resume {file.name}: {cause}. {advice}.")

    if file.header and (mismatch := _mismatch(file.header, header)):
        raise refusal(*mismatch)
    games = file.games()
    for game in games:
        if stops(game):
            raise refusal("it holds a forfeit", "set on_error to 'forfeit'")
        if game.index == total:
            held = total + 1 + sum(1 for _ in games)
            cause = f"it already holds {held} games, more than the {total} asked for"
            raise refusal(cause, f"ask for at least {held}")
        yield game
    file.resume(header)


def _mismatch(theirs: Header, ours: Header) -> tuple[str, str | None] | None:
    """Why the games under the first header are not those of the second, and what would make them so, if anything."""
    if theirs.game != ours.game:
        return f"it was run with game {theirs.game}, not {ours.game}", f"name the game {theirs.game}"
    if theirs.fingerprint != ours.fingerprint:
        prints = f"fingerprint {theirs.fingerprint}, not {ours.fingerprint}"
        if (theirs.rules or 1) != ours.rules and (theirs.rules or theirs.game in GAMES):
            return (
                f"it was played under version {theirs.rules or 1} of the rules, not {ours.rules} ({prints})."
                " It can still be read, but only the release that began it can add to it"
            ), None
        if changed := [key for key, value in theirs.options.items() if ours.options.get(key) != value]:
            then, now = (
                ", ".join(f"{key}={h.options.get(key)!r}" for key in changed) for h in (theirs, ours)
            )
            return f"it was run with the options {then}, not {now}", f"set {then}"
        return (
            f"it was run with another pack or other rules ({prints})",
            "give it the pack that it began with",
        )
    for key in _SETTINGS:
        if (then := getattr(theirs, key)) != (now := getattr(ours, key)):
            return f"it was run with {key} {then}, not {now}", _remedy(key, then)
    for name in ours.entrants:
        if (part := ours.difference(name, theirs)) == "players":
            then, now = (header.players[ours.entrants.index(name)] for header in (theirs, ours))
            return f"the players differ: {name!r} was {then}, and is now {now}", f"enter {then} as {name!r}"
        if part:
            cause = f"the {part} of {name!r} has changed, so these are other players"
            return cause, f"put that {part} back as it was"
    return None


def _remedy(setting: str, value: object) -> str | None:
    """How to give one of `_SETTINGS` the value that a file has."""
    if setting == "games_per_deal":
        return None
    if setting == "entrants":
        return "enter those names, in that order"
    return f"leave {setting} out" if value is None else f"set {setting} to {value}"


def _player_error(game: Played, header: Header) -> PlayerError:
    assert game.forfeit is not None
    seat, name = game.forfeit.seat, game.entrants[game.forfeit.seat]
    error = PlayerError(
        f"Entrant {name!r} failed in seat {seat} of game {game.index}, after {len(game.moves)} moves."
        f" {game.forfeit.error}\nTo repeat it, call siegekit.play on a new game with seed={game.seed} and the"
        f" run's options, seating {', '.join(game.entrants)}. To play on past failures, pass on_error='forfeit'."
    )
    error.entrant, error.seed, error.line = name, game.seed, next(lines_of([game], header))
    return error
