"""The cooperative, solo and team games."""

import pytest

from siegekit import conquest
from siegekit.conquest import prompts
from tests.conquest.table import (
    PACK,
    PLAIN,
    battle,
    defenders,
    results,
    strengths,
    table,
    together,
    unrolled,
    where,
)
from tests.playing import happened, names, offered, play, prompt, seen

WIN, LOSE = [6, 1], [1, 6]
NEXT_COMMANDS = [2, 3]


def fresh(players=2, seed=0, **options):
    return conquest.new_game(
        seed=seed, players=players, mode="cooperative", content=PACK, races=PLAIN[:players], **options
    )


def counters_by_section(game):
    placed = [event.space[0] for event in happened(game, conquest.CounterPlaced)]
    return {section: placed.count(section) for section in placed}


def at_step(step):
    return lambda state: setattr(state, "tech_step", step)


@pytest.mark.rule("CQ-29")
def test_cooperative_set_up():
    game = fresh(3)
    unseen = seen(game).unseen
    assert [len(unseen[deck]) for deck in ("Event", "Resistance Event", "Human Tech")] == [40, 30, 6]
    assert (counters_by_section(game), seen(game).tech_step) == ({"a": 1, "b": 1, "c": 1, "x": 2}, 0)
    assert not any(isinstance(move, conquest.Command) for move in game.spec.moves)
    assert names(together(hands={1: ["Heat Ray"]}, actions=1).view(0).known_hands[1]) == ["Heat Ray"]


@pytest.mark.rule("CQ-29")
def test_nothing_is_fought_at_set_up_and_the_captain_stays_in_the_cup():
    for seed in range(40):
        game = fresh(4, seed, extra_counters=True)
        assert sum(counters_by_section(game).values()) == 11
        assert not happened(game, conquest.BattleBegan)


@pytest.mark.rule("CQ-29", "CQ-35")
@pytest.mark.parametrize(("difficulty", "dice"), [("standard", 1), ("brutal", 5)])
def test_each_difficulty_has_its_sheet(difficulty, dice):
    game = together(start="round-end", difficulty=difficulty)
    assert len(happened(game, conquest.BreakthroughRolled)[0].dice) == dice


@pytest.mark.rule("CQ-30")
def test_action_points_are_rolled_and_the_lowest_leads():
    game = together(start="round", dice=[1, 5, 3])
    assert offered(game) == {"reroll", "pass"}
    view = seen(play(game, "reroll"))
    assert (view.actions, view.menace, view.first_player) == ((5, 3), (2, 1), 1)


@pytest.mark.rule("CQ-31")
def test_the_six_steps_come_in_order_after_all_turns():
    game = together(
        {0: "a0", 1: ""},
        locations={"b1": "Suburb"},
        markers={"b1": 1},
        counters={"b1": ["Tanks"], "a2": ["Howitzers"]},
        red=["War Bonds"],
        dice=[4, 3, 1, *NEXT_COMMANDS],
    )
    assert seen(game).tech_step == 0
    steps = (
        conquest.ResistanceEventDrawn,
        conquest.Liberated,
        conquest.TechAdvanced,
        conquest.CounterMoved,
        conquest.BarrageFired,
        conquest.BreakthroughRolled,
    )
    assert tuple(map(type, happened(play(game, "pass"), steps))) == steps


@pytest.mark.rule("CQ-31")
@pytest.mark.parametrize(("die", "left"), [(2, "a4"), (3, "a0 a4")])
def test_counters_fire_barrages_outside_battle(die, left):
    assert (
        where(together({0: "a0 a4", 1: ""}, counters={"a1": ["Howitzers"]}, start="round-end", dice=[die]))
        == left
    )


@pytest.mark.rule("CQ-32")
def test_liberation_needs_a_counter_and_no_aliens():
    game = together(
        {0: "", 1: "a2"},
        locations={"a1": "Mill Town", "a2": "Mill Town", "a3": "Mill Town"},
        markers={"a1": 0, "a2": 0, "a3": 0},
        counters={"a1": ["Infantry"], "a2": ["Infantry"]},
        start="round-end",
    )
    spaces = seen(game).spaces
    assert [spaces[name].marker for name in ("a1", "a2", "a3")] == [None, 0, 0]
    assert (spaces["a1"].resistance, seen(game).terror[0]) == (2, 4)


@pytest.mark.rule("CQ-33")
def test_a_red_circle_places_a_counter_on_each_section():
    game = together(start="round-end", edit=at_step(2), dice=["Infantry", 4, "Militia", 2, "Paratroopers", 6])
    assert [defenders(game, space) for space in ("a4", "b2", "x6")] == [
        ["Infantry"],
        ["Militia"],
        ["Paratroopers"],
    ]
    assert not counters_by_section(together(start="round-end", edit=at_step(3)))


