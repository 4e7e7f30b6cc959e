"""Hints: an adviser's move, the figures behind it, and the alternatives."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from siegekit.kernel import Move
from siegekit.kernel.base.errors import IllegalMoveError
from siegekit.kernel.base.rng import Rng
from siegekit.kernel.base.words import counted, wrapped
from siegekit.kernel.table.backstage import move_of
from siegekit.kernel.table.player import Player, chooser_of
from siegekit.kernel.table.view import AnyView
from siegekit.players.ismcts import MoveAnalysis
from siegekit.players.rating import RatingPlayer, checked_ratings
from siegekit.players.settings import call_hook
from siegekit.players.terminal.menu import explained
from siegekit.players.terminal.text import by_number, one_line

_MOVES_COMPARED = 4


class _Grounds(NamedTuple):
    """Why a move was chosen, and a figure for each move that was weighed, best first."""

    reason: str
    figures: Mapping[Move, str] = {}
    scale: str = ""


def hint(adviser: Player, view: AnyView, rng: Rng, heuristic: Player | None = None) -> str:
    """The adviser's move and what it does, then why. `heuristic` rates the moves that it did not search."""
    call_hook(adviser, "start", view)
    advice = chooser_of(adviser)(view, rng.clone())
    move = move_of(view.spec, advice)
    if move not in view.legal_moves():
        raise IllegalMoveError(f"There is no hint: the adviser chose '{move}', which is not legal now.")
    numbers = {each: number for number, each in by_number(view.legal_moves()).items()}
    grounds = _grounds(adviser, heuristic, view, rng.clone(), move)
    lines = [f"Hint: {move} (type {numbers[move]})"]
    if text := explained(view, move):
        lines.append(wrapped(f"  {text}", indent=2))
    lines.append(wrapped(f"Why: {grounds.reason}", indent=2))
    if grounds.figures:
        shown = list(dict.fromkeys([move, *grounds.figures]))[:_MOVES_COMPARED]
        width = max(len(one_line(each)) for each in shown)
        lines += [f"  {numbers[m]:>3}  {one_line(m):<{width}}  {grounds.figures[m]}" for m in shown]
        lines.append(wrapped(grounds.scale, indent=0))
    return "\n".join(lines)


def _grounds(adviser: Player, heuristic: Player | None, view: AnyView, rng: Rng, move: Move) -> _Grounds:
    if len(view.legal_moves()) == 1:
        return _Grounds("it is your only move.")
    analyse = getattr(adviser, "analyse", None)
    found = analyse(view, rng) if callable(analyse) else ()
    tried = [each for each in found if isinstance(each, MoveAnalysis) and each.value is not None]
    if len(tried) > 1 and move in [each.move for each in tried]:
        return _searched(tried, move)
    for player, who in (adviser, "the adviser"), (heuristic, "the game's heuristic"):
        if isinstance(player, RatingPlayer):
            moves = view.legal_moves()
            return _rated(dict(zip(moves, checked_ratings(player, view, moves), strict=True)), move, who)
    return _Grounds("the adviser gives no figures for this choice.")


def _searched(tried: Sequence[MoveAnalysis], move: Move) -> _Grounds:
    values = {each.move: each.value or 0.0 for each in tried}
    rival = max((each for each in values if each != move), key=values.__getitem__)
    lead = round(values[move], 2) - round(values[rival], 2)
    if lead > 0:
        reason = f"it did best of the {len(tried)} moves tried in simulated games."
    elif lead == 0:
        reason = f"no move did better in simulated games, though '{rival}' did as well."
    else:
        reason = f"the adviser prefers it, though '{rival}' had a higher average in simulated games."
    figures = {
        each.move: f"{values[each.move]:+z.2f} in {counted(each.visits, 'game')}"
        for each in sorted(tried, key=lambda each: -values[each.move])
    }
    return _Grounds(
        reason, figures, "The figures are estimates, from -1 for a sure loss to +1 for a sure win."
    )


def _rated(ratings: Mapping[Move, float], move: Move, who: str) -> _Grounds:
    rival = max((each for each in ratings if each != move), key=ratings.__getitem__)
    if ratings[move] > ratings[rival]:
        reason = f"{who} rates it highest."
    elif ratings[move] == ratings[rival]:
        reason = f"{who} rates no move higher, and '{rival}' the same."
    else:
        reason = f"it is the adviser's choice, though {who} rates '{rival}' higher."
    figures = {each: f"{ratings[each]:+z.2f}" for each in sorted(ratings, key=lambda each: -ratings[each])}
    return _Grounds(reason, figures, "The figures are ratings, in which a gap of 1 is clearly better.")
