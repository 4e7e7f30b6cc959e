"""Domination, resources, movement, limits, research and salvage."""

import pytest

from siegekit.earthsiege import CrisisDrawn, Piece, Researched
from siegekit.testing import arrange
from tests.earthsiege.table import (
    CONTENT,
    HUMAN,
    at,
    bank,
    entries,
    entry,
    human_attack,
    moves,
    play,
    region,
    table,
    totals,
)
from tests.playing import asked, happened, offered, seen, slugs

CLINICS, REPRESENTATIVE = (
    "play alien-politics contact-clinics",
    "play alien-politics political-representative",
)


@pytest.mark.rule("ES-15")
def test_the_books_domination_example():
    game = table(hand="alien-politics", board={"na": "Ttt"})
    play(game, CLINICS)
    assert (at(game, "na"), seen(game).score, seen(game).income(region("na"))) == ("Tttd", 1, 2)


@pytest.mark.parametrize(("forces", "clinics"), [("t", ""), ("tt", "d"), ("l", "d")])
def test_alien_politics_as_printed(forces, clinics):
    game = table(hand="alien-politics", board={"asia": forces})
    loud = game.clone()
    play(game, CLINICS)
    play(loud, REPRESENTATIVE)
    assert (at(game, "asia"), seen(game).threat) == (forces + clinics, 0)
    assert (at(loud, "asia"), seen(loud).threat) == (forces + "d", 1)


@pytest.mark.rule("ES-16")
def test_the_books_surrender_example():
    game = table(hand="alien-politics", board={"na": "ldd"})
    play(game, CLINICS)
    view = seen(game)
    assert (view.score, view.permanent, view.threat, view.has_surrendered(region("na"))) == (
        4,
        (region("na"),),
        1,
        True,
    )
    assert offered(game) == moves("pass", "take alloy na", "take green na")
    play(game, "take green na")
    assert bank(game) == "g"


@pytest.mark.rule("ES-16")
def test_a_second_surrender_places_one_token():
    game = table(
        hand="alien-politics", board={"na": "ldd"}, fields={"permanent": (region("na"),), "score": 3}
    )
    play(game, CLINICS, "pass")
    assert (seen(game).score, seen(game).threat) == (4, 1)


@pytest.mark.rule("ES-17")
def test_a_crisis_fires_only_once():
    game = table(hand="alien-politics", board={"asia": "ld"}, fields={"best_score": 2}, crisis="market-crash")
    play(game, CLINICS)
    assert (seen(game).score, happened(game, CrisisDrawn)) == (2, [])


@pytest.mark.rule("ES-17")
@pytest.mark.parametrize("options", [{}, {"mode": "solo", "side": "alien"}])
def test_the_alien_makes_a_crisiss_choices(options):
    board = {"asia": "l", "europe": "B", "na": "B"}
    game = table(
        hand="alien-politics abductions",
        board=board,
        fields={"score": 7},
        crisis="nukes-from-oort",
        **options,
    )
    play(game, CLINICS)
    assert (game.current_player, offered(game)) == (0, {"event 1", "event 2"})
    play(game, "event 2", "choose europe")
    assert (at(game, "europe"), at(game, "na")) == ("", "B")


@pytest.mark.rule("ES-18")
def test_the_books_destruction_example():
    game = table("human", "lunar-fragments", enemy_hand="alien-politics", board={"na": "Tld"})
    play(game, "play lunar-fragments impact", "choose na")
    assert (at(game, "na"), seen(game).income(region("na"))) == ("Tldx", 2)


@pytest.mark.rule("ES-18")
def test_destruction_neither_blocks_domination_nor_brings_surrender():
    game = table(hand="alien-politics", board={"na": "lxxx"})
    play(game, CLINICS)
    assert (at(game, "na"), seen(game).has_surrendered(region("na"))) == ("ldxxx", False)


