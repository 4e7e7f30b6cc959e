"""Setup, options and the printed component counts."""

from collections import Counter

import pytest

from siegekit import OptionError, earthsiege
from siegekit.earthsiege import CrisisDrawn, Piece, Side
from siegekit.kernel import deck_of
from tests.earthsiege.table import (
    ALIEN,
    CONTENT,
    HUMAN,
    OTHER_FUNDS,
    at,
    bank,
    entry,
    human_attack,
    play,
    table,
    totals,
)
from tests.playing import asked, happened, offered, seen, slugs


def count(cards, **wanted):
    return sum(all(getattr(card, key) == value for key, value in wanted.items()) for card in deck_of(cards))


def test_the_pack_has_the_books_counts():
    c = CONTENT
    assert [count(c.action_cards, side=side) for side in Side] == [17, 27]
    assert [count(c.combat_cards, side=side) for side in Side] == [17, 18]
    assert Counter(origin.side for origin in c.origins) == {ALIEN: 6, HUMAN: 6}
    assert list(Counter(crisis.deck for crisis in c.crises).values()) == [4, 4, 4]
    assert count(c.alien_bot_cards) == count(c.human_bot_cards) == count(c.salvage) == 16
    assert count(c.combat_cards, trash_cost=1) == 2
    assert sum(r.alloys for r in c.regions) == 22
    assert Counter(sample for r in c.regions for sample in r.samples) == {"green": 10, "blue": 6}
    assert sum(r.resistance for r in c.regions) == 10
    assert [r.name for r in c.nations] == [
        "North America",
        "Europe",
        "Asia",
        "South America",
        "Africa",
        "Oceania",
    ]


@pytest.mark.rule("ES-01")
def test_the_table_before_the_players_set_up():
    view = seen(earthsiege.new_game(seed=1))
    assert (view.threat, view.defence, view.year, view.score) == (0, 2, 1, 0)
    assert slugs(view.action_cards[HUMAN].aside) == [
        "alien-parasite",
        "alien-parasite",
        "lunar-fragments",
        "resistance-1",
        "resistance-2",
    ]
    assert [cards.hand_size + cards.deck_size for cards in view.combat_cards.values()] == [8, 8]
    assert len(view.salvage_pool) == 13
    assert dict(view.holding_box) == {"alloy": 0, "green": 2, "blue": 0, "water": 4}
    assert view.supply(Piece.RESISTANCE) == 2


@pytest.mark.rule("ES-01", "ES-17")
@pytest.mark.parametrize("before", range(11))
def test_crises_wait_on_spaces_2_5_and_8(before):
    game = table(
        hand="alien-politics",
        board={"asia": "tt"},
        fields={"score": before},
        crisis="market-crash military-coup mothership",
    )
    play(game, "play alien-politics contact-clinics")
    due = {2: ["unrest"], 5: ["cataclysm"], 8: ["extinction"]}.get(before + 1, [])
    assert [event.crisis.deck for event in happened(game, CrisisDrawn)] == due


@pytest.mark.rule("ES-02", "ES-03")
def test_the_human_sets_up_first_and_then_the_alien():
    game = earthsiege.new_game(seed=1)
    assert game.current_player == 1
    assert (len(game.view(1).hand), len(game.view(1).combat_hand), len(game.view(0).hand)) == (4, 4, 0)
    play(game, "origin government-funded", "choose europe")
    assert offered(game) == {f"choose {r.slug}" for r in CONTENT.earth} - {"choose europe"}
    play(game, "choose asia")
    assert (at(game, "europe"), at(game, "asia")) == ("TTBRR", "TRR")

    assert game.current_player == 0
    assert (at(game, "orbit"), bank(game), len(game.view(0).hand)) == ("ttl", "aa", 4)
    play(game, "origin body-snatchers")
    assert offered(game) == {f"choose {r.slug}" for r in CONTENT.earth}
    play(game, "choose asia")
    assert (at(game, "orbit"), at(game, "asia")) == ("tttl", "TRRt")
    assert (game.current_player, asked(game), seen(game).activated) == (0, "TakeAction", ())


