"""Cards that an owner has typed in TOML, and effects written in Python."""

import tomllib
from pathlib import Path

import pytest
from attrs import frozen

import siegekit
from siegekit import conquest
from siegekit.conquest import effects, prompts
from tests.conquest.table import PLAIN, battle, pack, results, strengths, table, together, where
from tests.playing import extended, happened, named, names, offered, play, prompt, seen

FILE = Path(__file__).with_name("owners_cards.toml")
TYPED = {key: value for key, value in tomllib.loads(FILE.read_text()).items() if isinstance(value, list)}
OWN = pack(**TYPED)
WIN, LOSE = [6, 1], [1, 6]


def best(game):
    view = game.view(game.current_player)
    ratings = conquest.HeuristicPlayer().rate(view)
    return str(view.legal_moves()[ratings.index(max(ratings))])


def reloaded(game):
    return siegekit.loads(siegekit.dumps(game))


@pytest.mark.parametrize(
    ("section", "name", "words"),
    [
        ("events", "Mass Panic", "for 1 AP: gain D6 Menace."),
        (
            "events",
            "Wormhole",
            "on 1-2, lose one of your aliens in a chosen space; on 3-5, draw 1 Event; on 6,",
        ),
        (
            "events",
            "Battle Computer",
            "choose one: get +2 Strength this fight round; or reroll the aliens' Fight dice",
        ),
        ("events", "Tribute", "for each rival whose Terror is more than your own, if"),
        (
            "events",
            "Envy",
            "whenever a rival conquers a location and its Population is at least 3, gain 1 Menace",
        ),
        ("events", "Common Cold", "On a rival whose turn starts: lose one of their aliens"),
        ("space_stuff", "Siege Beetle", "In this ally's space only, +1 Strength for each alien against hard"),
        ("locations", "Rail Hub", "gain 1 Menace for each adjacent space that you hold."),
        ("powers", "Precognition", "for 2 Menace, once a round: look at the top 3 Resistance cards"),
    ],
)
def test_a_card_reads_itself_out(section, name, words):
    assert words in named(getattr(OWN, section), name).description


def test_an_amount_may_be_a_die():
    game = table(hands={0: ["Mass Panic"]}, actions=1, dice=[4], content=OWN)
    assert best(game) == "play mass-panic"
    assert seen(play(game, "play mass-panic")).menace[0] == 1 + 4


@pytest.mark.parametrize(("die", "expected"), [(2, (3, 0, 0)), (3, (4, 1, 0)), (6, (4, 0, 1))])
def test_a_roll_follows_its_table(die, expected):
    content = pack(**{**TYPED, "races": [{"name": "Reader", "strength": 2, "intelligence": 1}]})
    stacks = {"events": ["Wormhole", "Heat Ray"], "gear": ["Gravity Drive"]}
    view = seen(table(races=["Reader"], dice=[die], content=content, **stacks))
    assert (len(view.aliens[0]), view.hand_sizes[0], len(view.ready_stuff[0])) == expected


@pytest.mark.parametrize(("dice", "option"), [([2, 4, 6], "option 1"), ([1, 5, 6], "option 2")])
def test_the_heuristic_chooses_the_option_that_can_turn_the_round(dice, option):
    game = battle(["Rifle Platoon"], dice, hands={0: ["Battle Computer"]}, content=OWN)
    assert best(game) == "play battle-computer"
    assert best(reloaded(play(game, "play battle-computer"))) == option
    assert results(play(game, option)) == ["wins"]


def test_the_heuristic_keeps_a_choice_for_a_round_that_it_is_losing():
    assert best(battle(["Rifle Platoon"], WIN, hands={0: ["Battle Computer"]}, content=OWN)) == "pass"


def test_each_rival_who_leads_discards_or_pays():
    hands = {0: ["Tribute"], 1: ["Supply Pod", "Second Wave"], 3: ["Supply Pod"]}
    game = table(hands=hands, terror={0: 1, 1: 2, 2: 3, 3: 1}, players=4, actions=1, content=OWN)
    play(game, "play tribute")
    assert (game.current_player, game.view(0).known_hands[1]) == (1, ())
    view = seen(play(reloaded(game), "select event supply-pod"))
    assert (view.hand_sizes, view.menace) == ((0, 1, 0, 1), (2, 1, 0, 1))


