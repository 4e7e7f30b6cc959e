"""The heuristic's judgment, the expert's search and the ladder."""

import tomllib
from pathlib import Path

import pytest
from attrs import evolve

import siegekit
from siegekit import conquest
from siegekit.conquest import prompts
from siegekit.conquest.prospects.battles import battle_odds, lore_of
from tests.conquest.table import battle, pack, table, together, where
from tests.playing import happened, play, prompt, seen

HEURISTIC = conquest.HeuristicPlayer()
TYPED = tomllib.loads(Path(__file__).with_name("owners_cards.toml").read_text())
OWN = pack(**{key: value for key, value in TYPED.items() if isinstance(value, list)})
CALM = ["Open Prairie"] * 3 + ["Pine Forest"] * 2 + ["Cattle Ranch"] * 2


def choice(game, player=HEURISTIC):
    return str(player.choose(game.view(game.current_player), siegekit.Rng(0)))


def turn(game, player=HEURISTIC):
    """Play to the end of the turn, and give the moves made."""
    group, made = seen(game).active_group, []
    while not game.is_over and seen(game).active_group == group:
        made.append(choice(game, player))
        game.step(made[-1])
    return made


def calm(spaces):
    return dict(zip(spaces.split(), CALM, strict=False))


def test_a_battle_is_its_rounds_one_after_another():
    def won(strength):
        odds = conquest.fight_odds(strength, 4, abilities=["cunning"])
        return odds.win / (odds.win + odds.loss)

    lore, foe = lore_of(conquest.load_content(), False), (4, frozenset({conquest.Ability.CUNNING}))
    chance, losses = battle_odds(lore, (2, 6, 0, frozenset()), (foe,), 0)
    assert chance == pytest.approx(float(won(6) + (1 - won(6)) * won(3)))
    assert losses == pytest.approx(float((1 - won(6)) * (2 - won(3))))


def test_the_command_counter_depends_on_the_position():
    def command(seed):
        game, order = conquest.new_game(seed=seed), []
        while len(order) < 3 and not game.is_over:
            order += [choice(game)] * (
                game.current_player == 0 and isinstance(prompt(game), prompts.ChooseCommand)
            )
            game.step(choice(game))
        return tuple(order)

    assert len({command(seed) for seed in range(6)}) >= 3


def test_a_low_command_goes_first_to_take_an_open_conquest():
    position = {"locations": {"a1": "State Fair", "b2": "Metropolis"}, "markers": {"a1": 0, "b2": 1}}
    assert choice(table(start="round", **position)) in ("command 2", "command 3")
    assert choice(table(start="round")) in ("command 4", "command 5", "command 6")


@pytest.mark.parametrize(("counter", "lands"), [("Howitzers", False), ("Rocket Trucks", True)])
def test_no_alien_is_landed_to_wait_under_a_barrage(counter, lands):
    game = together(
        {0: "x3"}, locations={"x3": "Open Prairie"}, counters={"a4": [counter]}, actions=1, menace=3
    )
    assert (choice(game) == "land saucer") == lands


def test_an_alien_steps_out_of_a_barrage():
    game = together("a0", locations={"a1": "Open Prairie"}, counters={"a4": ["Howitzers"]}, actions=1)
    assert choice(game) == "move a0 a1"


@pytest.mark.parametrize(("rival", "is_guarded"), [("b2 b2", True), ("b5 b5", False)])
def test_a_conquest_is_guarded_while_a_rival_can_reach_it(rival, is_guarded):
    locations = {"a1": "Metropolis", "a2": "Farm Town", rival[:2]: "Open Prairie"}
    game = table(
        {0: "a1", 1: rival}, locations=locations, markers={"a1": 0}, races=["Cinder Choir"], actions=1
    )
    view = game.view(0)
    ratings = dict(zip(map(str, view.legal_moves()), HEURISTIC.rate(view), strict=True))
    assert (ratings["move a1 a2"] < ratings["pass"]) == is_guarded


@pytest.mark.parametrize(("menace", "buys"), [(0, True), (3, False)])
def test_menace_is_bought_only_while_there_is_a_use_for_more(menace, buys):
    game = table(races=["Vashti Stalkers"], menace=menace, actions=2)
    view = game.view(0)
    ratings = dict(zip(map(str, view.legal_moves()), HEURISTIC.rate(view), strict=True))
    assert (ratings["buy-menace"] > ratings["pass"]) == buys


def test_a_scout_is_not_teleported_back_from_the_front():
    game = table(
        "a0 a0 a0 x6", locations=calm("a1 a2 a3 a4 a5 a6 x6"), races=["Skree Corsairs"], menace=3, actions=1
    )
    turn(game)
    assert "a0" not in [event.destination for event in happened(game, conquest.AlienMoved)]


def test_a_straggler_is_teleported_to_the_battle():
    game = table(
        "a0 x6 x6", locations=calm("a1 a2 a3 a4 a5 a6 x6"), races=["Skree Corsairs"], menace=3, actions=2
    )
    assert "power slipstream" in turn(game)
    assert ("a0", "a1") not in [
        (event.origin, event.destination) for event in happened(game, conquest.AlienMoved)
    ]


