"""Cards typed in the card language, and effects written against the table."""

import tomllib

import pytest
from attrs import frozen

import siegekit
from siegekit import ContentError, earthsiege
from siegekit.earthsiege import HeuristicPlayer, effects
from siegekit.earthsiege.content.keywords import LEADER
from siegekit.testing import check_game, editing, script_dice
from tests.earthsiege.table import HUMAN, alien_attack, at, bank, entry, human_attack, play, table, totals
from tests.playing import asked, extended, happened, names, offered, seen

PACK = """
extends = "default"

[[action_cards]]
name = "War Bonds"
side = "human"
[[action_cards.actions]]
name = "Issue"
[[action_cards.actions.effects]]
type = "gain-dollars"
amount.type = "count"
amount.of = "earth-region"
amount.where = { type = "and", of = [{ type = "has", piece = "human-base" }, "undominated"] }

[[action_cards]]
name = "Supply Run"
side = "alien"
[[action_cards.actions]]
name = "Fetch"
effects = [{ type = "choose", times = 2, options = ["land-troop", "gain-alloys", "gain-samples"] }]

[[action_cards]]
name = "Gamble"
side = "human"
[[action_cards.actions]]
name = "Roll"
effects = [{ type = "roll", table = [
    { on = "1-2", effects = [{ type = "discard", cards = "action-cards" }] },
    { on = "3+", effects = [{ type = "gain-dollars", amount = "that-many" }] },
] }]
[[action_cards.actions]]
name = "March"
effects = [{ type = "move-forces", moves = "D3" }]

[[action_cards]]
name = "Spies"
side = "human"
[[action_cards.actions]]
name = "Watch"
effects = [
    { type = "make", who = "the-alien", effects = [{ type = "show-hand", cards = "action-cards" }] },
    { type = "reorder", cards = "salvage-tiles", amount = 2 },
]
[[action_cards.actions]]
name = "Sabotage"
[[action_cards.actions.effects]]
type = "pick"
of = "earth-region"
where = { type = "compare", amount = "threat-there", at_least = 1 }
effects = [{ type = "remove-domination", here = true, otherwise = [{ type = "kill-alien-force", here = true }] }]

[[crises]]
name = "Panic"
deck = "unrest"
[[crises.events]]
name = "Spreads"
[[crises.events.effects]]
type = "if"
condition = { type = "compare", amount = "threat", at_least = 4 }
effects = [{ type = "make", who = "the-human", effects = [{ type = "draw", cards = "action-cards", amount = 2 }] }]
otherwise = ["gain-samples"]

[[technologies]]
name = "Scavengers"
side = "human"
price = { dollars = 1 }
[[technologies.effects]]
type = "whenever"
event = "win-combat"
effects = [{ type = "may", price = { type = "spend", alloys = 1 }, effects = ["draw-salvage"] }]

[[technologies]]
name = "Newsroom"
side = "human"
price = { dollars = 1 }
[[technologies.effects]]
type = "whenever"
event = "place-domination"
who = "rival"
once = "round"
effects = [{ type = "place-delegation", here = true }]

[[base_abilities]]
name = "Hatchery"
effects = [{ type = "whenever", event = "begin-turn", effects = [{ type = "land-troop", here = true }] }]

[[human_bot_cards]]
name = "Forward Base"
also = { type = "choose", options = [{ type = "lose-dollars", amount = 1 }, "raise-threat"] }
"""
CONTENT = earthsiege.load_content(tomllib.loads(PACK))


def game_at(*position, **more):
    return table(*position, content=CONTENT, **more)


def resumed(game):
    return siegekit.loads(siegekit.dumps(game))


def best(game):
    return str(HeuristicPlayer().choose(game.view(game.current_player), siegekit.Rng(0)))


