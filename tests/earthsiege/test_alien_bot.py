"""Solo play against the Alien bot."""

import pytest

from siegekit import earthsiege
from siegekit.earthsiege import BotCardRevealed, BotDefaulted, BotReshuffled, CombatBegan, Evaded
from tests.earthsiege.table import (
    HUMAN,
    OTHER_FUNDS,
    at,
    bank,
    base,
    entry,
    hits,
    human_attack,
    play,
    region,
    table,
    totals,
)
from tests.playing import asked, happened, offered, seen, slugs

TARGETS = {
    "na": "landing-i",
    "africa": "landing-ii",
    "asia": "envoy-i",
    "sa": "envoy-ii",
    "europe": "terror",
    "oceania": "study-ii",
}


def bot_turn(card, target=None, *, aggression=1, tokens=0, **position):
    """The bot has just resolved `card`, with `target` on top of its discards."""
    fields = {"aggression": aggression, "bot_tokens": tokens} | position.pop("fields", {})
    return table(
        "alien", mode="solo", bot_deck=card, bot_discards=TARGETS.get(target, ""), fields=fields, **position
    )


def fight(card, board, *, tokens=0, **position):
    return human_attack(
        "asia",
        mode="solo",
        board={"asia": board},
        bot_deck=f"{card} study-ii",
        fields={"bot_tokens": tokens},
        **position,
    )


def new_solo(**options):
    game = earthsiege.new_game(seed=4, mode="solo", human_origin="Government Funded", **options)
    play(game, "choose antarctica", "choose oceania")
    return game


def setup_events(game):
    events = seen(game).events
    return events[: events.index(earthsiege.YearBegan(1))]


@pytest.mark.rule("ES-46")
def test_the_bot_resolves_one_card_at_its_aggression():
    calm, angry = (bot_turn("landing-ii", "asia", aggression=level) for level in (1, 2))
    assert (at(calm, "asia"), at(angry, "asia")) == ("ttd", "tttdd")
    assert (asked(calm), slugs(seen(calm).bot.discards)) == ("TakeAction", ["envoy-i", "landing-ii"])


@pytest.mark.rule("ES-46", "ES-47", "ES-54")
@pytest.mark.parametrize(("before", "after", "leaders", "orbit"), [(1, 2, "l", "l"), (3, 3, "ll", "")])
def test_a_new_year_raises_aggression_and_does_not_reshuffle(before, after, leaders, orbit):
    game = table(
        "human",
        "north-america-funds",
        mode="solo",
        funded=OTHER_FUNDS,
        board={"sa": leaders},
        fields={"aggression": before},
        bot_deck="study-i",
        bot_discards="terror",
    )
    play(game, "play north-america-funds")
    assert (seen(game).bot.aggression, at(game, "orbit")) == (after, orbit)
    assert slugs(seen(game).bot.discards) == ["study-i", "terror"]


@pytest.mark.rule("ES-46")
def test_the_player_finishes_before_the_bot_reveals():
    game = fight("attack-i", "Tt")
    before = len(happened(game, BotCardRevealed))
    play(game, "card take-cover")
    assert len(happened(game, BotCardRevealed)) == before
    play(game, "card firefight")
    assert totals(game) == [(2, 2), (2, 0), (4, 0), (4, 2)]


@pytest.mark.rule("ES-46")
def test_a_crisis_uses_its_solo_text():
    game = bot_turn("domination-i", board={"asia": "ttd"}, crisis="mass-disappearances")
    assert (at(game, "orbit"), bank(game)) == ("tt", "")


@pytest.mark.rule("ES-47")
def test_the_bot_has_no_resources_and_keeps_out_of_antarctica():
    game = bot_turn("attack-i", "africa", board={"antarctica": "B", "orbit": "t"})
    view = seen(game)
    assert (at(game, "antarctica"), at(game, "africa")) == ("B", "t")
    assert not any([*view.alloys.values(), *view.bank.values(), *map(any, view.samples.values())])
    game = bot_turn(
        "domination-i",
        board={"asia": "tt", "antarctica": "T"},
        fields={"score": 7},
        crisis="engineered-plague",
    )
    assert at(game, "antarctica") == "T"


@pytest.mark.rule("ES-47")
def test_shortages_come_from_orbit_or_are_skipped():
    game = bot_turn("envoy-ii", "asia", board={"sa": "t" * 9 + "ll", "orbit": "t"})
    assert (at(game, "asia"), at(game, "orbit")) == ("t", "")