@pytest.mark.parametrize(
    ("group", "location", "menace", "stays"),
    [
        (1, "Rail Hub", 2, True),
        (1, "Farm Town", 1, True),
        (0, "Rail Hub", 1, False),
        (0, "Farm Town", 1, True),
    ],
)
def test_an_event_waits_for_conquests(group, location, menace, stays):
    game = battle(["Marines"], WIN, {group: "a1"}, location, hands={0: ["Envy"]}, actions=1, content=OWN)
    play(game, "play envy", "pass", *["pass"] * group)
    view = seen(game)
    assert (view.spaces["a1"].marker, view.menace[0], bool(view.events_in_play)) == (group, menace, stays)


@pytest.mark.parametrize(
    ("beetle", "foe", "strength"),
    [("a1", "Tank Column", 7 + 3), ("a1", "Marines", 7), ("a0", "Tank Column", 4)],
)
def test_an_allys_local_trait_stays_in_its_space(beetle, foe, strength):
    game = battle([foe], WIN, f"a1 a1 siege-beetle@{beetle}", stuff={0: ["Siege Beetle"]}, content=OWN)
    assert strengths(game)[0][0] == strength


def test_a_location_counts_its_neighbours():
    held = {
        "locations": dict.fromkeys(["a2", "a4"], "Farm Town") | {"a6": "Mill Town"},
        "markers": {"a2": 0, "a4": 0, "a6": 1},
    }
    assert seen(battle(["Marines"], WIN, "a1", "Rail Hub", content=OWN, **held)).menace[0] == 1 + 1


def test_a_power_reorders_the_deck_in_secret_once_a_round():
    deck = ["Tank Column", "County Police", "Marines"]
    game = play(
        table(races=["Cinder Choir"], menace=4, actions=1, deck=deck, content=OWN), "power precognition"
    )
    assert isinstance(prompt(game), prompts.CardPrompt)
    assert not any(name in str(event) for name in deck for event in game.view(1).events)
    play(game, best(game))
    game = reloaded(play(game, best(game)))
    while isinstance(prompt(game), prompts.CardPrompt):
        play(game, best(game))
    assert offered(game, "power precog") == set()

    def top(seat, seed):
        state = game.view(seat).sample(seed)._state
        return tuple(names(state.peek(state.zones.resistance.pile, 3)))

    assert {top(0, seed) for seed in range(8)} == {("County Police", "Marines", "Tank Column")}
    assert len({top(1, seed) for seed in range(8)}) > 1
    while seen(game).round == 1 or not isinstance(prompt(game), prompts.Act) or game.current_player:
        game.step(game.legal_moves()[0])
    assert "power precognition" in offered(game)


SEER = pack(
    races=[{"name": "Seer", "strength": 2, "intelligence": 0}],
    powers=[{**TYPED["powers"][0], "race": "Seer"}],
    locations=[
        {"name": "Outpost", "resistance": 1, "population": 3},
        {"name": "Bastion", "resistance": 3, "population": 3},
    ],
)


@pytest.mark.parametrize(
    ("aliens", "location", "move"),
    [
        ("a1 a1", "Outpost", "power precognition"),
        ("a1 a1", "Bastion", "pass"),  # All three cards will be met, whatever their order.
        ("a0 a0", "Outpost", "pass"),
    ],
)
def test_the_heuristic_orders_the_deck_only_for_a_battle_that_it_eases(aliens, location, move):
    assert best(table(aliens, locations={"a1": location}, races=["Seer"], menace=4, content=SEER)) == move


def test_the_heuristic_orders_the_deck_after_its_aliens_have_moved():
    game = table("a1 a0", locations={"a1": "Outpost"}, races=["Seer"], menace=4, actions=1, content=SEER)
    assert best(game) == "move a0 a1"
    assert best(play(game, "move a0 a1")) == "power precognition"


def test_the_heuristic_saves_its_menace_for_a_better_power():
    position = {"locations": {"a1": "Farm Town"}, "races": ["Cinder Choir"], "menace": 2}
    game = table("a1 a1", content=OWN, **position)
    assert "power precognition" in offered(game)
    assert best(game) == "pass"


def test_the_heuristic_does_not_order_the_same_cards_again():
    power = {"name": "Hunch", "race": "Seer", "menace": 1, "effects": TYPED["powers"][0]["effects"]}
    content = pack(races=[{"name": "Seer", "strength": 2, "intelligence": 0}], powers=[power])
    deck = ["Tank Column", "County Police", "Marines"]
    game = table("a1 a1", locations={"a1": "Farm Town"}, races=["Seer"], menace=9, deck=deck, content=content)
    assert best(game) == "power hunch"
    for _ in range(3):
        play(game, best(game))
    assert "power hunch" in offered(game)
    assert best(game) == "pass"


