"""The replay, used in a browser. What it shows is compared with a second game that makes the same moves."""

import pytest

import siegekit
from siegekit.replay import to_html
from tests.presets import GAMES
from tests.replay.browser import SHIFT, Browser, find_chromium
from tests.replay.games import MARKUP, pack_with_markup, played, with_broken_history


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    browser = Browser(find_chromium(), tmp_path_factory.mktemp("profile"))
    yield browser
    browser.close()


@pytest.fixture
def show(browser, tmp_path):
    def show(game, **keywords):
        path = tmp_path / "replay.html"
        path.write_text(to_html(game, **keywords), encoding="utf-8")
        browser.open(path)
        return browser

    yield show
    assert browser.complaints() == []
    assert len(browser.heard("Network.requestWillBeSent")) == 1


def assert_shows(page, view):
    picture = f"Object.assign(document.createElement('div'), {{innerHTML: {view.to_svg()!r}}})"
    expected = f"[...{picture}.querySelectorAll('svg > svg')].map(panel => panel.outerHTML).join('')"
    assert page.value("document.getElementById('sheet').innerHTML") == page.value(expected) != ""
    assert page.texts("#commentary li") == [str(event) for event in view.events]


@pytest.mark.parametrize("name", GAMES)
def test_each_viewer_gets_its_own_picture_and_commentary(show, name):
    page = show(played(name, 21))
    page.press("ArrowRight", SHIFT)
    page.press("ArrowRight", SHIFT)
    game = played(name, 20)
    assert_shows(page, game.referee_view())
    for seat in range(game.spec.num_players):
        page.click(f"#viewers button:nth-child({seat + 1})")
        assert_shows(page, game.view(seat))
    page.press("Home")
    assert_shows(page, played(name, 0).view(seat))


def test_buttons_keys_and_the_slider_move_through_the_game(show):
    page = show(played(steps=40))
    for act, target, step in [
        (page.click, "#back", 0),
        (page.click, "#next", 1),
        (page.press, "ArrowRight", 2),
        (page.press, "ArrowLeft", 1),
        (page.click, "#last", 40),
        (page.press, "ArrowRight", 40),
        (page.click, "#back", 39),
        (page.click, "#scrub", 20),
        (page.press, "ArrowRight", 21),
        (page.click, "#first", 0),
        (page.press, "End", 40),
        (page.click, "#commentary li", 0),
    ]:
        act(target)
        assert page.text("#counter") == f"Step {step} of 40"
        assert_shows(page, played(steps=step).referee_view())


def test_only_the_deciding_seat_and_the_referee_see_its_question_and_moves(show):
    game = played(steps=1)
    page = show(game)
    opening, chosen = played(steps=0).view(0), game.history[0][1]
    moves = [f"chose: {move}" if move == chosen else str(move) for move in opening.legal_moves()]
    for viewer in ("Referee", "Seat 0 (Antillians)"):
        assert page.text("#viewers [aria-pressed=true]") == viewer
        assert page.text("#question").endswith(str(opening.prompt))
        assert page.texts("#moves li") == moves
        page.press("ArrowDown")
    assert page.text("#question") == "Seat 0 (Antillians) is deciding."
    assert page.texts("#moves li") == []


@pytest.mark.parametrize("preset", ["competitive-2", "solo-groups"])
def test_a_question_names_its_group_once(show, preset):
    game = played("conquest", 0, **siegekit.conquest.PRESETS[preset])
    prompt, question = game.view(game.current_player).prompt, show(game).text("#question")
    assert question.count(f"Group {prompt.group}") == 1
    assert question.endswith(str(prompt).partition(": ")[2])


def test_the_controls_leave_a_phone_to_the_picture(show, browser):
    browser.call(
        "Emulation.setDeviceMetricsOverride", width=360, height=700, deviceScaleFactor=1, mobile=True
    )
    try:
        page = show(played("conquest", 0, players=6, apocalypse=True), names=["heuristic"] * 6)
        assert page.value("document.querySelector('main').getBoundingClientRect().top") < 700 / 4
        assert page.value("document.documentElement.scrollWidth") == 360
        for _ in range(3):
            box = page.value("document.querySelector('[aria-pressed=true]').getBoundingClientRect().toJSON()")
            assert 0 <= box["left"] < box["right"] <= 360
            page.press("ArrowDown")
    finally:
        browser.call("Emulation.clearDeviceMetricsOverride")


def test_the_latest_events_are_marked_and_the_end_gives_the_outcome(show):
    game = played()
    page = show(game)
    page.press("End")
    assert page.text("#question") == str(game.outcome)
    before = played(steps=len(game.history) - 1).referee_view().events
    assert page.texts("#commentary .new") == [str(e) for e in game.referee_view().events_since(len(before))]


def test_space_plays_to_the_end_and_stops(show):
    page = show(played(steps=2))
    page.click("#next")
    page.press(" ")
    page.wait_until("document.getElementById('counter').textContent === 'Step 2 of 2'")
    assert page.text("#play") == "Play"


def test_fit_shrinks_a_picture_that_is_taller_than_the_window(show):
    page = show(played("conquest", 0, players=6, apocalypse=True))
    overflow = "(table => table.scrollHeight - table.clientHeight)(document.getElementById('table'))"
    assert page.value(overflow) > 0
    page.click("#fit")
    assert page.value(overflow) == 0


def test_names_stay_text(show):
    page = show(played(steps=5, content=pack_with_markup()), names=[MARKUP, "bell\a\u202e\ud800"])
    page.press("End")
    assert page.texts("#viewers button")[:2] == [
        f"Seat 0 (Antillians): {MARKUP}",
        r"Seat 1 (Morkolytes): bell\x07\u202e\ud800",
    ]
    for part in ("#table", "#commentary", "#cards"):
        assert "</b></script><img src=x>" in page.text(part)
    assert page.value("[document.images.length, document.scripts.length, 'ran' in window]") == [0, 2, False]


def test_the_cards_are_described(show):
    game = played(steps=0)
    page = show(game)
    for alien in game.spec.content.aliens:
        assert f"{alien.name} [{alien.source}] {alien.description}" in page.texts("#cards p")


def test_a_game_without_a_log_shows_its_position_and_says_why(show):
    game = played(steps=9, log=False)
    page = show(game)
    assert "kept no log" in page.text("#notice")
    assert_shows(page, game.referee_view())


def test_a_history_that_cannot_be_replayed_keeps_its_commentary_and_later_moves(show):
    game = with_broken_history(played(steps=9))
    loaded = game.referee_view()
    game.rollout(siegekit.Rng(0), 3)
    page = show(game)
    assert "first 9 moves cannot be replayed" in page.text("#notice")
    assert page.text("#counter") == "Step 9 of 12"
    assert_shows(page, loaded)
    page.press("End")
    assert_shows(page, game.referee_view())
