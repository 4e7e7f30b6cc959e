"""When instants are offered, and when they are not."""

import pytest

import siegekit
from siegekit import earthsiege
from siegekit.earthsiege.content.timing import SWAYS
from siegekit.kernel.base import stored_name
from tests.earthsiege.table import alien_attack, at, base, play, table, totals
from tests.playing import asked, extended, offered, seen

pytestmark = pytest.mark.rule("ES-07")
TRUTH = "instant tactical-deployment the-truth"
COURIER = "instant abductions courier"
RAPID = "instant infrastructure-a rapid-deployment"


def with_card(side, instant=None, *effects):
    card = {"name": "Trial", "side": side, "actions": [{"name": "Go", "effects": list(effects)}]}
    return extended(
        earthsiege, action_cards=[card | {"instants": [{"name": "Now", **instant}] if instant else []}]
    )


@pytest.mark.parametrize(
    ("hand", "position", "script"),
    [
        ("alien-politics", {"board": {"europe": "tt"}}, ["play alien-politics contact-clinics"]),
        ("terraforming", {"bases": [base("asia", "t")], "bank": "g"}, ["play terraforming terraform"]),
        (
            "ufo-assault",
            {"bases": [base("antarctica", "t", "water-pump")], "bank": "www"},
            ["play ufo-assault extract", "take water antarctica"],
        ),
    ],
    ids=["space", "base", "water"],
)
def test_the_truth_answers_any_token_that_leaves_the_track(hand, position, script):
    game = table("alien", hand, enemy_hand="tactical-deployment", **position)
    play(game, *script, TRUTH)
    assert (seen(game).score, seen(game).threat) == (1, 1)


def test_the_truth_does_not_answer_the_humans_own_removal_but_a_card_worded_so_does():
    content = with_card("human", {"when": "domination-removed", "effects": ["raise-threat"]})
    game = table("human", "grassroots tactical-deployment trial", board={"asia": "RDDd"}, content=content)
    play(game, "play grassroots threat-action", "threat resistance asia")
    assert offered(game) == {"pass", "instant trial now"}


def test_one_window_serves_for_a_placement():
    game = table(
        "alien", "alien-politics", enemy_hand="tactical-deployment global-summit", board={"asia": "l"}
    )
    play(game, "play alien-politics contact-clinics")
    assert offered(game) == {"pass", TRUTH, "instant global-summit protests"}
    play(game, "pass")
    assert asked(game) == "TakeAction"


def test_the_sides_answer_each_other_until_neither_adds_anything():
    game = alien_attack(
        "europe",
        hand="nefarious-plans",
        enemy_hand="strike-team strike-team",
        board={"europe": "TT l", "orbit": "t"},
    )
    cover = "instant strike-team air-cover"
    play(game, "pass", cover, "pass", "instant nefarious-plans alien-reinforcement", cover)
    assert totals(game) == [(8, 5)]


def test_nobody_is_asked_twice_if_nothing_was_played():
    game = alien_attack("europe", hand="nefarious-plans", enemy_hand="strike-team", board={"europe": "TT l"})
    play(game, "pass", "pass")
    assert asked(game) == "PickCombatCard"


def test_the_attacker_may_answer_with_an_instant_of_its_own_turn():
    game = table(
        "alien", "ufo-assault abductions", enemy_hand="strike-team", board={"europe": "Tt", "asia": "l"}
    )
    play(game, "play ufo-assault incursion", "stay europe", "pass", "pass", "fight europe")
    play(game, "instant strike-team air-cover", COURIER, "move leader asia europe")
    assert totals(game) == [(4, 5)]


def test_an_instant_of_ones_own_turn_can_add_to_ones_combat():
    game = alien_attack(
        "asia", hand="trial", board={"asia": "Tt"}, content=with_card("alien", {"effects": ["add-strength"]})
    )
    play(game, "instant trial now")
    assert totals(game) == [(2, 3)]


def test_a_partner_may_play_an_instant_between_funding_and_the_next_card():
    game = table("human", "asia-funds infrastructure-a mobilisation", mode="coop", side="human")
    play(game, "pass", "play asia-funds")
    assert (game.current_player, offered(game)) == (0, {"pass", RAPID})
    play(game, RAPID, "choose asia", "play mobilisation deploy")