@pytest.mark.rule("CQ-34")
@pytest.mark.parametrize(("die", "ends"), [(5, "x5"), (2, "x2"), (3, "x2")])
def test_move_rolls_once_for_a_space_of_the_section_that_has_room(die, ends):
    counters = {"x2": ["Tanks", "Militia"], "x3": ["Infantry"] * 3}
    game = together(start="round-end", counters=counters, dice=[die, 1, *NEXT_COMMANDS])
    assert "Tanks" in defenders(game, ends)
    assert ("Militia" in defenders(game, "x2"), seen(game).actions) == (True, (2, 3))


@pytest.mark.rule("CQ-34", "CQ-24")
def test_a_counter_that_moves_among_aliens_is_fought_at_once():
    position = {"locations": {"x5": "Open Prairie"}, "counters": {"x2": ["Tanks"]}}
    assert results(together({1: "x5"}, start="round-end", dice=[5, *WIN], **position)) == ["wins"]


@pytest.mark.rule("CQ-35")
@pytest.mark.parametrize(("dice", "techs"), [([5, 1], 0), ([2, 6], 1), ([6, 6], 1)])
def test_any_six_draws_one_tech(dice, techs):
    game = together(start="round-end", edit=at_step(3), dice=dice + NEXT_COMMANDS)
    assert (len(seen(game).techs), seen(game).actions, unrolled(game)) == (techs, (2, 3), ())


@pytest.mark.rule("CQ-36")
def test_a_resistance_event_uses_its_red_text_and_keeps_its_bar():
    game = together(
        "a1",
        locations={"a1": "Farm Town"},
        start="round-end",
        red=["War Bonds"],
        deck=["Marines"],
        dice=[1, *NEXT_COMMANDS, *WIN],
    )
    assert strengths(play(game, "pass")) == [(2, 4 + 1)]
    assert [each.card.name for each in seen(game).events_in_play] == ["War Bonds"]


@pytest.mark.rule("CQ-36")
@pytest.mark.parametrize(("card", "can_cancel"), [("Ring of Steel", True), ("Common Cold", False)])
def test_a_resistance_event_keeps_its_keywords(card, can_cancel):
    game = together(start="round-end", red=[card], hands={1: ["Doppelganger General"]})
    assert ("play doppelganger-general" in offered(game)) is can_cancel


@pytest.mark.rule("CQ-37")
def test_the_second_hero_of_each_fight_brings_one_resistance_event():
    heroes = ["Four-Star General", "Grizzled Sergeant", "Street Preacher"]
    deck = [*heroes, "Marines", "Grizzled Sergeant", "Rocket Scientist", "Marines"]
    position = {
        "location": "Mill Town",
        "mode": "cooperative",
        "red": ["War Bonds", "War Bonds", "Radar Net"],
    }
    game = battle(deck, WIN + WIN, **position)
    assert len(seen(game).events_in_play) == 1
    assert len(seen(play(game, "pass")).events_in_play) == 2
    assert seen(battle([heroes[0], "Marines"], WIN, **position)).events_in_play == ()
    assert not happened(battle(deck, WIN), conquest.ResistanceEventDrawn)


@pytest.mark.rule("CQ-38")
def test_the_captain_fights_one_round_in_each_occupied_space_and_goes_home():
    game = together(
        {0: "a0 a0 x1", 1: "a3 a3"},
        locations={"a3": "Open Prairie"},
        start="round-end",
        first=1,
        edit=at_step(2),
        dice=["Captain Fantastic", 6, 1, 1, 1, 6, 1, "Infantry", 1, "Infantry", 4, 1, *NEXT_COMMANDS],
    )
    assert (game.current_player, offered(game)) == (1, {"engage a0", "engage a3"})
    play(game, "engage a3")
    assert (results(game), where(game), where(game, 1)) == (["wins", "loses"], "a0 x1", "a3 a3")
    assert ("Captain Fantastic" in names(seen(game).cup), unrolled(game)) == (True, ())


def placing(counters, dice, **more):
    """Ring of Steel places two counters on the objective's section, the second of them in x6."""
    dice = [*dice, "Militia", 6]
    return together(start="round-end", red=["Ring of Steel"], counters=counters, dice=dice, **more)


@pytest.mark.rule("CQ-39")
@pytest.mark.parametrize(
    ("there", "centre", "after", "step"),
    [(2, 0, (1, 2), 1), (2, 2, (2, 3), 1), (2, 3, (3, 3), 1), (3, 3, (3, 3), 2)],
)
def test_placement_pushes_to_the_centre_and_overflows_onto_the_track(there, centre, after, step):
    game = placing({"x1": ["Infantry"] * there, "x0": ["Infantry"] * centre}, ["Paratroopers", 1])
    assert (len(defenders(game, "x1")), len(defenders(game, "x0"))) == after
    assert ("Paratroopers" in defenders(game, "x1"), seen(game).tech_step) == (step == 1, step)


@pytest.mark.rule("CQ-39", "CQ-42")
def test_overflow_can_lose_the_game():
    game = placing({"x1": ["Infantry"] * 3, "x0": ["Infantry"] * 3}, ["Paratroopers", 1], edit=at_step(9))
    assert (game.outcome.rewards, defenders(game, "x6")) == ((-1, -1), [])


