"""Combat, with the book's three examples."""

import pytest

from siegekit.earthsiege import CombatBegan, CombatLapsed, CombatWon, Resource, SalvageTaken
from tests.earthsiege.table import (
    HUMAN,
    alien_attack,
    at,
    bank,
    base,
    hits,
    human_attack,
    moves,
    play,
    table,
    totals,
)
from tests.playing import happened, offered, seen, slugs


def first_example():
    game = table(
        "human",
        board={"asia": "TE", "europe": "t"},
        bases=[base("europe", "t")],
        human_combat="hot-pursuit green-troops",
        alien_combat="slip-away stun-ray",
    )
    play(
        game,
        "play mobilisation deploy",
        "move human-troop asia europe",
        "move elite asia europe",
        "pass",
        "fight europe",
    )
    return game


@pytest.mark.rule("ES-39", "ES-42")
def test_the_books_evasion_example():
    game = first_example()
    play(game, "card slip-away", "card hot-pursuit", "evade", "from-hand", "card green-troops")
    assert totals(game)[:2] == [(5, 3), (6, 3)]
    assert (at(game, "europe"), at(game, "orbit")) == ("EE", "t")
    view = seen(game)
    assert (view.alien_bases[0].occupant, view.salvage, bank(game)) == ("alien-troop", (), "")
    assert slugs(view.combat_cards[HUMAN].trash) == ["green-troops"]


@pytest.mark.rule("ES-44", "ES-45")
def test_the_books_alternate_result():
    game = first_example()
    play(game, "card stun-ray", "card hot-pursuit")
    assert (totals(game), hits(game)) == ([(5, 3), (6, 4)], ("human", 6, 2))
    assert (at(game, "europe"), len(seen(game).alien_bases), len(seen(game).salvage)) == ("TE", 1, 1)


def second_example(last_card):
    game = table(
        hand="ufo-assault",
        board={"asia": "TB", "orbit": "tt", "moon": "l"},
        human_combat="take-cover firefight",
        alien_combat="ambush blur stun-ray",
    )
    play(
        game,
        "play ufo-assault attack-a-human-base",
        "move alien-troop orbit asia",
        "move alien-troop orbit asia",
        "move leader moon asia",
    )
    play(game, "card ambush", "card take-cover", f"card {last_card}", "card firefight")
    return game


@pytest.mark.rule("ES-40", "ES-41", "ES-44", "ES-45")
def test_the_books_assault_example():
    game = second_example("blur")
    play(game, "choose human-troop")
    assert (totals(game), hits(game)) == ([(4, 7), (4, 6), (4, 7)], ("alien", 2, 7))
    assert (at(game, "asia"), bank(game), seen(game).salvage) == ("ttl", "g", ())


@pytest.mark.rule("ES-44")
def test_without_the_absorption_the_leader_could_die():
    game = second_example("stun-ray")
    play(game, "choose human-base")
    assert (game.current_player, offered(game)) == (1, {"choose alien-troop", "choose leader"})
    play(game, "choose leader")
    assert at(game, "asia") == "tt"


@pytest.mark.rule("ES-38")
def test_combats_are_optional_and_come_last_in_the_order_chosen():
    board = {"europe": "TT", "asia": "t", "africa": "Tt", "na": "Tt"}
    game = table("human", "mobilisation infrastructure-a", board=board)
    play(game, "play mobilisation deploy", "move human-troop europe asia", "stay africa", "pass", "pass")
    assert offered(game) == {"pass", "fight asia", "fight africa"}
    play(game, "fight africa", "card gravity-sickness", "card firefight")
    play(game, "instant infrastructure-a rapid-deployment", "choose na")
    assert offered(game) == moves("pass", "fight asia", "fight na")
    play(game, "pass")
    assert (game.current_player, len(happened(game, CombatBegan))) == (0, 1)


@pytest.mark.rule("ES-39")
def test_each_unassaulted_base_adds_one_and_cannot_be_hit():
    game = alien_attack("asia", board={"asia": "TBBtttl"}, bases=[base("asia", "l"), base("asia", "t")])
    play(game, "pass", "card stun-ray", "card small-arms")
    assert (totals(game)[0], at(game, "asia")) == ((4, 11), "BBttl")


@pytest.mark.rule("ES-39")
def test_an_empty_alien_base_gives_no_support():
    assert totals(human_attack("asia", board={"asia": "Tt"}, bases=[base("asia")])) == [(2, 2)]


@pytest.mark.rule("ES-40")
@pytest.mark.parametrize("defence", [2, 6])
def test_a_lone_human_base_fights_at_its_defence(defence):
    game = alien_attack(
        "asia",
        board={"asia": "Bttt"},
        fields={"defence": defence},
        alien_combat="blur",
        human_combat="green-troops",
    )
    play(game, "choose human-base", "card blur", "card green-troops")
    assert (totals(game), at(game, "asia")) == ([(defence, 6), (defence - 2, 7)], "ttt")


@pytest.mark.rule("ES-40")
def test_the_defender_may_add_the_attackers_base():
    game = human_attack("asia", board={"asia": "TBttt"}, fields={"defence": 4})
    assert (game.current_player, offered(game)) == (0, {"pass", "choose human-base"})
    play(game, "choose human-base")
    assert totals(game) == [(6, 6)]


@pytest.mark.rule("ES-41")
def test_a_pick_is_secret_until_both_are_made():
    game = human_attack("asia", board={"asia": "Tt"})
    other = game.clone()
    play(game, "card blur")
    play(other, "card stun-ray")
    assert game.view(1) == other.view(1)
    assert slugs(game.view(0).combat.picked) == ["blur"]