@pytest.mark.rule("ES-19")
def test_extract_takes_samples_in_order_from_two_different_regions():
    game = table(hand="ufo-assault", board={"asia": "tt", "moon": "l", "na": "t"})
    play(game, "play ufo-assault extract")
    assert offered(game) == moves(
        "pass", "take alloy asia", "take green asia", "take alloy moon", "take alloy na", "take green na"
    )
    play(game, "take green asia")
    assert not any("asia" in text for text in offered(game))
    play(game, "take alloy moon", "pass", "tableau extract", "discard ufo-assault")
    assert "take blue asia" in offered(game)


@pytest.mark.rule("ES-19")
def test_a_blue_sample_pays_two_and_spent_tokens_are_boxed():
    game = table(hand="hive-mind", bank="ggb")
    play(game, "play hive-mind commune", "research accelerated-growth", "pay blue")
    assert (bank(game), seen(game).holding_box["blue"]) == ("gg", 1)


@pytest.mark.rule("ES-20")
def test_humans_follow_connections_through_the_enemy():
    game = table("human", board={"europe": "T", "africa": "ttt"})
    play(game, "play mobilisation deploy")
    assert offered(game) == moves(
        "pass", *(f"move human-troop europe {to}" for to in ("na", "asia", "africa"))
    )
    play(
        game,
        "move human-troop europe africa",
        "move human-troop africa antarctica",
        "move human-troop antarctica sa",
    )
    assert (at(game, "sa"), game.current_player) == ("T", 0)


@pytest.mark.rule("ES-20")
@pytest.mark.parametrize("researched", ["", "improved-fighters"])
def test_the_moon_takes_improved_fighters_and_a_base(researched):
    game = table("human", board={"europe": "TB", "asia": "T", "na": "B", "moon": "E"}, researched=researched)
    play(game, "play mobilisation deploy")
    trips = moves("move human-troop europe moon", "move elite moon europe", "move elite moon na")
    assert {text for text in offered(game) if "moon" in text} == (trips if researched else set())
    assert not any("orbit" in text for text in offered(game))


@pytest.mark.rule("ES-21")
def test_aliens_move_anywhere_and_stack_freely():
    game = table(hand="ufo-assault", board={"sa": "tl", "oceania": "tttttt"})
    play(game, "play ufo-assault incursion")
    assert len(offered(game, "move leader")) == len(CONTENT.regions) - 1
    play(game, "move leader sa moon", "move alien-troop sa oceania")
    assert (at(game, "moon"), at(game, "oceania")) == ("l", "ttttttt")


@pytest.mark.rule("ES-22", "ES-39")
def test_a_third_force_lies_face_down_until_there_is_room():
    game = table("human", board={"europe": "E", "asia": "TTt"})
    play(game, "play mobilisation deploy", "move elite europe asia")
    assert offered(game) == {"choose human-troop", "choose elite"}
    play(game, "choose human-troop")
    assert (at(game, "asia"), seen(game).face_down) == ("TEt", ((region("asia"), "human-troop"),))
    fight = game.clone()
    play(fight, "pass", "fight asia")
    assert totals(fight) == [(5, 2)]
    play(game, "move elite asia oceania")
    assert (at(game, "asia"), seen(game).face_down) == ("TTt", ())


@pytest.mark.rule("ES-22")
def test_a_base_lifts_the_limit():
    lying = {"face_down": ((region("asia"), Piece.ELITE),), "dollars": 4}
    game = table("human", "infrastructure-b", board={"asia": "TT"}, fields=lying)
    play(game, "play infrastructure-b build-a-base", "choose asia", "choose asia")
    assert (at(game, "asia"), seen(game).dollars) == ("TTTEB", 0)


def test_tactical_deployment_and_rapid_deployment_as_printed():
    game = table("human", "infrastructure-a tactical-deployment", board={"asia": "B"}, fields={"dollars": 1})
    play(
        game,
        "instant infrastructure-a rapid-deployment",
        "choose antarctica",
        "play tactical-deployment recruit",
    )
    assert (at(game, "antarctica"), at(game, "asia"), seen(game).dollars) == ("T", "TB", 0)