@pytest.mark.parametrize(
    ("section", "slug", "text"),
    [
        (
            "action_cards",
            "war-bonds",
            "Issue: The Human gains $1 for each region that has any Human Base and has no Domination.",
        ),
        (
            "action_cards",
            "supply-run",
            "Fetch: Choose one, twice: land a Troop from Orbit; or the Alien gains 1 Alloy; or the Alien takes"
            " 1 green Sample from the holding box.",
        ),
        (
            "crises",
            "panic",
            "Spreads: If the Threat is at least 4, the Human draws 2 action cards; otherwise the Alien"
            " takes 1 green Sample from the holding box.",
        ),
        (
            "technologies",
            "scavengers",
            "Costs $1. Whenever you win a combat, you may pay 1 Alloy to draw a salvage tile.",
        ),
        (
            "technologies",
            "newsroom",
            "Costs $1. Once a Year, whenever a rival places Domination, place a Delegation there.",
        ),
    ],
)
def test_a_card_reads_itself_out(section, slug, text):
    assert entry(section, slug, CONTENT).description == text


def test_dollars_for_each_region_with_a_base_and_no_domination():
    board = {"na": "BB", "asia": "B", "antarctica": "B", "europe": "Bd", "africa": "T"}
    game = game_at("human", "war-bonds black-market", board=board)
    assert best(game) == "play war-bonds issue"
    assert seen(play_on(game, "play war-bonds issue")).dollars == 3
    assert best(game_at("human", "war-bonds black-market")) == "play black-market arms-deal"


def play_on(game, *texts):
    play(game, *texts)
    return game


def test_choose_one_twice():
    game = play_on(game_at("alien", "supply-run", board={"orbit": "t"}), "play supply-run fetch")
    assert (offered(game), best(game)) == ({"option 1", "option 2", "option 3"}, "option 1")
    game = resumed(play_on(game, "option 1", "choose asia"))
    assert offered(game) == offered(game.view(0).sample(1)) == {"option 2", "option 3"}
    play(game, "option 2")
    assert (at(game, "asia"), bank(game), seen(game).turn) == ("t", "a", HUMAN)


def test_an_alloy_comes_from_the_map_once_the_box_is_empty():
    game = play_on(game_at("alien", "supply-run"), "play supply-run fetch")
    with editing(game) as state:
        state.bank["alloy"], state.holding_box["alloy"] = 2, 0
    play(game, "option 2", "choose moon", "option 3")
    assert bank(game) == "aaag"


def test_an_instant_may_come_between_the_two_choices():
    game = game_at("alien", "supply-run", board={"orbit": "tt"}, uses={"strip-mine": 1})
    play(game, "play supply-run fetch", "option 1", "choose asia", "use strip-mine", "take alloy asia")
    assert asked(game) == "PickCardOption"


@pytest.mark.parametrize(("threat", "cards", "samples"), [(3, 1, "g"), (4, 3, "")])
def test_a_crisis_with_a_condition(threat, cards, samples):
    fields = {"score": 1, "threat": threat}
    game = game_at("alien", "alien-politics", board={"asia": "l"}, crisis="panic", fields=fields)
    play(game, "play alien-politics contact-clinics")
    assert (len(game.view(1).hand), bank(game)) == (cards, samples)
    assert game.view(0).action_cards[HUMAN].hand == ()
    assert not any(drawn.cards for drawn in happened(game, earthsiege.CardsDrawn, 0) if drawn.side is HUMAN)


def fought(attack, letters, resources):
    game = attack("asia", board={"asia": letters}, researched="scavengers", bank=resources, content=CONTENT)
    return play_on(game, "card gravity-sickness", "card small-arms")


@pytest.mark.parametrize("attack", [human_attack, alien_attack])
def test_a_technology_that_waits_for_a_won_combat(attack):
    game = resumed(fought(attack, "TTt", "a"))
    assert (game.current_player, offered(game), best(game)) == (1, {"agree", "pass"}, "agree")
    play(game, "agree")
    assert (bank(game), len(seen(game).salvage)) == ("", 2)


@pytest.mark.parametrize(("letters", "resources"), [("TTt", ""), ("Tll", "a")], ids=["no Alloy", "lost"])
def test_it_is_not_offered_without_the_win_or_the_price(letters, resources):
    assert asked(fought(human_attack, letters, resources)) == "TakeAction"


def test_once_a_year_is_kept_in_a_position():
    game = game_at("alien", "alien-politics alien-politics", board={"asia": "l"}, researched="newsroom")
    play(game, "play alien-politics contact-clinics", "pass")
    position = game.referee_view().to_position()
    assert position["used_triggers"] == [{"card": "Newsroom"}]
    for each in (game, siegekit.from_position(position, content=CONTENT, seed=0)):
        play(each, "play alien-politics contact-clinics")
        assert at(each, "asia") == "Dldd"


