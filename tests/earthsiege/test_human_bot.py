"""Solo play against the Human bot."""

import pytest

from siegekit import earthsiege
from siegekit.earthsiege import BotCardRevealed, BotDefaulted, CombatBegan, Piece, PiecePlaced, Resource
from tests.earthsiege.table import at, base, hits, play, region, table, totals
from tests.playing import asked, happened, offered, seen, slugs

SOLO = {"mode": "solo", "side": "alien"}
NO_EFFECT = "build-base"
"""With $1 at most from its funding, this card can do nothing, and below Threat 3 its ALSO is idle."""


def bot_turn(card, board=None, **position):
    """The bot has just resolved `card`. Keywords that name no part of the table are fields of the state."""
    fields = {
        name: position.pop(name)
        for name in ("dollars", "threat", "aggression", "bot_box", "labs")
        if name in position
    }
    return table("human", bot_deck=card, board=board, fields=fields, **SOLO, **position)


def fight(card, board, *, box=0, **position):
    game = table(
        "alien",
        "ufo-assault abductions",
        board={"asia": board},
        bot_deck=card,
        fields={"bot_box": box},
        **SOLO,
        **position,
    )
    play(game, "play ufo-assault incursion", "stay asia", "pass", "pass", "fight asia")
    return game


def target(board, **position):
    return seen(table(board=board, **SOLO, **position)).bot.target.slug


@pytest.mark.rule("ES-56")
@pytest.mark.parametrize("seed", range(8))
def test_the_bots_setup(seed):
    view = seen(earthsiege.new_game(seed=seed, **SOLO))
    drawn = [event.card.funds for event in view.events if isinstance(event, BotCardRevealed)]
    first, second = dict.fromkeys(filter(None, drawn))
    placed = [(e.piece, e.region.name) for e in view.events if isinstance(e, PiecePlaced) and e.region.spaces]
    assert placed == [
        ("human-base", first),
        ("human-troop", first),
        ("human-troop", first),
        ("human-troop", second),
    ]
    assert (drawn[-1], view.dollars, view.bot.deck_size, view.funded) == (second, 2, 16, ())


@pytest.mark.rule("ES-57")
def test_recruit_as_printed():
    game = bot_turn("recruit", {"na": "B", "asia": "B", "africa": "d"}, threat=1)
    assert (at(game, "na"), at(game, "asia"), at(game, "africa")) == ("TB", "TB", "Rd")
    assert (seen(game).funded, seen(game).dollars) == ((region("sa"),), 0)


@pytest.mark.rule("ES-57")
def test_build_base_as_printed_is_paid_for_by_its_own_funding():
    game = bot_turn("build-base", {"africa": "Rtll"}, dollars=1, threat=3)
    assert (at(game, "africa"), seen(game).dollars) == ("TBll", 1)


@pytest.mark.rule("ES-57")
def test_research_as_printed():
    game = bot_turn("research-ii", {"na": "B", "asia": "B"}, dollars=4, labs=(region("na"),))
    bot = seen(game).bot
    assert (slugs(bot.labs), bot.box.name, seen(game).dollars) == (["asia", "north-america"], "Combat 1", 0)
    assert at(game, "na") == "BD"


@pytest.mark.rule("ES-57")
def test_the_default_follows_the_also_and_only_if_the_effect_did_nothing():
    game = bot_turn("research-ii")
    kinds = [
        getattr(e, "piece", "default") for e in seen(game).events if isinstance(e, PiecePlaced | BotDefaulted)
    ]
    assert kinds[-4:] == ["delegation", "default", "human-troop", "resistance"]
    partial = bot_turn("recruit", {"na": "T" * 9 + "B", "asia": "B"})
    assert (at(partial, "na"), at(partial, "asia"), happened(partial, BotDefaulted)) == (
        "T" * 10 + "B",
        "B",
        [],
    )


