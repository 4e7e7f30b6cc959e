"""Set-up, the phases of a turn, and drawing."""

import pytest

from siegekit import islandsiege
from siegekit.testing import editing
from tests.islandsiege.table import (
    card,
    dice,
    first_words,
    fort,
    home,
    idle,
    in_play,
    roll,
    side,
    supply,
    table,
    wall,
)
from tests.playing import asked, happened, offered, play


def opened(**options):
    game = islandsiege.new_game(**options)
    for _ in range(2):
        game.step(game.legal_moves()[0])
    return game


@pytest.mark.rule("IS-01")
def test_set_up():
    game = opened(seed=1)
    view = game.public_view()
    assert view.imperial_colonists == (9, 9)
    assert view.coins == (0, 0)
    assert [wall(game, "yellow"), wall(game, "red")] == ["WGGB", "WGGB"]
    assert [supply(game, 0), supply(game, 1)] == ["BW", "BW"]
    assert dict(view.general_supply) == {"black": 5, "gray": 5, "white": 5}
    assert (view.deck_size, view.hand_sizes) == (30, (3, 3))


@pytest.mark.rule("IS-02")
def test_each_seat_keeps_two_cards_and_passes_one_across():
    game = islandsiege.new_game(seed=2)
    (gift, *kept), (their_gift, *they_kept) = game.referee_view().drawn
    game.step(islandsiege.Give(gift))
    game.step(islandsiege.Give(their_gift))
    assert set(game.view(0).hand) == {*kept, their_gift}
    assert set(game.view(1).hand) == {*they_kept, gift}
    assert game.view(0).known_hands[1] == (gift,)
    assert game.public_view().known_hands == ((), ())


@pytest.mark.rule("IS-02")
def test_red_picks_its_gift_without_knowing_yellows():
    views = set()
    for choice in range(3):
        game = islandsiege.new_game(seed=2)
        game.step(game.legal_moves()[choice])
        assert game.current_player == 1
        views.add(game.view(1))
    assert len(views) == 1


@pytest.mark.rule("IS-03")
def test_only_the_first_turn_has_no_colonize_phase():
    game = opened(seed=1, first_player=1)
    assert (game.current_player, asked(game), home(game, 1)) == (1, "PickAction", 9)
    idle(game)
    assert (game.current_player, home(game, 0)) == (0, 8)


@pytest.mark.rule("IS-03")
def test_chance_picks_the_starting_player():
    starters = [opened(seed=seed).current_player for seed in range(60)]
    assert 15 < sum(starters) < 45


@pytest.mark.rule("IS-04", "IS-05")
def test_example_of_a_colonist_victory():
    game = table(side(yellow=fort("WGGB", 4, academy=2), ships={"raven": 3}))
    idle(game)
    assert not game.is_over
    idle(game)
    assert (game.outcome.winners, game.outcome.reason) == ((0,), "colonist victory")


@pytest.mark.rule("IS-03", "IS-04")
def test_the_last_colonist_wins_a_turn_later_and_can_be_sent_back():
    game = table(red=side(red=fort("W...", 3), ships={"dominica": 4, "victory": 1}))
    idle(game)
    assert (home(game, 1), game.is_over) == (0, False)
    idle(game)
    roll(game, "WLG")
    play(game, "attack red", "keep", "volley white", "reinforce")
    assert (home(game, 1), game.is_over) == (4, False)


@pytest.mark.rule("IS-04", "IS-05")
def test_example_of_an_economic_victory():
    game = table(
        side(yellow="WGGB", coins=19, cubes="BW", hand="robust"),
        side(red=fort("WGGB", 2), coins=16, hand="raven"),
    )
    play(game, "build robust", "place black b1", "place white a2", "build raven")
    assert game.outcome.scores == (21, 20)
    assert (game.outcome.winners, game.outcome.reason) == ((0,), "economic victory")


@pytest.mark.rule("IS-05")
@pytest.mark.parametrize(
    ("red", "yellow", "wins"), [(20, 19, True), (19, 0, False), (20, 20, False), (20, 21, False)]
)
def test_twenty_coins_win_only_when_ahead(red, yellow, wins):
    game = table(side(coins=yellow), side(coins=red))
    idle(game)
    assert game.is_over == wins


@pytest.mark.rule("IS-06")
def test_each_fort_with_room_gets_one_colonist():
    game = table(red=side(red=fort("WGGB", 1), secret=fort("B...", 3), robust="...."))
    idle(game)
    assert [in_play(game, name).colonists for name in ("red", "secret", "robust")] == [2, 3, 1]
    assert home(game, 1) == 3


@pytest.mark.rule("IS-06")
def test_the_owner_shares_out_too_few_colonists():
    game = table(red=side(red=fort("WGGB", 3), secret=fort("B...", 2), robust=fort("G...", 2)))
    idle(game)
    play(game, "colonize secret")
    assert offered(game) == {"colonize red-starting-fort", "colonize robust-stronghold"}
    play(game, "colonize robust")
    assert [in_play(game, name).colonists for name in ("red", "secret", "robust")] == [3, 3, 3]
    assert asked(game) == "PickAction"


