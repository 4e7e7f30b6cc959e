"""What the built-in players make of positions."""

import pytest

import siegekit
from siegekit import earthsiege
from siegekit.earthsiege import ExpertPlayer, HeuristicPlayer
from siegekit.earthsiege.players.odds import odds
from tests.earthsiege.table import CONTENT, base, entry, play, table
from tests.playing import extended, seen


def best(game, **weights):
    return str(HeuristicPlayer(weights=weights).choose(game.view(game.current_player), siegekit.Rng(0)))


def turn_of(game, **weights):
    """The moves that the heuristic makes for both sides until the turn is over."""
    made, turns = [], seen(game).turns
    while seen(game).turns == turns:
        made.append(best(game, **weights))
        game.step(made[-1])
    return made


@pytest.mark.parametrize(
    ("totals", "forces", "defence", "losses", "razed"),
    [
        ((4, 6), (1, 0, 1, 1), 0, (0, 1), 0),
        ((7, 4), (2, 1, 1, 0), 2, (1, 0), 1),
        ((5, 5), (2, 0, 2, 0), 0, (1, 1), 0),
    ],
    ids=["the book's alternate result", "the book's assault", "a tie"],
)
def test_the_odds_of_a_combat_whose_cards_are_known_are_its_result(totals, forces, defence, losses, razed):
    result = odds(*totals, *forces, defence, None)
    assert ((result.human_losses, result.alien_losses), result.base_razed) == (losses, razed)


@pytest.mark.parametrize("price", [1, 4, 5])
def test_the_alien_minds_spending_what_it_is_saving_at_any_price(price):
    politics = {"name": "Alien Politics", "price": {"alloys": price, "samples": 2}}

    def rating(**weights):
        content = extended(earthsiege, technologies=[politics])
        game = table(hand="hidden-facility", board={"asia": "t"}, bank="aa", content=content)
        view = game.view(0)
        ratings = dict(
            zip(map(str, view.legal_moves()), HeuristicPlayer(weights=weights).rate(view), strict=True)
        )
        return ratings["play hidden-facility construct"]

    assert rating() < rating(alien_politics=0)