@pytest.mark.rule("ES-47")
def test_the_rest_of_a_card_happens_when_nothing_can_land():
    game = bot_turn("landing-ii", "asia", aggression=2, board={"asia": "t" * 10})
    assert (at(game, "asia"), happened(game, BotDefaulted)) == ("t" * 10 + "dd", [])


@pytest.mark.rule("ES-48")
def test_the_bots_setup():
    events = setup_events(new_solo())
    (card,) = [event.card for event in events if isinstance(event, BotCardRevealed)]
    placed = [
        e.piece for e in events if isinstance(e, earthsiege.PiecePlaced) and e.region is region("orbit")
    ]
    moved = [(e.piece, e.destination.name) for e in events if isinstance(e, earthsiege.ForceMoved)]
    assert (sorted(placed), moved) == (
        ["alien-troop", "alien-troop", "leader"],
        [("alien-troop", card.region)],
    )
    assert [event.side for event in events if isinstance(event, earthsiege.OriginChosen)] == [HUMAN]


@pytest.mark.rule("ES-49")
def test_the_target_is_the_top_discard_or_else_the_card_itself():
    assert at(bot_turn("landing-i", "oceania"), "oceania") == "ttd"
    assert at(bot_turn("landing-i"), "na") == "ttd"


@pytest.mark.rule("ES-49")
@pytest.mark.parametrize(
    ("target", "board", "chosen"),
    [
        ("africa", {"africa": "TTtt", "europe": "tt"}, "africa"),
        ("africa", {"na": "tt", "sa": "TTtt", "europe": "t"}, "sa"),
        ("africa", {"europe": "Ttt", "sa": "tt"}, "sa"),
        ("africa", {"europe": "tt", "oceania": "tt", "sa": "tt"}, "europe"),
        ("africa", {"oceania": "tt", "sa": "tt"}, "oceania"),
        ("europe", {"africa": "tt", "na": "tt"}, "na"),
    ],
)
def test_closest_then_fewest_humans_then_up_right_left_down(target, board, chosen):
    assert at(bot_turn("domination-i", target, board=board), chosen).endswith("d")


@pytest.mark.rule("ES-49")
@pytest.mark.parametrize(("length", "chosen"), [(5, "sa"), (3, "europe")])
def test_then_the_longest_border(length, chosen):
    borders = [
        {"to": b.to, "direction": "up", "length": {"Europe": 4, "South America": length}.get(b.to, 1)}
        for b in region("africa").borders
    ]
    content = {
        "format": 1,
        "game": "earthsiege",
        "extends": "default",
        "regions": [{"name": "Africa", "borders": borders}],
    }
    game = bot_turn("domination-i", "africa", board={"europe": "tt", "sa": "tt"}, content=content)
    assert at(game, chosen) == "ttd"


@pytest.mark.rule("ES-50")
def test_a_lower_aggression_effect_comes_before_the_default():
    game = bot_turn("attack-ii", aggression=2, board={"asia": "Rt", "orbit": "t"})
    assert (at(game, "asia"), at(game, "orbit")) == ("t", "t")


@pytest.mark.rule("ES-50")
@pytest.mark.parametrize(
    ("aggression", "orbit", "landed"), [(1, "ttl", "t"), (2, "tttl", "tt"), (3, "tl", "tl"), (1, "l", "l")]
)
def test_the_default_lands_from_orbit(aggression, orbit, landed):
    assert at(bot_turn("attack-i", "asia", aggression=aggression, board={"orbit": orbit}), "asia") == landed


@pytest.mark.rule("ES-50")
def test_then_pairs_lone_troops_and_then_refills_orbit():
    game = bot_turn("attack-i", "asia", board={"europe": "t", "sa": "t", "oceania": "tt"})
    assert (at(game, "europe"), at(game, "sa")) == ("tt", "")
    assert at(bot_turn("attack-i", "asia", board={"europe": "t"}), "orbit") == "tt"


@pytest.mark.rule("ES-51")
@pytest.mark.parametrize(("tokens", "value", "left"), [(0, 0, 0), (1, 1, 0), (2, 2, 0), (3, 2, 1)])
def test_combat_spends_up_to_two_research_tokens(tokens, value, left):
    game = fight("attack-i", "Tt", tokens=tokens)
    play(game, "card small-arms")
    assert totals(game)[-1] == (3, 2 + entry("alien_bot_cards", "attack-i").combat[value])
    assert seen(game).bot.tokens == left + 2  # Its next turn gains two.


