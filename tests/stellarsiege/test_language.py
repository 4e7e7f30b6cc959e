"""Cards typed in TOML alone, and effects written in Python."""

import tomllib
from fractions import Fraction

import pytest
from attrs import frozen

import siegekit
from siegekit import ContentError, Rng, stellarsiege
from siegekit.stellarsiege import HeuristicPlayer, effects
from siegekit.testing import check_game
from tests.playing import named, offered, play

CARDS = tomllib.loads("""
extends = "default"

[[planets]]
name = "Cordontion"
[planets.effect]
type = "if"
condition = { type = "compare", amount = "force", less_than = "enemy-force" }
effects = [{ type = "draw", cards = "aliens", amount = 2 }]
otherwise = [{ type = "discard", cards = "aliens" }]

[[planets]]
name = "Emalto"
[planets.effect]
type = "roll"
table = [{ on = "1-2", effects = ["withdraw"] }, { on = "5+", effects = ["reinforce"] }]

[[planets]]
name = "Plomeena"
[planets.effect]
type = "whenever"
event = "alien-deployed"
who = "enemy"
condition = "here"
once = "round"
effects = [{ type = "draw", cards = "aliens" }]

[[aliens]]
name = "Saboteur"
copies = 2
[aliens.effect]
type = "pick"
of = "neighbour"
effects = [{ type = "make", who = "enemy", effects = [{ type = "withdraw", to_hand = true }] }]

[[aliens]]
name = "Thief"
copies = 2
effect = { type = "make", who = "enemy", effects = [{ type = "take", cards = "aliens", at_random = true }] }

[[aliens]]
name = "Seer"
copies = 2
effect = [{ type = "reorder", cards = "aliens", amount = 3 }, "silence-planets"]

[[aliens]]
name = "Envoy"
copies = 2
[aliens.effect]
type = "choose"
options = ["relocate-deployed", "redeploy", { type = "soldier", target = "you", action = "draw", numbers = [5] }]

[[aliens]]
name = "Quartermaster"
copies = 2
effect = [
  { type = "whenever", event = "turn-begins", effects = [{ type = "draw", cards = "aliens" }] },
  { type = "whenever", event = "aliens-drawn", who = "enemy", once = "turn", effects = [{ type = "discard", cards = "aliens", at_random = true }] },
]

[[aliens]]
name = "Recruiter"
copies = 2
effect = [
  { type = "whenever", event = "turn-ends", effects = [{ type = "may", price = { type = "discard", cards = "aliens", amount = 2 }, effects = ["reinforce"] }] },
  { type = "whenever", event = "planet-activated", who = "player", effects = [{ type = "look", cards = "aliens" }] },
  { type = "whenever", event = "alien-moved", effects = ["reshuffle-hand"] },
  { type = "whenever", event = "alien-discarded", once = "turn", effects = [{ type = "may", effects = ["trigger-soldier"] }] },
]
""")  # noqa: E501


@pytest.fixture(scope="module")
def pack():
    return stellarsiege.load_content(CARDS)


def start(pack, own, enemy=None, seed=0, **keys):
    seats = {0: own, 1: {"hand": ["Mover", "Mover"], **(enemy or {})}}
    position = {"game": "stellarsiege", "options": {"planets": "aaaaaaaa"}, "seats": seats, **keys}
    return siegekit.from_position(position, content=pack, seed=seed)


def choice(game):
    return str(HeuristicPlayer().choose(game.view(game.current_player), Rng(0)))


def test_cards_read_themselves_out(pack):
    assert named(pack.planets, "Cordontion").description == (
        "if your force there is less than your enemy's force there, draw 2 aliens; otherwise discard 1 alien."
    )
    assert named(pack.aliens, "Seer").description == (
        "Officer: look at the top 3 aliens and put them back in any order,"
        " then your enemy gets no planet effect next turn."
    )


@pytest.mark.parametrize(("defenders", "moves", "held"), [(2, [], 3), (1, ["select alien roamer"], 4)])
def test_a_planet_draws_for_the_weaker_force_and_else_discards(pack, defenders, moves, held):
    own = {"hand": ["Mover", "Roamer"], "draw_pile": {"top": ["Mover"] * 2 + ["Draw 1 or 2"] * 2}}
    game = start(pack, own, {"forces": {2: ["Dropout"] * defenders}})
    play(game, "deploy mover", "activate cordontion", *moves)
    view = game.view(0)
    assert (view.active_player, view.hand_sizes[0], len(view.discards[0])) == (1, held, len(moves))


@pytest.mark.parametrize(("contested", "best"), [(3, "activate cordontion"), (1, "pass")])
def test_the_heuristic_draws_only_to_reach_a_planet_that_it_can_win(pack, contested, best):
    lost = {1: ["Draw 1 or 2"] * 3, 3: ["Draw 3 or 4"] * 3, 2: ["Dropout"] * 3, contested: []}
    game = start(pack, {"hand": ["Mover", "Roamer"]}, {"forces": lost}, last_round=2)
    play(game, "deploy mover")
    assert choice(game) == best


def test_a_roll_has_its_exact_odds(pack):
    game = start(pack, {"hand": ["Mover", "Roamer", "Doubler"]})
    play(game, "deploy mover")
    odds = dict.fromkeys(range(3), 0)
    for probability, after in siegekit.outcomes(game, "activate emalto"):
        odds[after.public_view().force_values[0][2]] += probability
    assert odds == dict.fromkeys(range(3), Fraction(1, 3))


