"""Battles, fights and fight rounds."""

import pytest

from siegekit import conquest
from siegekit.conquest import prompts
from tests.conquest.table import battle, defenders, results, strengths, table, unrolled, where
from tests.playing import happened, names, offered, play, prompt, seen

WIN, LOSE, TIE = [6, 1], [1, 6], [6, 6]


@pytest.mark.rule("CQ-09")
@pytest.mark.parametrize(
    ("card", "expected"),
    [("Heat Ray", [7, 4, 4]), ("Rust Cloud", [8, 8, 4]), ("Attack Formation", [6, 6, 6])],
)
def test_effects_last_a_round_a_fight_or_a_battle(card, expected):
    game = battle(["Armoured Cars"] * 2, TIE + WIN + WIN, location="Mill Town", hands={0: [card]})
    play(game, *offered(game, "play"), "pass", "pass")
    assert [ours for ours, _ in strengths(game)] == expected
    assert seen(game).battle is None


@pytest.mark.rule("CQ-10")
def test_counters_are_fought_first_in_the_attackers_order_then_a_card_for_each_point():
    game = battle(
        ["County Police", "Marines"],
        WIN * 4,
        location="Mill Town",
        counters={"a1": ["Infantry", "Paratroopers"]},
    )
    assert offered(game) == {"fight infantry", "fight paratroopers"}
    play(game, "fight paratroopers", "pass", "pass", "pass")
    faced = [event.unit.name for event in happened(game, conquest.ResistanceRevealed)]
    assert faced == ["Paratroopers", "Infantry", "County Police", "Marines"]
    assert seen(game).terror[0] == 2


@pytest.mark.rule("CQ-11")
def test_heroes_chain_and_lend_strength_and_abilities():
    game = battle(["Four-Star General", "Grizzled Sergeant", "County Police"], [4, 2, *WIN], "a1 a1")
    assert (strengths(game), results(game)) == ([(4, 3 + 1 + 2)], ["loses"])
    play(game, "pass")
    assert len(seen(game).discards["Resistance"]) == 3


def test_heroes_without_a_full_resistance_lose_their_fight():
    def leave_one_hero(state):
        zones = state.zones
        hero = state.cards[zones.resistance.pile][-1:]
        state.cards[zones.coastal.discards] = state.cards[zones.resistance.pile][:-1]
        state.cards[zones.resistance.pile] = hero

    game = battle(["Four-Star General"], [], edit=leave_one_hero)
    assert (results(game), seen(game).terror[0]) == ([], 1)


@pytest.mark.rule("CQ-12")
@pytest.mark.parametrize(
    ("card", "aliens", "dice", "result"),
    [
        ("Rifle Platoon", "a1 a1", [3, 3], "wins"),
        ("Rifle Platoon", "a1 a1", [3, 4], "ties"),
        ("Rifle Platoon", "a1 a1", [3, 5], "loses"),
        ("Tank Column", "a1", [6, 5], "wins"),
        ("County Police", "a1 a1 a1 a1", [5, 6], "loses"),
        ("County Police", "a1 a1 a1 a1", [6, 6], "ties"),
    ],
)
def test_totals_and_crushing_victories(card, aliens, dice, result):
    game = battle([card], dice, aliens)
    assert results(game) == [result]
    assert len(seen(game).pools[0]) == 4 - len(aliens.split()) + (result == "loses")


@pytest.mark.rule("CQ-13")
def test_a_card_can_turn_a_round_after_the_roll():
    game = battle(["Rifle Platoon"], [2, 5], hands={0: ["Heat Ray"]})
    assert seen(game).battle.dice == ((2,), (5,))
    assert results(play(game, "play heat-ray")) == ["wins"]


@pytest.mark.rule("CQ-13")
def test_a_card_that_brings_cunning_after_the_roll_adds_its_die():
    game = battle(["County Police", "Commandos"], [5, 1, 6], hands={1: ["Backup Arrives"]})
    play(game, "pass", "play backup-arrives")
    assert (strengths(game), results(game), unrolled(game)) == ([(4, 5)], ["loses"], ())


