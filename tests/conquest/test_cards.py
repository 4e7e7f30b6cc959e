"""Space Stuff, Events, priority and cancelling."""

import pytest

from siegekit import conquest
from siegekit.conquest import prompts
from siegekit.kernel.table.backstage import seats_passed_over
from tests.conquest.table import battle, results, strengths, table, where
from tests.playing import happened, names, offered, play, prompt, seen

STATIC = "play static-on-every-channel"


@pytest.mark.rule("CQ-19")
def test_space_stuff_is_public_and_an_ally_lands_and_moves():
    game = table(hands={0: ["Supply Pod"]}, gear=["Colossal Robot"], actions=4)
    play(game, "play supply-pod")
    assert names(game.view(1).ready_stuff[0]) == ["Colossal Robot"]
    assert where(play(game, "move colossal-robot a1")) == "a0 a0 a0 a0 colossal-robot@a1"


@pytest.mark.rule("CQ-19")
def test_an_ally_shares_every_bonus_but_the_races_own():
    more = {
        "races": ["Vashti Stalkers"],
        "stuff": {0: ["Colossal Robot"]},
        "hands": {0: ["Attack Formation"]},
    }
    game = play(battle(["Tank Column"], [6, 1], "a1 colossal-robot@a1", **more), "play attack-formation")
    saucer, robot, race_bonus, card_bonus = 2, 4, 1, 2
    assert strengths(game) == [(saucer + robot + race_bonus + card_bonus, 6)]


@pytest.mark.rule("CQ-19", "CQ-14")
def test_the_owner_picks_the_casualty_and_a_destroyed_ally_can_land_again():
    game = battle(["Marines"], [1, 6, 1, 2], "a1 star-wyrm@a1", stuff={0: ["Star Wyrm"]})
    assert offered(game) == {"lose saucer", "lose star-wyrm"}
    play(game, "lose star-wyrm", "escape a0", "pass", "command 2", "command 2", "pass", "land star-wyrm")
    assert where(game) == "a0 star-wyrm@a0"


@pytest.mark.rule("CQ-20")
def test_an_activated_card_readies_only_at_its_owners_next_turn():
    game = play(table(stuff={0: ["Dread Siren"]}, actions=3, dice=[2, 1]), "activate dread-siren")
    assert (offered(game, "activate"), seen(game).menace[0]) == (set(), 2)
    assert names(seen(play(game, "pass")).activated_stuff[0]) == ["Dread Siren"]
    assert offered(play(game, "pass", "command 2", "command 2"), "activate") == {"activate dread-siren"}


@pytest.mark.rule("CQ-20")
def test_a_stolen_card_stays_activated_and_an_activated_one_can_be_cancelled():
    game = table(stuff={0: ["Dread Siren"]}, hands={1: ["Double Agent"]}, actions=2)
    play(game, "activate dread-siren", "pass", "play double-agent")
    assert (names(seen(game).activated_stuff[1]), offered(game, "activate")) == (["Dread Siren"], set())

    game = table(stuff={0: ["Dread Siren"]}, hands={1: ["Captured Wreckage"]}, actions=2)
    play(game, "activate dread-siren")
    late = play(game.clone(), "pass", "pass", "play captured-wreckage")
    assert (seen(late).menace[0], names(seen(late).discards["Space Stuff"])) == (2, ["Dread Siren"])
    play(game, "play captured-wreckage")
    assert (seen(game).menace[0], names(seen(game).discards["Space Stuff"])) == (1, ["Dread Siren"])


def test_an_ally_follows_its_card():
    position = {"stuff": {1: ["Star Wyrm"]}, "hands": {0: ["Double Agent"]}, "actions": 3}
    game = play(table({0: "", 1: "star-wyrm@b0"}, **position), "play double-agent")
    assert (where(game), where(game, 1)) == ("star-wyrm@a0", "")
    game = play(table({0: "", 1: ""}, **position), "play double-agent")
    assert (where(game), "land star-wyrm" in offered(game)) == ("", True)


@pytest.mark.rule("CQ-21")
def test_a_costed_event_needs_its_points_and_the_owners_action_phase():
    game = table(hands={0: ["Supply Pod"], 1: ["Supply Pod"]}, actions=1)
    assert (game.current_player, offered(game, "play")) == (0, set())
    play(game, "pass", "pass")
    assert (game.current_player, offered(game, "play")) == (1, {"play supply-pod"})
    assert names(seen(play(game, "play supply-pod")).discards["Event"]) == ["Supply Pod"]


