"""The nine steps of the End of Round."""

import pytest

from siegekit import skirmish
from tests.playing import happened, offered, slugs
from tests.skirmish.table import bid, holdings, pack, play, set_piles, table

NOBODY = [[], [], []]


@pytest.mark.rule("SK-13")
def test_every_card_is_revealed_even_a_passers():
    game = table("x", "strong", "feint")
    bid(game, 1, 0, 0)
    assert [event.action.slug for event in happened(game, skirmish.Revealed)] == ["x", "strong", "feint"]


@pytest.mark.rule("SK-14")
@pytest.mark.parametrize("ships", range(7))
def test_ships_must_equal_a_listed_cost(ships):
    view = bid(table("two-or-four", "blank", "blank"), ships, 0, 0)
    assert holdings(view)[0] == (["plain"] if ships in (2, 4) else [])


@pytest.mark.rule("SK-15")
def test_a_failed_card_has_no_attack_effect_or_reclaim():
    view = bid(table("two-or-four", "x", "blank"), 3, 1, 0)
    assert holdings(view) == [[], ["plain"], []]
    assert view.reserves == (3, 5, 6)
    assert "two-or-four" in slugs(view.discards)


@pytest.mark.rule("SK-16")
@pytest.mark.parametrize(("ships", "attack", "reserve"), [(0, 0, 9), (1, 1, 9), (6, 6, 9), (7, None, 2)])
def test_x_is_the_ships_deployed_from_none_to_six(ships, attack, reserve):
    game = table("x", "income", "blank", reserves=[9, 9, 9])
    view = bid(game, ships, ships, 0)
    assert happened(game, skirmish.Revealed)[0].attack == attack
    assert view.reserves[1] == reserve


@pytest.mark.rule("SK-16")
@pytest.mark.parametrize(
    ("costs", "attack", "ships", "expected"),
    [
        ([2, 4], "2X", 4, 8),
        (["X"], "x + 3", 0, 3),
        (["X"], "2x + 1", 3, 7),
        (["X"], "X-2", 1, 0),
        (["X"], "X/2", 5, 2),
        ([0, "X"], [1, "X"], 4, 4),
        ([1, 3], [2, 7], 3, 7),
        ([3, "X"], [9, 1], 3, 9),
        (["X", 8], "3X", 8, 24),
    ],
)
def test_attack_amounts(costs, attack, ships, expected):
    game = table(
        "card", "blank", "blank", reserves=[9, 9, 9], content=pack(card={"costs": costs, "attack": attack})
    )
    bid(game, ships, 0, 0)
    assert happened(game, skirmish.Revealed)[0].attack == expected


@pytest.mark.rule("SK-17", "SK-19")
def test_without_an_attack_line_the_target_is_discarded():
    game = table("blank", "feint", "income")
    view = bid(game, 6, 3, 1)
    assert [event.attack for event in happened(game, skirmish.Revealed)] == [0, 0, 0]
    assert (holdings(view), slugs(view.discarded_territories)) == (NOBODY, ["plain"])
    assert view.flagpole == (0, 1, 2)


@pytest.mark.rule("SK-18")
def test_the_highest_attack_captures_not_the_most_ships():
    assert holdings(bid(table("x", "strong", "x"), 6, 1, 5)) == [[], ["plain"], []]


@pytest.mark.rule("SK-10", "SK-18")
def test_a_free_card_captures_even_when_everyone_passes():
    assert holdings(bid(table("x", "x", "free"), 0, 0, 0)) == [[], [], ["plain"]]


@pytest.mark.rule("SK-20")
def test_the_highest_tied_flag_wins_and_alone_drops():
    view = bid(table("x", "x", "x", "x", flagpole=(1, 3, 0, 2)), 3, 2, 3, 3)
    assert holdings(view) == [[], [], [], ["plain"]]
    assert view.flagpole == (1, 0, 2, 3)


@pytest.mark.rule("SK-20")
def test_a_tie_below_the_highest_attack_moves_no_flag():
    view = bid(table("x", "x", "x"), 2, 2, 3)
    assert (holdings(view), view.flagpole) == ([[], [], ["plain"]], (0, 1, 2))


@pytest.mark.rule("SK-21")
def test_effects_of_losers_apply_after_the_capture():
    view = bid(table("income", "strong", "two-or-four"), 3, 1, 2)
    assert view.reserves == (6, 5, 7)
    kinds = [type(event) for event in view.events]
    assert kinds.index(skirmish.Captured) < kinds.index(skirmish.Resolved)