@pytest.mark.parametrize("after_the_action", [False, True])
def test_partners_may_play_their_instants_in_either_order(after_the_action):
    position = {"board": {"asia": "t"}, "uses": {"strip-mine": 1}, "mode": "coop", "side": "alien"}
    game = table("alien", "brood-chamber abductions", **position)
    if after_the_action:
        play(game, "pass", "play brood-chamber spawn", "pass", COURIER, "move alien-troop asia moon")
        play(game, "use strip-mine", "take alloy moon")
    else:
        play(game, "pass", "use strip-mine", "pass", COURIER, "move alien-troop asia moon")
        assert (asked(game), at(game, "moon")) == ("TakeAction", "t")


def test_an_instant_between_the_two_takes_of_an_extract():
    game = table("alien", "ufo-assault abductions", board={"europe": "t"})
    play(game, "play ufo-assault extract", "take alloy europe")
    game = siegekit.loads(siegekit.dumps(game))
    play(game, COURIER, "move alien-troop europe asia", "take alloy asia")
    assert seen(game).bank["alloy"] == 2


@pytest.mark.parametrize("order", [1, -1], ids=["full base first", "empty base first"])
def test_a_courier_inside_a_harvest_lets_one_force_work_two_bases(order):
    bases = [base("asia", "t", "deep-mine"), base("europe", "", "underwater")][::order]
    game = table("alien", "hidden-facility abductions", bases=bases)
    play(game, "play hidden-facility harvest", "take alloy asia", "take alloy asia")
    game = siegekit.loads(siegekit.dumps(game))
    play(game, COURIER, f"move occupant-{1 if order == 1 else 2} europe", "choose alien-troop")
    play(game, "take alloy europe", "take alloy europe")
    assert (seen(game).bank["alloy"], seen(game).turn) == (4, "human")


ALL_BUT_ASIA = "north-america south-america europe africa oceania"


@pytest.mark.parametrize("mode", ["duel", "teams"])
def test_the_last_funding_can_pay_for_an_instant(mode):
    content = with_card("human", {"effects": [{"type": "place-troops", "cost": {"dollars": 2}}]})
    position = {"board": {"asia": "T"}, "funded": ALL_BUT_ASIA, "fields": {"dollars": 0}}
    game = table("human", "asia-funds trial", content=content, mode=mode, **position)
    play(game, "play asia-funds")
    game = siegekit.loads(siegekit.dumps(game))
    assert str(game.view(game.current_player).prompt).endswith("end the Year.")
    play(game, "instant trial now", "choose europe")
    assert (at(game, "europe"), asked(game)) == ("T", "KeepCard")


def test_the_last_funding_does_not_ask_for_an_instant_that_could_have_come_first():
    game = table("human", "asia-funds infrastructure-a", board={"asia": "T"}, funded=ALL_BUT_ASIA)
    play(game, "play asia-funds")
    assert asked(game) == "KeepCard"


def test_a_power_between_two_moves():
    game = table("alien", "ufo-assault", board={"orbit": "t"}, uses={"strip-mine": 1})
    play(
        game, "play ufo-assault incursion", "move alien-troop orbit moon", "use strip-mine", "take alloy moon"
    )
    play(game, "move alien-troop moon orbit")
    assert seen(game).bank["alloy"] == 1


@pytest.mark.parametrize(
    "effects",
    [
        [{"type": "dominate", "times": 2}],
        ["dominate", "dominate"],
        [{"type": "dominate", "then": ["dominate"]}],
    ],
    ids=["times", "in a row", "then"],
)
def test_an_instant_between_the_parts_of_any_card(effects):
    game = table(
        "alien", "trial abductions", board={"europe": "t"}, content=with_card("alien", None, *effects)
    )
    play(game, "play trial go", COURIER, "move alien-troop europe asia")
    assert (at(game, "europe"), at(game, "asia")) == ("d", "td")


def test_no_window_opens_where_an_instant_would_do_as_well_before_or_after():
    game = table("alien", "ufo-assault abductions", board={"orbit": "tt"}, uses={"brood": 1})
    play(game, "play ufo-assault incursion", "move alien-troop orbit moon")
    assert asked(game) == "MoveAliens"
    game = table("human", "mobilisation infrastructure-a", board={"asia": "T"})
    play(game, "play mobilisation deploy", "move human-troop asia europe")
    assert asked(game) == "MoveHumans"


def test_the_table_of_what_effects_bear_on_names_only_effects():
    assert SWAYS.keys() <= {
        stored_name(getattr(earthsiege.effects, name)) for name in earthsiege.effects.__all__
    }
