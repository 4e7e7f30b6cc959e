"""Cards typed in TOML alone. Everyone starts with six Ships, and the Target is in Europe and has no Salvage."""

import json
import tomllib
from collections import Counter
from fractions import Fraction
from pathlib import Path

import pytest

import siegekit
from siegekit import Rng, skirmish
from siegekit.players import RandomPlayer
from siegekit.testing import check_game, editing, script_dice
from tests.playing import extended, happened, named, names, offered, prompt
from tests.skirmish.table import bid, pack, play, table

TYPED = Path(__file__).with_name("language.toml")
CARDS = {card["name"]: card for card in tomllib.loads(TYPED.read_text())["actions"]}
CONTENT, SPY = pack(**CARDS), CARDS["Double Agent"]


def played(*cards, ships=(0, 0, 0), dice=(), **position):
    game = table(*cards, content=CONTENT, **position)
    script_dice(game, *dice)
    bid(game, *ships)
    return game


def choice(game):
    return str(skirmish.HeuristicPlayer().choose(game.view(game.current_player), Rng(0)))


def reserves(game):
    return game.public_view().reserves


@pytest.mark.parametrize(
    ("name", "description"),
    [
        (
            "Home Guard",
            "Cost X. Attack X plus the number of Territories that you own on the Target's Continent.",
        ),
        (
            "Rearguard",
            "Cost 2. Attack 3. If you did not capture the Target, choose one: Reclaim; or each rival whose"
            " deployment is more than your own loses 1 Reserve Ship.",
        ),
        (
            "Double Agent",
            "Cost 1. Choose a rival: they show you the Actions in their hand, then if you want it,"
            " they let you take 1 Action of your own choice from their hand, then they take this card into their hand.",
        ),
        (
            "Gamble",
            "Cost 0. Roll D6: on 1-2, lose 1 Reserve Ship; on 3, draw 1 Action; on 5+, gain that many Ships.",
        ),
        (
            "Purge",
            "Cost 0. For each rival, if their Reserve is at least 6, they lose 2 Reserve Ships;"
            " otherwise they let you take 1 Action at random from their hand.",
        ),
        ("Wild Salvo", "Cost 1. Attack 2D4. Gain D6-3 Ships."),
        ("Scrapyard", "Cost 0. You may discard 2 Actions to gain 3 Ships."),
        ("Vulture", "Cost 0. Once a round, whenever a rival loses Reserve Ships, gain that many Ships."),
    ],
)
def test_a_card_reads_itself_out(name, description):
    assert named(CONTENT.actions, name).description == description


@pytest.mark.parametrize(("owned", "captor"), [("", 1), ("arabia", 1), ("iberia british-isles", 0)])
def test_an_attack_counts_territories_on_the_targets_continent(owned, captor):
    game = played("home-guard", "x", "blank", ships=(2, 3, 0), owned=[owned])
    assert "Plain" in names(game.public_view().territories[captor])


@pytest.mark.parametrize(("owned", "commits"), [("", False), ("iberia british-isles central-europe", True)])
def test_the_heuristic_counts_them_too(owned, commits):
    hand = ["Home Guard", "free"]
    seats = {0: {"hand": hand, "reserve": 0, "territories": owned.split()}}
    game = siegekit.from_position(
        {"game": "skirmish", "target": "Plain", "initiative": 0, "seats": seats}, seed=0, content=CONTENT
    )
    assert (choice(game) == "commit home-guard") is commits


@pytest.mark.parametrize(("move", "after"), [("option 1", (6, 2, 4)), ("option 2", (4, 1, 4))])
def test_a_loser_chooses_between_reclaim_and_harming_higher_bidders(move, after):
    game = played("rearguard", "x", "x", ships=(2, 4, 2))
    assert offered(game) == {"option 1", "option 2"}
    assert choice(game) == "option 1"
    assert play(game, move).reserves == after


def test_a_winner_is_not_asked_and_neither_is_a_loser_with_one_option():
    assert reserves(played("rearguard", "x", "blank", ships=(2, 1, 0))) == (4, 5, 6)
    assert reserves(played("rearguard", "strong", "blank", ships=(2, 1, 0))) == (6, 5, 6)


