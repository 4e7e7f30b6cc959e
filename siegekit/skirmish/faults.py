"""What is impossible about a position."""

from collections.abc import Iterator

from siegekit.skirmish.rules import rounds
from siegekit.skirmish.rules.bidding import Bid, PickAction
from siegekit.skirmish.state import State


def faults(state: State) -> Iterator[str]:
    """Each thing about `state` that no game could have led to."""
    cards, zones, players = state.cards, state.zones, state.options.players
    if sorted(state.flagpole) != list(range(players)):
        yield "the Flagpole does not hold each Flag once"
    for name, ships in (("Reserves", state.reserves), ("deployments", state.deployed)):
        if len(ships) != players or min(ships) < 0:
            yield f"the {name} are not one count of Ships for each seat"
    if any(
        len(cards[down] + cards[up]) > 1 for down, up in zip(zones.committed, zones.revealed, strict=True)
    ):
        yield "a seat has played two Actions"
    if len(set(state.passed)) < len(state.passed) or state.last_deployer in state.passed:
        yield "a seat has acted after passing"
    if state.outcome is None and state.agenda:
        yield from _round_faults(state)


def _round_faults(state: State) -> Iterator[str]:
    cards, zones, top = state.cards, state.zones, state.agenda[-1]
    if state.target is None or state.agenda[0] != rounds.EndRound():
        yield "the round has no Target or no end"
    if cards[zones.contested] != ((state.target,) if isinstance(top, PickAction | Bid) else ()):
        yield "the contested Territory is not the Target"
    if any(isinstance(task, PickAction) and cards[zones.committed[task.seat]] for task in state.agenda):
        yield "a seat is to commit a second Action"
    if isinstance(top, Bid) and top.seat in state.passed:
        yield "a seat that has passed is bidding"
