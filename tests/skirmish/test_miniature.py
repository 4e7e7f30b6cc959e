"""The miniature game, our house rule: small enough to solve, and bluffing pays in it."""

from collections import defaultdict

import numpy as np
import pytest

from siegekit import OptionError, skirmish
from siegekit.kernel.packs import pack_to_dict

MINIATURE = skirmish.PRESETS["miniature"]


def test_the_table_is_as_the_page_says():
    view = skirmish.new_game(seed=1, **MINIATURE).view(0)
    assert (view.reserves, view.hand_sizes, view.last_round, view.target.name) == (
        (2, 2),
        (1, 1),
        2,
        "Nile Valley",
    )
    assert sorted(map(str, view.hand + view.unseen)) == ["Decoy Fleet", *["Saucer Swarm"] * 3]


def test_it_needs_two_seats_and_its_two_kinds_of_action():
    with pytest.raises(OptionError, match="add players=2"):
        skirmish.new_game(miniature=True)
    pack = pack_to_dict(skirmish.load_content())
    pack["actions"] = [action for action in pack["actions"] if action["name"] != "Decoy Fleet"]
    with pytest.raises(OptionError, match="two Actions that cost X"):
        skirmish.new_game(content=pack, **MINIATURE)


def value_for_seat_1(may_bluff):
    """The exact value of the game when seat 0 has the Initiative, by a linear program over sequences of moves."""
    optimize = pytest.importorskip("scipy.optimize")
    sequences, choices, payoffs = [{(): 0}, {(): 0}], [{}, {}], defaultdict(float)

    def walk(game, odds, past):
        if game.is_over:
            payoffs[past] += odds * game.outcome.rewards[1]
        for text, share in game.chance.outcomes if game.chance else ():
            (after := game.clone()).resolve(text)
            walk(after, odds * share, past)
        if (seat := game.current_player) is not None:
            view, moves = game.view(seat), game.legal_moves()
            if seat == 1 and not may_bluff and str(view.played[1]) == "Decoy Fleet":
                moves = [skirmish.Pass()]
            known = (past[seat], view.events)
            numbers = [sequences[seat].setdefault((known, move), len(sequences[seat])) for move in moves]
            choices[seat][known] = numbers
            for move, number in zip(moves, numbers, strict=True):
                (after := game.clone()).step(move)
                walk(after, odds, (past[0], number) if seat else (number, past[1]))

    walk(skirmish.new_game(first_player=0, chance="explicit", **MINIATURE), 1, (0, 0))
    flows = [np.zeros((len(choices[seat]) + 1, len(sequences[seat]))) for seat in (0, 1)]
    for flow, made in zip(flows, choices, strict=True):
        flow[0, 0] = 1
        for row, ((before, _), numbers) in enumerate(made.items(), 1):
            flow[row, before], flow[row, numbers] = -1, 1
    gains = np.zeros((len(sequences[0]), len(sequences[1])))
    for pair, payoff in payoffs.items():
        gains[pair] = payoff
    (rival, own), size = flows, len(sequences[1])
    solution = optimize.linprog(
        -np.eye(1, size + len(rival), size)[0],
        A_ub=np.hstack([-gains, rival.T]),
        b_ub=np.zeros(len(gains)),
        A_eq=np.hstack([own, np.zeros((len(own), len(rival)))]),
        b_eq=np.eye(1, len(own))[0],
        bounds=[(0, None)] * size + [(None, None)] * len(rival),
    )
    return -solution.fun


def test_bluffing_pays():
    assert value_for_seat_1(may_bluff=True) == pytest.approx(-0.5)
    assert value_for_seat_1(may_bluff=False) == pytest.approx(-1)