def test_the_heuristic_sabotages_where_it_wins_a_planet(pack):
    own = {"hand": ["Saboteur", "Mover", "Mover", "Mover"], "forces": {5: ["Roamer"]}}
    game = start(pack, own, {"forces": {3: ["Dropout"] * 3, 5: ["Roamer"]}})
    play(game, "deploy saboteur")
    assert (offered(game), choice(game)) == ({"select planet 3", "select planet 5"}, "select planet 5")
    play(game, "select planet 5")
    view = game.view(0)
    assert (view.force_values[1][4], [str(alien) for alien in view.known_hands[1]]) == (0, ["Roamer"])


def test_a_dropout_can_go_off_turn_before_it_is_stolen(pack):
    game = start(pack, {"hand": ["Thief"]}, {"hand": ["Dropout", "Roamer"]})
    play(game, "deploy thief")
    assert (game.current_player, offered(game)) == (1, {"discard dropout", "pass"})
    play(game, "discard dropout")
    assert [str(alien) for alien in game.view(0).hand] == ["Roamer"]
    assert "Roamer" not in " ".join(map(str, game.public_view().events))


def test_a_reordered_pile_stays_so_through_samples_saves_and_positions(pack):
    game = start(pack, {"hand": ["Seer", "Mover"], "draw_pile": {"top": ["Roamer", "Doubler", "Activator"]}})
    play(game, "deploy seer", "select alien activator", "select alien roamer", "pass")
    game = siegekit.loads(siegekit.dumps(game))
    position = game.view(0).to_position()
    assert position["seats"]["0"]["draw_pile"] == {"top": ["Activator", "Roamer", "Doubler"]}
    assert "draw_pile" not in game.view(1).to_position()["seats"]["0"]
    for world in (game, siegekit.from_position(position, content=pack)):
        for seed in range(5):
            pile = world.view(0).sample(seed).referee_view().known_draw_piles[0]
            assert [str(alien) for alien in pile[-3:]] == ["Doubler", "Roamer", "Activator"]


def test_a_planet_waits_for_both_seats_but_only_at_its_own_place(pack):
    five = ["Doubler", "Mover", "Mover", "Mover", "Roamer"]
    game = start(pack, {"hand": five})
    play(game, "deploy doubler", "deploy roamer")
    assert game.view(1).hand_sizes == (3, 3)  # Two deployments, but once a round.
    position = game.view(1).to_position()
    assert siegekit.from_position(position, content=pack).view(1).to_position() == position
    game = start(pack, {"hand": five[:4]})
    play(game, "deploy mover")
    assert game.view(1).hand_sizes == (3, 2)


def test_a_trigger_at_the_start_of_a_turn_comes_before_the_count(pack):
    game = start(pack, {"hand": ["Roamer", "Mover"]}, {"forces": {1: ["Quartermaster"]}})
    play(game, "deploy roamer", "send roamer to 8")
    assert (game.current_player, game.view(1).deployment_value) == (1, 3)


def test_such_cards_pass_every_check(pack):
    check_game("stellarsiege", seeds=range(2), content=pack, planets="aaaaaaaa")
    game = stellarsiege.new_game(seed=1, content=pack, planets="aaaaaaaa")
    assert not siegekit.play(game, [HeuristicPlayer()] * 2).truncated


@pytest.mark.parametrize(
    ("section", "name", "effect", "words"),
    [
        ("planets", "Nyx", "drop-out", "can only be an alien's whole effect"),
        ("aliens", "Mover", ["deploy-anywhere", "reinforce"], "can only be an alien's whole effect"),
        ("aliens", "Mover", "spread-soldier", "can only be a planet's whole effect"),
        ("aliens", "Mover", "reinforse", "Did you mean 'reinforce'"),
    ],
)
def test_a_misplaced_word_is_refused(section, name, effect, words):
    with pytest.raises(ContentError, match=words):
        stellarsiege.load_content({"extends": "default", section: [{"name": name, "effect": effect}]})


@frozen
class Rally(effects.Effect):
    origin: int

    def resolve(self, table):
        for alien in table.force(table.seat, self.origin):
            table.move(table.seat, alien, self.origin, table.planet)
        table.reinforce(table.seat, table.planet, 1)
        for alien in table.force(table.enemy, 8):
            table.withdraw(table.enemy, alien, 8, to_hand=True)
        table.draw(table.seat, table.score(table.seat))
        table.discard_at_random(table.enemy, 1)
        table.ask_to_discard(table.enemy, table.hand_size(table.enemy) // 2)


@frozen
class Misshapen(effects.Effect):
    def resolve(self, state, seat, planet):
        pass


def with_mover(effect, cls):
    pack = {"extends": "default", "aliens": [{"name": "Mover", "effect": effect}]}
    return stellarsiege.load_content(pack, effects=[cls])


def test_an_effect_in_python_acts_through_the_table():
    own = {"hand": ["Mover"], "forces": {6: ["Roamer", "Doubler"]}}
    game = start(with_mover({"type": "rally", "origin": 6}, Rally), own, {"forces": {8: ["Roamer"]}})
    play(game, "deploy mover")
    view = siegekit.loads(siegekit.dumps(game), effects=[Rally]).view(1)
    assert view.force_values == ((4, 0, 0, 0, 0, 0, 0, 0), (0,) * 8)
    assert (view.hand_sizes, view.prompt) == ((1, 2), stellarsiege.prompts.PickDiscard(1, 1))


def test_a_faulty_effect_is_named():
    with pytest.raises(ContentError, match=r"must be resolve\(table\)"):
        with_mover("misshapen", Misshapen)
    game = start(with_mover({"type": "rally", "origin": 9}, Rally), {"hand": ["Mover"]})
    with pytest.raises(ContentError, match=r"'rally' on the card 'Mover'.*not a planet's number"):
        game.step("deploy mover")