@pytest.mark.rule("ES-03")
@pytest.mark.parametrize(("year", "orbit"), [(1, "l"), (2, "")])
def test_a_leader_arrives_in_year_two_only(year, orbit):
    game = table("human", "north-america-funds", funded=OTHER_FUNDS, fields={"year": year})
    assert seen(game).supply(Piece.LEADER) == 4 - len(orbit)
    play(game, "play north-america-funds", "pass")
    assert (seen(game).year, at(game, "orbit")) == (year + 1, orbit)


@pytest.mark.rule("ES-04")
def test_an_origin_may_be_passive_or_act_at_the_start():
    game = earthsiege.new_game(seed=1, human_origin="Government Funded")
    play(game, "choose europe")
    assert seen(game).dollars == 3
    origins = {"origins": (entry("origins", "government-funded"),)}
    game = table("human", "north-america-funds", funded=OTHER_FUNDS, fields=origins)
    play(game, "play north-america-funds", "pass")
    assert seen(game).dollars == 2 + 1 + 3


@pytest.mark.rule("ES-04")
def test_an_origin_power_may_replace_the_action_or_be_free():
    game = table(board={"asia": "t", "orbit": "t"}, uses={"replace-a-leader": 1, "drop-pods": 1})
    play(game, "use drop-pods", "move alien-troop orbit asia")
    assert (game.current_player, offered(game, "use")) == (0, {"use replace-a-leader"})
    play(game, "use replace-a-leader")
    assert (at(game, "asia"), game.current_player) == ("ttd", 1)
    assert "brood-chamber" in slugs(game.view(0).hand)


@pytest.mark.rule("ES-04")
def test_an_origin_power_may_replace_a_combat_card():
    game = human_attack("asia", board={"asia": "Tt"}, uses={"old-hands": 1})
    assert offered(game) == {"from-hand", "use old-hands"}
    play(game, "use old-hands", "card stun-ray")
    assert totals(game) == [(2, 2), (5, 3)]
    assert seen(game).combat_cards[HUMAN].discards == ()


@pytest.mark.parametrize(
    ("options", "names", "teams"),
    [
        ({}, ("Alien", "Human"), ((0,), (1,))),
        ({"players": 1}, ("Human",), ((0,),)),
        ({"mode": "solo", "side": "alien"}, ("Alien",), ((0,),)),
        ({"mode": "coop"}, ("Military Command", "Government"), ((0, 1),)),
        ({"players": 3}, ("Alien", "Military Command", "Government"), ((0,), (1, 2))),
        ({"mode": "teams", "side": "alien"}, ("Hive", "Spear", "Human"), ((0, 1), (2,))),
        ({"players": 4}, ("Hive", "Spear", "Military Command", "Government"), ((0, 1), (2, 3))),
    ],
)
def test_seating(options, names, teams):
    spec = earthsiege.new_game(**options).spec
    assert (spec.seat_names, spec.teams) == (names, teams)
    assert earthsiege.new_game(**spec.options).spec is spec


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"players": 5}, "1 to 4"),
        ({"players": 3, "mode": "solo"}, "seats 1"),
        ({"side": "alien"}, "needs mode"),
        ({"harder": ["research"]}, "needs a bot"),
        ({"mode": "solo", "harder": ["defence"]}, "'domination', 'research' or 'aggression'"),
        ({"mode": "solo", "side": "alien", "easier": ["dollars"]}, "'domination' or 'base'"),
        ({"mode": "solo", "alien_origin": "Hive Queen"}, "uses no Origin"),
        ({"human_origin": "Hive Queen"}, "Choose from: Government Funded"),
    ],
)
def test_impossible_options_are_refused(options, words):
    with pytest.raises(OptionError, match=words):
        earthsiege.new_game(**options)