@pytest.mark.rule("CQ-14")
def test_a_lost_battle_starts_afresh():
    deck = ["County Police", "Marines", "Rifle Platoon", "Rifle Platoon"]
    game = play(battle(deck, WIN + LOSE + [1, 2] + WIN + WIN, "a1 a0", location="Mill Town"), "pass")
    assert (where(game), len(seen(game).discards["Resistance"])) == ("a0", 2)
    play(game, "pass", "command 2", "command 2", "pass", "move a0 a1", "pass", "pass")
    assert results(game) == ["wins", "loses", "wins", "wins"]
    assert seen(game).terror[0] == 2


@pytest.mark.rule("CQ-15")
def test_conquest_scores_population_and_zeroes_resistance():
    space = seen(game := battle(["County Police"], WIN, location="Suburb")).spaces["a1"]
    assert (space.marker, space.resistance, seen(game).terror) == (0, 0, (2, 0))
    assert (
        seen(battle([], WIN, location="Open Prairie", counters={"a1": ["Infantry"]})).spaces["a1"].marker
        is None
    )


@pytest.mark.rule("CQ-15")
@pytest.mark.parametrize(("move", "marker", "terror"), [("conquer a1", 0, 2), ("pass", None, 0)])
def test_the_winner_may_decline_an_optional_marker(move, marker, terror):
    game = battle(["County Police"], WIN, location="Suburb", optional_markers=True)
    assert [str(each) for each in game.legal_moves()] == ["pass", "conquer a1"]
    game.step(move)
    view = seen(game)
    assert (view.spaces["a1"].marker, view.terror[0], view.active_group) == (marker, terror, 1)
    assert bool(view.spaces["a1"].resistance) == (marker is None)


@pytest.mark.rule("CQ-16")
@pytest.mark.parametrize(
    ("position", "refuges"),
    [
        ({}, {"a0"}),
        ({"locations": {"a2": "Open Prairie", "a6": "Suburb"}}, {"a0", "a2"}),
        ({"locations": {"a6": "Suburb"}, "markers": {"a6": 1}}, {"a0", "a6"}),
        ({"locations": {"a6": "Suburb"}, "edit": lambda s: s.change("a6", demolished=True)}, {"a0", "a6"}),
    ],
)
def test_where_aliens_may_escape(position, refuges):
    assert offered(battle(["Marines"], LOSE, **position)) == {
        "pass",
        *(f"escape {space}" for space in refuges),
    }


@pytest.mark.rule("CQ-16")
def test_escaping_to_other_aliens_forfeits_the_battle():
    game = battle(["County Police"], WIN, "a1 a1 a2", location="Mill Town", finds=["Open Prairie"])
    play(game, "engage a1", "escape a2")
    assert (where(game), seen(game).spaces["a1"].resistance) == ("a2 a2 a2", 2)


@pytest.mark.rule("CQ-16")
def test_aliens_with_nowhere_to_go_fight_on():
    game = table("x0 x0", deck=["Marines"], dice=LOSE + LOSE)
    assert (results(game), where(game), game.current_player) == (["loses", "loses"], "", 1)


@pytest.mark.rule("CQ-17")
@pytest.mark.parametrize(
    ("card", "dice", "theirs", "result"),
    [
        ("Marines", [3, 3], 4, "loses"),
        ("Marines", [6, 6], 4, "loses"),
        ("Angry Mob", [2, 3], 1 + 2, "ties"),
        ("Commandos", [3, 1, 5], 3, "loses"),
        ("Commandos", [3, 3, 2], 3, "wins"),
        ("Bazooka Team", [5, 5], 3, "loses"),
        ("Bazooka Team", [6, 5], 3, "ties"),
    ],
)
def test_assault_bold_cunning_and_deadly(card, dice, theirs, result):
    game = battle([card], dice)
    assert (strengths(game), results(game), unrolled(game)) == ([(4, theirs)], [result], ())


@pytest.mark.rule("CQ-18")
def test_barrage_opens_every_round_against_everyone_here_and_next_door():
    aliens = {0: "a1 a1 a0 a4", 1: "a2 b0"}
    dice = [3, 6, 2, 1, *TIE, 1, 5, *WIN]
    game = battle(["Field Artillery"], dice, aliens, locations={"a4": "Open Prairie"})
    assert (where(game), where(game, 1)) == ("a1 a1 a4", "b0")
    play(game, "pass")
    assert (where(game), seen(game).terror[0], unrolled(game)) == ("a1 a4", 1, ())