@pytest.mark.rule("CQ-21")
def test_an_event_remains_in_play_until_it_fades():
    game = play(table(hands={1: ["Radar Net"]}, actions=4, dice=[3, 2, 1, 4]), "play radar-net")
    assert (seen(game).actions[0], seen(game).discards["Event"]) == (3, ())
    assert seen(play(game, "pass", "pass", "command 5", "command 5")).actions == (4, 5)
    assert names(seen(play(game, "pass", "pass")).discards["Event"]) == ["Radar Net"]


@pytest.mark.rule("CQ-21")
def test_a_card_that_reshuffles_goes_into_that_one_shuffle():
    game = table(hands={0: ["Time Loop", "Heat Ray"]})
    play(game, "discard heat-ray", "play time-loop")
    view = seen(game)
    assert len(happened(game, conquest.DeckReshuffled)) == 1
    assert {"Time Loop"} <= set(names(view.unseen["Event"] + view.known_hands[0]))
    assert all(card.timing == "immediately" for card in view.discards["Event"])


@pytest.mark.rule("CQ-22")
def test_priority_runs_from_the_first_player_and_each_play_starts_it_again():
    hands = {0: ["Dig In"], 1: ["Heat Ray"], 2: ["Dig In"]}
    game = battle(["Marines"], [3, 3], {1: "a1"}, hands=hands, players=3, first=1)
    asked = []
    for move in ("pass", "pass", "play dig-in", "pass", "pass"):
        asked.append(game.current_player)
        assert prompt(game).moment is prompts.Moment.AFTER_ROLL
        game.step(move)
    assert (asked, results(game)) == ([1, 2, 0, 1, 2], ["loses"])


@pytest.mark.rule("CQ-22")
@pytest.mark.parametrize(("answers", "menace"), [(["pass"], 3), ([STATIC, "pass"], 1), ([STATIC, STATIC], 3)])
def test_cancels_nest_and_the_price_stays_paid(answers, menace):
    hands = {0: ["Harvest of Dread", "Static on Every Channel"], 1: ["Static on Every Channel"]}
    game = play(table(hands=hands, actions=3), "play harvest-of-dread", *answers)
    assert isinstance(prompt(game), prompts.Act)
    assert (seen(game).menace[0], seen(game).actions[0]) == (menace, 2)
    assert len(seen(game).discards["Event"]) == 1 + answers.count(STATIC)


@pytest.mark.rule("CQ-22")
def test_an_event_in_play_can_be_cancelled_only_until_it_causes_a_roll():
    hands = {0: ["Targeting Satellite"], 1: ["Static on Every Channel"]}
    game = play(battle(["Marines"], [6, 6, 1], hands=hands, actions=2), "play targeting-satellite", "pass")
    assert prompt(game).moment is prompts.Moment.REVEAL
    assert seen(play(game.clone(), STATIC)).events_in_play == ()
    play(game, "pass")
    assert (isinstance(prompt(game), prompts.Act), offered(game, "play")) == (True, set())


def test_a_keyword_limits_a_cancel():
    hands = {0: ["Doppelganger General"], 1: ["Keep Calm", "Call Up the Reserves"]}
    game = play(table(hands=hands, actions=3), "play keep-calm")
    assert game.current_player == 1
    assert offered(play(game, "play call-up-the-reserves")) == {"play doppelganger-general", "pass"}


def test_declining_to_play_looks_like_holding_nothing():
    declined = play(table(hands={1: ["Keep Calm"]}, actions=3), "pass")
    assert declined.view(0) == table(hands={1: ["Heat Ray"]}, actions=3).view(0)


def test_drawing_with_a_power_cannot_hoard_the_deck():
    hand = ["Heat Ray", "Rust Cloud", "Abduction"]
    game = table(races=["Quill Savants"], hands={0: hand}, events=["Dig In"], menace=9, actions=1)
    assert seen(play(game, "power deduce")).hand_sizes[0] == 4
    assert "power deduce" not in offered(game)


@pytest.mark.parametrize(("hands", "skipped"), [({}, [1, 2]), ({2: ["Static on Every Channel"]}, [1])])
def test_a_poll_tells_which_seats_it_skips(hands, skipped):
    game = table(players=3, hands={0: ["Supply Pod"], **hands}, gear=["Colossal Robot"], actions=4)
    assert seats_passed_over(game, "play supply-pod") == skipped
