"""Making a replay, and finding a game's earlier positions."""

import pytest

import siegekit
from siegekit.kernel.table.backstage import rewound
from siegekit.replay import to_html
from tests.replay.browser import find_chromium
from tests.replay.games import played


def test_a_replay_is_far_smaller_than_its_pictures():
    game = played()
    pictures = 3 * len(game.history) * len(played(steps=0).referee_view().to_svg())
    assert len(to_html(game)) < pictures / 25


def test_making_a_replay_changes_nothing_and_a_save_gives_the_same_page():
    game = played(steps=12)
    saved = siegekit.dumps(game)
    assert to_html(game) == to_html(siegekit.loads(saved))
    assert siegekit.dumps(game) == saved


@pytest.mark.parametrize("names", ["ab", ["one"], 2])
def test_there_must_be_a_name_for_each_seat(names):
    with pytest.raises(siegekit.OptionError, match="2 names"):
        to_html(played(steps=0), names=names)


def test_a_view_cannot_be_replayed():
    with pytest.raises(siegekit.OptionError, match="Only a Game"):
        to_html(played(steps=0).view(0))


def test_a_rewound_game_is_the_game_as_it_was():
    earlier = rewound(played(steps=30), 11)
    assert siegekit.dumps(earlier) == siegekit.dumps(played(steps=11))
    earlier.undo()
    assert siegekit.dumps(earlier) == siegekit.dumps(played(steps=10))


def test_a_missing_browser_is_a_skip_that_says_why(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(pytest.skip.Exception, match="chromium"):
        find_chromium()
