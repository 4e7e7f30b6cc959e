"""Ask the expert about a position or a saved game.

siegekit hint table.toml                the expert's move, and how it and the next best ones fare
siegekit hint game.json --games 1000    more exactly, however long it takes

Each move is played out by the heuristic, in every seat, in the same deals of the unknown cards.
"""

import argparse
import itertools
import time
from typing import cast

import siegekit
from siegekit.arena import player_named
from siegekit.arena.intervals import DealMeans
from siegekit.cli import bots, own, seating
from siegekit.cli.output import say
from siegekit.cli.parsing import at_least, seconds
from siegekit.cli.saving import path_of
from siegekit.kernel import Move
from siegekit.kernel.base.errors import OptionError
from siegekit.kernel.base.rng import Rng, seed_or_fresh
from siegekit.kernel.base.words import counted, wrapped
from siegekit.kernel.table.backstage import decision_of
from siegekit.kernel.table.game import AnyGame
from siegekit.kernel.table.outcome import Outcome
from siegekit.kernel.table.view import AnyView
from siegekit.players import GuidedPlayer, ISMCTSPlayer
from siegekit.players.terminal.menu import explained
from siegekit.players.terminal.text import seat_label

_FEWEST_GAMES = 5


def configure(parser: argparse.ArgumentParser) -> None:
    flag = parser.add_argument
    flag("file", metavar="FILE", type=path_of, help="a position (.toml) or a saved game")
    flag("--moves", metavar="N", type=at_least(1), default=4, help="how many moves to compare (default: 4)")
    effort = parser.add_mutually_exclusive_group().add_argument
    effort("--seconds", metavar="S", type=seconds, default=5, help="how long to play them out (default: 5)")
    effort("--games", metavar="N", type=at_least(1), help="play each move out this many times")
    flag("--content", metavar="PACK", help="the content pack of a position")
    flag("--seed", metavar="N", type=int, help="with --games, repeat the same answer")
    own.add_flags(parser)


def run(arguments: argparse.Namespace) -> None:
    seed = seed_or_fresh(arguments.seed)
    if seating.is_position(arguments.file):
        game, seat = seating.open_position(arguments.file, arguments, seed)
    elif arguments.content is not None:
        raise OptionError("A saved game keeps its own pack: leave --content out.")
    else:
        game, seat = seating.load(arguments.file, arguments), None
    rng = Rng(seed)
    view = _deciding_view(game, seat, rng)
    say(str(view))
    rules = bots.rules_behind(game)
    expert = cast(GuidedPlayer | ISMCTSPlayer, player_named(bots.or_generic(bots.ADVISER, rules), rules))
    choice = expert.choose(view, rng)
    candidates = expert.candidates(view, rng) if isinstance(expert, GuidedPlayer) else []
    moves = list(dict.fromkeys([choice, *candidates, *view.legal_moves()]))[: arguments.moves]
    _report(view, _played_out(view, moves, expert, rng, arguments))


def _deciding_view(game: AnyGame, seat: int | None, rng: Rng) -> AnyView:
    """The view of `seat`, once the others have made any choices that it would not see."""
    player = bots.built_in(bots.DEFAULT, game)
    while (deciding := game.current_player) is not None:
        view, decision = game.view(deciding), decision_of(game)
        if seat is None or seat == deciding:
            return view
        if not (decision.secret or decision.optional):
            raise OptionError(
                f"The position is seat {seat}'s, but seat {deciding} decides first."
                " To get there, use 'siegekit play' and type 'hint'."
            )
        game.step(siegekit.Pass() if decision.optional else player.choose(view, rng))
    raise OptionError(f"The game is over. {game.outcome}")


def _played_out(
    view: AnyView,
    moves: list[Move],
    expert: GuidedPlayer | ISMCTSPlayer,
    rng: Rng,
    arguments: argparse.Namespace,
) -> dict[Move, list[Outcome]]:
    players = [bots.built_in(bots.DEFAULT, view) for _ in range(view.spec.num_players)]
    outcomes: dict[Move, list[Outcome]] = {move: [] for move in moves}
    deadline = time.perf_counter() + arguments.seconds
    for done in itertools.count(1):
        world = expert.imagine(view, rng) if isinstance(expert, GuidedPlayer) else view.sample(rng, log=False)
        for move in moves:
            game = world.clone()
            game.step(move)
            outcomes[move].append(cast(Outcome, siegekit.play(game, players)))
        is_late = done >= _FEWEST_GAMES and time.perf_counter() >= deadline
        if is_late if arguments.games is None else done == arguments.games:
            break
    return outcomes


def _report(view: AnyView, outcomes: dict[Move, list[Outcome]]) -> None:
    seat, (choice, played) = cast(int, view.seat), next(iter(outcomes.items()))
    wins = {move: sum(seat in end.winners for end in ends) for move, ends in outcomes.items()}
    width, games = max(len(str(move)) for move in outcomes), len(played)
    say(f"\nFor {seat_label(view.spec, seat)}, the expert plays: {choice}")
    if meaning := explained(view, choice):
        say(wrapped(f"  {meaning}", indent=2))
    say(f"\n  {'move':<{width}}   wins   95% interval   draws")
    for move in sorted(outcomes, key=wins.__getitem__, reverse=True):
        rate = DealMeans(games, wins[move], wins[move]).estimate()
        draws = sum(not any(end.rewards) for end in outcomes[move]) / games
        interval = f"{rate.low:.0%} to {rate.high:.0%}"
        say(f"  {move!s:<{width}}   {rate.value:>4.0%}   {interval:>12}   {draws:>5.0%}")
    player = bots.or_generic(bots.DEFAULT, bots.rules_behind(view))
    player = "the heuristic" if player == bots.DEFAULT else player
    note = f"From {counted(games, 'simulated game')} a move, with {player} in every seat afterwards."
    say(f"\n{wrapped(note, indent=0)}")
