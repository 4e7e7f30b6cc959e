"""Alien bases, the hidden Human base, and the Threat track."""

import pytest

from siegekit.earthsiege import SalvageTaken
from tests.earthsiege.table import (
    ALIEN,
    CONTENT,
    HUMAN,
    alien_attack,
    at,
    bank,
    base,
    entries,
    human_attack,
    play,
    put_on_top,
    region,
    table,
    totals,
)
from tests.playing import asked, happened, offered, seen, slugs

THREAT = "play grassroots threat-action"
SATELLITES = ("play think-tank research", "invest surveillance-satellites", "invest surveillance-satellites")


def threat_table(level, board, **position):
    game = table("human", "grassroots", board=board, fields={"threat": level, "dollars": 1}, **position)
    play(game, THREAT)
    return game


def threat_actions(level, board, **position):
    return {
        text[7:]
        for text in offered(threat_table(level, board, **position), "threat")
        if "awareness" not in text
    }


def detected(game):
    return [each.detected for each in seen(game).alien_bases]


@pytest.mark.rule("ES-27")
def test_a_base_takes_an_unused_ability_and_one_occupant():
    game = table(
        hand="hidden-facility", board={"asia": "tl"}, bank="aa", bases=[base("moon", ability="underwater")]
    )
    play(game, "play hidden-facility construct")
    assert offered(game) == {f"ability {each.slug}" for each in CONTENT.base_abilities} - {
        "ability underwater"
    }
    play(game, "ability deep-mine", "choose leader")
    assert (at(game, "asia"), seen(game).alien_bases[1].occupant, game.current_player) == ("t", "leader", 1)


@pytest.mark.rule("ES-27")
@pytest.mark.parametrize(("field", "occupant", "result"), [("t", "t", "td"), ("t", "", "t"), ("", "l", "")])
def test_an_occupied_base_counts_as_a_troop(field, occupant, result):
    game = table(hand="alien-politics", board={"asia": field}, bases=[base("asia", occupant)])
    play(game, "play alien-politics contact-clinics")
    assert at(game, "asia") == result


@pytest.mark.rule("ES-26")
def test_a_fifth_base_replaces_one():
    bases = [base("asia", "t"), base("moon"), base("moon"), base("moon")]
    game = table(hand="hidden-facility", bank="aa", bases=bases)
    play(game, "play hidden-facility construct", "base 3", "ability underwater")
    assert [each.region.slug for each in seen(game).alien_bases] == ["asia", "moon", "asia", "moon"]


def test_terraforming_scores_once_a_base_and_outlasts_it():
    game = table(
        hand="terraforming terraforming",
        enemy_hand="grassroots",
        board={"na": "R"},
        bank="gg",
        bases=[base("na", "t", None, 1)],
        fields={"threat": 5},
    )
    again = game.clone()
    play(again, "play terraforming terraform", "pass", "play terraforming terraform")
    assert (seen(again).score, bank(again)) == (1, "g")
    play(game, "play terraforming terraform", THREAT, "threat nuclear-strike na", "draw-salvage")
    assert (seen(game).alien_bases, seen(game).score) == ((), 1)


def test_four_water_take_a_token_off_the_track():
    game = table(hand="hidden-facility", bank="www", bases=[base("antarctica", "t", "water-pump")])
    play(game, "play hidden-facility harvest", "take water antarctica")
    assert (seen(game).score, bank(game), seen(game).holding_box["water"]) == (1, "", 4)


@pytest.mark.parametrize("order", [1, -1], ids=["pump first", "pump last"])
def test_a_harvest_draws_one_water_however_many_bases_stand_by_the_pump(order):
    abilities = ("water-pump", "underwater", "deep-mine", "supercomputer")[::order]
    game = table(researched="collaboration", bases=[base("antarctica", "t", each) for each in abilities])
    play(game, "tableau harvest", "discard brood-chamber")
    while seen(game).turn == "alien":
        play(game, "take water antarctica" if "take water antarctica" in offered(game) else "pass")
    assert (bank(game), seen(game).score) == ("w", 0)


def test_a_pump_draws_no_water_in_a_dry_region():
    game = table(hand="hidden-facility", bases=[base("moon", "t", "water-pump")])
    play(game, "play hidden-facility harvest")
    assert offered(game) == {"take alloy moon", "pass"}


@pytest.mark.rule("ES-28")
@pytest.mark.parametrize(
    ("ability", "tokens", "attackable"),
    [(None, 0, False), (None, 1, True), ("underwater", 1, False), ("underwater", 2, True)],
)
def test_only_a_detected_base_can_be_attacked(ability, tokens, attackable):
    game = table("human", board={"asia": "T"}, bases=[base("asia", "t", ability, tokens)])
    play(game, "play mobilisation deploy")
    assert ("stay asia" in offered(game)) is attackable