@pytest.mark.parametrize(("own", "move"), [("b0", "play shore-bombardment"), ("b2 b2 b2 b2", "pass")])
def test_a_barrage_is_called_down_before_the_dice_unless_it_would_hit_ones_own(own, move):
    aliens = {0: "a1 a1 a1", 1: own}
    game = battle(["Marines"], [], aliens, hands={1: ["Shore Bombardment"]}, apocalypse=True)
    assert (game.current_player, seen(game).battle.dice, choice(game)) == (1, None, move)


def test_overclock_pays_for_the_steps_that_a_battle_lacks():
    game = table(locations={"a3": "State Fair"}, races=["Brannock Tinkers"], actions=2)
    assert choice(game) == "power overclock"


@pytest.mark.parametrize(("rival", "is_scrapped"), [("b2", True), ("b5", False)])
def test_a_factory_is_scrapped_before_a_rival_takes_it(rival, is_scrapped):
    def build(state):
        state.spaces["a1"] = evolve(state.spaces["a1"], marker=0, factory=True)

    game = table({0: "a0", 1: rival}, locations=calm(f"a1 {rival}"), edit=build, apocalypse=True)
    assert ("scrap a1" in turn(game)) == is_scrapped


@pytest.mark.parametrize(
    ("card", "position", "is_played"),
    [
        ("Mass Panic", {"menace": 0}, True),
        ("Envy", {}, True),
        ("Tribute", {"terror": {1: 3}}, True),
        ("Tribute", {"terror": {0: 3}}, False),
    ],
)
def test_typed_events_are_played_when_they_gain_something(card, position, is_played):
    game = table(hands={0: [card], 1: ["Supply Pod"]}, actions=1, content=OWN, **position)
    turn(game)
    assert (card in [event.card.name for event in happened(game, conquest.CardPlayed)]) == is_played


def test_a_typed_event_that_costs_more_than_it_gives_is_not_played():
    pact = {"name": "Pact", "effects": [{"type": "gain-menace", "amount": 1}, "lose-alien"]}
    assert "play pact" not in turn(table(hands={0: ["Pact"]}, actions=1, content=pack(events=[pact])))


def test_a_typed_ally_counts_for_its_bonus():
    def estimate(ally):
        aliens = f"a0 a0 a0 a0 {ally.lower().replace(' ', '-')}@a0"
        return table(aliens, stuff={0: [ally]}, actions=3, content=OWN).evaluate()[0]

    assert estimate("Siege Beetle") > estimate("Star Wyrm")


def test_weights_express_a_plan():
    position = {"locations": {"a4": "Suburb", "a1": "Open Prairie", "x6": "Open Prairie"}, "actions": 4}
    assert choice(table(**position)) == "move a0 a4"
    assert choice(table(**position), conquest.HeuristicPlayer(weights={"objective": 50})) == "move a0 a1"


@pytest.mark.parametrize("value", [0.0, -1.0])
def test_the_heuristic_plays_with_any_weights(value):
    player = conquest.HeuristicPlayer(weights=dict.fromkeys(HEURISTIC.weights, value))
    game = conquest.new_game(seed=1, apocalypse=True, max_steps=150)
    assert siegekit.play(game, [player, HEURISTIC]).winners != (0,)


def test_the_expert_splits_its_aliens_between_two_thefts_that_win():
    position = {"locations": {"a2": "Farm Town", "a5": "Farm Town"}, "markers": {"a2": 1, "a5": 1}}
    game = table(terror={0: 6}, actions=2, **position)
    turn(game, conquest.ExpertPlayer(simulations=24))
    assert (game.outcome.winners, where(game)) == ((0,), "a0 a0 a2 a5")


def test_the_expert_commands_low_to_win_first():
    position = {"locations": {"a1": "Suburb", "b2": "Suburb"}, "markers": {"a1": 1, "b2": 0}}
    game = table(start="round", terror={0: 4, 1: 4}, **position)
    assert choice(game, conquest.ExpertPlayer(simulations=120)) == "command 2"


@pytest.mark.parametrize("limit", [{"simulations": 1}, {"simulations": 30}, {"seconds": 0}], ids=str)
def test_an_analysis_lists_every_move_and_begins_with_the_choice(limit):
    game = play(table(hands={0: ["Supply Pod"]}, actions=4), "move a0 a1")
    expert, view = conquest.ExpertPlayer(**limit), game.view(0)
    first, *rest = expert.analyse(view, siegekit.Rng(0))
    assert str(first.move) == choice(game, expert) and first.visits and -1 <= first.value <= 1
    assert sorted(str(each.move) for each in (first, *rest)) == sorted(map(str, view.legal_moves()))
    assert sum(each.visits for each in rest) <= limit.get("simulations", 15)


@pytest.mark.slow
@pytest.mark.parametrize("preset", ["apocalypse", "teams-2v2", "solo-groups", "brutal-setup"])
def test_the_expert_finishes_a_game_with_typed_cards(preset):
    game = conquest.new_game(seed=2, content=OWN, **conquest.PRESETS[preset])
    players = [conquest.ExpertPlayer(simulations=8)] + [HEURISTIC] * (game.spec.num_players - 1)
    assert not siegekit.play(game, players).truncated
