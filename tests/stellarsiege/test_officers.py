"""The five Officers."""

import pytest

from siegekit import Rng
from siegekit.stellarsiege import HeuristicPlayer
from tests.playing import offered
from tests.stellarsiege.table import forces, hand, moves, padded, play, sizes, table


@pytest.mark.rule("SS-06")
def test_a_dropout_can_go_between_the_aliens_effect_and_the_planets():
    game = table(padded("ed12 dropout", 8), up=["Aether"], piles=("mover mover mover", None))
    play(game, "deploy ed12", "choose 1")
    assert offered(game) == moves("activate aether", "discard dropout", "pass")
    play(game, "discard dropout", "activate aether")
    view = game.view(0)
    assert (view.hand_sizes[0], view.draw_pile_sizes[0]) == (4, 3 + 6 - 4)
    assert "dropout" not in hand(game)


@pytest.mark.rule("SS-06")
def test_a_dropout_can_go_before_a_doubler_takes_it_along():
    game = table("doubler dropout")
    play(game, "deploy doubler")
    assert offered(game) == moves("deploy dropout", "discard dropout")
    assert str(HeuristicPlayer().choose(game.view(0), Rng(0))) == "deploy dropout"
    play(game, "discard dropout")
    assert (forces(game), game.current_player) == ("01000000", 1)


@pytest.mark.rule("SS-06")
def test_a_dropout_kept_through_a_forced_discard_can_still_empty_the_hand():
    game = table("ex12", "dropout d12")
    play(game, "deploy ex12", "choose 1", "discard d12", "pass", "discard dropout")
    assert (game.current_player, sizes(game)[1]) == (1, 4)


@pytest.mark.rule("SS-06")
def test_discarding_a_dropout_first_lowers_the_deployment_value():
    game = table("dropout mover d12")
    assert offered(game) == moves("deploy dropout", "deploy mover", "deploy d12", "discard dropout")
    play(game, "discard dropout", "deploy mover")
    assert forces(game) == "01000000"


@pytest.mark.rule("SS-06", "SS-04")
def test_a_dropout_can_go_before_either_refill():
    game = table("dropout")
    play(game, "discard dropout")
    assert (game.current_player, sizes(game)) == (0, (4, 4))

    game = table("mover dropout")
    play(game, "deploy mover", "pass")
    assert offered(game) == moves("discard dropout", "pass")
    play(game, "discard dropout")
    assert (game.current_player, sizes(game)) == (1, (4, 4))


@pytest.mark.rule("SS-06")
def test_a_deployed_dropout_does_nothing_but_allows_the_planet():
    game = table("dropout d12")
    play(game, "deploy dropout")
    assert (forces(game), sizes(game), offered(game)) == ("01000000", (1, 4), {"activate cordontion", "pass"})


def test_keeping_a_dropout_looks_like_not_having_one():
    holding, lacking = table("mover dropout"), table("mover d12")
    play(holding, "deploy mover", "pass", "pass")
    play(lacking, "deploy mover", "pass")
    assert holding.view(1).events == lacking.view(1).events
    assert holding.view(1).hand_sizes == lacking.view(1).hand_sizes


@pytest.mark.rule("SS-07")
@pytest.mark.parametrize(
    ("pull", "after"), [("pull d12 from 2", "00210000"), ("pull x12 from 4", "01200000")]
)
def test_the_books_example_of_a_mover(pull, after):
    game = table(padded("mover", 3), forces={2: "d12", 4: "x12"})
    play(game, "deploy mover")
    assert offered(game) == moves("pull d12 from 2", "pull x12 from 4")
    play(game, pull)
    assert (forces(game), sizes(game)) == (after, (2, 4))


@pytest.mark.rule("SS-07")
def test_a_mover_takes_no_enemy_and_does_not_reach_round_the_row():
    game = table("mover", forces={8: "d12"}, enemy_forces={2: "d12"})
    play(game, "deploy mover")
    assert (forces(game), forces(game, 1)) == ("10000001", "01000000")


@pytest.mark.rule("SS-08")
@pytest.mark.parametrize("planet", range(1, 9))
def test_a_roamer_lands_anywhere_with_no_planet_effect(planet):
    game = table("roamer d12")
    play(game, "deploy roamer", f"send roamer to {planet}")
    assert (forces(game).index("1") + 1, game.current_player) == (planet, 1)


@pytest.mark.rule("SS-09")
def test_an_activator_uses_one_face_up_planet():
    game = table("activator d12")
    play(game, "deploy activator")
    usable = ["siptou", "cordontion", "emalto", "plomeena", "hyperion", "artemis", "pandemonia"]
    assert offered(game) == {"pass", *(f"activate {name}" for name in usable)}
    play(game, "activate artemis", "send activator to 8")
    assert (forces(game), game.current_player) == ("00000001", 1)


@pytest.mark.rule("SS-09", "SS-26")
def test_an_activator_uses_nyx_at_its_own_planet():
    game = table("activator d12", up=["Nyx"], enemy_forces={2: "x12", 7: "mover"})
    play(game, "deploy activator", "activate nyx", "send x12 to 1")
    assert forces(game, 1) == "10000010"


@pytest.mark.rule("SS-10")
def test_a_doubler_brings_a_soldier_that_resolves_without_any_planet_effect():
    game = table("doubler d12 x12 x12", up=["Taltuva"])
    play(game, "deploy doubler")
    assert offered(game) == moves("deploy d12", "deploy x12")
    play(game, "deploy d12", "choose 2")
    assert (forces(game), sizes(game), game.current_player) == ("00020000", (4, 4), 1)


@pytest.mark.rule("SS-10")
@pytest.mark.parametrize("officer", ["roamer", "activator"])
def test_a_doubler_pins_a_roamer_and_silences_an_activator(officer):
    game = table(f"doubler {officer} d12")
    play(game, "deploy doubler", f"deploy {officer}")
    assert (forces(game), game.current_player) == ("00200000", 1)


@pytest.mark.rule("SS-10")
def test_doublers_chain_and_never_refill_first():
    game = table("doubler doubler mover", forces={2: "d12"})
    play(game, "deploy doubler", "deploy doubler", "deploy mover")
    assert forces(game) == "00400000"

    game = table("doubler", piles=("d12 d12 d12 x12 x12", None))
    play(game, "deploy doubler")
    assert (forces(game), hand(game), game.current_player) == ("10000000", ["d12", "d12", "d12", "x12"], 1)