@pytest.mark.rule("ES-28")
@pytest.mark.parametrize(
    ("hand", "found"),
    [("slip-away slip-away smoke-and-mirrors blur", True), ("slip-away blur ambush", False)],
)
def test_the_books_detection_example_with_satellites(hand, found):
    game = table("human", "think-tank", bases=[base("europe", "t")], alien_combat=hand, fields={"dollars": 1})
    play(game, *SATELLITES)
    assert offered(game) == ({"pass"} if found else {"card blur", "card ambush"})
    play(game, *(["pass"] if found else ["card blur", "card ambush", "card blur"]))
    assert (detected(game), seen(game).dollars) == ([found], 0)
    assert slugs(game.view(1).combat_cards[ALIEN].hand) == ([] if found else ["ambush"])
    assert slugs(seen(game).combat_cards[ALIEN].discards) == ([] if found else ["blur"])


@pytest.mark.rule("ES-28", "ES-35")
def test_the_books_detection_example_with_threat_or_captives():
    assert threat_actions(2, {"europe": "R"}, bases=[base("europe", "t")]) == set()
    game = threat_table(3, {"europe": "R"}, bases=[base("europe", "t")])
    play(game, "threat detection europe")
    assert (detected(game), at(game, "europe")) == ([True], "")

    game = table(
        "human", "think-tank", bases=[base("europe", "t")], salvage="alien-captives", fields={"dollars": 1}
    )
    play(game, "play think-tank research", "invest alien-captives", "invest alien-captives")
    assert detected(game) == [True]


@pytest.mark.rule("ES-28")
def test_the_books_assault_example_with_an_empty_base():
    game = table("human", board={"asia": "TT"}, bases=[base("europe", "", None, 1)])
    play(game, "play mobilisation deploy", "move human-troop asia europe", "claim alien-captives")
    assert (seen(game).alien_bases, slugs(seen(game).salvage)) == ((), ["alien-captives", "plasma-rifles"])


@pytest.mark.rule("ES-28")
def test_a_detected_base_falls_when_its_occupant_leaves():
    game = table(hand="ufo-assault", board={"asia": "T"}, bases=[base("asia", "t", None, 1)])
    play(game, "play ufo-assault incursion", "move occupant-1 orbit", "draw-salvage")
    assert (seen(game).alien_bases, at(game, "orbit")) == ((), "t")


@pytest.mark.rule("ES-40", "ES-45")
@pytest.mark.parametrize(("occupant", "value"), [("t", 2), ("l", 3)])
def test_the_books_assault_example_with_an_occupied_base(occupant, value):
    game = human_attack("europe", board={"europe": "TT"}, bases=[base("europe", occupant, None, 1)])
    play(game, "base 1", "card gravity-sickness", "card small-arms", "claim alien-captives")
    assert totals(game)[0] == (4, value)
    assert (seen(game).alien_bases, len(happened(game, SalvageTaken))) == ((), 2)


@pytest.mark.rule("ES-29")
def test_losing_the_supercomputer_means_discarding_to_four():
    game = table(
        hand="brood-chamber",
        enemy_hand="mobilisation",
        board={"europe": "T"},
        bases=[base("asia", "", "supercomputer", 1)],
    )
    play(game, "play brood-chamber spawn")
    assert len(game.view(0).hand) == 6
    play(game, "play mobilisation deploy", "move human-troop europe asia")
    for _ in range(2):
        assert (game.current_player, asked(game)) == (0, "DiscardActions")
        game.step(game.legal_moves()[0])
    assert (game.current_player, len(game.view(0).hand)) == (1, 4)


@pytest.mark.rule("ES-29")
def test_the_ufo_factorys_cards_go_with_it_and_return_when_it_is_rebuilt():
    def saucer_on_top(state):
        deck = state.zones.combat[ALIEN]
        put_on_top(state, deck.pile, entries("combat_cards", "escort-saucer ambush"), [deck.aside])

    game = table(
        "human",
        enemy_hand="hidden-facility",
        board={"europe": "T", "moon": "t"},
        bank="aa",
        alien_combat="attack-saucer blur",
        bases=[base("asia", "", "ufo-factory", 1)],
        edit=saucer_on_top,
    )
    play(game, "play mobilisation deploy", "move human-troop europe asia", "draw-salvage", "pass")
    cards = seen(game).combat_cards[ALIEN]
    assert (slugs(cards.hand), slugs(cards.trash)) == (["ambush", "blur"], ["attack-saucer", "escort-saucer"])
    play(game, "play hidden-facility construct", "ability ufo-factory", "pass", "pass", "pass")
    assert slugs(game.view(0).combat_hand) == ["ambush", "attack-saucer", "blur", "escort-saucer"]


@pytest.mark.rule("ES-30", "ES-39")
def test_a_hidden_human_base_supports_but_cannot_be_assaulted():
    game = alien_attack("asia", board={"asia": "TBtt"}, fields={"hidden_bases": (region("asia"),)})
    assert (asked(game), totals(game)) == ("PickCombatCard", [(3, 4)])


