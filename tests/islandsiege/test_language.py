"""Cards typed in the card language, and effects written in Python."""

from pathlib import Path

import pytest
from attrs import frozen

import siegekit
from siegekit import islandsiege
from siegekit.islandsiege import effects
from siegekit.kernel.cards import CardUse, Scene
from siegekit.kernel.table.backstage import state_of
from siegekit.testing import check_game, script_dice
from tests.islandsiege.table import (
    card,
    coins,
    dice,
    fort,
    home,
    idle,
    in_play,
    side,
    supply,
    table,
    wall,
)
from tests.playing import extended, play

PACK = islandsiege.load_content(Path(__file__).with_name("cards.toml"))


def choice(game):
    return str(islandsiege.HeuristicPlayer().choose(game.view(game.current_player), siegekit.Rng(0)))


def reloaded(game):
    return siegekit.loads(siegekit.dumps(game))


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("customs", "score 1 coin for each ship of yours; otherwise draw 1 card."),
        (
            "corsair",
            "For 2 Leadership: choose a cube colour: the defender returns 1 cube of that colour",
        ),
        ("fireship", "destroy a cube on the fort under attack, then destroy this card."),
        ("prison", "When built, the opponent sends 1 colonist home from each fort of theirs."),
        ("mint", "Once a round, whenever you score coins,"),
    ],
)
def test_a_card_reads_itself_out(name, said):
    assert said in card(name, PACK).description


def test_a_building_scores_for_each_ship():
    yellow = side(yellow=fort("WGGB", 1), hand="customs", ships={"raven": 3, "victory": 2})
    game = table(yellow, content=PACK)
    play(game, "build customs")
    assert (coins(game), game.view(0).hand) == (1 + 2, ())


def test_without_ships_it_draws_a_card_that_stays_secret():
    game = table(side(yellow=fort("WGGB", 1), hand="customs"), deck="raven", content=PACK)
    play(game, "build customs")
    assert (coins(game), game.view(0).hand) == (1, (card("raven"),))
    assert [str(event) for event in game.view(1).events if "Yellow draws" in str(event)][
        -1
    ] == "Yellow draws 1 card."
    assert len({game.view(1).sample(seed).view(0).hand for seed in range(8)}) > 1


def test_an_order_takes_a_cube_of_a_chosen_colour():
    yellow = side(yellow="WGGB", ships={"corsair": 1})
    game = table(yellow, side(red="WGGB", cubes="BBW"), dice="LLG", content=PACK)
    play(game, "attack red", "keep")
    assert choice(game) == "use corsair"
    play(game, "use corsair")
    for each in (game, reloaded(game), game.view(1).sample(0)):
        assert {str(move) for move in each.legal_moves()} == {"select colour black", "select colour white"}
        assert choice(each) == "select colour white"
        each.step("select colour black")
        assert (supply(each, 1), each.view(0).general_supply["black"]) == ("BW", 9 - 2 - 1)


def test_an_order_has_a_worth_before_the_attack_that_it_is_for():
    state, corsair = state_of(table(red=side(red="WGGB", cubes="W"), content=PACK)), card("corsair", PACK)
    worths = [Scene(state, CardUse(0, 0, 0), ahead=ahead).worth([corsair.order]) for ahead in (False, True)]
    assert worths == [0, pytest.approx(0.3 * (1 - 1 / 20))]


def rating(game, move):
    view = game.view(game.current_player)
    return dict(zip(map(str, view.legal_moves()), islandsiege.HeuristicPlayer().rate(view), strict=True))[
        move
    ]


@pytest.mark.parametrize("move", ["attack red-starting-fort", "build corsair"])
def test_the_heuristic_counts_on_an_order_only_if_it_will_do_something(move):
    corsair = {"hand": "corsair"} if "build" in move else {"ships": {"corsair": 1}}
    yellow = side(yellow=fort("WGGB", 1), **corsair)
    bare, stocked = (table(yellow, side(red="WGGB", cubes=cubes), content=PACK) for cubes in ("", "W"))
    assert rating(bare, move) < rating(stocked, move)


def test_the_heuristic_would_rather_sink_a_ship_than_take_a_cube():
    yellow, red = side(yellow="WGGB", ships={"corsair": 1}), side(red="WGGB", cubes="W", ships={"raven": 3})
    game = table(yellow, red, dice="LLG", content=PACK)
    play(game, "attack red", "keep")
    assert rating(game, "use imperial-card") > rating(game, "use corsair") > rating(game, "pass")


def test_the_heuristic_guesses_at_an_order_that_needs_a_target():
    order = {"type": "each", "of": "target", "effects": ["remove-cube"]}
    content = extended(islandsiege, ships=[{"name": "Bombard", "cost": 1, "coins": 1, "order": order}])
    with_ship, without = (
        table(side(yellow="WGGB", ships=ships), content=content) for ships in ({"bombard": 1}, {})
    )
    assert rating(with_ship, "attack red-starting-fort") > rating(without, "attack red-starting-fort")


def test_an_order_is_not_offered_when_it_could_do_nothing():
    game = table(side(yellow="WGGB", ships={"corsair": 1}), dice="LLG", content=PACK)
    play(game, "attack red", "keep")
    assert "use corsair" not in map(str, game.legal_moves())


def test_a_ship_can_spend_itself_on_a_cube():
    game = table(side(yellow="WGGB", ships={"fireship": 1}), dice="LLL", content=PACK)
    play(game, "attack red", "keep", "use fireship", "destroy b1")
    assert (wall(game, "red"), in_play(game, "fireship"), home(game)) == ("W.GB", None, 9)