def spying():
    game = played("double-agent", "blank strong income feint", "blank", ships=(1, 0, 0))
    assert offered(game) == {"select player orange", "select player green"}
    game.step("select player orange")
    return game


def test_only_the_spy_sees_the_hand():
    game = spying()
    hand = {"strong", "income", "feint"}
    assert set(names(game.view(0).known_hands[1])) == hand
    for seed in range(5):
        assert set(names(game.view(0).sample(seed).view(1).hand)) == hand
    for other in (game.view(2), game.public_view()):
        assert other.known_hands[1] == ()
        assert "strong" not in " ".join(map(str, other.events))
    assert "strong" in " ".join(map(str, game.view(0).events))


def test_the_spy_swaps_its_card_for_the_best_or_leaves_it():
    game = spying()
    assert choice(game) == "agree"
    declined = game.clone()
    assert "Double Agent" in names(play(declined, "pass").discards)
    game.step("agree")
    game = siegekit.loads(siegekit.dumps(game))
    assert offered(game) == {"select action strong", "select action income", "select action feint"}
    assert choice(game) in {"select action strong", "select action income"}
    game.step("select action strong")
    assert "strong" in names(game.view(0).hand)
    assert "strong" not in names(game.view(1).hand)
    assert names(game.view(2).known_hands[1]) == ["Double Agent"]
    assert "strong" not in " ".join(map(str, game.view(2).events))
    assert reserves(game) == (5, 6, 6)


@pytest.mark.parametrize(("last", "move"), [(False, "deploy 1"), (True, "pass")])
def test_the_heuristic_pays_for_the_spy_while_a_better_card_can_still_be_played(last, move):
    game = table("double-agent", "x", "x", content=CONTENT, last=last)
    assert choice(game) == move


@pytest.mark.parametrize(
    ("hand", "move"), [("x strong blank blank", "agree"), ("x blank blank blank", "pass")]
)
def test_the_heuristic_swaps_a_good_card_only_for_a_good_one(hand, move):
    content = pack(spy={**SPY, "name": "spy", "attack": 6})
    game = table("spy", hand, "x", content=content)
    bid(game, 1, 0, 0)
    game.step("select player orange")
    assert choice(game) == move


@pytest.mark.parametrize(("at_random", "move"), [(False, "deploy 1"), (True, "pass")])
def test_the_heuristic_pays_to_choose_a_rivals_card_and_not_for_any_card(at_random, move):
    take = {"type": "take", "cards": "actions", "at_random": at_random}
    thief = {"costs": [1], "effects": [{"type": "pick", "of": "rival", "effects": [take]}]}
    assert choice(table("thief", "x", "x", content=pack(thief=thief))) == move


def test_the_expert_plays_a_game_with_the_cards():
    game = skirmish.new_game(seed=0, players=3, content=extended(skirmish, actions=[{**SPY, "copies": 20}]))
    players = [skirmish.ExpertPlayer(simulations=4), *[skirmish.HeuristicPlayer()] * 2]
    assert not siegekit.play(game, players).truncated
    spies = [event for event in happened(game, skirmish.Revealed) if event.action.name == "Double Agent"]
    assert {event.seat for event in spies if event.attack is not None} == {0, 1, 2}


@pytest.mark.parametrize(("die", "reserve"), [(1, 5), (2, 5), (3, 6), (4, 6), (5, 11), (6, 12)])
def test_a_roll_follows_its_table(die, reserve):
    assert reserves(played("gamble", "blank", "blank", dice=[die]))[0] == reserve


@pytest.mark.parametrize(("dice", "captor", "reserve"), [((1, 1, 2), 1, 5), ((4, 1, 6), 0, 8)])
def test_dice_stand_for_an_attack_or_an_amount(dice, captor, reserve):
    view = played("wild-salvo", "x", "blank", ships=(1, 4, 0), dice=dice).public_view()
    assert (names(view.territories[captor]), view.reserves[0]) == (["Plain"], reserve)


