"""The Apocalypse expansion."""

from functools import partial

import pytest

from siegekit import conquest
from siegekit.conquest import prompts
from tests.conquest import table as plain
from tests.conquest.table import defenders, results, strengths, unrolled, where
from tests.playing import happened, names, offered, play, prompt, seen

table = partial(plain.table, apocalypse=True)
battle = partial(plain.battle, apocalypse=True)
WIN, LOSE = [6, 1], [1, 6]


def faced(game):
    return [event.unit.name for event in happened(game, conquest.ResistanceRevealed)]


@pytest.mark.rule("CQ-46")
def test_the_new_cards_join_their_decks_only_with_the_expansion():
    for apocalypse in (False, True):
        view = seen(conquest.new_game(seed=0, mode="cooperative", apocalypse=apocalypse))
        decks = [view.unseen_locations, *(v for k, v in view.unseen.items() if k != "Coastal Resistance")]
        assert [any(card.apocalypse for card in deck) for deck in decks] == [apocalypse] * 6
        assert bool(view.unseen["Coastal Resistance"]) is apocalypse


@pytest.mark.rule("CQ-46")
def test_a_coastal_location_draws_from_the_coastal_deck():
    game = battle(["Marines"], WIN, location="Fishing Village", coastal=["Coast Guard"])
    assert (faced(game), names(seen(game).discards["Coastal Resistance"])) == (
        ["Coast Guard"],
        ["Coast Guard"],
    )


@pytest.mark.rule("CQ-46")
def test_a_card_that_joins_a_counter_on_the_coast_is_coastal():
    position = {
        "location": "Fishing Village",
        "counters": {"a1": ["Infantry"]},
        "hands": {1: ["Backup Arrives"]},
    }
    game = play(battle(["Marines"], WIN, coastal=["Coast Guard"], **position), "play backup-arrives")
    assert faced(game) == ["Infantry", "Coast Guard"]


@pytest.mark.rule("CQ-47")
def test_the_deck_is_rolled_for_once_a_fight_and_heroes_keep_to_it():
    game = battle(
        ["Marines"], [4, *WIN, 3, *WIN], location="River Port", coastal=["Old Admiral", "Coast Guard"]
    )
    assert (faced(play(game, "pass")), unrolled(game)) == (["Old Admiral", "Coast Guard", "Marines"], ())


@pytest.mark.rule("CQ-48")
@pytest.mark.parametrize(("card", "strength"), [("Landing Craft", 3), ("Battle Group", 5)])
def test_borrowed_resistance_matches_the_deck_places_nothing_and_lasts_one_fight(card, strength):
    coastal = ["Coast Guard", card, "Coast Guard"]
    game = battle([], [3, 4, *WIN], location="Naval Yard", coastal=coastal, races=["Oolan Puppeteers"])
    play(game, "power pull-the-strings", "pass")
    assert strengths(game) == [(4 + strength, 3), (4, 3)]
    assert not happened(game, conquest.CounterPlaced)
    assert card in names(seen(game).discards["Coastal Resistance"])


@pytest.mark.rule("CQ-48")
def test_borrowing_from_the_discards_takes_only_the_matching_pile():
    game = battle(
        ["Marines"],
        [3, *WIN, 4, 3, 5],
        location="River Port",
        coastal=["Coast Guard"],
        races=["Morrow Revenants"],
    )
    assert (results(game), offered(game, "power")) == (["wins"], set())
    assert (results(play(game, "pass")), offered(game, "power")) == (["wins", "loses"], set())
    game = play(
        battle(["Tank Column", "Marines"], [*WIN, 3, 4], location="Mill Town", races=["Morrow Revenants"]),
        "pass",
    )
    assert strengths(play(game, "power raise-the-fallen"))[1] == (4 + 6, 4)


@pytest.mark.rule("CQ-49")
def test_a_ship_takes_two_fights_keeps_its_damage_and_scores_for_whoever_sinks_it():
    position = {
        "location": "Open Prairie",
        "counters": {"a1": ["Cruiser"]},
        "locations": {"a2": "Open Prairie"},
    }
    game = play(battle([], WIN + WIN, {0: "a1", 1: "a2"}, **position), "escape a0")
    assert (names(seen(game).damaged_ships), seen(game).terror) == (["Cruiser"], (0, 0))
    play(game, "move a2 a1", "pass")
    assert (strengths(game), seen(game).terror, defenders(game, "a1")) == ([(2, 6), (2, 4)], (0, 1), [])


@pytest.mark.rule("CQ-49")
def test_an_automatic_defeat_or_a_fights_bonus_serves_for_one_side():
    position = {"location": "Open Prairie", "counters": {"a1": ["Cruiser"]}}
    game = play(battle([], [1, 6], hands={0: ["Boiling Seas"]}, **position), "play boiling-seas")
    assert (names(seen(game).damaged_ships), results(game)) == (["Cruiser"], [])
    game = play(battle([], WIN + WIN, hands={0: ["Rust Cloud"]}, **position), "play rust-cloud", "pass")
    assert strengths(game) == [(8, 6), (4, 4)]