@pytest.mark.rule("ES-51")
def test_there_are_three_tokens_and_cards_may_spend_them():
    assert seen(bot_turn("study-i", tokens=2)).bot.tokens == 3
    game = bot_turn("domination-iii", tokens=1, board={"asia": "t"})
    assert (at(game, "asia"), seen(game).bot.tokens) == ("td", 0)


@pytest.mark.rule("ES-52")
@pytest.mark.parametrize(
    ("humans", "tokens", "attacks"),
    [
        ("T", 2, True),
        ("TT", 2, True),
        ("TTB", 2, False),
        ("TTB", 3, False),
        ("TB", 2, True),
        ("T", 0, False),
        ("B", 2, False),
    ],
)
def test_the_books_attack_example(humans, tokens, attacks):
    game = bot_turn("terror", "asia", tokens=tokens, board={"asia": humans, "orbit": "t"})
    assert bool(happened(game, CombatBegan)) is attacks


@pytest.mark.rule("ES-53")
def test_the_bot_evades_any_number_and_pursuit_follows():
    game = fight("landing-i", "TTTTBt", human_combat="hot-pursuit green-troops")
    play(game, "card hot-pursuit")
    assert (at(game, "orbit"), offered(game)) == ("t", {"pass", "from-hand"})


@pytest.mark.rule("ES-53")
def test_a_winning_bot_does_not_evade():
    game = fight("landing-i", "Ttt")
    play(game, "card small-arms")
    assert hits(game) == ("alien", 1, 4)


@pytest.mark.rule("ES-53")
def test_nor_does_it_evade_in_either_sides_assault():
    ours = fight("landing-i", "EEt", bases=[base("asia", "t", None, 1)])
    play(ours, "base 1", "card small-arms")
    theirs = bot_turn("attack-i landing-i", board={"asia": "EEB"})
    play(theirs, "card small-arms")
    assert happened(ours, Evaded) == happened(theirs, Evaded) == []
    assert (hits(ours), hits(theirs)) == (("human", 7, 2), ("human", 9, 4))


@pytest.mark.rule("ES-53")
def test_it_kills_an_assaulted_base_first():
    game = bot_turn("attack-i landing-i", board={"asia": "EEB"})
    play(game, "card small-arms")
    assert at(game, "asia").startswith("EE")
    assert "B" not in at(game, "asia")


@pytest.mark.rule("ES-53")
@pytest.mark.parametrize(("aliens", "survivors"), [("ttt", "EEB"), ("ttl", "TEB"), ("tttt", "TTB")])
def test_it_spends_as_many_hits_as_it_can(aliens, survivors):
    """With a +2 card, and as the loser, it has 6, 7 or 8 hits."""
    game = fight("attack-i", "TTEEB" + aliens)
    play(game, "card small-arms")
    while asked(game) == "AssignHits":
        game.step(game.legal_moves()[0])
    assert at(game, "asia").rstrip("tl") == survivors


@pytest.mark.rule("ES-54")
@pytest.mark.parametrize(("card", "found"), [("attack-i", True), ("landing-i", False)])
def test_satellites_detect_unless_the_top_card_evades(card, found):
    game = table(
        "human", "think-tank", mode="solo", bases=[base("asia", "t")], bot_deck=card, fields={"dollars": 2}
    )
    play(game, "play think-tank research", "invest surveillance-satellites", "invest surveillance-satellites")
    assert (seen(game).alien_bases[0].detected, slugs(seen(game).bot.discards)) == (found, [card])


@pytest.mark.rule("ES-54")
def test_it_reshuffles_when_a_card_says_so():
    game = bot_turn("regroup", "asia")
    assert (seen(game).bot.deck_size, len(happened(game, BotReshuffled))) == (16, 1)


@pytest.mark.rule("ES-55")
def test_the_harder_switches():
    events = setup_events(new_solo(harder=["domination", "research"]))
    (landing,) = [event.destination for event in events if isinstance(event, earthsiege.ForceMoved)]
    assert {earthsiege.DominationPlaced(landing, 1), earthsiege.BotTokensChanged(1)} <= set(events)
    assert [seen(new_solo(harder=harder)).bot.aggression for harder in ([], ["aggression"])] == [1, 2]


@pytest.mark.rule("ES-55")
def test_the_easier_switches():
    game = new_solo(easier=["dollars", "troops"])
    assert (seen(game).dollars, at(game, "antarctica")) == (3 + 3, "TTTTB")