def ratings_with(traits, aliens):
    """Of the Action phase, with a weak ally that has those traits, and a hard battle in a1."""
    content = pack(space_stuff=[{"name": "Herald", "ally": 1, "traits": traits}])
    position = {"locations": {"a1": "Farm Town"}, "stuff": {0: ["Herald"]}, "actions": 1}
    view = table(aliens, content=content, **position).view(0)
    return dict(zip(map(str, view.legal_moves()), conquest.HeuristicPlayer().rate(view), strict=True))


BONUS = {"type": "strength", "amount": 1, "per": "alien"}
LOCAL = [{"type": "in-its-space", "trait": BONUS}]


@pytest.mark.parametrize(("traits", "helps"), [(LOCAL, True), ([], False)])
def test_the_heuristic_sends_the_ally_whose_trait_helps_those_in_the_battle(traits, helps):
    ratings = ratings_with(traits, "a1 a0 herald@a0")
    assert max(ratings, key=ratings.get) == ("move herald a1" if helps else "move a0 a1")


@pytest.mark.parametrize(("herald", "like"), [("a1", [BONUS]), ("b3", [])])
def test_the_heuristic_counts_a_local_trait_in_its_space_and_nowhere_else(herald, like):
    aliens = f"a1 a0 herald@{herald}"
    assert ratings_with(LOCAL, aliens)["move a0 a1"] == pytest.approx(
        ratings_with(like, aliens)["move a0 a1"]
    )


SHELTER = [{"type": "in-its-space", "trait": "barrage-proof"}]


@pytest.mark.parametrize(("herald", "leaves"), [("a0", False), ("a1", True)])
def test_the_heuristic_stays_under_a_barrage_only_beside_an_ally_that_is_proof(herald, leaves):
    content = pack(space_stuff=[{"name": "Herald", "ally": 1, "traits": SHELTER}])
    position = {
        "locations": {"a1": "Open Prairie"},
        "counters": {"a4": ["Howitzers"]},
        "stuff": {0: ["Herald"]},
    }
    game = together(f"a0 herald@{herald}", actions=1, content=content, **position)
    assert best(game).endswith(" a1") == leaves


@pytest.mark.parametrize(("traits", "move"), [([], "play shore-bombardment"), (SHELTER, "pass")])
def test_the_heuristic_calls_no_barrage_down_on_a_sheltered_space(traits, move):
    content = pack(space_stuff=[{"name": "Herald", "ally": 1, "traits": traits}])
    position = {"hands": {1: ["Shore Bombardment"]}, "stuff": {0: ["Herald"]}, "apocalypse": True}
    assert best(battle(["Marines"], [], {0: "a1 a1 herald@a1", 1: "b0"}, content=content, **position)) == move


def test_the_heuristic_picks_the_space_that_hurts_most():
    position = {"locations": {"b1": "Farm Town", "b2": "Rail Hub"}, "markers": {"b1": 1, "b2": 1}}
    game = play(table(hands={0: ["Meteor Strike"]}, actions=1, content=OWN, **position), "play meteor-strike")
    assert seen(play(game, best(game))).terror[1] == 1


def test_a_pick_is_named_before_a_cancel_must_be_decided():
    position = {"locations": {"b1": "Farm Town", "b2": "Rail Hub"}, "markers": {"b1": 1, "b2": 1}}
    hands = {0: ["Meteor Strike"], 1: ["Static on Every Channel"]}
    game = play(
        table(hands=hands, actions=1, content=OWN, **position),
        "play meteor-strike",
        "pass",
        "select space b2",
    )
    assert str(game.view(1).targets[-1][0]) == "choose b2"
    assert seen(play(game, "play static-on-every-channel")).terror[1] == 4


def test_a_trigger_with_a_price_goes_off_once_a_turn():
    game = battle(["Marines"], LOSE * 2, stuff={0: ["Salvage Drones"]}, menace=2, content=OWN)
    play(game, "agree", "pass")
    assert (where(game), seen(game).menace[0], seen(game).active_group) == ("a0", 1, 1)


@pytest.mark.parametrize(("foe", "strength"), [("Marines", 6), ("Tank Column", 4)])
def test_a_trigger_may_act_on_the_fight_that_begins(foe, strength):
    assert strengths(battle([foe], WIN, stuff={0: ["War Drums"]}, content=OWN))[0][0] == strength