@pytest.mark.rule("CQ-49")
def test_a_summoned_ship_takes_its_cards_place_and_the_heroes_help_its_first_fight():
    game = battle([], WIN + WIN, location="Fishing Village", coastal=["Old Admiral", "Cruiser Patrol"])
    assert (strengths(play(game, "pass")), seen(game).terror[0]) == ([(4, 6 + 2), (4, 4)], 1 + 1)


@pytest.mark.rule("CQ-50")
def test_ships_are_neither_pushed_nor_counted():
    counters = {"a2": ["Cruiser", "Destroyer", "Infantry", "Infantry"], "a0": ["Infantry"] * 3}
    game = table("", counters=counters, hands={1: ["Call Up the Reserves"]}, dice=[2], actions=1)
    assert len(defenders(play(game, "play call-up-the-reserves"), "a2")) == 5
    game = table("", counters={"a2": ["Cruiser"]}, hands={1: ["Call Up the Reserves"]}, dice=[2], actions=1)
    assert defenders(play(game, "play call-up-the-reserves"), "a2") == ["Infantry", "Cruiser"]


@pytest.mark.rule("CQ-50")
def test_ships_and_counters_are_fought_in_any_order_before_cards():
    game = battle(["Marines"], WIN * 4, counters={"a1": ["Infantry", "Cruiser"]})
    play(game, "fight cruiser", "pass", "fight infantry", "pass", "pass")
    assert faced(game) == ["Cruiser", "Infantry", "Cruiser", "Marines"]


@pytest.mark.rule("CQ-51")
@pytest.mark.parametrize("mode", ["competitive", "cooperative"])
@pytest.mark.parametrize(("die", "result"), [(5, "loses"), (6, "ties")])
def test_two_captains_crush_without_rolling(mode, die, result):
    game = battle(["Captain Fantastic Returns", "Captain Fantastic"], [die, 1], "a1 a1 a1 a1", mode=mode)
    assert (strengths(game), results(game), unrolled(game)) == ([(8, 8)], [result], (1,))


@pytest.mark.rule("CQ-51")
def test_the_super_attack_ends_when_one_captain_leaves():
    deck = ["Captain Fantastic Returns", "Captain Fantastic"]
    game = battle(deck, [5, 1, 2], "a1 a1 a1 a1", stuff={0: ["Tractor Beam"]})
    play(game, "activate tractor-beam", "choose captain-fantastic")
    assert results(game) == ["wins"]


PLOTS = {"a1": "Open Prairie", "a2": "Open Prairie", "x1": "Open Prairie"}


@pytest.mark.rule("CQ-52")
def test_a_factory_costs_three_points_and_a_saucer_and_a_section_has_one():
    game = play(table("a1 a2 x1", locations=PLOTS, actions=6), "build a1")
    view = seen(game)
    assert (view.actions[0], where(game), view.terror[0], view.spaces["a1"].marker) == (3, "a2 x1", 1, 0)
    assert offered(game, "build") == {"build x1"}


@pytest.mark.rule("CQ-52")
@pytest.mark.parametrize(
    ("position", "allowed"),
    [
        ({"locations": {"a1": "Radio Tower"}, "markers": {"a1": 0}}, True),
        ({"locations": {"a1": "Suburb"}, "edit": lambda state: state.change("a1", demolished=True)}, True),
        ({"locations": {"a1": "Radio Tower"}}, False),
        ({"locations": {"a1": "Suburb"}, "markers": {"a1": 0}}, False),
        ({}, False),
        ({"locations": PLOTS, "actions": 2}, False),
        ({"locations": PLOTS, "apocalypse": False}, False),
        ({"locations": PLOTS, "aliens": "a0 star-wyrm@a1", "stuff": {0: ["Star Wyrm"]}}, False),
    ],
)
def test_where_a_factory_can_stand(position, allowed):
    assert offered(table(**{"aliens": "a0 a1", "actions": 3, **position}), "build") == (
        {"build a1"} if allowed else set()
    )


def factory(state):
    state.change("a1", factory=True)


@pytest.mark.rule("CQ-53")
@pytest.mark.parametrize(("answer", "terror", "marker"), [("keep-factory", 1, 0), ("pass", 0, None)])
def test_a_captor_may_keep_a_factory(answer, terror, marker):
    view = seen(play(table("a1", locations=PLOTS, markers={"a1": 1}, edit=factory), "steal a1", answer))
    assert (view.terror, view.spaces["a1"].marker) == ((terror, 0), marker)