@pytest.mark.rule("ES-58")
@pytest.mark.parametrize(
    ("card", "where", "tokens", "dollars"),
    [
        ("dig-in", "oceania", "d", 1),
        ("dig-in", "oceania", "dx", 0),
        ("training", "na", "x", 2),
        ("training", "na", "dd", 1),
        ("training", "na", "ddx", 0),
    ],
)
def test_the_bots_income(card, where, tokens, dollars):
    assert seen(bot_turn(card, {where: tokens})).dollars == dollars


@pytest.mark.rule("ES-58")
@pytest.mark.parametrize(("funded", "dollars", "alloys"), [("", 1, 2), ("oceania", 0, 1)])
def test_funding_restocks_and_happens_once(funded, dollars, alloys):
    def mined(state):
        state.alloys[region("oceania")] -= 1
        state.bank[Resource.ALLOY] += 1

    view = seen(bot_turn("dig-in", funded=funded, edit=mined))
    assert (view.dollars, view.alloys[region("oceania")], view.funded) == (
        dollars,
        alloys,
        (region("oceania"),),
    )


@pytest.mark.rule("ES-59")
def test_the_sixth_funding_lets_the_turn_finish_and_ends_the_year():
    game = bot_turn("recruit research-ii", {"asia": "TBt"}, funded="na europe asia africa oceania")
    assert (seen(game).year, len(happened(game, CombatBegan))) == (1, 1)
    play(game, "pass", "card gravity-sickness", "pass")
    view = seen(game)
    assert (view.year, view.funded, view.bot.deck_size, view.bot.aggression) == (2, (), 16, 2)


@pytest.mark.rule("ES-58", "ES-59")
def test_a_combat_card_may_fund_and_so_end_the_year():
    game = fight("recruit", "Ttt", funded="na europe asia africa oceania")
    play(game, "card stun-ray", "pass")
    assert (asked(game), seen(game).dollars) == ("KeepCard", 1)


@pytest.mark.rule("ES-60", "ES-61")
@pytest.mark.parametrize(
    ("board", "after"),
    [
        ({"europe": "TT", "sa": "T", "oceania": "T"}, {"europe": "TT", "sa": "", "oceania": ""}),
        ({"europe": "E", "sa": "T", "oceania": "T"}, {"europe": "", "sa": "T", "oceania": ""}),
        ({"na": "EE", "sa": "T"}, {"na": "EE", "sa": ""}),
    ],
)
def test_default_one_moves_two_adjacent_forces_elites_first(board, after):
    game = bot_turn(NO_EFFECT, board | {"africa": "ttt"})
    assert {where: at(game, where) for where in after} == after


@pytest.mark.rule("ES-60")
@pytest.mark.parametrize(
    ("aggression", "before", "after"), [(2, "Rd", ""), (1, "Rd", "TRRd"), (2, "Rddd", "dd")]
)
def test_default_two_removes_domination_from_aggression_two(aggression, before, after):
    assert at(bot_turn(NO_EFFECT, {"africa": before}, threat=2, aggression=aggression), "africa") == after


@pytest.mark.rule("ES-60")
@pytest.mark.parametrize(("aggression", "stack", "asia"), [(1, "TTB", "T"), (3, "TTB", ""), (1, "T", "")])
def test_default_three_spreads_out(aggression, stack, asia):
    assert at(bot_turn(NO_EFFECT, {"oceania": stack}, aggression=aggression), "asia") == asia


@pytest.mark.rule("ES-60")
def test_it_never_spreads_to_antarctica():
    assert at(bot_turn(NO_EFFECT, {"oceania": "TT", "asia": "T", "africa": "T"}), "antarctica") == ""


@pytest.mark.rule("ES-60")
def test_defaults_four_and_five():
    assert at(bot_turn(NO_EFFECT), "na") == "TR"
    game = bot_turn(NO_EFFECT, {"na": "TT", "asia": "R" * 12}, aggression=3)
    assert (at(game, "na"), seen(game).dollars) == ("TTB", 0)