@pytest.mark.parametrize(("target", "rolled"), [("red", 4), ("reefside", 3)])
def test_a_price_buys_a_die_unless_the_ship_is_silenced(target, rolled):
    yellow = side(yellow="WGGB", coins=2, ships={"escort": 1})
    game = table(yellow, side(red="WGGB", reefside="..WB"), dice="GGGG", content=PACK)
    play(game, f"attack {target}")
    if rolled == 4:
        game.step(choice(game))
    assert (len(dice(game)), coins(game)) == (rolled, 5 - rolled)


def test_a_trigger_for_once_a_round_is_spent_and_comes_back_through_a_position():
    yellow = side(yellow=fort("WGGB", 4, mint=1), hand="victory sister")
    game = table(yellow, content=PACK)
    play(game, "build victory")
    assert coins(game) == 3 + 3
    position = game.view(1).to_position()
    assert position["spent"] == {"Mint": [1]}
    assert siegekit.from_position(position, content=PACK).view(1).to_position() == position
    idle(game)
    play(game, "build sister")
    assert coins(game) == 6 + 3 + 3


def test_a_turn_starts_before_its_colonize_phase():
    game = table(red=side(red=fort("WGG.", 3, chapel=1)), content=PACK)
    idle(game)
    assert (in_play(game, "red").colonists, choice(game)) == (3, "option 1")
    play(game, "option 2")
    assert (wall(game, "red"), in_play(game, "red").colonists) == ("WGGW", 4)


def test_a_fort_answers_only_an_attack_on_itself():
    for target, armory_stands in (("red", True), ("powder", False)):
        game = table(side(yellow=fort("WGGB", armory=1)), side(red="WGGB", powder="B..."), content=PACK)
        if not armory_stands:
            script_dice(game, 5)
        play(game, f"attack {target}")
        assert (in_play(game, "armory") is not None) is armory_stands


def test_the_heuristic_weighs_a_buildings_words():
    def hall(name, verb):
        return {
            "name": name,
            "cost": 1,
            "coins": 1,
            "repair": "gray",
            "effects": [{"type": verb, "amount": 9}],
        }

    content = extended(islandsiege, buildings=[hall("Bank", "gain-coins"), hall("Folly", "lose-coins")])
    yellow = side(yellow=fort("WGGB", 1), hand="bank folly", coins=9)
    assert choice(table(yellow, content=content)) == "build bank"


def test_an_endless_chain_names_its_card():
    loop = {"type": "whenever", "event": "score-coins", "effects": ["gain-coins"]}
    content = extended(islandsiege, buildings=[{"name": "Armory", "effects": [loop]}])
    with pytest.raises(siegekit.ContentError, match="endless chain of triggers: 'Armory'"):
        play(table(side(yellow=fort("WGGB", 1), hand="armory"), content=content), "build armory")


@pytest.mark.slow
def test_games_with_these_cards_keep_every_promise():
    check_game("islandsiege", seeds=range(4), content=PACK)


def test_the_heuristic_finishes_games_with_these_cards():
    for seed in range(3):
        game = islandsiege.new_game(seed=seed, content=PACK)
        assert not siegekit.play(game, [islandsiege.HeuristicPlayer()] * 2).truncated


@frozen
class Tithe(effects.Effect):
    share: int

    def resolve(self, table):
        table.gain_coins(
            table.seat, table.lose_coins(table.opponent, table.coins(table.opponent) // self.share)
        )


@frozen
class Ignored(effects.BuildingAbility):
    def resolve(self, table):
        table.gain_coins(table.seat, 1)


@frozen
class Misshapen(effects.BuildingAbility):
    def when_built(self, table):
        table.gain_coins(table.seat, 1)


@frozen
class Idle(effects.Order):
    def resolve(self, table):
        table.gain_coins(table.seat, 1)


def with_own(section, entry):
    return islandsiege.load_content(
        {"extends": "default", section: [entry]}, effects=[Tithe, Ignored, Misshapen, Idle]
    )


def test_an_effect_in_python_acts_and_a_failing_one_names_its_card():
    def build(share):
        content = with_own("buildings", {"name": "Armory", "effects": [{"type": "tithe", "share": share}]})
        game = table(side(yellow=fort("WGGB", 1), hand="armory"), side(red="WGGB", coins=9), content=content)
        play(game, "build armory")
        return game.view(0).coins

    assert build(3) == (1 + 3, 6)
    with pytest.raises(ZeroDivisionError, match="'tithe' on the card 'Armory' failed"):
        build(0)


@pytest.mark.parametrize(
    ("section", "entry", "said"),
    [
        ("buildings", {"name": "Armory", "abilities": ["ignored"]}, "resolve would never be called"),
        (
            "buildings",
            {"name": "Armory", "abilities": ["misshapen"]},
            r"when_built\(state, owner, building\)",
        ),
        ("ships", {"name": "Raven", "order": "idle"}, "must define carry_out"),
        ("ships", {"name": "Raven", "order": "lose-cubes"}, "'that-colour' has nothing to refer to"),
        (
            "ships",
            {"name": "Raven", "order": {"type": "whenever", "event": "start-turn", "effects": ["plunder"]}},
            "put it in 'effects'",
        ),
    ],
)
def test_what_could_not_work_is_refused_as_the_pack_loads(section, entry, said):
    with pytest.raises(siegekit.ContentError, match=said):
        with_own(section, entry)


def test_a_cards_triggers_go_off_in_the_order_written():
    both = [
        {"type": "whenever", "event": "launch-attack", "effects": [verb]}
        for verb in ("lose-coins", "gain-coins")
    ]
    content = extended(islandsiege, ships=[{"name": "Raven", "effects": both}])
    game = table(side(yellow="WGGB", ships={"raven": 3}), content=content)
    play(game, "attack red")
    assert coins(game) == 1
