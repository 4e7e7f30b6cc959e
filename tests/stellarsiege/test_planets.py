"""The sixteen planet effects."""

from collections import Counter

import pytest

from siegekit import stellarsiege
from tests.playing import offered
from tests.stellarsiege.table import ALIENS, aliens, forces, hand, moves, padded, play, sizes, table


def landed(planet, number, *args, rest="", **options):
    """Seat 0 has deployed a Mover with nothing to pull, and activated `planet`."""
    game = table(padded(f"mover {rest}", number), *args, up=[planet, *options.pop("up", [])], **options)
    play(game, "deploy mover", f"activate {planet}")
    return game


@pytest.mark.rule("SS-11")
def test_siptou_switches_own_forces_even_an_empty_one():
    game = landed("Siptou", 1, forces={5: "d12 d12"}, enemy_forces={5: "x12"})
    assert len(offered(game)) == 28
    play(game, "switch 5 8")
    assert (forces(game), forces(game, 1)) == ("10000002", "00001000")


@pytest.mark.rule("SS-12")
def test_valtinia_switches_enemy_forces():
    game = landed("Valtinia", 1, enemy_forces={1: "x12 x12", 3: "mover"})
    play(game, "switch 1 3")
    assert (forces(game), forces(game, 1)) == ("10000000", "10200000")


@pytest.mark.rule("SS-13")
def test_cordontion_picks_each_card_of_the_hand_equally_often():
    picked = Counter()
    for seed in range(300):
        game = landed("Cordontion", 2, "d12 d12 d34", seed=seed)
        assert game.current_player == 1
        picked.update(game.public_view().forces[1][2])
    assert picked.total() == 300
    assert 70 < picked[ALIENS["d34"]] < 130


@pytest.mark.rule("SS-13")
def test_under_cordontion_dropouts_come_first_and_the_victim_still_chooses():
    game = landed("Cordontion", 2, "dropout roamer")
    assert offered(game) == moves("discard dropout", "pass")
    play(game, "discard dropout")
    assert (game.current_player, len(offered(game))) == (1, 8)
    play(game, "send roamer to 6")
    assert forces(game, 1) == "00000100"


@pytest.mark.rule("SS-14")
@pytest.mark.parametrize("turn", [["deploy activator"], ["deploy d12", "choose 1"]])
def test_zahwilta_bars_every_planet_effect_for_one_turn(turn):
    game = landed("Zahwilta", 2, "activator d12 d34 d34")
    play(game, *turn)
    assert game.current_player == 0
    play(game, "deploy ed12", "choose 1", "pass")
    assert game.current_player == 1
    assert not game.public_view().this_turn.silenced


@pytest.mark.rule("SS-15", "SS-17")
@pytest.mark.parametrize(
    ("choice", "after"), [(["adjust +1"], "00200000"), (["adjust -1"], "10100000"), ([], "01100000")]
)
def test_emalto_is_chosen_on_the_next_turn(choice, after):
    game = landed("Emalto", 3, "roamer d12")
    assert game.current_player == 1
    play(game, "deploy roamer", "send roamer to 1", *choice)
    assert sizes(game)[0] == 2
    assert ("adjust +1" in offered(game)) == (not choice)
    play(game, "deploy ed12")
    assert forces(game) == after


@pytest.mark.rule("SS-15")
def test_emalto_survives_zahwilta_and_comes_before_cordontion():
    game = landed("Emalto", 3, "mover d12", up=["Zahwilta"])
    play(game, "deploy mover", "activate zahwilta")
    assert "adjust -1" in offered(game)

    game = landed("Emalto", 3, "mover d12")
    play(game, "deploy mover", "activate cordontion")
    assert offered(game) == {"adjust -1", "adjust +1", "pass"}
    play(game, "adjust -1")
    assert forces(game) == "10100000"


