"""What is impossible about a position."""

from collections.abc import Iterator

from siegekit.kernel.base import remembered
from siegekit.kernel.cards import LANGUAGE_TASKS, CarryOut, records_in
from siegekit.skirmish.content.entries import attacks_of
from siegekit.skirmish.content.pack import Content
from siegekit.skirmish.effects import ReceiveThisCard
from siegekit.skirmish.moves import HANDFUL
from siegekit.skirmish.rules.bidding import Bid, PickAction
from siegekit.skirmish.rules.hands import PickDiscard
from siegekit.skirmish.rules.rounds import EndRound
from siegekit.skirmish.rules.table import AskToDiscard, PickRival, own_use
from siegekit.skirmish.state import State

_TOO_MANY_SHIPS = 10**38  # An array's float32 could not hold the count.
_OF_EFFECTS = (*LANGUAGE_TASKS, PickRival, AskToDiscard, PickDiscard)


def faults(state: State) -> Iterator[str]:
    """What no game could have led to. A round is examined only if the table itself is sound."""
    unsound = list(_table_faults(state))
    yield from unsound
    if not unsound and state.outcome is None and state.agenda:
        yield from _round_faults(state)


def _table_faults(state: State) -> Iterator[str]:
    cards, zones, seats = state.cards, state.zones, range(state.options.players)
    if sorted(state.flagpole) != list(seats):
        yield "the Flagpole does not hold each Flag once"
    for name, ships in (("Reserves", state.reserves), ("deployments", state.deployed)):
        if len(ships) != len(seats) or not all(0 <= count < _TOO_MANY_SHIPS for count in ships):
            yield f"the {name} are not one count of Ships for each seat"
    if any(len(cards[zones.committed[seat]] + cards[zones.revealed[seat]]) > 1 for seat in seats):
        yield "a seat has played two Actions"
    if len(set(state.passed)) < len(state.passed) or state.last_deployer in state.passed:
        yield "a seat has acted after passing"


def _round_faults(state: State) -> Iterator[str]:
    cards, zones, top = state.cards, state.zones, state.agenda[-1]
    shown_down = not isinstance(top, PickAction | Bid)
    if state.target is None or state.agenda[0] != EndRound():
        yield "the round has no Target or no end"
    if cards[zones.contested] != (() if shown_down else (state.target,)):
        yield "the contested Territory is not the Target"
    if shown_down:
        yield from _showdown_faults(state)
    elif state.captor is not None or state.reclaiming or any(cards[zone] for zone in zones.revealed):
        yield "an Action has taken effect before the bidding is over"
    elif isinstance(top, Bid):
        yield from _bidding_faults(state, top)
    else:
        yield from _committing_faults(state)


def _committing_faults(state: State) -> Iterator[str]:
    waiting = state.turn_order[2 - len(state.agenda) :]
    if state.agenda[1:] != [Bid(state.initiative), *map(PickAction, reversed(waiting))]:
        yield "the seats are not committing and bidding in turn from the Initiative"
    if any(state.cards[state.zones.committed[seat]] for seat in waiting):
        yield "a seat is to commit a second Action"
    if any(state.deployed) or state.passed or state.last_deployer is not None:
        yield "a seat has bid before every Action is committed"


def _bidding_faults(state: State, bid: Bid) -> Iterator[str]:
    order, last = state.turn_order, state.last_deployer
    acted = tuple(seat for seat in order if state.deployed[seat] or seat in state.passed)
    deployers: list[int | None] = [seat for seat in order if state.deployed[seat]]
    # Until everyone has acted, the last to deploy is the last deployer in turn order.
    if last not in ((deployers if acted == order else deployers[-1:]) or [None]):
        yield "the deployments do not fit who deployed last"
    if bid.seat in state.passed:
        yield "a seat that has passed is bidding"
    still_in = [
        seat for seat in (order if last is None else state.zones.rivals_of[last]) if seat not in state.passed
    ]
    due = [last] if bid.continuing else still_in[:1]
    if due != [bid.seat] or acted != order[: len(acted)] or len(state.agenda) != 2:
        yield "a seat is bidding out of turn"
    if not state.reserves[bid.seat] or (bid.continuing and state.deployed[bid.seat] < HANDFUL):
        yield "the bidder's Ships do not fit its bid"


def _showdown_faults(state: State) -> Iterator[str]:
    cards, zones, order = state.cards, state.zones, state.turn_order
    still_in = {seat for seat in order if seat not in state.passed}
    if still_in - {state.last_deployer} or any(cards[zone] for zone in zones.committed):
        yield "effects are being resolved before the bidding is over"
    if _keeps_its_evidence(state.content):
        yield from _attack_faults(state)
    if state.target not in cards[zones.abandoned if state.captor is None else zones.owned[state.captor]]:
        yield "the Target is not with its captor"
    if not all(isinstance(task, _OF_EFFECTS) for task in state.agenda[1:-1]):
        yield "the round goes on after its effects"
    if isinstance(top := state.agenda[-1], PickDiscard) and not 0 < top.count <= len(state.hand(top.seat)):
        yield "a seat is to discard what it does not hold"


@remembered(most=16)
def _keeps_its_evidence(content: Content) -> bool:
    """Whether the table always shows how the Target was won: no Attack is counted or rolled, and no card leaves."""
    counts = any(
        not isinstance(attack, int) for card in content.actions for attack in attacks_of(card).values()
    )
    return not counts and ReceiveThisCard() not in records_in(content)


def _attack_faults(state: State) -> Iterator[str]:
    cards, zones, order = state.cards, state.zones, state.turn_order
    attacks = {
        seat: action.attack_with(state.deployed[seat])
        for seat in order
        for action in cards[zones.revealed[seat]]
    }
    if None in attacks.values() or any(state.deployed[seat] for seat in order if seat not in attacks):
        yield "the deployments do not match the costs of the revealed Actions"
    highest = max([0, *filter(None, attacks.values())])
    leaders: list[int | None] = [seat for seat in attacks if attacks[seat] == highest > 0]
    if state.captor not in (leaders or [None]):
        yield "the captor does not have the highest Attack"
    if not attacks.keys() >= set(state.reclaiming):
        yield "a seat has Reclaim but no Action"
    uses = [task.use or own_use(state, task.seat) for task in state.agenda if isinstance(task, PickRival)]
    uses += [task.use for task in state.agenda if isinstance(task, CarryOut)]
    if any(use.owner not in attacks for use in uses):
        yield "a seat has an effect but no Action"