def test_a_base_acts_in_its_own_region_as_each_turn_begins():
    def hatchery(state):
        state.alien_bases = (
            earthsiege.AlienBase(1, state.content.regions[2], CONTENT.base_abilities[-1], LEADER),
        )

    game = play_on(game_at("human", board={"orbit": "tt"}, edit=hatchery), "pass")
    again = siegekit.from_position(game.view(0).to_position(), content=CONTENT, seed=0)
    assert at(game, "asia") == at(again, "asia") == "t"


def test_a_roll_and_dice_as_an_amount():
    game = game_at("human", "gamble", board={"asia": "T"})
    rich, marching = game.clone(), game.clone()
    script_dice(rich, 5)
    assert seen(play_on(rich, "play gamble roll")).dollars == 5
    script_dice(marching, 2)
    assert play_on(marching, "play gamble march").view(1).prompt.left == 2


def dicey(**position):
    """One Human Troop attacks one Alien Troop, and the Alien has picked a card of +1."""
    cards = [{"name": "Wild Shot", "side": "human", "value": "d6 + 1"}]
    content = extended(earthsiege, combat_cards=cards, powers=[{"name": "Old Hands", "value": "2D3"}])
    hands = {"human_combat": "wild-shot small-arms", "alien_combat": "stun-ray"}
    return human_attack("asia", board={"asia": "Tt"}, content=content, **hands, **position)


@pytest.mark.parametrize(
    ("moves", "dice", "value"),
    [
        (["from-hand", "card stun-ray", "card wild-shot"], [4], 5),
        (["use old-hands", "card stun-ray"], [3, 1], 4),
    ],
)
def test_a_combat_value_may_be_dice(moves, dice, value):
    game = dicey(uses={"old-hands": 1})
    script_dice(game, *dice)
    play(game, *moves)
    (before, _), (after, _) = totals(resumed(game))[:2]
    assert after - before == value
    assert f" for {'Wild Shot: 5' if value == 5 else 'Old Hands: 4'}." in " ".join(
        map(str, seen(game).events)
    )


def test_dice_as_a_combat_value_are_read_out_weighed_and_enumerated():
    game = play_on(dicey(), "card stun-ray")
    assert entry("combat_cards", "wild-shot", game.spec.content).description == "+D6+1."
    assert best(game) == "card wild-shot"
    game = play_on(game.clone(chance="explicit"), "card wild-shot")
    assert [6 * chance for _, chance in game.chance.outcomes] == [1] * 6


def test_a_discarded_funding_card_goes_back_into_the_deck():
    game = game_at("human", "gamble asia-funds")
    script_dice(game, 1)
    cards = play_on(game, "play gamble roll", "select action-card asia-funds").view(1).action_cards[HUMAN]
    assert names(cards.discards) == ["Gamble"]
    assert "Asia Funds" in names(cards.unseen + cards.hand)


def test_what_spies_see_stays_with_their_side():
    game = play_on(game_at("human", "spies", enemy_hand="hive-mind"), "play spies watch")
    assert names(game.view(1).action_cards["alien"].hand) == ["Hive Mind"]
    assert game.public_view().action_cards["alien"].hand == ()
    assert not any("Signal Decoder" in str(event) for event in game.view(0).events)
    play(game, "select salvage-tile signal-decoder")
    for world in (resumed(game), game.view(1).sample(3)):
        with editing(world) as state:
            assert names(state.peek(state.zones.salvage_pool, 2)) == ["Signal Decoder", "Plasma Rifles"]


def test_a_picked_region_is_where_the_verbs_act():
    game = game_at("human", "spies", board={"asia": "Dt", "europe": "Ddt", "africa": "d", "na": "D"})
    play(game, "play spies sabotage")
    assert (offered(game), best(game)) == (
        {"select region asia", "select region europe"},
        "select region europe",
    )
    assert at(play_on(game, "select region asia"), "asia") == "D"


def test_a_bot_takes_the_option_that_serves_it():
    game = game_at(mode="solo", side="alien", bot_deck="forward-base", fields={"dollars": 1})
    assert seen(play_on(game, "play brood-chamber spawn")).threat == 1