@pytest.mark.rule("IS-07", "IS-08")
@pytest.mark.parametrize(
    ("left", "count", "rerolls"), [(9, 3, 1), (7, 3, 1), (6, 3, 2), (4, 3, 2), (3, 4, 2), (0, 4, 2)]
)
def test_example_of_the_imperial_card(left, count, rerolls):
    game = table(side(ships={"raven": 9 - left}))
    play(game, "attack red")
    assert (len(dice(game)), game.view(0).attack.rerolls) == (count, rerolls)


@pytest.mark.rule("IS-07", "IS-08", "IS-26")
def test_returning_colonists_cover_the_levels_again():
    game = table(red=side(ships={"dominica": 4, "victory": 2}), dice="LLT")
    play(game, "attack open-waters", "keep", "use imperial-card", "sink dominica", "attack yellow")
    assert (home(game, 1), len(dice(game)), game.view(1).attack.rerolls) == (7, 3, 1)


@pytest.mark.rule("IS-09")
def test_one_action_a_turn_and_no_passing():
    game = table(side(yellow="WGGB", hand="robust"))
    assert offered(game) == {"draw", "build robust-stronghold", "attack red-starting-fort"}
    play(game, "build robust")
    assert game.current_player == 1


@pytest.mark.rule("IS-09")
def test_the_fleet_stays_at_a_surviving_fort_until_the_next_action_phase():
    game = table(dice="GLL")
    play(game, "attack red", "keep")
    assert game.public_view().fleets == (card("red"), None)
    idle(game)
    assert game.public_view().fleets == (None, None)


@pytest.mark.rule("IS-10")
def test_draw_three_and_give_one_which_stays_known():
    game = table(red=side(red="WGGB", hand="spy prison"), deck="raven armory cove")
    play(game, "draw")
    assert offered(game) == {"give raven", "give armory", "give cove-outpost"}
    play(game, "give armory")
    assert first_words(game.view(0).hand) == ["cove", "raven"]
    assert first_words(game.view(1).hand) == ["armory", "prison", "spy"]
    assert [first_words(hand) for hand in game.view(0).known_hands] == [["cove", "raven"], ["armory"]]
    assert game.view(1).known_hands[0] == ()
    hands = {game.view(0).sample(seed).view(1).hand for seed in range(20)}
    assert len(hands) > 1
    assert all(card("armory") in hand for hand in hands)


def test_a_gift_stays_known_while_other_cards_are_built():
    game = table(red=side(red="WGGB", hand="spy"), deck="raven armory cove")
    play(game, "draw", "give raven", "build spy")
    assert first_words(game.view(0).known_hands[1]) == ["raven"]


def short_deck(deck, discards=""):
    game = table(deck=deck, discards=discards)
    with editing(game) as state:
        pile, count = state.cards[state.zones.deck], len(deck.split())
        state.cards[state.zones.hand[1]] = pile[: len(pile) - count]
        state.cards[state.zones.deck] = pile[len(pile) - count :]
    return game


@pytest.mark.rule("IS-10")
def test_the_discards_become_the_deck_in_the_middle_of_a_draw():
    game = short_deck("raven", "armory cove spy")
    play(game, "draw")
    view = game.view(0)
    assert "raven" in first_words(view.drawn[0])
    assert (len(view.drawn[0]), view.deck_size, view.discards) == (3, 1, ())
    assert len(happened(game, islandsiege.Reshuffled)) == 1


@pytest.mark.rule("IS-10")
def test_the_last_two_cards_are_both_kept_and_then_nobody_can_draw():
    game = short_deck("raven", "armory")
    play(game, "draw")
    assert first_words(game.view(0).hand) == ["armory", "raven"]
    assert game.current_player == 1
    assert not offered(game, "draw")


@pytest.mark.rule("IS-28")
def test_everyone_can_count_the_coins():
    game = table(side(yellow=fort("WGGB", 3), hand="raven", coins=2), side(coins=7))
    play(game, "build raven")
    assert {view.coins for view in (game.view(0), game.view(1), game.public_view())} == {(6, 7)}


def test_a_stalled_game_is_truncated():
    game = islandsiege.new_game(seed=0, max_steps=5)
    while not game.is_over:
        game.step(game.legal_moves()[0])
    assert (game.outcome.truncated, game.outcome.rewards) == (True, (0, 0))


@pytest.mark.rule("IS-10")
def test_the_deck_is_remade_as_its_last_card_is_drawn():
    game = table(side(yellow=fort("WGGB", observatory=2)))
    with editing(game) as state:
        deck, discards = state.zones.deck, state.zones.discards
        state.cards[deck], state.cards[discards] = state.cards[deck][:3], state.cards[deck][3:]
        waiting = len(state.cards[discards])
    game.step("draw")
    assert (game.view(0).deck_size, game.view(0).discards) == (waiting, ())
    game.step(game.legal_moves()[0])
    assert (game.view(0).deck_size, len(game.view(0).discards)) == (waiting, 1)
