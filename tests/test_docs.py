"""The docs and examples run, and say what the code does."""

import functools
import re
import subprocess
import sys
from pathlib import Path

import pytest

from siegekit import GAMES
from siegekit.games import game_module

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
RULE = re.compile(r"\b[A-Z]{2}-\d\d\b")
EXTRA_MISSING = re.compile(
    r"No module named '(gymnasium|joblib|matplotlib|open_spiel|pettingzoo|pyspiel|tqdm)'"
)


def page_id(page):
    return str(page.relative_to(ROOT))


def code_in(page):
    return "\n".join(re.findall(r"^```python\n(.*?)^```", page.read_text(), re.DOTALL | re.MULTILINE))


@functools.cache
def anchors_in(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def run(*arguments, cwd):
    done = subprocess.run([sys.executable, *arguments], cwd=cwd, capture_output=True, text=True, check=False)
    if done.returncode and (missing := EXTRA_MISSING.search(done.stderr)):
        pytest.importorskip(missing[1])
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("page", [page for page in PAGES if code_in(page)], ids=page_id)
def test_the_code_on_a_page_runs(page, tmp_path):
    (tmp_path / "page.py").write_text(code_in(page))
    run("page.py", cwd=tmp_path)


@pytest.mark.parametrize("page", PAGES, ids=page_id)
def test_links_lead_somewhere(page):
    links = re.findall(
        r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", re.sub(r"(?s)```.*?```|`[^`]*`", "", page.read_text())
    )
    targets = [(page.parent / file if file else page, anchor) for file, anchor in links]
    assert [path for path, _ in targets if not path.exists()] == []
    assert [
        (path.name, anchor) for path, anchor in targets if anchor and anchor not in anchors_in(path)
    ] == []


@pytest.mark.parametrize("name", GAMES)
def test_each_documented_rule_has_a_test(name):
    documented = set(RULE.findall((ROOT / f"docs/rules/{name}.md").read_text()))
    sources = "".join(path.read_text() for path in (ROOT / "tests" / name).rglob("*.py"))
    tested = set(RULE.findall(" ".join(re.findall(r"pytest\.mark\.rule\((.*?)\)", sources, re.DOTALL))))
    assert documented
    assert documented == tested


@pytest.mark.parametrize("name", GAMES)
def test_the_readme_counts_each_games_entries_by_source(name):
    row = next(
        line for line in (ROOT / "README.md").read_text().splitlines() if f"docs/games/{name}.md" in line
    )
    assert row.endswith(
        "| {rulebook} | {community} | {stand-in} |".format(**game_module(name).load_content().provenance())
    )


@pytest.mark.parametrize("name", [*GAMES, "new_game"])
def test_a_seed_repeats_an_example(name, tmp_path):
    first, again = (run(ROOT / f"examples/{name}.py", "--seed", "7", cwd=tmp_path) for _ in range(2))
    assert first == again
    assert re.search(r"\bwins?\b", first)
    assert name not in GAMES or 20 <= len(first.splitlines()) <= 40


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_an_example_tells_the_rest_when_asked(name, tmp_path):
    short, whole = (
        run(ROOT / f"examples/{name}.py", "--seed", "7", *flag, cwd=tmp_path) for flag in ([], ["--all"])
    )
    assert len(whole.splitlines()) > 2 * len(short.splitlines())
    assert short.splitlines()[-1] in " ".join(whole.split())