@pytest.mark.parametrize("preset", ["teams", "solo-human", "solo-alien"])
def test_the_heuristic_finishes_games_with_these_cards(preset):
    game = earthsiege.new_game(seed=1, content=CONTENT, log=False, **earthsiege.PRESETS[preset])
    assert not siegekit.play(game, [HeuristicPlayer()] * game.spec.num_players).truncated


@pytest.mark.slow
@pytest.mark.parametrize("preset", ["teams", "solo-human", "solo-alien"])
def test_games_with_these_cards_keep_every_property(preset):
    check_game("earthsiege", seeds=range(1), content=CONTENT, **earthsiege.PRESETS[preset])


def human_card(*words):
    return {"name": "Trial", "side": "human", "actions": [{"name": "Go", "effects": list(words)}]}


@pytest.mark.parametrize(
    ("word", "complaint"),
    [
        ({"type": "whenever", "event": "win-combat", "effects": ["promote"]}, "needs a card that stays"),
        ({"type": "may", "price": "promote", "effects": ["promote"]}, "as its price"),
        ({"type": "may", "price": "spend", "effects": ["promote"]}, "needs dollars, alloys or samples"),
        ({"type": "gain-dollars", "amount": "thret"}, "threat"),
        ({"type": "draw", "cards": "salvage-tiles"}, "held in a hand"),
        ("effect", "unknown effect"),
    ],
)
def test_a_misused_word_is_refused(word, complaint):
    with pytest.raises(ContentError, match=f"(?s)Trial.*{complaint}"):
        extended(earthsiege, action_cards=[human_card(word)])


def test_an_endless_chain_names_its_card():
    chain = {"type": "whenever", "event": "place-domination", "effects": ["remove-domination", "dominate"]}
    content = extended(earthsiege, technologies=[{"name": "Loop", "side": "alien", "effects": [chain]}])
    game = table("alien", "alien-politics", board={"asia": "l"}, researched="loop", content=content)
    with pytest.raises(ContentError, match=r"endless chain.*Loop"):
        play(game, "play alien-politics contact-clinics")


@frozen
class Levy(effects.Effect):
    most: int

    def resolve(self, table):
        garrisons = [region for region in table.regions if table.pieces("human-base", region)]
        table.gain_dollars(min(self.most, len(garrisons)))
        table.at(garrisons[0], effects.PlaceTroops(here=True))


@frozen
class Misshapen(effects.Effect):
    def resolve(self, state, side):
        pass


@frozen(kw_only=True)
class Crumble(effects.RegionEffect):
    def deed(self):
        return "crumble"

    def regions(self, state):
        return state.content.earth

    def act(self, state, side, region):
        raise KeyError(region.name)


def with_own(kind, word, **position):
    content = extended(earthsiege, [kind], action_cards=[human_card(word)])
    return table("human", "trial", content=content, **position)


def test_an_effect_written_against_the_table():
    levy = {"type": "levy", "most": 2, "cost": {"dollars": 1}, "then": ["raise-threat"]}
    game = with_own(Levy, levy, board={"na": "B", "asia": "B", "africa": "B"}, fields={"dollars": 1})
    play(game, "play trial go")
    assert (seen(game).dollars, at(game, "na"), seen(game).threat) == (2, "TB", 1)


def test_an_effect_of_the_wrong_shape_is_refused():
    with pytest.raises(ContentError, match=r"resolve\(table\)"):
        with_own(Misshapen, "misshapen")


def test_an_effect_that_raises_is_blamed_on_its_card():
    with pytest.raises(IndexError, match="'levy' on the card 'Trial' failed"):
        play(with_own(Levy, {"type": "levy", "most": 1}), "play trial go")
    with pytest.raises(KeyError, match="'crumble' on the card 'Trial' failed"):
        play(with_own(Crumble, "crumble"), "play trial go", "choose asia")


@pytest.mark.parametrize("price", [1, 3])
def test_the_heuristic_buys_a_technology_that_waits_for_won_combats(price):
    pack = tomllib.loads(PACK.replace("price = { dollars = 1 }", f"price = {{ dollars = {price} }}", 1))
    content = earthsiege.load_content(pack)
    game = table("human", "think-tank", bank="aa", fields={"dollars": 5}, content=content)
    while seen(game).turn is HUMAN:
        play(game, best(game))
    assert "Scavengers" in names(seen(game).researched)