@pytest.mark.rule("SK-20", "SK-21")
def test_a_flag_raised_by_an_effect_is_too_late_for_this_tie():
    content = pack(climber={"costs": [2], "attack": 2, "effects": ["raise-flag"]})
    view = bid(table("strong", "climber", "free", flagpole=(0, 2, 1), content=content), 0, 2, 0)
    assert (holdings(view), view.flagpole) == ([[], [], ["plain"]], (1, 0, 2))


@pytest.mark.rule("SK-21")
def test_effects_run_clockwise_from_the_initiative():
    content = pack(climber={"costs": [0], "effects": ["raise-flag"]})
    view = bid(table("climber", "blank", "climber", initiative=1, content=content), 0, 0, 0)
    assert view.flagpole == (0, 2, 1)


@pytest.mark.rule("SK-22")
def test_winners_and_losers_lose_their_ships_unless_they_reclaim():
    assert bid(table("x", "x", "feint"), 4, 2, 5).reserves == (2, 4, 6)


@pytest.mark.rule("SK-22")
def test_reclaimed_ships_return_after_every_effect():
    content = pack(bomb={"costs": [3], "effects": [{"type": "lose-ships", "amount": 2, "who": "each-rival"}]})
    assert bid(table("feint", "bomb", "blank", content=content), 6, 3, 0).reserves == (6, 3, 4)


@pytest.mark.rule("SK-22")
def test_reclaim_lasts_one_round():
    game = table("feint x", "blank", "blank")
    bid(game, 2, 0, 0)
    play(game, "commit blank", "commit blank", "commit x")
    assert bid(game, 0, 0, 2).reserves[0] == 4 + happened(game, skirmish.RoundBegan)[1].target.salvage


@pytest.mark.rule("SK-23", "SK-25")
def test_played_cards_are_discarded_before_the_reshuffle():
    game = table("x", "free", "strong")
    set_piles(game, "feint", discards="")
    view = bid(game, 0, 0, 0)
    (first, second) = [event.actions[0].slug for event in happened(game, skirmish.Drew)[-2:]]
    assert first == "feint"
    assert sorted([second, *slugs(game.referee_view().known_deck)]) == ["free", "strong", "x"]
    assert (view.discards, len(happened(game, skirmish.Reshuffled))) == ((), 1)


@pytest.mark.rule("SK-24")
@pytest.mark.parametrize("card", ["free", "blank"])
def test_everyone_salvages_whether_the_target_is_captured_or_not(card):
    assert bid(table(card, "blank", "blank", target="wrecks", reserves=[6, 1, 60]), 0, 0, 0).reserves == (
        9,
        4,
        63,
    )


@pytest.mark.rule("SK-25")
def test_hands_refill_to_four_clockwise_from_the_initiative():
    game = table("blank", "blank", "blank", initiative=1)
    set_piles(game, "x free strong")
    view = bid(game, 0, 0, 0)
    assert (view.hand_sizes, happened(game, skirmish.Reshuffled)) == ((4, 4, 4), [])
    assert [slugs(hand)[-1] for hand in game.referee_view().known_hands] == ["strong", "x", "free"]


@pytest.mark.rule("SK-25")
def test_a_hand_above_four_is_kept():
    content = pack(study={"costs": [0], "effects": [{"type": "draw-actions", "amount": 3}]})
    assert bid(table("study", "blank", "blank", content=content), 0, 0, 0).hand_sizes == (6, 4, 4)


@pytest.mark.rule("SK-25")
def test_a_seat_left_with_no_card_bids_without_one():
    drain = [{"type": "discard-actions", "amount": 3, "who": "each-rival", "at_random": True}]
    content = pack(hoard={"costs": [0], "effects": [*drain, {"type": "draw-actions", "amount": 1000}]})
    game = table("hoard", "blank", "blank", content=content)
    assert bid(game, 0, 0, 0).hand_sizes[1:] == (3, 0)
    play(game, str(game.legal_moves()[0]))
    assert offered(game) == {"pass"}
    play(game, "pass", "commit blank", 0, 2, 0)
    assert happened(game, skirmish.ShipsRemoved)[-1] == skirmish.ShipsRemoved(2, 2, False)


@pytest.mark.rule("SK-26")
@pytest.mark.parametrize(("before", "after"), [(0, 1), (2, 0)])
def test_the_initiative_moves_clockwise_whoever_won(before, after):
    view = bid(table("blank", "blank", "free", initiative=before), 0, 0, 0)
    assert (view.initiative, view.current_player) == (after, after)