@pytest.mark.rule("SS-16", "SS-17")
@pytest.mark.parametrize(
    ("held", "change", "planet"),
    [(4, "+1", 5), (4, "-1", 3), (1, "-1", 1), (8, "+1", 8), (8, "-1", 7), (9, "-1", 8)],
)
def test_iontian_shifts_the_enemys_next_value_within_the_row(held, change, planet):
    game = landed("Iontian", 3, padded("mover", held))
    assert (game.current_player, offered(game)) == (0, {"adjust -1", "adjust +1"})
    play(game, f"adjust {change}")
    assert sizes(game)[1] == held
    play(game, "deploy mover")
    assert forces(game, 1).index("1") + 1 == planet


@pytest.mark.rule("SS-18", "SS-22")
def test_ambyria_turns_a_soldier_on_the_enemy_and_is_declared_first():
    game = table(padded("d34", 4))
    play(game, "deploy d34")
    assert (forces(game), offered(game)) == ("00000000", {"activate ambyria", "pass"})
    play(game, "activate ambyria", "choose 3")
    assert (forces(game), sizes(game), game.current_player) == ("00010000", (3, 7), 1)


@pytest.mark.rule("SS-18")
def test_ambyria_ignores_a_soldier_already_aimed_at_the_enemy():
    game = table(padded("ed12", 4))
    play(game, "deploy ed12", "choose 1")
    assert (sizes(game), game.current_player) == ((3, 5), 1)


@pytest.mark.rule("SS-22")
@pytest.mark.parametrize(("planet", "number"), [("Ambyria", 4), ("Taltuva", 4), ("Aspal", 5)])
def test_a_declined_declaration_is_not_offered_again_nor_to_officers(planet, number):
    game = table(padded("d12 mover", number), up=[planet])
    other = game.clone()
    play(game, "deploy d12", "pass", "choose 1")
    play(other, "deploy mover")
    assert (sizes(game), game.current_player, other.current_player) == ((number, 4), 1, 1)


@pytest.mark.rule("SS-19")
def test_taltuva_hits_both_with_one_number_deployer_first():
    game = table("ex12 mover x12 x12", up=["Taltuva"])
    play(game, "deploy ex12", "activate taltuva", "choose 1")
    assert game.current_player == 0
    play(game, "discard mover", "discard d34")
    assert (hand(game), hand(game, 1)) == (["x12", "x12"], ["d12", "d12", "d34"])


@pytest.mark.rule("SS-20")
@pytest.mark.parametrize(
    ("enemy", "up", "turn", "hands"),
    [
        ("ex12 d12", [], ["deploy ex12"], (4, 1)),
        ("ed23 d12", [], ["deploy ed23"], (4, 1)),
        ("d12 d12", [], ["deploy d12", "choose 2"], (4, 3)),
        (padded("d12", 4), [], ["deploy d12", "activate ambyria"], (4, 3)),
        (padded("ed12", 4), ["Taltuva"], ["deploy ed12", "activate taltuva", "choose 2"], (4, 5)),
        (padded("mover", 6), [], ["deploy mover", "activate hyperion", "discard ed23"], (4, 4)),
        (padded("mover", 6), ["Clio"], ["deploy mover", "activate clio", "give x12", "pass"], (5, 4)),
    ],
)
def test_plomeena_stops_only_soldiers_aimed_at_its_user(enemy, up, turn, hands):
    game = landed("Plomeena", 5, enemy, up=up)
    play(game, *turn)
    assert (sizes(game), forces(game, 1).count("1")) == (hands, 1)
    assert not isinstance(game.legal_moves()[0], stellarsiege.Choose)


@pytest.mark.rule("SS-20")
def test_plomeena_lapses_even_if_unused():
    game = landed("Plomeena", 5, "roamer ed12", rest="roamer")
    play(
        game,
        "deploy roamer",
        "send roamer to 1",
        "deploy roamer",
        "send roamer to 1",
        "deploy ed12",
        "choose 2",
    )
    assert sizes(game)[0] == 5


