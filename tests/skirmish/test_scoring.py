"""The end of the game, and what is public."""

import pytest

from siegekit import Rng, skirmish
from tests.playing import happened, slugs
from tests.skirmish.table import bid, table

BLANKS = ("blank", "blank", "blank")


def final(**position):
    game = table(*BLANKS, last=True, **{"reserves": [1, 1, 1], **position})
    return bid(game, 0, 0, 0)


@pytest.mark.rule("SK-27")
def test_the_game_lasts_22_rounds_counting_discarded_targets():
    game = skirmish.new_game(seed=5)
    game.rollout(Rng(5))
    view = game.public_view()
    targets = [event.target for event in happened(game, skirmish.RoundBegan)]
    assert len(targets) == len(set(targets)) == 22
    assert view.discarded_territories
    assert len(view.discarded_territories) + sum(map(len, view.territories)) == 22
    assert not view.outcome.truncated


@pytest.mark.rule("SK-28")
def test_the_books_example_three_in_europe_worth_nine_score_eleven():
    view = final(owned=["central-europe british-isles iberia"])
    assert view.scorecards[0] == skirmish.Scorecard(territories=9, continents=2, ships=0)
    assert view.outcome.scores == (11, 0, 0)


@pytest.mark.rule("SK-28")
def test_each_continent_gives_each_owner_one_bonus():
    owned = ["australia polynesia iberia scandinavia sahara", "central-europe british-isles", "andes"]
    assert final(owned=owned).outcome.scores == ((3 + 1 + 3) + (2 + 2 + 1) + 1, 4 + 3 + 1, 2)


def test_the_last_bonus_listed_holds_for_any_more():
    assert final(owned=["plain plain plain plain iberia"]).scorecards[0].continents == 4


@pytest.mark.rule("SK-29")
@pytest.mark.parametrize(("ships", "points"), [(2, 0), (3, 1), (8, 2), (9, 3), (40, 3)])
def test_a_point_for_three_ships_up_to_three(ships, points):
    assert final(reserves=[ships, 1, 1]).outcome.scores[0] == points


@pytest.mark.rule("SK-29")
def test_the_last_rounds_reclaim_and_salvage_count():
    game = table("feint", "blank", "blank", last=True, target="wrecks", reserves=[3, 3, 3])
    assert bid(game, 3, 3, 0).outcome.scores == (2, 1, 2)


@pytest.mark.rule("SK-30")
def test_the_highest_score_wins():
    outcome = final(owned=["iberia", "sahara", "arabia"], reserves=[1, 9, 1]).outcome
    assert (outcome.scores, outcome.winners, outcome.rewards) == ((2, 4, 3), (1,), (-0.5, 1, -0.5))


@pytest.mark.rule("SK-30")
def test_the_flagpole_settles_a_tied_score():
    assert final(owned=["iberia", "sahara", "andes"], flagpole=(1, 2, 0)).outcome.winners == (2,)


@pytest.mark.rule("SK-31")
def test_reserves_holdings_scores_and_discards_are_public_but_hands_are_not():
    game = table("x", "strong", "free", owned=["", "", "arabia"])
    bid(game, 4, 1, 2)
    for view in (game.public_view(), *map(game.view, range(3))):
        assert (view.reserves, view.scores) == ((2, 5, 4), (0, 2 + 1, 3 + 1))
        assert [slugs(owned) for owned in view.territories] == [[], ["plain"], ["arabia"]]
        assert slugs(view.discards) == ["free", "strong", "x"]
        assert [len(hand) for hand in view.known_hands] == [4 * (seat == view.seat) for seat in range(3)]


def test_the_estimate_favours_points_and_ships_and_firms_up_at_the_end():
    early = table(*BLANKS, owned=["east-asia"], reserves=[6, 9, 6]).evaluate()
    late = table(*BLANKS, owned=["east-asia"], reserves=[6, 9, 6], last=True).evaluate()
    assert late[0] > early[0] > early[1] > early[2]
    assert sum(early) == pytest.approx(0)
