"""What joins a battle, when targets are named, and who is asked when."""

import json

import pytest

import siegekit
from siegekit import conquest
from siegekit.conquest import prompts
from tests.conquest.table import battle, defenders, pack, results, strengths, table, together, where
from tests.playing import happened, names, offered, play, prompt, seen

WIN, LOSE = [6, 1], [1, 6]
STATIC = "play static-on-every-channel"
CANCELLER = {1: ["Static on Every Channel"]}


@pytest.mark.rule("CQ-24")
@pytest.mark.parametrize(("dice", "marker"), [(WIN, 0), (LOSE, None)])
def test_a_counter_dropped_on_a_battle_joins_it_and_is_beaten_before_the_marker(dice, marker):
    game = play(battle(["Radio Patrol"], [1, *WIN, *dice], "a1"), "pass")
    assert (len(happened(game, conquest.BattleBegan)), len(results(game))) == (1, 2)
    assert seen(game).spaces["a1"].marker == marker


@pytest.mark.rule("CQ-24")
def test_a_counter_that_exploring_brings_is_part_of_that_spaces_battle():
    game = play(table("a1", finds=["Army Depot"], deck=["Marines"] * 2, dice=[1, *WIN * 4]), "pass")
    assert len(happened(game, conquest.BattleBegan)) == 1
    assert names(e.unit for e in happened(game, conquest.ResistanceRevealed))[:2] == ["Infantry", "Marines"]


@pytest.mark.rule("CQ-27")
def test_a_marker_is_safe_while_its_owner_stands_on_it():
    position = {"players": 3, "markers": {"a1": 2}}
    game = play(battle([], WIN + WIN, {0: "a1", 1: "a1", 2: "a1"}, **position), "choose group 1")
    assert (where(game, 2), offered(game)) == ("", {"pass", "steal a1"})


@pytest.mark.rule("CQ-52")
def test_no_factory_displaces_a_guarded_marker():
    position = {"locations": {"a1": "Lighthouse"}, "markers": {"a1": 1}, "actions": 3, "apocalypse": True}
    assert offered(table({0: "a1", 1: "a1"}, **position), "build") == set()
    assert offered(table({0: "a1"}, **position), "build") == {"build a1"}


@pytest.mark.rule("CQ-56")
def test_the_lone_objective_takes_a_factory_once_demolished():
    game = table(
        "z0", actions=3, apocalypse=True, brutal_setup=True, edit=lambda s: s.change("z0", demolished=True)
    )
    assert seen(play(game, "build z0")).terror[0] == 1


@pytest.mark.rule("CQ-22")
@pytest.mark.parametrize(
    ("card", "naming"),
    [
        ("Orbital Lance", ["choose a2"]),
        ("Survey Drones", ["choose a6"]),
        ("Fold Space", ["choose a1"]),
        ("Double Agent", ["choose gravity-drive"]),
    ],
)
def test_a_cancel_is_asked_for_once_the_target_is_named(card, naming):
    position = {"locations": {"a2": "Mill Town"}, "stuff": {1: ["Gravity Drive", "Nerve Gas"]}, "actions": 4}
    game = battle([], [], "a1 a0", hands={0: [card], **CANCELLER}, **position)
    before = seen(game)
    play(game, *offered(game, "play"), *naming)
    game = siegekit.loads(siegekit.dumps(game))
    assert str(game.view(1).targets[-1][0]) == naming[0]
    after = seen(play(game, STATIC))
    assert (after.spaces, after.aliens, after.ready_stuff) == (
        before.spaces,
        before.aliens,
        before.ready_stuff,
    )
    assert card in names(after.discards["Event"])


@pytest.mark.rule("CQ-22")
def test_a_cards_second_target_is_announced_too_and_a_cancel_drops_the_rest():
    position = {"counters": {"a2": ["Infantry"]}, "actions": 3, "apocalypse": True}
    game = battle([], [], "a1", hands={0: ["Tidal Wave"], **CANCELLER}, **position)
    play(game, "play tidal-wave", "pass")
    assert "aimed at a2, infantry" in " ".join(str(game.view(1)).split())
    assert (defenders(play(twin := game.clone(), "pass"), "a2"), seen(twin).menace[0]) == ([], 3)
    play(game, STATIC)
    assert (defenders(game, "a2"), seen(game).menace[0]) == (["Infantry"], 1)
    assert names(seen(game).discards["Event"]).count("Tidal Wave") == 1


@pytest.mark.rule("CQ-22")
def test_a_target_named_after_the_card_has_rolled_cannot_be_answered():
    card = {"name": "Riot", "effects": [{"type": "place-counter", "where": "objective"}, "scout"]}
    game = table(hands={0: ["Riot"], **CANCELLER}, actions=1, content=pack(events=[card]))
    assert happened(play(game, "play riot", "pass", "choose a1"), conquest.Explored)


