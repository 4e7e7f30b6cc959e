"""examples/web, played in Chromium with real clicks. The server is the test's own, on loopback."""

import json
import subprocess
import sys
from http.client import HTTPConnection
from itertools import cycle
from pathlib import Path
from unittest import mock
from urllib.parse import parse_qs, urlencode, urlsplit

import pytest

import siegekit
from tests.replay import browser as chromium

pytest.importorskip("tornado")

ROOT = Path(__file__).parent.parent.parent
PHONE = {"width": 390, "height": 844, "deviceScaleFactor": 1, "mobile": True}
DESKTOP = {"width": 1400, "height": 900, "deviceScaleFactor": 1, "mobile": False}
# A point at which a click reaches a lit part, and not something that lies on it or in it.
POINT = """(part => {
    if (!part.matches('.open')) return 'it is not lit';
    part.scrollIntoView({block: 'center'});
    const box = part.querySelector(':scope > .edge').getBoundingClientRect();
    for (const down of [.5, .1, .9, .3, .7]) for (const across of [.5, .9, .1]) {
        const x = box.x + across * box.width, y = box.y + down * box.height;
        if (document.elementFromPoint(x, y)?.closest('.open, .picked') === part) return {x, y};
    }
    return 'it is covered';
})(document.getElementById(%s))"""
MENU = "[...document.querySelectorAll('#menu button')].map(each => each.value)"


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    flags = [f"{flag}, EXCLUDE 127.0.0.1" if "resolver" in flag else flag for flag in chromium.FLAGS]
    with mock.patch.object(chromium, "FLAGS", [*flags, "--no-proxy-server"]):
        opened = chromium.Browser(chromium.find_chromium(), tmp_path_factory.mktemp("profile"))
    yield opened
    opened.close()