@pytest.mark.rule("SS-21")
@pytest.mark.parametrize(
    ("soldier", "number", "hands"), [("x23", 3, (7, 4)), ("ex12", 2, (4, 6)), ("d34", 4, (4, 4))]
)
def test_aspal_flips_the_action_and_keeps_target_and_numbers(soldier, number, hands):
    game = table(padded(soldier, 5), up=["Aspal"])
    before = len(game.public_view().discards[0])
    play(game, f"deploy {soldier}", "activate aspal", f"choose {number}")
    assert sizes(game) == hands
    assert len(game.public_view().discards[0]) - before == (4 if soldier == "d34" else 0)


@pytest.mark.rule("SS-23")
def test_hyperion_discards_a_soldier_for_its_effect():
    game = table("mover mover mover roamer doubler ed23")
    play(game, "deploy mover", "activate hyperion")
    assert offered(game) == moves("discard ed23")
    play(game, "discard ed23", "choose 3")
    assert (sizes(game), forces(game)) == ((4, 7), "00000100")


@pytest.mark.rule("SS-23")
def test_hyperion_needs_a_soldier_and_declining_looks_the_same():
    unable, unwilling = table("mover mover mover roamer doubler activator"), table(padded("mover", 6))
    play(unable, "deploy mover")
    play(unwilling, "deploy mover", "pass")
    assert unable.current_player == 1
    assert unable.view(1).events == unwilling.view(1).events


@pytest.mark.rule("SS-24")
def test_clio_gives_up_to_three_aliens_for_good():
    game = landed("Clio", 6, "d34", rest="roamer")
    play(game, "give roamer", "give ed12", "give x12")
    assert (game.current_player, hand(game, 1)) == (1, ["d34", "ed12", "roamer", "x12"])
    play(game, "deploy roamer", "send roamer to 2")
    assert forces(game, 1) == "01000000"


@pytest.mark.rule("SS-24")
def test_the_giver_remembers_a_gift_and_an_onlooker_never_sees_it():
    game = landed("Clio", 6, rest="roamer")
    play(game, "give roamer", "pass")
    assert game.view(0).known_hands[1] == tuple(aliens("roamer"))
    assert all(ALIENS["roamer"] in game.view(0).sample(seed).view(1).hand for seed in range(20))

    other = landed("Clio", 6, rest="roamer")
    play(other, "give x12", "pass")
    assert game.public_view() == other.public_view()


@pytest.mark.rule("SS-25")
def test_artemis_moves_the_deployed_alien_and_triggers_nothing():
    game = landed("Artemis", 7, forces={7: "d12", 3: "x12"})
    assert offered(game) == {f"send mover to {n}" for n in (1, 2, 3, 4, 5, 6, 8)}
    play(game, "send mover to 2")
    assert (forces(game), game.current_player) == ("01100010", 1)


@pytest.mark.rule("SS-26")
def test_nyx_sends_one_enemy_alien_elsewhere():
    game = landed("Nyx", 7, enemy_forces={7: "x12 x12", 6: "mover"})
    assert offered(game) == moves(*(f"send x12 to {n}" for n in (1, 2, 3, 4, 5, 6, 8)))
    play(game, "send x12 to 1")
    assert forces(game, 1) == "10000110"


@pytest.mark.rule("SS-27")
def test_pandemonia_discards_any_number():
    game = landed("Pandemonia", 8)
    play(game, "discard ed12", "discard x12")
    everything = game.clone()
    play(game, "pass")
    for _ in range(5):
        everything.step(everything.legal_moves()[-1])
    assert (sizes(game), sizes(everything)) == ((5, 4), (4, 4))


@pytest.mark.rule("SS-28")
def test_aether_shuffles_the_hand_back_before_the_refill():
    refills = set()
    for seed in range(10):
        game = landed("Aether", 8, piles=("roamer", None), seed=seed)
        view = game.referee_view()
        assert Counter(view.known_hands[0] + view.known_draw_piles[0]) == Counter(aliens(padded("roamer", 8)))
        assert view.hand_sizes[0] == 4
        refills.add(view.known_hands[0])
    assert len(refills) > 5
