"""Skirmish for Earth, assembled from its parts."""

from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar

from siegekit.kernel import Rules
from siegekit.skirmish.content.entries import FLAGS, Content
from siegekit.skirmish.moves import Menu
from siegekit.skirmish.options import Options
from siegekit.skirmish.prospects import prospects
from siegekit.skirmish.rules import rounds, scoring
from siegekit.skirmish.rules.bidding import Bid, PickAction
from siegekit.skirmish.state import State, Zones
from siegekit.skirmish.view.fields import View


class Skirmish(Rules[State, View]):
    """The rules of Skirmish for Earth."""

    name = "skirmish"
    version = 1
    max_steps: ClassVar[int] = 10_000
    options_type = Options
    content_type = Content
    layout_type = Zones
    menu_type = Menu
    state_type = State
    view_type = View

    def seat_names(self, options: Options) -> Iterable[str]:
        return FLAGS[: options.players]

    def set_up(self, state: State) -> None:
        rounds.set_up(state)

    def scores(self, state: State) -> Iterable[int]:
        return scoring.scores(state)

    def evaluate(self, state: State) -> Sequence[float]:
        return prospects(state)

    def faults(self, state: State) -> Iterator[str]:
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
