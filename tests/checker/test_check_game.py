"""Each property of `check_game` catches a game that breaks it."""

import pytest

from examples.new_game import Standoff
from siegekit.testing import check_game, game_digest
from siegekit.testing.chance import check_explicit
from tests.checker import broken
from tests.kernel import luck


def test_the_unbroken_game_passes_at_every_step():
    check_game(Standoff, seeds=range(8), probes=None, digests={5: game_digest(Standoff, 5)})


@pytest.mark.parametrize(
    ("game", "number", "fault"),
    [
        (broken.KeepsAGlobalCounter, 1, "a replay differs"),
        (broken.KeepsStateOutside, 2, "ends differently"),
        (broken.OffersImpossibleMoves, 3, "ValueError"),
        (broken.OffersWhatTheRivalHolds, 4, "differ in legal moves"),
        (broken.SkipsOnHiddenGrounds, 4, "skipped on hidden grounds"),
        (broken.ShowsASecretChoice, 5, "can tell the choice"),
        (broken.TracesAPass, 5, "what the seat held"),
        (broken.KeepsTheStateInItsView, 5, "a view leads to"),
        (broken.LosesACard, 6, "not conserved"),
        (broken.NeverEnds, 7, "max_steps"),
        (broken.OverratesItself, 7, "evaluate"),
        (broken.SharesAMoveText, 8, "names both"),
        (broken.ChangesArrayShape, 8, "wrote"),
    ],
)
def test_a_broken_game_fails_its_property(game, number, fault):
    with pytest.raises(AssertionError, match=f"Property {number} .*{fault}"):
        check_game(game, probes=None, other_process=False)


def test_hash_order_shows_in_another_process():
    with pytest.raises(AssertionError, match=r"Property 1 .*another process plays a different game"):
        check_game(broken.DependsOnHashOrder, seeds=[0], probes=0)


def test_a_stored_digest_pins_the_game():
    with pytest.raises(AssertionError, match=r"Property 1 .*digest"):
        check_game(Standoff, seeds=[0], digests={0: game_digest(Standoff, 1)}, other_process=False)


@pytest.mark.parametrize(
    ("action", "fault"),
    [
        (lambda state, zones: [state.rng.randrange(6)], r"state\.rng\.randrange"),
        (lambda state, zones: state.cards[zones.deck][-3:], "the order of a face-down pile"),
    ],
)
def test_luck_that_explicit_chance_cannot_list_is_found(action, fault):
    luck.Table.action = action
    with pytest.raises(AssertionError, match=f"Property 9 .*{fault}"):
        check_explicit(luck.Table.new_game(max_steps=5).spec, 0, 1)