@pytest.mark.parametrize("preset", ["competitive-3", "teams-2v2", "solo-groups"])
def test_whole_games_with_the_cards_play_and_save(preset):
    many = {
        key: [e | {"copies": 6} if key == "events" else e for e in entries] for key, entries in TYPED.items()
    }
    # With so many of these cards, teams demolish the whole board before either has its Terror.
    options = {**conquest.PRESETS[preset], "max_steps": 1200}
    game = conquest.new_game(seed=3, content=extended(conquest, **many), **options)
    player, rng = conquest.HeuristicPlayer(), siegekit.Rng(0)
    while not game.is_over:
        game.step(player.choose(game.view(game.current_player), rng))
    played = {event.card.name for event in happened(reloaded(game), conquest.CardPlayed)}
    assert len(played & {entry["name"] for entry in TYPED["events"]}) >= 2


GAIN = {"type": "gain-menace", "amount": 1}
WAITS = {"type": "whenever", "event": "victory", "effects": [GAIN]}


@pytest.mark.parametrize(
    ("sections", "message"),
    [
        ({"events": [{"effects": [WAITS]}]}, "needs remains = true"),
        ({"space_stuff": [{"effects": [WAITS]}]}, "goes in the triggers"),
        (
            {"events": [{"effects": [{"type": "repeat", "times": 2, "effects": ["defeat"]}]}]},
            "a fight's timing",
        ),
        ({"space_stuff": [{"triggers": [{"event": "loss", "effects": ["defeat"]}]}]}, "no place to defeat"),
        ({"space_stuff": [{"traits": [{"type": "in-its-space", "trait": "shielded"}]}]}, "trait of an ally"),
        ({"events": [{"effects": [{"type": "gain-menace", "amount": "population"}]}]}, "nothing to refer to"),
        ({"events": [{"effects": ["discard-this"]}]}, "only in a 'whenever'"),
    ],
)
def test_a_word_out_of_place_is_refused(sections, message):
    with pytest.raises(siegekit.ContentError, match=message):
        pack(**{key: [{"name": "Odd", **entry} for entry in entries] for key, entries in sections.items()})


def test_misspelt_words_hide_no_fault_of_their_lists():
    waits = [{**WAITS, "event": "victry"}, {**WAITS, "effects": []}]
    with pytest.raises(
        siegekit.ContentError, match=r"(?s)3 faults.*'shieldd'.*'victry'.*at least one effect"
    ):
        pack(space_stuff=[{"name": "Odd", "traits": ["shieldd"], "triggers": waits}])


@frozen
class Extort(effects.Effect):
    most: int

    def resolve(self, table):
        for rival in table.rivals:
            taken = min(self.most, table.menace(rival))
            table.lose_menace(rival, taken)
            table.gain_menace(table.seat, taken)
        table.draw(table.seat, 1)


@frozen
class Clumsy(effects.Effect):
    def resolve(self, table):
        table.gain_menace(7, 1)


@frozen
class Shapeless(effects.Effect):
    def run(self):
        return 0


def with_effect(cls, **sections):
    plain = [{"name": name, "strength": 2, "intelligence": 0} for name in PLAIN]
    return extended(conquest, [cls], races=plain, **sections)


def test_an_effect_in_python_uses_the_table():
    content = with_effect(Extort, events=[{"name": "Racket", "effects": [{"type": "extort", "most": 2}]}])
    game = table(hands={0: ["Racket"]}, events=["Heat Ray"], menace=3, players=3, actions=1, content=content)
    view = seen(play(siegekit.loads(siegekit.dumps(game), effects=[Extort]), "play racket"))
    assert (view.menace, names(view.known_hands[0])) == ((7, 1, 1), ["Heat Ray"])


def test_an_effect_that_fails_names_its_card_and_a_shapeless_one_is_refused():
    trap = {"name": "Trap", "resistance": 0, "population": 0, "explored": ["clumsy"]}
    with pytest.raises(siegekit.ContentError, match=r"'clumsy' on the card 'Trap'.*not a group"):
        together("a1", finds=["Trap"], content=with_effect(Clumsy, locations=[trap]))
    with pytest.raises(siegekit.ContentError, match=r"must define resolve\(table\)"):
        with_effect(Shapeless, events=[{"name": "Odd", "effects": ["shapeless"]}])


def test_a_strength_that_varies_is_a_repeated_boost():
    boost = {"type": "boost", "trait": {"type": "strength", "amount": 1}, "lasts": "round"}
    surge = [{"type": "repeat", "times": "terror", "effects": [boost]}]
    content = pack(events=[{"name": "Surge", "timing": "own-fight", "effects": surge}])
    totals = []
    for answer in ("pass", "play surge"):
        game = battle(["Rifle Platoon"], LOSE, hands={0: ["Surge"]}, terror={0: 3}, content=content)
        totals.append(strengths(play(game, answer))[0][0])
    assert totals[1] == totals[0] + 3