@pytest.mark.rule("ES-23")
def test_dollars_accumulate_and_a_repeatable_completes_once_an_action():
    game = table("human", "infrastructure-b infrastructure-b", fields={"dollars": 8})
    fortify = ["invest fortifications"] * 2
    play(game, "play infrastructure-b research", "invest air-transport", *fortify)
    assert (seen(game).defence, "invest fortifications" in offered(game)) == (3, False)
    play(game, "pass", "play brood-chamber spawn", "play infrastructure-b research", *fortify)
    assert (seen(game).defence, seen(game).dollars) == (4, 3)
    assert seen(game).progress[entry("technologies", "air-transport")] == 1


@pytest.mark.rule("ES-23", "ES-24")
def test_combat_mods_buy_one_card_an_action_and_trashing_has_its_cost():
    game = table(hand="hive-mind", bank="aaa", alien_combat="gravity-sickness blur")
    play(
        game,
        "play hive-mind commune",
        "research combat-mods",
        "buy disintegrator",
        "trash gravity-sickness hand",
    )
    assert (bank(game), slugs(game.view(0).combat_hand)) == ("a", ["blur", "disintegrator"])
    assert asked(game) == "BuyTechnology"
    assert "research combat-mods" not in offered(game)


@pytest.mark.rule("ES-24")
def test_a_card_that_costs_an_alloy_cannot_be_trashed_without_one():
    game = table(hand="hive-mind", bank="a", alien_combat="gravity-sickness blur")
    play(game, "play hive-mind commune", "research combat-mods", "buy disintegrator")
    assert offered(game) == {"pass", "trash blur hand", "trash disintegrator hand"}


@pytest.mark.rule("ES-24")
def test_a_new_card_may_trash_a_discarded_one():
    def discarded(state):
        deck = state.zones.combat[HUMAN]
        state.move(entry("combat_cards", "green-troops"), deck.pile, to=deck.discards)

    game = table("human", "think-tank", fields={"dollars": 2}, edit=discarded)
    play(game, "play think-tank research", *["invest body-armour"] * 3, "trash green-troops discards")
    cards = seen(game).combat_cards[HUMAN]
    assert (cards.hand_size, "ceramic-plates" in slugs(cards.hand), slugs(cards.trash)) == (
        5,
        True,
        ["green-troops"],
    )


@pytest.mark.rule("ES-25")
def test_salvage_is_immediate_or_must_be_researched():
    game = table(
        "human",
        "black-market think-tank",
        salvage="gravity-drive",
        next_salvage="rare-elements",
        edit=only_in_pool("rare-elements"),
    )
    play(game, "play black-market trade-salvage")
    assert (seen(game).dollars, slugs(seen(game).salvage), seen(game).salvage_pool) == (
        2,
        ["gravity-drive"],
        (),
    )
    assert happened(game, Researched) == []
    play(
        game,
        "play brood-chamber spawn",
        "play think-tank research",
        "invest gravity-drive",
        "invest gravity-drive",
    )
    assert (slugs(seen(game).researched), seen(game).salvage) == (["gravity-drive"], ())


def only_in_pool(tiles):
    return lambda state: arrange(
        state, state.zones.salvage_pool, entries("salvage", tiles), spare=[state.zones.salvage_spent]
    )


@pytest.mark.rule("ES-25")
def test_an_empty_pool_pays_a_dollar():
    game = human_attack("asia", board={"asia": "TTt"}, edit=only_in_pool(""))
    play(game, "card stun-ray", "card firefight")
    assert (at(game, "asia"), seen(game).dollars) == ("TT", 1)


@pytest.mark.rule("ES-26")
def test_a_piece_that_has_run_out_may_be_taken_from_the_map():
    game = table("human", "grassroots", board={"asia": "DDDD", "europe": "DD"})
    play(game, "play grassroots delegation", "choose africa")
    assert offered(game) == {"pass", "choose asia", "choose europe"}
    play(game, "choose asia")
    assert (at(game, "asia"), at(game, "africa")) == ("DDD", "D")


@pytest.mark.rule("ES-26")
def test_there_are_fifteen_dollars():
    game = table("human", "black-market", fields={"dollars": 14})
    play(game, "play black-market arms-deal")
    assert seen(game).dollars == 15