@pytest.mark.rule("ES-61")
def test_the_targets_priorities():
    board = {"europe": "ddd", "asia": "tt", "sa": "ttt", "africa": "d", "oceania": "dd"}
    assert target(board, bases=[base("asia", "t"), base("sa", "t", None, 1)]) == "south-america"
    assert target(board) == "oceania"
    assert target(board | {"oceania": "d"}) == "africa"
    assert target({"europe": "ddd", "asia": "tt", "sa": "ttt"}) == "south-america"
    assert target({"asia": "tt", "sa": "tt"}) == "asia"
    assert target({"oceania": "ddd", "europe": "ddd"}) == "europe"


@pytest.mark.rule("ES-62")
def test_the_books_research_example():
    game = fight("research-i", "Ttt", box=4)
    play(game, "card gravity-sickness")
    assert totals(game) == [(2, 4), (2, 4), (2 + 2, 4 - 1)]


@pytest.mark.rule("ES-62")
def test_the_track_caps_the_card_and_then_the_modifier_applies():
    game = fight("build-base", "TTtt", box=2, funded="europe")
    play(game, "card gravity-sickness")
    assert (totals(game)[-1], at(game, "asia"), seen(game).dollars) == ((4 + 2 + 1, 3), "TT", 2)


@pytest.mark.rule("ES-62")
def test_the_bot_reveals_even_after_an_evasion():
    game = fight("recruit", "Tt", alien_combat="slip-away")
    play(game, "card slip-away", "evade")
    assert (at(game, "asia"), seen(game).funded) == ("E", (region("sa"),))


def test_the_bot_kills_bases_then_leaders_then_troops():
    game = table(
        "human",
        board={"asia": "TEEBtl"},
        bases=[base("asia", "t", None, 1)],
        bot_deck="recruit research-ii",
        fields={"bot_box": 0},
        **SOLO,
    )
    play(game, "pass", "card gravity-sickness")
    assert (hits(game)[1], seen(game).alien_bases) == (11, ())
    while asked(game) == "AssignHits":
        game.step(game.legal_moves()[0])
    assert not set(at(game, "asia")) & set("tl")


@pytest.mark.rule("ES-63")
@pytest.mark.parametrize(
    ("box", "aliens", "attacks"), [(0, "t", True), (0, "tt", False), (2, "tt", True), (2, "ttt", False)]
)
def test_it_attacks_when_forces_and_kill_value_outnumber_the_alien(box, aliens, attacks):
    game = bot_turn("recruit", {"asia": "TB" + aliens}, bot_box=box)
    assert bool(happened(game, CombatBegan)) is attacks


@pytest.mark.rule("ES-64")
def test_the_harder_switches():
    def start(*harder):
        view = seen(earthsiege.new_game(seed=2, harder=harder, **SOLO))
        return (
            view.defence,
            10 - view.supply(Piece.HUMAN_TROOP),
            view.dollars,
            view.bot.box.name,
            view.bot.aggression,
            view.threat,
        )

    assert start() == (2, 3, 2, "Start", 1, 0)
    assert start("defence") == (4, 4, 3, "Start", 1, 0)
    assert start("research") == (2, 3, 2, "Combat 1", 1, 0)
    assert start("aggression") == (2, 3, 2, "Start", 2, 1)


@pytest.mark.rule("ES-64")
def test_the_easier_switches():
    game = earthsiege.new_game(seed=2, easier=["domination", "base"], alien_origin="Body Snatchers", **SOLO)
    play(game, "choose antarctica", "choose asia", "choose moon", "ability underwater")
    assert offered(game) == {"pass", "choose alien-troop", "choose leader"}
    play(game, "choose leader")
    (built,) = seen(game).alien_bases
    assert (seen(game).score, built.region.name, built.occupant, at(game, "orbit")) == (
        1,
        "Moon",
        "leader",
        "ttt",
    )