@pytest.mark.rule("CQ-40")
def test_counters_on_a_landing_site_trap_reinforcements_and_force_a_battle():
    game = play(together("", counters={"a0": ["Infantry"]}, actions=3, dice=WIN), "land saucer")
    assert not offered(game, "move")
    assert (results(play(game, "pass")), defenders(game, "a0")) == (["wins"], [])


@pytest.mark.rule("CQ-41")
@pytest.mark.parametrize(("die", "left"), [(3, 1), (4, 0)])
def test_an_event_cancel_stops_a_tech_on_four_or_more(die, left):
    game = together(start="round-end", hands={0: ["Static on Every Channel"]}, dice=[6, die, *NEXT_COMMANDS])
    assert len(seen(play(game, "play static-on-every-channel")).techs) == left


@pytest.mark.rule("CQ-41")
def test_any_canceller_of_events_may_try_a_tech_then_or_later():
    hands = {0: ["Doppelganger General", "Static on Every Channel"]}
    game = together(start="round-end", hands=hands, dice=[6, *NEXT_COMMANDS, 5])
    assert offered(game, "play") == {"play static-on-every-channel", "play doppelganger-general"}
    assert seen(play(game.clone(), "pass", "play doppelganger-general")).techs == ()
    assert seen(play(game, "pass", "play static-on-every-channel")).techs == ()


@pytest.mark.rule("CQ-42")
@pytest.mark.parametrize(("partner", "wins"), [(5, False), (6, True)])
def test_the_aliens_win_with_eight_terror_each_between_them(partner, wins):
    game = battle(["Marines"], WIN, mode="cooperative", terror={0: 9, 1: partner})
    assert (game.outcome and game.outcome.rewards) == ((1, 1) if wins else None)


@pytest.mark.rule("CQ-42")
def test_step_ten_loses_at_once():
    game = together(start="round-end", edit=at_step(9))
    assert (game.outcome.winners, game.outcome.rewards) == ((), (-1, -1))
    assert not happened(game, conquest.BreakthroughRolled)


@pytest.mark.rule("CQ-43")
def test_the_harder_options():
    assert counters_by_section(fresh(extra_counters=True)) == {"a": 2, "b": 2, "x": 3}
    position = {"require_objective": True, "terror": {0: 16}, "locations": {"x1": "Open Prairie"}}
    game = together("x1", hands={0: ["Skywritten Ultimatum", "Orbital Lance"]}, actions=6, **position)
    assert not play(game, "play skywritten-ultimatum").is_over
    assert play(game, "play orbital-lance").outcome.winners == (0, 1)
    assert play(together("x0", dice=WIN * 4, deck=["Rifle Platoon"] * 4, **position), *["pass"] * 3).is_over


@pytest.mark.rule("CQ-44")
def test_a_solo_player_runs_groups_as_separate_players():
    one = conquest.new_game(seed=0, mode="cooperative", players=1).view(0)
    assert (len(one.board.sections), one.terror_needed) == (2, 8)
    game = table(
        mode="cooperative",
        groups=3,
        races=["Quill Savants"] * 3,
        hands={1: ["Heat Ray"]},
        actions=2,
        menace=0,
    )
    assert (game.spec.num_players, len(seen(game).board.sections), seen(game).terror_needed) == (1, 4, 24)
    assert (prompt(game).group, game.view(0).hand) == (0, ())
    while prompt(game).group == 0 or not isinstance(prompt(game), prompts.Act):
        game.step("pass")
    assert (game.current_player, names(game.view(0).hand), seen(game).actions[1]) == (0, ["Heat Ray"], 3)
    assert (
        len(set(conquest.new_game(mode="cooperative", groups=3, shared_races=True, seed=0).view(0).races))
        == 1
    )


@pytest.mark.rule("CQ-45")
@pytest.mark.parametrize(("partner", "winners"), [(6, None), (7, (0, 2))])
def test_a_pair_needs_sixteen_terror(partner, winners):
    game = battle(["Marines"], WIN, mode="teams", terror={0: 8, 2: partner})
    assert (game.outcome and game.outcome.winners) == winners


@pytest.mark.rule("CQ-45")
def test_teammates_show_hands_and_may_share_a_race():
    game = table(mode="teams", hands={2: ["Heat Ray"]}, actions=1)
    assert [len(game.view(seat).known_hands[2]) for seat in range(4)] == [1, 0, 1, 0]
    a, b, c, d = conquest.new_game(seed=0, mode="teams", shared_races=True).public_view().races
    assert a is c and b is d and a is not b


@pytest.mark.rule("CQ-45")
def test_partners_neither_halt_fight_rob_nor_reinforce_one_another():
    game = table({2: "a1"}, mode="teams", locations={"a1": "Suburb"}, markers={"a1": 2}, actions=2)
    assert offered(play(game, "move a0 a1"), "move a1")
    assert (play(game, "pass").current_player, seen(game).terror[2]) == (1, 2)
    assert strengths(battle(["Angry Mob"], WIN, {0: "a1", 2: "a1 a1"}, mode="teams")) == [(2, 1 + 3)]
