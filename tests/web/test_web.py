"""examples/web, played in Chromium with real clicks. The server is the test's own, on loopback."""

import json
import subprocess
import sys
from http.client import HTTPConnection
from pathlib import Path
from unittest import mock
from urllib.parse import urlsplit

import pytest

import siegekit
from tests.replay import browser as chromium

pytest.importorskip("tornado")

ROOT = Path(__file__).parent.parent.parent
STATE = """({
    ...document.body.dataset,
    moves: [...document.querySelectorAll('#moves button')].map(each => each.value),
    spots: [...document.querySelectorAll('.spot:not(.picked)')].map(each => each.dataset.name),
})"""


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


def visit(browser, link):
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


def make_a_move(browser, rng):
    """Clicks the picture while it has anything to click, mostly, and then a button. Says if the picture sufficed."""
    state = before = browser.value(STATE)
    on_picture = False
    while not on_picture and state["spots"] and rng.random() < 0.8:
        browser.click(f".spot[data-name={json.dumps(rng.choice(state['spots']))}]:not(.picked)")
        on_picture = browser.value(
            f"document.body.ariaBusy === 'true' || document.body.dataset.digest !== {before['digest']!r}"
        )
        state = browser.value(STATE)
    if not on_picture:
        browser.click(f"#moves button[value={json.dumps(rng.choice(state['moves']))}]")
    browser.wait_until(f"document.body.dataset.digest !== {before['digest']!r} || notice.textContent")
    assert browser.text("#notice") == ""
    return on_picture


@pytest.mark.parametrize(
    "name",
    [
        name if name == "stellarsiege" else pytest.param(name, marks=pytest.mark.slow)
        for name in siegekit.GAMES
    ],
)
def test_a_whole_game_is_played_by_clicking(name, browser, serve):
    link, _ = serve(name)
    visit(browser, link)
    rng, on_picture = siegekit.Rng(0), 0
    while browser.value("document.body.dataset.over") == "false":
        on_picture += make_a_move(browser, rng)
    message = json.loads(request(link, "message")[1])
    assert on_picture and message["view"]["outcome"]["reason"] in browser.text("#prompt")
    assert browser.texts("#events li")[::-1] == [event["text"] for event in message["events"]]
    assert browser.complaints() == []


def test_two_people_a_bot_file_a_reload_and_names_that_stay_text(browser, serve, tmp_path):
    (tmp_path / "bot.py").write_text("def first(view, rng):\n    return view.legal_moves()[0]\n")
    name = "<img src=x onerror=alert(1)>"
    ann, other, onlooker = serve("skirmish", "human:Ann", f"human:{name}", f"{tmp_path / 'bot.py'}:first")
    visit(browser, ann)
    make_a_move(browser, siegekit.Rng(0))
    waiting = browser.text("#prompt")
    assert waiting.startswith("You chose: Commit ") and waiting.endswith(f"Waiting for {name}.")
    visit(browser, ann)
    assert browser.text("#prompt") == waiting and browser.texts("img") == []
    visit(browser, onlooker)
    assert browser.texts("#moves button") == [] and browser.value("controls.hidden")
    assert request(other, "resign", "")[0] == 200
    browser.wait_until("seats.textContent.includes('(resigned)')")
    visit(browser, ann)
    browser.click("#passing")
    browser.value("window.confirm = () => true")
    browser.click("#resign")
    browser.wait_until("document.body.dataset.over === 'true'")
    assert "bot.py:first: resignation" in browser.text("#prompt")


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