@pytest.fixture
def serve():
    """Starts a server, and gives its people's links and then the onlookers'."""
    started = []

    def start(*arguments):
        command = [sys.executable, ROOT / "examples/web/server.py", *arguments, "--seed", "1"]
        started.append(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        links = []
        while "http://" in (line := started[-1].stdout.readline()):
            links.append(line.split()[-1])
        return links

    yield start
    for server in started:
        server.kill()
        server.communicate()


def visit(browser, link, screen=DESKTOP):
    browser.call("Emulation.setDeviceMetricsOverride", **screen)
    for url in ("about:blank", link):
        browser.notices.clear()
        browser.call("Page.navigate", url=url)
        while not browser.heard("Page.loadEventFired"):
            browser.value("0")
    browser.wait_until("document.body.dataset.digest")


def request(link, path, body=None):
    address = urlsplit(link)
    connection = HTTPConnection(address.netloc)
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    connection.request("GET" if body is None else "POST", address.path + path, body, form)
    reply = connection.getresponse()
    status, text = reply.status, reply.read().decode()
    connection.close()
    return status, text


def message_at(link):
    return json.loads(request(link, "message")[1])


def click_on(browser, name):
    point = browser.value(POINT % json.dumps(name))
    assert isinstance(point, dict), f"{name}: {point}"
    for kind in ("mousePressed", "mouseReleased"):
        browser.call("Input.dispatchMouseEvent", type=kind, **point, button="left", clickCount=1)


def make(browser, move, click=click_on):
    """Clicks the move's elements, and then its button if others have the same. That very move must be sent."""
    before = browser.value("document.body.dataset.digest")
    sent = len(browser.heard("Network.requestWillBeSent"))
    for name in move["elements"]:
        click(browser, name)
    if move["text"] in browser.value(f"document.body.dataset.digest === {before!r} ? {MENU} : []"):
        browser.click(f"#menu button[value={json.dumps(move['text'])}]")
    browser.wait_until(f"document.body.dataset.digest !== {before!r} || notice.textContent")
    requests = [each["request"] for each in browser.heard("Network.requestWillBeSent")[sent:]]
    assert [parse_qs(each["postData"])["text"] for each in requests if each["method"] == "POST"] == [
        [move["text"]]
    ]
    assert browser.text("#notice") == ""


def any_move(link, rng):
    """Each kind of move is as likely as any other, so that the rare ones are tried."""
    moves = message_at(link)["moves"]
    kind = rng.choice(sorted({move["type"] for move in moves}))
    return rng.choice([move for move in moves if move["type"] == kind])


@pytest.mark.slow
@pytest.mark.parametrize(("name", "screen"), [*zip(siegekit.GAMES, cycle([PHONE, DESKTOP]))])
def test_a_whole_game_is_played_by_clicking(name, screen, browser, serve):
    link, _ = serve(name)
    visit(browser, link, screen)
    rng = siegekit.Rng(0)
    while browser.value("document.body.dataset.over") == "false":
        make(browser, any_move(link, rng))
    message = message_at(link)
    assert message["view"]["outcome"]["reason"] in browser.text("#prompt")
    assert browser.texts("#events li")[::-1] == [event["text"] for event in message["events"]]
    assert browser.value("document.documentElement.scrollWidth") <= screen["width"]
    assert browser.complaints() == []


def test_a_move_of_two_parts_is_built_taken_back_and_made_by_keyboard_on_a_phone(browser, serve):
    link, _ = serve("conquest", "--preset", "solo")
    visit(browser, link, PHONE)
    while not (steps := [move for move in message_at(link)["moves"] if move["type"] == "move-saucer"]):
        make(browser, message_at(link)["moves"][0])

    def lit():
        return set(browser.value("[...document.querySelectorAll('.open')].map(each => each.id)"))

    def by_keyboard(browser, name):
        for _ in range(len(lit()) + 12):
            if browser.value("document.activeElement.id") == name:
                return browser.press("Enter")
            browser.call("Input.dispatchKeyEvent", type="rawKeyDown", key="Tab", windowsVirtualKeyCode=9)
        pytest.fail(f"Tab never reaches {name}")

    at_first = lit()
    assert at_first == {move["elements"][0] for move in message_at(link)["moves"]}
    click_on(browser, "space-a0")
    assert lit() == {f"space-a{number}" for number in range(1, 7)}
    browser.press("Escape")
    assert lit() == at_first
    make(browser, steps[-1], by_keyboard)
    assert browser.value("document.activeElement.matches('.open')")
    assert browser.value("document.documentElement.scrollWidth") == PHONE["width"]
    assert browser.complaints() == []


@pytest.mark.slow
@pytest.mark.parametrize(("name", "kind"), [("stellarsiege", "switch"), ("islandsiege", "reroll")])
def test_dice_and_the_planets_of_a_switch_are_clicked_in_any_order(name, kind, browser, serve):
    links, rng = serve(name, "human", "human")[:2], siegekit.Rng(0)
    while True:
        link, message = next((link, each) for link in links if (each := message_at(link))["moves"])
        if wanted := [move for move in message["moves"] if move["type"] == kind]:
            break
        request(link, "move", urlencode({"text": any_move(link, rng)["text"], "ticket": message["ticket"]}))
    move = max(wanted, key=lambda move: len(set(move.get("faces", ()))))
    parts = [name for name in move["elements"] if name != "reroll"]
    backwards = parts[::-1] if kind == "switch" else sorted(parts, key=lambda die: die[:-2], reverse=True)
    assert backwards != parts
    visit(browser, link)
    make(browser, {**move, "elements": backwards + move["elements"][len(parts) :]})


def test_two_people_a_bot_file_a_reload_and_names_that_stay_text(browser, serve, tmp_path):
    (tmp_path / "bot.py").write_text("def first(view, rng):\n    return view.legal_moves()[0]\n")
    name = "<img src=x onerror=alert(1)>"
    ann, other, onlooker = serve("skirmish", "human:Ann", f"human:{name}", f"{tmp_path / 'bot.py'}:first")
    visit(browser, ann)
    make(browser, message_at(ann)["moves"][0])
    waiting = browser.text("#prompt")
    assert waiting.startswith("You chose: Commit ") and waiting.endswith(f"Waiting for {name}.")
    visit(browser, ann)
    assert browser.text("#prompt") == waiting and browser.texts("img") == []
    visit(browser, onlooker)
    assert browser.texts("#moves button") == [] and browser.value("controls.hidden && list.hidden")
    assert request(other, "resign", "")[0] == 200
    browser.wait_until("seats.textContent.includes('(resigned)')")
    visit(browser, ann)
    browser.click("#passing")
    browser.value("window.confirm = () => true")
    browser.click("#resign")
    browser.wait_until("document.body.dataset.over === 'true'")
    assert "bot.py:first: resignation" in browser.text("#prompt")


def test_naming_only_a_bot_seats_a_person_against_it_in_panels_that_a_laptop_can_read(browser, serve):
    link, _ = serve("skirmish", "random")
    assert message_at(link)["names"] == ["human", "random", "random"]
    visit(browser, link, {**DESKTOP, "width": 1366, "height": 768})
    widths = browser.value("[...document.querySelectorAll('svg')].map(each => each.clientWidth)")
    assert min(widths) >= 360


def test_the_server_refuses_what_it_should(serve):
    link, onlooker = serve("stellarsiege")
    assert urlsplit(link).hostname == "127.0.0.1"
    before = request(link, "message")
    move = json.loads(before[1])["moves"][0]["text"]
    assert request(link[:-2] + "/", "message")[0] == 404
    assert request(onlooker, "move", f"text={move}&ticket=0")[0] == 403
    for body in (f"text={move}&ticket=7", f"text={move}&ticket=x", "text=juggle&ticket=0"):
        assert request(link, "move", body)[0] == 409
    assert request(link, "move", f"text={move}")[0] == request(link, "message?since=-1")[0] == 400
    assert request(link, "message") == before
    assert [request(link, "move", f"text={move}&ticket=0")[0] for _ in range(2)] == [200, 409]