def test_two_different_options_are_chosen_one_after_the_other():
    game = played("quartermaster", "blank", "blank")
    assert "Option 2: gain 2 Ships." in str(prompt(game))
    assert choice(game) == "option 2"
    assert play(game, "option 2").reserves == (8, 6, 6)
    assert offered(game) == {"option 1", "option 3"}
    assert play(game, "option 3").reserves == (8, 7, 7)


def test_a_price_is_paid_before_the_effects():
    game = played("scrapyard strong income blank", "blank", "blank")
    assert choice(game) == "agree"
    game.step("agree")
    assert choice(game) == "select action blank"
    assert play(game, "select action blank").reserves[0] == 6
    assert play(game, "select action income").reserves[0] == 9


def test_a_price_that_cannot_be_met_is_not_offered():
    game = played("purge", "purge", "scrapyard", reserves=(1, 1, 1))
    assert (game.public_view().round, reserves(game)) == (2, (1, 1, 1))


def test_reordered_cards_come_in_that_order_in_samples_and_saves_and_nobody_else_knows():
    game = played("long-scan", "blank", "blank", seed=4)
    first, second, third = sorted(offered(game))
    others = game.clone()
    others.step(first)
    game.step(third)
    assert game.view(1) == others.view(1)
    for copy in (siegekit.loads(siegekit.dumps(game)), *map(game.view(0).sample, range(5))):
        assert offered(copy) == {first, second}
        assert play(copy, second).target.slug == third.split()[-1]


@pytest.mark.parametrize("chance", ["seeded", "explicit"])
def test_anyones_sample_of_a_reordering_is_saved_and_loaded(chance):
    game = played("long-scan", "blank", "blank", seed=4)
    for _ in range(2):
        for view in (game.view(0), game.view(1), game.public_view(), game.referee_view()):
            world = view.sample(1, chance=chance)
            assert offered(siegekit.loads(siegekit.dumps(world))) == offered(world)
        game.step(game.legal_moves()[0])


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (
            lambda table: table.pop("places"),
            "asks seat 0 to reorder the top 3 Territory cards, which it has not",
        ),
        (
            lambda table: table["agenda"][-1].update(count=4),
            "the top 4 Territory cards, which it has not seen",
        ),
        (lambda table: table["agenda"][-1].update(count=999), "has not seen"),
        (lambda table: table["agenda"][-1].update(seat=1), "asks seat 1 to reorder"),
        (lambda table: table["agenda"][-1].update(cards={"$": "actions"}), "the top 3 Actions"),
        (lambda table: table["agenda"][-1].update(placed=2), "nothing to choose"),
    ],
)
def test_a_save_that_reorders_unseen_cards_is_refused(change, fault):
    save = json.loads(siegekit.dumps(played("long-scan", "blank", "blank", seed=4)))
    del save["checksum"]
    change(save["position"]["table"])
    with pytest.raises(siegekit.SaveError, match=fault):
        siegekit.loads(json.dumps(save))


def test_the_heuristic_takes_a_card_in_an_onlookers_sample():
    take = {"type": "make", "who": "rival", "effects": [{"type": "take", "cards": "actions"}]}
    game = table("thief", "blank", "blank", content=pack(thief={"costs": [0], "effects": [take]}))
    bid(game, 0, 0, 0)
    for seed in range(3):
        world = siegekit.loads(siegekit.dumps(game.public_view().sample(seed)))
        assert choice(world) in offered(world, "select action")


def test_the_heuristic_puts_the_richest_target_first_only_if_it_has_the_ships():
    for ships, best in (((9, 3, 3), max), ((1, 6, 6), min)):
        game = played("long-scan", "blank", "blank", seed=3, reserves=ships)
        scores = {move: named(CONTENT.territories, move.split()[-1]).score for move in offered(game)}
        assert len(set(scores.values())) > 1
        assert scores[choice(game)] == best(scores.values())


def test_a_trigger_limited_to_once_answers_the_first_of_two_occasions():
    assert reserves(played("purge", "vulture", "blank")) == (6, 6, 4)
    assert reserves(played("purge", "purge", "vulture", reserves=(9, 9, 1)))[2] == 3