@pytest.mark.rule("ES-41")
@pytest.mark.parametrize(
    ("hand", "then"),
    [("take-cover firefight", {"card firefight"}), ("ceramic-plates firefight", {"pass", "from-hand"})],
)
def test_another_card_is_compulsory_unless_it_says_may(hand, then):
    game = human_attack("asia", board={"asia": "Tt"}, human_combat=hand)
    play(game, "card stun-ray", f"card {hand.split()[0]}")
    assert offered(game) == then


@pytest.mark.rule("ES-41")
def test_a_chain_stops_at_an_empty_hand():
    game = human_attack("asia", board={"asia": "Tt"}, human_combat="take-cover")
    play(game, "card stun-ray", "card take-cover")
    assert hits(game) == ("human", 2, 0)


@pytest.mark.rule("ES-42")
@pytest.mark.parametrize(
    ("humans", "card", "escapes"),
    [
        ("TT", "slip-away", True),
        ("TB", "slip-away", False),
        ("TB", "smoke-and-mirrors", True),
        ("TTB", "smoke-and-mirrors", False),
    ],
)
def test_a_base_counts_as_two_forces_against_evasion(humans, card, escapes):
    game = human_attack("asia", board={"asia": humans + "t"}, alien_combat=card)
    play(game, *["pass"] * ("B" in humans), f"card {card}", "card small-arms")
    assert ("evade" in offered(game)) is escapes


@pytest.mark.rule("ES-42")
def test_the_alien_may_evade_after_several_cards_or_decline():
    game = human_attack("asia", board={"asia": "EEtl"}, alien_combat="ambush slip-away")
    play(game, "card ambush", "card firefight", "card slip-away")
    stays = game.clone()
    play(game, "evade")
    play(stays, "pass")
    assert (at(game, "asia"), at(game, "orbit"), happened(game, CombatWon)) == ("EE", "tl", [])
    assert hits(stays) == ("human", 8, 4)


@pytest.mark.rule("ES-43")
def test_no_evading_from_an_assault_on_an_alien_base():
    game = human_attack(
        "asia", board={"asia": "Tt"}, bases=[base("asia", "t", None, 1)], alien_combat="slip-away"
    )
    play(game, "base 1", "card slip-away", "card small-arms")
    assert hits(game) == ("alien", 1, 4)


@pytest.mark.rule("ES-43")
def test_the_alien_may_evade_from_its_own_assault():
    game = alien_attack("asia", board={"asia": "Bt"}, alien_combat="slip-away")
    play(game, "choose human-base", "card slip-away", "card small-arms", "evade")
    assert (at(game, "asia"), at(game, "orbit")) == ("B", "t")


@pytest.mark.rule("ES-44")
@pytest.mark.parametrize(
    ("alien", "human", "result"),
    [("stun-ray", "small-arms", ("human", 5, 3)), ("mind-control", "firefight", ("alien", 4, 6))],
)
def test_the_human_wins_ties_unless_a_card_says_otherwise(alien, human, result):
    game = alien_attack("asia", board={"asia": "TTtt"}, alien_combat=alien)
    play(game, f"card {alien}", f"card {human}")
    assert hits(game) == result
    assert at(game, "asia") == ("Tt" if result[0] == "human" else "td")


@pytest.mark.rule("ES-45")
@pytest.mark.parametrize(("boxed", "gained"), [(2, "g"), (0, "")])
def test_each_side_is_rewarded_once(boxed, gained):
    def spare_greens_held(state):
        state.bank[Resource.GREEN] += 2 - boxed
        state.holding_box[Resource.GREEN] = boxed

    game = alien_attack("asia", board={"asia": "TTTTBtttt"}, edit=spare_greens_held)
    play(game, "pass", "card stun-ray", "card small-arms")
    assert (hits(game), at(game, "asia")) == (("human", 10, 7), "TTBt")
    assert (len(happened(game, SalvageTaken)), bank(game)) == (1, "g" * (2 - boxed) + gained)


def test_reinforcement_joins_the_combat_without_starting_another():
    game = alien_attack("asia", hand="nefarious-plans", board={"asia": "TTt", "orbit": "t"})
    play(game, "instant nefarious-plans alien-reinforcement")
    assert (totals(game), seen(game).activated) == ([(4, 4)], ())


def test_extraction_does_not_force_the_human_to_assault_a_base():
    game = human_attack(
        "asia", enemy_hand="nefarious-plans", board={"asia": "Tl"}, bases=[base("asia", "l", None, 1)]
    )
    play(game, "instant nefarious-plans extraction", "choose leader")
    assert (at(game, "orbit"), offered(game)) == ("l", {"pass", "base 1"})
    play(game, "pass")
    assert (len(happened(game, CombatLapsed)), totals(game)) == (1, [])


@pytest.mark.rule("ES-07", "ES-22")
def test_losing_a_base_brings_journalists_and_the_force_limit():
    game = alien_attack(
        "asia",
        enemy_hand="infrastructure-b",
        board={"asia": "TTTTBttt"},
        alien_combat="gravity-sickness",
        human_combat="green-troops",
    )
    play(game, "choose human-base", "card gravity-sickness", "card green-troops", "choose human-base")
    play(game, "instant infrastructure-b ship-those-journalists-in")
    assert (seen(game).threat, at(game, "asia"), len(seen(game).face_down)) == (1, "TE", 2)