@pytest.mark.rule("CQ-18")
def test_a_barrage_that_leaves_no_attacker_ends_the_battle_without_a_roll():
    game = battle(["Field Artillery"], [2], "a1")
    assert (results(game), seen(game).terror[0], game.current_player) == ([], 0, 1)


@pytest.mark.rule("CQ-23")
def test_counters_stay_until_beaten_and_only_two_kinds_are_used():
    position = {"location": "Open Prairie", "counters": {"a1": ["Infantry"]}}
    assert defenders(battle([], LOSE, "a1", **position), "a1") == ["Infantry"]
    game = battle([], WIN, "a1", **position)
    assert (defenders(game, "a1"), names(seen(game).cup).count("Infantry")) == ([], 8)
    assert set(names(seen(game).cup)) == {"Infantry", "Paratroopers"}


@pytest.mark.rule("CQ-24")
def test_a_counter_that_appears_is_fought_at_once_after_exploring():
    game = table("a3 a3", hands={1: ["Call Up the Reserves"]}, finds=["Mill Town"], dice=[3, *WIN], actions=2)
    play(game, "play call-up-the-reserves")
    kinds = [type(event) for event in seen(game).events]
    assert kinds.index(conquest.Explored) < kinds.index(conquest.BattleBegan)
    assert (results(game), defenders(game, "a3"), seen(game).spaces["a3"].resistance) == (["wins"], [], 2)
    assert isinstance(prompt(game), prompts.Act)


@pytest.mark.rule("CQ-24")
def test_a_running_battle_is_finished_before_a_counter_elsewhere_is_met():
    game = battle(["Radio Patrol"], [4, *WIN, *LOSE], "a1 a4", locations={"a4": "Open Prairie"})
    assert [event.space for event in happened(game, conquest.BattleBegan)] == ["a1", "a4"]
    assert (seen(game).spaces["a1"].marker, defenders(game, "a4")) == (0, ["Infantry"])


@pytest.mark.rule("CQ-25")
@pytest.mark.parametrize("dice", [[6, 1, 1], [1, 6, 1]])
def test_discarding_the_captain_reshuffles(dice):
    game = play(
        battle(["County Police", "Captain Fantastic"], WIN + dice, "a1", location="Mill Town"), "pass"
    )
    assert strengths(game)[1] == (2, 8)
    assert seen(game).discards["Resistance"] == ()


@pytest.mark.rule("CQ-27")
def test_rival_aliens_fight_one_fight_and_either_may_escape():
    game = battle(
        [], [3, 3, 1, 3], {0: "a1 a1 a1", 1: "a1 a1"}, locations={"a2": "Open Prairie"}, markers={"a1": 1}
    )
    assert (strengths(game), where(game, 1), game.current_player) == ([(6, 4)], "a1", 0)
    assert offered(play(game, "pass")) == {"escape a2", "pass"}
    assert game.current_player == 1
    assert offered(play(game, "escape a2")) == {"steal a1", "pass"}
    assert seen(play(game, "steal a1")).terror == (1, 0)


@pytest.mark.rule("CQ-27")
def test_aliens_are_neither_hard_nor_soft():
    stuff = {0: ["Nerve Gas", "Armour Borer"]}
    game = battle([], WIN, {0: "a1", 1: "a1"}, "Open Prairie", stuff=stuff, hands={0: ["Rust Cloud"]})
    assert strengths(game) == [(2, 2)]


@pytest.mark.rule("CQ-27")
def test_rivals_are_fought_one_by_one_and_a_winner_may_take_the_marker_with_a_third_group_there():
    game = battle([], LOSE, {0: "a1", 1: "a1", 2: "a1"}, markers={"a1": 0}, players=3)
    assert offered(game) == {"choose group 1", "choose group 2"}
    assert seen(play(game, "choose group 2", "steal a1")).terror == (0, 0, 1)


def test_a_bystander_picks_the_rival_that_its_card_befalls():
    hands = {2: ["Jammed Controls"]}
    game = battle([], [5, 6, 1], {0: "a1", 1: "a1"}, "Open Prairie", hands=hands, players=3)
    assert offered(play(game, "play jammed-controls")) == {"choose group 0", "choose group 1"}
    assert results(play(game, "choose group 1")) == ["wins"]
