"""Set-up, the Command phase and a turn's three phases."""

import pytest

from siegekit import conquest
from siegekit.conquest import prompts
from siegekit.testing import script_dice
from tests.conquest.table import PACK, PLAIN, table, unrolled, where
from tests.playing import happened, names, offered, play, prompt, seen


@pytest.mark.rule("CQ-01")
def test_set_up():
    races = set()
    for seed in range(12):
        view = conquest.new_game(seed=seed, players=3).referee_view()
        assert len(set(view.races)) == 3
        assert view.spaces["x0"].location.name == "Capitol City"
        for aliens, site in zip(view.aliens, ("a0", "b0", "c0"), strict=True):
            assert [alien.space for alien in aliens if not alien.ally] == [site] * 4
        races |= set(view.races)
    assert len(races) == 10


@pytest.mark.rule("CQ-01", "CQ-08")
def test_the_first_hand_is_as_large_as_intelligence_less_what_was_played_at_once():
    for seed in range(12):
        game = conquest.new_game(seed=seed, races=["Oolan Puppeteers", "Gorvan Juggernauts"])
        while seen(game).round == 0:
            game.step("pass")
        played = [event.group for event in happened(game, conquest.CardPlayed)]
        assert seen(game).hand_sizes == (4 - played.count(0), 2 - played.count(1))
    assert conquest.new_game(seed=0, content=PACK, races=PLAIN[:2]).public_view().menace == (1, 1)


@pytest.mark.rule("CQ-02")
def test_commands_are_secret_until_all_are_chosen_and_the_lowest_leads_clockwise():
    game = table(start="round", players=3)
    assert offered(game) == {f"command {n}" for n in ("2", "3", "4", "5", "6", "d6")}
    other = play(game.clone(), "command 2")
    play(game, "command 6")
    assert game.view(1) == other.view(1)
    play(game, "command 5", "command 3")
    assert (seen(game).first_player, seen(game).actions) == (2, (6, 5, 3))
    play(game, "pass", "pass")
    assert [event.group for event in happened(game, conquest.TurnBegan)] == [2, 0, 1]


@pytest.mark.rule("CQ-02")
def test_only_those_tied_for_lowest_roll_off():
    game = table(start="round", players=3, dice=[4, 4, 2, 5])
    play(game, "command 3", "command 4", "command 3")
    assert (seen(game).first_player, unrolled(game)) == (2, ())


@pytest.mark.rule("CQ-03")
@pytest.mark.parametrize(
    ("dice", "moves", "actions", "menace"),
    [([5], [], 5, 1), ([1], ["pass"], 1, 2), ([1, 4], ["reroll"], 4, 2), ([1, 1], ["reroll"], 1, 2)],
)
def test_the_d6_counter(dice, moves, actions, menace):
    game = play(table(start="round", dice=dice), "command d6", "command 6", *moves)
    assert isinstance(prompt(game), prompts.Act)
    assert (seen(game).actions[0], seen(game).menace[0]) == (actions, menace)


@pytest.mark.rule("CQ-04")
def test_numbers_are_spent_and_may_be_recovered_once_only_the_d6_is_left():
    game = table(start="round")
    for number in "23456":
        assert offered(game) == {f"command {n}" for n in "23456" if n >= number} | {"command d6"}
        script_dice(game, 6, *([1, 2] if number == "6" else []))
        play(game, f"command {number}", "command d6", "pass", "pass")
    assert offered(game) == {"recover", "pass"}
    declined = play(game.clone(), "pass", "command 2")
    assert happened(declined, conquest.CommandRevealed)[-1] == conquest.CommandRevealed(0, PACK.commands[-1])
    assert len(play(game, "recover", "command 2").legal_moves()) == 6


@pytest.mark.rule("CQ-05")
def test_what_actions_cost():
    game = table("a0 a0", locations={"a1": "Open Prairie"}, hands={0: ["Harvest of Dread"]}, actions=6)
    for move, left in (
        ("move a0 a1", 5),
        ("land saucer", 4),
        ("buy-menace", 2),
        ("play harvest-of-dread", 1),
    ):
        assert seen(play(game, move)).actions[0] == left
    assert (where(game), seen(game).menace[0]) == ("a0 a0 a1", 4)
    assert "buy-menace" not in offered(game)
    assert offered(game, "move a1") == {"move a1 a0", "move a1 a2", "move a1 a6", "move a1 b2", "move a1 x6"}
    assert "land saucer" not in offered(table(actions=3))