@pytest.mark.rule("CQ-51")
def test_a_second_captain_draws_no_further_card():
    game = battle(
        ["Captain Fantastic", "Captain Fantastic Returns"],
        [1],
        "a1",
        hands={1: ["Backup Arrives"]},
        apocalypse=True,
    )
    play(game, "play backup-arrives")
    assert (len(happened(game, conquest.ResistanceRevealed)), strengths(game)) == (2, [(2, 8)])


@pytest.mark.rule("CQ-53")
def test_a_factory_is_scrapped_to_pay_for_a_cancel():
    position = {
        "markers": {"a1": 0},
        "edit": lambda state: state.change("a1", factory=True),
        "apocalypse": True,
    }
    game = battle(
        [],
        [],
        "a0",
        "Open Prairie",
        hands={1: ["Airborne Drop"]},
        races=["Quill Savants"],
        menace=0,
        **position,
    )
    play(game, "pass", "play airborne-drop", "scrap a1", "power foresee")
    assert names(event.card for event in happened(game, conquest.CardCancelled)) == ["Airborne Drop"]


FLARE = {"name": "Flare", "timing": "own-fight", "effects": [{"type": "place-counter", "where": "aliens"}]}


@pytest.mark.rule("CQ-38")
def test_the_captains_counter_fights_every_group_in_a_space():
    card = {**FLARE, "timing": "action"}
    dice = ["Captain Fantastic", 6, 1, 1, 6, 1, 1]
    game = together(
        {0: "a1", 1: "a1 a1 a1"},
        locations={"a1": "Open Prairie"},
        hands={0: ["Flare"]},
        actions=1,
        dice=dice,
        content=pack(events=[card]),
    )
    assert strengths(play(game, "play flare")) == [(2, 8), (6, 8)]


@pytest.mark.rule("CQ-39")
def test_counters_that_wait_for_their_fight_are_pushed_so_the_track_stays():
    position = {
        "locations": {"a1": "Open Prairie"},
        "counters": {"a1": ["Infantry"] * 3},
        "dice": ["Militia", *LOSE],
    }
    game = play(
        together("a1 a1", hands={0: ["Flare"]}, content=pack(events=[dict(FLARE)]), **position), "play flare"
    )
    assert (defenders(game, "a0"), defenders(game, "a1")) == (["Infantry"] * 2, ["Infantry", "Militia"])
    assert seen(game).tech_step == 0


@pytest.mark.rule("CQ-45")
def test_each_team_chooses_whether_to_share_a_race():
    deals = [
        seen(conquest.new_game(seed=seed, mode="teams", shared_races=[False, True])).races
        for seed in range(6)
    ]
    assert all(deal[1] is deal[3] and len(set(deal)) == 3 for deal in deals)
    assert len({deal[1] for deal in deals}) > 1
    assert conquest.new_game(mode="teams", shared_races=[True, True]).spec.options.shared_races is True
    with pytest.raises(siegekit.OptionError, match="2 flags, one a team"):
        conquest.new_game(mode="teams", shared_races=[True])


@pytest.mark.rule("CQ-13")
def test_a_play_before_the_dice_is_offered_only_where_a_barrage_makes_it_differ():
    stalkers = {"races": ["Vashti Stalkers"], "menace": 2}
    assert prompt(battle(["Marines"], LOSE, **stalkers)).moment is prompts.Moment.AFTER_ROLL
    game = battle(["Field Artillery"], [], hands={0: ["Boiling Seas"]}, apocalypse=True)
    assert prompt(game).moment is prompts.Moment.REVEAL
    assert not happened(play(game, "play boiling-seas"), conquest.BarrageFired)


@pytest.mark.parametrize(("dice", "is_asked"), [([2, 5], True), ([5, 2], False), ([2, 6], False)])
def test_a_strength_bonus_is_offered_only_where_strength_could_turn_the_round(dice, is_asked):
    game = battle(["Rifle Platoon"], dice, stuff={0: ["Doom Capacitor"]})
    assert ("activate doom-capacitor" in offered(game)) == is_asked


def test_a_released_save_with_a_counter_dropped_on_its_battle_has_it_join():
    save = json.loads(siegekit.dumps(battle(["Radio Patrol"], [1, *WIN], hands={0: ["Heat Ray"]})))
    save["position"]["table"]["fields"]["battle"]["waiting"], save["rules"] = [], 1
    del save["checksum"]
    game = play(siegekit.loads(json.dumps(save)), "pass")
    assert (results(game), seen(game).spaces["a1"].marker) == (["wins"], None)