@pytest.mark.rule("CQ-53")
def test_a_factory_goes_with_its_marker():
    position = {"locations": PLOTS, "markers": {"a1": 0}, "counters": {"a1": ["Infantry"]}, "edit": factory}
    view = seen(table(mode="cooperative", start="round-end", **position))
    assert (view.spaces["a1"].factory, view.terror[0]) == (False, 0)


@pytest.mark.rule("CQ-53")
@pytest.mark.parametrize(("die", "gain"), [(1, 1), (2, 1), (3, 2), (4, 2), (5, 3), (6, 3)])
def test_scrapping_gives_d3_menace(die, gain):
    game = table(locations={"a1": "Radio Tower"}, markers={"a1": 0}, edit=factory, dice=[die], actions=1)
    view = seen(play(game, "scrap a1"))
    assert (view.menace[0], view.terror[0], view.spaces["a1"].marker) == (1 + gain, 0, 0)


@pytest.mark.rule("CQ-53")
def test_scrapping_is_offered_throughout_the_owners_turn_and_no_other():
    position = {"locations": {**PLOTS, "a3": "Farm Town"}, "markers": {"a1": 0}, "edit": factory}
    game = table("a3", deck=["Marines"], dice=[4, 2, *WIN], races=["Lumen Gamblers"], menace=0, **position)
    assert seen(game).battle.dice and offered(game) == {"pass", "scrap a1"}
    game = table("a3 a3", deck=["Marines"], dice=[1, 6], **position)
    assert isinstance(prompt(game), prompts.StayOrEscape) and "scrap a1" in offered(game)
    assert isinstance(prompt(play(game, "scrap a1")), prompts.StayOrEscape)
    assert table(first=1, actions=1, **position).current_player == 1


@pytest.mark.rule("CQ-54")
@pytest.mark.parametrize(("players", "needed"), [(5, 40), (6, 48)])
def test_five_and_six_players_have_two_objectives(players, needed):
    faces = ["Mountain Command", "Capitol City"]
    game = conquest.new_game(seed=0, players=players, apocalypse=True, mode="cooperative", objectives=faces)
    view = seen(game)
    assert ([view.spaces[space].location.name for space in ("x0", "y0")], view.terror_needed) == (
        faces,
        needed,
    )
    assert [event.space[0] for event in happened(game, conquest.CounterPlaced)][players:][:4] == list("xxyy")


@pytest.mark.rule("CQ-54")
@pytest.mark.parametrize(("size", "terror", "winners"), [(2, 15, (0, 3)), (3, 22, None), (3, 23, (0, 2, 4))])
def test_three_pairs_or_two_trios(size, terror, winners):
    game = battle(["Marines"], WIN, mode="teams", players=6, team_size=size, terror={0: terror})
    assert (game.outcome and game.outcome.winners) == winners


@pytest.mark.rule("CQ-55")
@pytest.mark.parametrize(("close", "expected"), [(False, [1, 2, 3, 4]), (True, [1, 4])])
def test_only_close_rivals_play_events_off_turn(close, expected):
    hands = {1: ["Keep Calm"], 2: ["Keep Calm"], 3: ["Radar Net"], 4: ["Radar Net"]}
    game, asked = table(players=5, close_rivals=close, hands=hands, actions=1), []
    while game.current_player != 0:
        asked.append(game.current_player)
        game.step("pass")
    assert asked == expected


@pytest.mark.rule("CQ-55")
def test_close_rivals_leaves_space_stuff_alone():
    game = table(
        players=4, close_rivals=True, hands={0: ["Afterburners"]}, stuff={2: ["Signal Scrambler"]}, actions=1
    )
    assert "activate signal-scrambler" in offered(play(game, "play afterburners"))


@pytest.mark.rule("CQ-56")
@pytest.mark.parametrize(("players", "sections"), [(2, 4), (3, 4), (4, 4), (5, 6), (6, 6)])
def test_the_brutal_boards(players, sections):
    view = seen(table(players=players, brutal_setup=True, actions=1))
    assert (len(view.spaces), len(view.board.neighbours("z0"))) == (7 * sections + 1, 4)
    assert sum(space.is_empty for space in view.spaces.values()) == 7 * sections - players


@pytest.mark.rule("CQ-56")
def test_a_spare_landing_site_is_explored_and_nothing_is_pushed_to_the_objective():
    assert (
        seen(table("b0", brutal_setup=True, finds=["Open Prairie"])).spaces["b0"].location.name
        == "Open Prairie"
    )
    game = table(
        "",
        brutal_setup=True,
        counters={"a4": ["Paratroopers"]},
        races=["Gorvan Juggernauts"],
        events=["Ring of Steel"],
        dice=[4],
    )
    assert [defenders(game, space) for space in ("a4", "a0", "z0")] == [["Infantry"], ["Paratroopers"], []]