@pytest.mark.rule("CQ-06")
@pytest.mark.parametrize(
    ("position", "halts"),
    [
        ({}, True),
        ({"locations": {"a1": "Farm Town"}}, True),
        ({"locations": {"a1": "Open Prairie"}}, False),
        ({"locations": {"a1": "Farm Town"}, "markers": {"a1": 1}}, False),
        ({"locations": {"a1": "Open Prairie"}, "counters": {"a1": ["Infantry"]}}, True),
        ({"locations": {"a1": "Open Prairie"}, "aliens": {1: "a1"}}, True),
    ],
)
def test_what_halts_an_alien(position, halts):
    game = play(table(actions=4, **position), "move a0 a1")
    assert bool(offered(game, "move a1")) is not halts
    assert "move a0 a1" in offered(game)


@pytest.mark.rule("CQ-06")
def test_an_alien_that_starts_among_enemies_may_leave_but_a_newcomer_may_not():
    game = table({0: "a1 a0", 1: "a1"}, locations={"a1": "Open Prairie"}, actions=5)
    play(game, "move a0 a1", "move a1 a0")
    assert not offered(game, "move a1")


@pytest.mark.rule("CQ-07")
def test_exploring_waits_for_the_battle_phase_and_goes_in_the_players_order():
    game = table(actions=3, finds=["Open Prairie", "Farm Town"], deck=["County Police"], dice=[6, 1])
    play(game, "move a0 a1", "move a0 a2")
    assert seen(game).spaces["a1"].is_empty
    assert offered(play(game, "pass")) == {"engage a1", "engage a2"}
    spaces = seen(play(game, "engage a2")).spaces
    assert (spaces["a2"].location.name, spaces["a1"].location.name) == ("Open Prairie", "Farm Town")
    assert (spaces["a1"].marker, spaces["a0"].location) == (0, None)


@pytest.mark.rule("CQ-07")
def test_a_rivals_landing_site_is_never_explored():
    game = table({0: "b0", 1: ""})
    assert (game.current_player, seen(game).spaces["b0"].location) == (1, None)


@pytest.mark.rule("CQ-08")
def test_discard_one_then_refill_without_replacing_what_is_played_at_once():
    game = table(
        races=["Morrow Revenants"],
        hands={0: ["Heat Ray", "Rust Cloud"]},
        events=["Ominous Broadcast", "Abduction", "Dig In"],
        menace=0,
    )
    assert offered(game) == {"discard heat-ray", "discard rust-cloud", "pass"}
    play(game, "discard heat-ray")
    assert sorted(names(game.view(0).hand)) == ["Abduction", "Rust Cloud"]
    assert (game.current_player, seen(game).menace[0]) == (1, 1)
    assert (game.view(1).known_hands[0], game.view(1).hand_sizes[0]) == ((), 2)
    assert not any("Abduction" in str(event) for event in game.view(1).events)


@pytest.mark.rule("CQ-26")
def test_a_marker_is_stolen_by_choice_in_the_battle_phase_and_not_in_passing():
    position = {"locations": {"a1": "Suburb", "a2": "Open Prairie"}, "markers": {"a1": 1}}
    assert seen(play(table(actions=2, **position), "move a0 a1", "move a1 a2")).terror == (0, 2)
    game = play(table(actions=1, **position), "move a0 a1")
    assert offered(game) == {"steal a1", "pass"}
    assert seen(play(game.clone(), "pass")).terror == (0, 2)
    assert seen(play(game, "steal a1")).terror == (2, 0)


@pytest.mark.rule("CQ-26")
def test_counters_must_be_beaten_before_a_theft():
    position = {"locations": {"a1": "Suburb"}, "markers": {"a1": 1}, "counters": {"a1": ["Infantry"]}}
    assert seen(table("a1", dice=[1, 6], **position)).terror == (0, 2)
    assert "steal a1" in offered(table("a1", dice=[6, 1], **position))


@pytest.mark.rule("CQ-28")
def test_eight_terror_wins_at_once():
    game = table(
        "a1 a2",
        locations={"a1": "Suburb", "a2": "Farm Town"},
        terror={0: 6},
        deck=["County Police"],
        dice=[6, 1],
    )
    assert play(game, "engage a1").outcome.winners == (0,)
    assert seen(game).spaces["a2"].marker is None


@pytest.mark.rule("CQ-28")
def test_the_winning_card_can_be_cancelled():
    game = table(
        hands={0: ["Skywritten Ultimatum"], 1: ["Static on Every Channel"]}, terror={0: 7}, actions=3
    )
    play(game, "play skywritten-ultimatum")
    assert not play(game.clone(), "play static-on-every-channel").is_over
    assert play(game, "pass").outcome.winners == (0,)


@pytest.mark.rule("CQ-27", "CQ-28")
def test_a_defender_wins_off_turn():
    game = table(
        {0: "a1", 1: "a1"}, locations={"a1": "Suburb"}, markers={"a1": 0}, terror={1: 6}, dice=[1, 6]
    )
    assert play(game, "steal a1").outcome.winners == (1,)