def test_the_alien_buys_politics_with_exactly_its_price():
    price = entry("technologies", "alien-politics").price
    bank = "a" * price.alloys + "b" * (price.samples // 2) + "g" * (price.samples % 2)
    game = table(bank=bank, board={"asia": "ttl"})
    assert "research alien-politics" in turn_of(game)


@pytest.mark.parametrize(("garrison", "bases"), [("TB", 0), ("EEEB", 1)])
def test_the_alien_assaults_a_weak_base_and_leaves_a_strong_one(garrison, bases):
    game = table(hand="ufo-assault", board={"asia": garrison + "ttl"}, alien_combat="stun-ray blur")
    play(game, "play ufo-assault incursion", "stay asia", "pass")
    assert ("fight asia" in turn_of(game)) is not bool(bases)
    assert seen(game).pieces["human-base"][entry("regions", "asia")] == bases


def test_a_weight_sends_the_alien_against_bases():
    game = table(hand="ufo-assault", board={"asia": "TB", "orbit": "ttl"}, alien_combat="stun-ray blur")
    assert "fight asia" not in turn_of(game.clone(), alien_raze=0, alien_kill=0)
    assert turn_of(game, alien_raze=3)[0] == "play ufo-assault attack-a-human-base"


def test_the_alien_fights_to_place_domination_with_a_combat_card():
    game = table(hand="ufo-assault", board={"asia": "T", "orbit": "tl"}, alien_combat="mind-control stun-ray")
    assert "card mind-control" in turn_of(game)
    assert seen(game).score == 1


def test_the_human_follows_the_alien_to_the_moon():
    game = table("human", "strike-team", board={"asia": "EEB", "moon": "t"}, researched="improved-fighters")
    assert {"move elite asia moon", "fight moon"} <= set(turn_of(game))


def test_the_human_launches_a_missile_at_a_pump_beyond_its_reach():
    pump = base("antarctica", "t", "water-pump", 1)
    game = table("human", "grassroots", board={"europe": "RR"}, bases=[pump], fields={"threat": 5})
    assert "threat nuclear-launch europe" in turn_of(game)
    assert seen(game).alien_bases == ()


def test_the_human_searches_for_a_pump():
    game = table("human", "think-tank", bases=[base("antarctica", "t", "water-pump")], fields={"dollars": 2})
    assert turn_of(game).count("invest surveillance-satellites") == 2


def test_a_rich_human_spends():
    game = table("human", "infrastructure-b", board={"na": "TB"}, fields={"dollars": 14})
    turn_of(game)
    assert seen(game).dollars <= 3


def test_a_card_that_helps_the_enemy_is_rated_below_one_that_does_not():
    actions = [
        {"name": "Gift", "effects": [{"type": "gain-samples"}, {"type": "gain-dollars", "amount": 3}]},
        {"name": "Plain", "effects": [{"type": "gain-samples"}]},
    ]
    content = extended(earthsiege, action_cards=[{"name": "Trial", "side": "alien", "actions": actions}])
    view = table(hand="trial", content=content).view(0)
    ratings = dict(zip(map(str, view.legal_moves()), HeuristicPlayer().rate(view), strict=True))
    assert ratings["play trial gift"] < ratings["play trial plain"]


def test_the_view_counts_cards_to_come_and_lists_those_set_aside():
    game = earthsiege.new_game(seed=1, human_origin="Government Funded", alien_origin="Hive Queen")
    while game.public_view().turn is None:
        game.step(game.legal_moves()[0])
    view = game.public_view()
    assert [view.cards_left(side) for side in earthsiege.Side] == [17, 22]
    assert set(view.set_aside("alien")) == {
        c for c in CONTENT.combat_cards if c.side == "alien" and c.set_aside
    }
    assert sum(card.name == "Alien Parasite" for card in view.set_aside("human")) == 2


def test_the_experts_analysis_begins_with_its_choice_and_values_a_win_most():
    game = table(hand="alien-politics ufo-assault", board={"africa": "ttdd"}, fields={"score": 10})
    view, expert = game.view(0), ExpertPlayer(simulations=12)
    first, *others = expert.analyse(view, siegekit.Rng(0))
    assert (first.move, first.value) == (expert.choose(view, siegekit.Rng(0)), 1)
    assert {first.move, *(other.move for other in others)} == set(view.legal_moves())
    play(game, str(ExpertPlayer(seconds=0.02).choose(view, siegekit.Rng(0))))
    assert game.outcome.winners == (0,)


@pytest.mark.slow
@pytest.mark.parametrize("level", [2, 3, 4])
def test_each_level_beats_the_one_below(level):
    players = {"higher": earthsiege.player_at(level), "lower": earthsiege.player_at(level - 1)}
    wins = 0
    for seed in range(100):
        seats = [*players.values()][:: 1 if seed % 2 else -1]
        wins += siegekit.play(earthsiege.new_game(seed=seed, log=False), seats).winners == (1 - seed % 2,)
    assert wins >= 60


class Pumper(HeuristicPlayer):
    """Fills Antarctica with bases, one of them a Water Pump, and harvests at every chance."""

    def rate(self, view):
        bases = view.alien_bases
        wishes = [
            "take water antarctica",
            "ability water-pump",
            "research collaboration",
            "choose antarctica",
        ]
        if (
            len(bases) < 4
            and view.bank["alloy"] >= 2
            and view.pieces["alien-troop"][entry("regions", "antarctica")]
        ):
            wishes += ["tableau construct", "play hidden-facility construct"]
        elif any(each.ability and each.ability.pumps_water and each.occupant for each in bases):
            wishes += ["tableau harvest", "play hidden-facility harvest", "play terraforming terraform"]
        if len(bases) < 4:
            wishes.append("move alien-troop orbit antarctica")
        ratings = zip(view.legal_moves(), super().rate(view), strict=True)
        return [rating + 20 * (str(move) in wishes) for move, rating in ratings]


@pytest.mark.slow
def test_pumping_water_in_antarctica_is_no_forced_win():
    games = [earthsiege.new_game(seed=seed, log=False) for seed in range(40)]
    assert sum(siegekit.play(game, [Pumper(), HeuristicPlayer()]).winners == (0,) for game in games) < 26