@pytest.mark.rule("ES-30")
def test_revealing_it_takes_a_force_there_and_a_card_but_no_action():
    hidden = {"hidden_bases": (region("asia"),)}
    assert offered(table(board={"asia": "B"}, fields=hidden), "reveal") == set()
    game = table(hand="ufo-assault hive-mind", board={"asia": "Bt"}, fields=hidden)
    play(game, "reveal asia", "discard hive-mind", "play ufo-assault attack-a-human-base")
    assert (seen(game).hidden_bases, seen(game).combat.human_bases) == ((), 1)


@pytest.mark.rule("ES-31")
def test_the_books_delegation_examples():
    board = {"asia": "RDDtd", "europe": "RDDDtd", "africa": "Rtd"}
    assert threat_actions(0, board) == {"resistance asia", "resistance europe", "conflict europe"}
    assert offered(threat_table(0, board), "threat awareness") == {
        "threat awareness asia",
        "threat awareness europe",
    }
    assert "conflict asia" in threat_actions(1, board)


@pytest.mark.rule("ES-32")
@pytest.mark.parametrize(("before", "added"), [(0, ["resistance-1"]), (1, ["resistance-2"]), (2, [])])
def test_threat_one_and_two_each_add_a_card(before, added):
    game = table(hand="alien-politics", board={"asia": "t"}, fields={"threat": before})
    play(game, "play alien-politics political-representative")
    assert [
        slug for slug in slugs(seen(game).action_cards[HUMAN].unseen) if slug.startswith("resistance")
    ] == added


@pytest.mark.rule("ES-32")
def test_threat_beyond_five_offers_resistance():
    game = table(hand="alien-politics", board={"asia": "t"}, fields={"threat": 5})
    play(game, "play alien-politics political-representative")
    assert (game.current_player, len(offered(game))) == (1, 7)
    play(game, "choose oceania")
    assert (seen(game).threat, at(game, "oceania")) == (5, "R")


@pytest.mark.rule("ES-33")
def test_awareness_buys_resistance_beyond_the_starting_amount():
    game = threat_table(1, {"oceania": "RRR"})
    play(game, "threat awareness oceania")
    assert (at(game, "oceania"), seen(game).dollars) == ("RRRR", 0)
    poor = table("human", "grassroots", fields={"threat": 1})
    play(poor, THREAT)
    assert poor.current_player == 0


@pytest.mark.rule("ES-15", "ES-34")
def test_resistance_removes_the_last_domination_placed():
    board = {"na": "TRdd", "africa": "Rddd", "asia": "d"}
    assert threat_actions(2, board) == {"resistance north-america"}
    game = threat_table(2, board)
    play(game, "threat resistance na")
    assert (at(game, "na"), seen(game).score, seen(game).income(region("na"))) == ("Td", 6, 2)


@pytest.mark.rule("ES-35")
@pytest.mark.parametrize(("before", "after"), [("Rtl", "l"), ("RRl", "R")])
def test_conflict_kills_troops_first(before, after):
    game = threat_table(3, {"asia": before, "africa": "Rtddd"})
    assert "threat conflict africa" not in offered(game)
    play(game, "threat conflict asia")
    assert (at(game, "asia"), seen(game).salvage) == (after, ())


@pytest.mark.rule("ES-36")
def test_an_uprising_clears_the_flag_but_not_the_permanent_token():
    board = {"africa": "RRddd", "oceania": "Rddd"}
    assert (threat_actions(3, board), threat_actions(4, board)) == (set(), {"uprising africa"})
    game = threat_table(4, board)
    play(game, "threat uprising africa")
    assert (at(game, "africa"), seen(game).score, region("africa") in seen(game).permanent) == ("dd", 7, True)


@pytest.mark.rule("ES-37")
def test_a_nuclear_strike_removes_two_at_home():
    game = threat_table(5, {"na": "Rttld"}, bases=[base("na", "t", None, 1), base("na", "t")])
    play(game, "threat nuclear-strike na")
    assert offered(game) == {"choose alien-troop", "choose leader", "base 1"}
    play(game, "choose leader", "base 1", "draw-salvage")
    assert (at(game, "na"), len(seen(game).alien_bases), len(seen(game).salvage)) == ("ttdx", 1, 2)


@pytest.mark.rule("ES-37")
def test_a_nuclear_launch_removes_one_anywhere():
    board = {"na": "R", "europe": "Rddd", "africa": "Rtt", "orbit": "l"}
    assert {text for text in threat_actions(5, board) if "nuclear" in text} == {
        "nuclear-launch north-america"
    }
    game = threat_table(5, board)
    play(game, "threat nuclear-launch na")
    assert (at(game, "na"), at(game, "africa"), at(game, "orbit")) == ("", "Rtx", "l")