HALF = {"type": "share", "amount": "X", "per": 2}


@pytest.mark.parametrize(
    ("formula", "words", "value"),
    [
        ("2X", {"type": "product", "of": [2, "X"]}, 6),
        ("X+1", {"type": "sum", "of": ["X", 1]}, 4),
        ("X-2", {"type": "difference", "of": ["X", 2]}, 1),
        ("X/2+1", {"type": "sum", "of": [HALF, 1]}, 2),
    ],
)
def test_a_formula_is_spelt_out_in_a_shared_words_own_key(formula, words, value):
    def holding(times, amount):
        repeat = {"type": "repeat", "times": times, "effects": [{"type": "gain-ships", "amount": amount}]}
        return pack(probe={"costs": ["X"], "effects": [repeat]})

    with pytest.raises(siegekit.ContentError, match=f"times: .* Write .*{words['type']}"):
        holding(formula, 1)
    for content in (holding(words, 1), holding(1, formula)):
        assert bid(table("probe", "blank", "blank", content=content), 3, 0, 0).reserves[0] == 6 - 3 + value


def test_a_place_is_picked_among_those_that_meet_a_condition():
    game = played("tithe", "blank", "blank", owned=["arabia iberia british-isles"])
    assert offered(game) == {"select continent asia", "select continent europe"}
    assert choice(game) == "select continent europe"
    assert play(game, "select continent europe").reserves[0] == 8


def test_only_a_pack_that_needs_them_has_the_languages_moves():
    default, typed = (skirmish.new_game(content=content).spec for content in (None, TYPED))
    assert not [move for move in map(str, default.moves) if move.startswith(("option", "select", "agree"))]
    assert [move for move in map(str, typed.moves) if move.startswith("option")] == [
        f"option {n}" for n in (1, 2, 3)
    ]


def test_the_cards_keep_every_guarantee():
    check_game("skirmish", seeds=range(1), content=TYPED)


@pytest.mark.slow
def test_the_heuristic_wins_with_them():
    content, players = (
        skirmish.load_content(TYPED),
        [skirmish.HeuristicPlayer(), *[RandomPlayer()] * 2],
    )
    wins = sum(
        siegekit.play(skirmish.new_game(seed=seed, content=content), players).winners == (0,)
        for seed in range(20)
    )
    assert wins >= 18


@pytest.mark.parametrize("seat", range(3))
def test_an_attack_counts_no_ships_that_matched_no_cost_whoever_is_revealed_first(seat):
    mirror = {"costs": [0], "attack": {"type": "count", "of": "rival", "amount": "deployed"}}
    plays = [("mirror", 0), ("strong", 5), ("blank", 2)]
    cards, ships = zip(*plays[-seat:], *plays[:-seat], strict=True)
    game = table(*cards, content=pack(mirror=mirror))
    bid(game, *ships)
    assert [event.attack for event in happened(game, skirmish.Revealed) if event.seat == seat] == [2]


def test_a_cards_dice_are_exact_chance_points():
    game = table("gamble", "blank", "blank", content=CONTENT, last=True)
    with editing(game) as state:  # Full hands, so that nothing but the card's own draw is left to chance.
        for hand in state.zones.hand:
            state.draw(1, state.zones.action_deck, to=hand)
    play(game, 0, 0)
    odds = Counter()
    for probability, after in siegekit.outcomes(game, "pass"):
        odds[reserves(after)[0]] += probability
    assert odds == {5: Fraction(1, 3), 6: Fraction(1, 3), 11: Fraction(1, 6), 12: Fraction(1, 6)}


def test_the_cards_can_be_played_with_explicit_chance():
    game = skirmish.new_game(seed=0, content=TYPED, chance="explicit", log=False)
    rng = Rng(0)
    while not game.is_over:
        if game.chance:
            assert sum(probability for _, probability in game.chance.outcomes) == 1
            game.resolve(rng.choice(game.chance.outcomes)[0])
        else:
            game.step(rng.choice(game.legal_moves()))
    assert not game.outcome.truncated
