"""What holds for every game's picture: nothing overlaps or is cut off, and every move can be clicked."""

import re
from itertools import combinations, product
from math import cos, radians, sin
from xml.etree import ElementTree

import pytest

import siegekit
from siegekit import GAMES, conquest, islandsiege, skirmish, stellarsiege
from siegekit.kernel.formats.lettering import fold, measure
from siegekit.kernel.packs import pack_to_dict
from tests.presets import PRESETS

SVG = "{http://www.w3.org/2000/svg}"
PHONE = 390


def lines_in(node, x=0.0, y=0.0, size=None, bold=False):
    """Each line of words, with its size and its box."""
    if moved := re.fullmatch(r"translate\((\S+) (\S+)\)", node.get("transform", "")):
        x, y = x + float(moved[1]), y + float(moved[2])
    size, bold = float(node.get("font-size", size or 0)), bold or node.get("font-weight") == "bold"
    if node.tag == f"{SVG}text":
        left, base = x + float(node.get("x", 0)), y + float(node.get("y"))
        yield (
            node.text,
            size,
            (left, base - 0.72 * size, left + measure(node.text, size, bold), base + 0.1 * size),
        )
    for child in node:
        yield from lines_in(child, x, y, size, bold)


def check(view):
    picture = ElementTree.fromstring(view.to_svg())
    ids = [node.get("id") for node in picture.iter() if node.get("id")]
    assert len(ids) == len(set(ids))
    assert {name for move in view.legal_moves() for name in move.to_dict()["elements"]} <= set(ids)
    for panel in picture.findall(f"{SVG}svg"):
        lines = [*lines_in(panel)]
        for words, size, (left, top, right, bottom) in lines:
            assert size * PHONE / int(picture.get("width")) > 9.5, words
            assert 4 <= left <= right <= 396 and 4 <= top <= bottom <= int(panel.get("height")) - 4, words
        for (one, _, a), (other, _, b) in combinations(lines, 2):
            assert a[2] <= b[0] + 0.3 or b[2] <= a[0] + 0.3 or a[3] <= b[1] or b[3] <= a[1], (one, other)
    return picture


def check_throughout(game, looks):
    """Looks more seldom as the game goes on: about so many times while its length doubles."""
    rng = siegekit.Rng(1)
    while not game.is_over:
        check(game.view(game.current_player))
        game.rollout(rng, 10 + len(game.history) // looks)
    check(game.referee_view())


def part(view, name):
    (found,) = [node for node in ElementTree.fromstring(view.to_svg()).iter() if node.get("id") == name]
    return found


def marks(view):
    groups = ElementTree.fromstring(view.to_svg()).iter(f"{SVG}g")
    return {g.get("id") for g in groups if any(e.get("class") == "edge" and e.get("stroke") for e in g)}


@pytest.mark.parametrize("name", GAMES)
def test_a_game_lays_out_and_can_be_clicked(name):
    check_throughout(siegekit.new_game(name, seed=1), 3)


@pytest.mark.slow
@pytest.mark.parametrize(("name", "options"), PRESETS)
def test_every_preset_lays_out_and_can_be_clicked(name, options):
    check_throughout(siegekit.new_game(name, seed=2, **options), 10)


def with_long_names(name):
    """The default pack, with every name made long, unbreakable in part, and full of markup."""
    content = siegekit.new_game(name).spec.content
    longer = {
        entry.name: f'{entry.name} <g id="x"> & {"W" * 24} \u5e06\u8239'
        for entries in content.sections().values()
        for entry in entries
    }

    def renamed(value):
        if isinstance(value, dict):
            return {key: renamed(each) for key, each in value.items()}
        return [*map(renamed, value)] if isinstance(value, list) else longer.get(value, value)

    return renamed(pack_to_dict(content))


@pytest.mark.parametrize("name", GAMES)
def test_long_names_are_folded_and_stay_text(name):
    game = siegekit.new_game(name, seed=1, content=with_long_names(name))
    game.rollout(siegekit.Rng(0), 40)
    for view in (game.view(game.current_player), game.referee_view()):
        picture = check(view)
        assert "x" not in {node.get("id") for node in picture.iter()}
        assert f'<gid="x">&{"W" * 24}' in "".join(line.text for line in picture.iter(f"{SVG}text")).replace(
            " ", ""
        )


def words_in(figure):
    return " ".join(line.text for line in figure.iter(f"{SVG}text"))


def test_a_card_loses_only_the_figures_that_are_drawn_on_it():
    effects = [{"type": "gain-ships", "amount": 2}, "reclaim"]
    card = {"name": "St. Elmo", "copies": 20, "costs": [1, 2], "attack": [3, 5], "effects": effects}
    game = skirmish.new_game(
        seed=1, content={"extends": "default", "replace": ["actions"], "actions": [card]}
    )
    words = words_in(ElementTree.fromstring(game.view(0).to_svg()))
    assert "Gain 2 Ships. Reclaim." in words
    assert "Attack 3/5" not in words


def test_a_large_pack_makes_a_taller_picture():
    lands = [{"name": f"Land {n}", "continent": "Asia", "score": 10 ** (n % 4)} for n in range(60)]
    game = skirmish.new_game(seed=1, players=5, content={"extends": "default", "territories": lands})
    words = set(check(game.view(0)).itertext())
    assert {land["name"] for land in lands} <= words


def test_sections_that_a_pack_leaves_on_one_spot_are_spread_out():
    pack = pack_to_dict(conquest.load_content())
    for board in pack["boards"]:
        board["sections"] = [{**section, "x": 0, "y": 0} for section in board["sections"]]
    check(conquest.new_game(seed=1, content=pack).view(0))


def rims_in(node, x=0.0, y=0.0):
    """Points all round each badge."""
    if moved := re.fullmatch(r"translate\((\S+) (\S+)\)", node.get("transform", "")):
        x, y = x + float(moved[1]), y + float(moved[2])
    if node.tag == f"{SVG}rect":
        width, height, corner = (float(node.get(key)) for key in ("width", "height", "rx"))
        middles = product((x + corner, x + width - corner), (y + corner, y + height - corner))
        for (a, b), angle in product(middles, map(radians, range(0, 360, 15))):
            yield a + corner * cos(angle), b + corner * sin(angle)
    for child in node:
        yield from rims_in(child, x, y)


@pytest.mark.parametrize("players", [3, 5, 6])
def test_conquests_pieces_stay_on_their_tiles_and_none_goes_untold(players):
    game, rng = conquest.new_game(seed=3, players=players, apocalypse=True), siegekit.Rng(0)
    for _ in range(3):
        game.rollout(rng, 25 * players)
        view = game.public_view()
        picture = ElementTree.fromstring(view.to_svg())
        tiles = {node.get("id"): node for node in picture.iter()}
        told = " ".join(line.text for line in picture.iter(f"{SVG}text"))
        for space in view.spaces.values():
            tile = tiles[f"space-{space.name}"]
            numbers = [*map(float, re.findall(r"-?[\d.]+", next(tile.iter(f"{SVG}path")).get("d")))]
            corners = [*zip(numbers[::2], numbers[1::2], strict=True)]
            rims = [point for child in tile for point in rims_in(child)]
            for (a, b), (c, d) in zip(corners, corners[1:] + corners[:1], strict=True):
                assert all((c - a) * (y - b) >= (d - b) * (x - a) for x, y in rims), space.name
            groups = {g for g, row in enumerate(view.aliens) for alien in row if alien.space == space.name}
            words = [line.text for line in tile.iter(f"{SVG}text")]
            badges = [*tile.iter(f"{SVG}rect")]
            assert "+" in words or len(badges) >= len(groups) + bool(space.defenders)
            if space.location and not space.demolished and str(space.population) not in words:
                assert re.search(rf"{space.name} {space.location}; [^;]*Population {space.population}", told)


def test_folding_loses_nothing_and_keeps_to_the_width():
    words = f"A {'long' * 12} name, \u5e06\u8239\u5e06\u8239\u5e06\u8239\u5e06\u8239 too"
    lines = fold(words, 60, 10)
    assert "".join(lines).replace(" ", "") == words.replace(" ", "")
    assert max(measure(line, 10) for line in lines) <= 60
    assert measure("Will", 100) == pytest.approx(94.4 + 3 * 22.2, abs=1.5)  # Helvetica's published widths.


@pytest.mark.parametrize(
    ("name", "text", "elements"),
    [
        ("stellarsiege", "pass", ["move-pass"]),
        ("stellarsiege", "deploy mover", ["alien-mover"]),
        ("stellarsiege", "switch 2 7", ["planet-2", "planet-7"]),
        ("skirmish", "choose green", ["seat-2"]),
        ("islandsiege", "place gray b1", ["cube-gray", "space-b1"]),
        ("islandsiege", "reroll gray gray target", ["die-gray-1", "die-gray-2", "die-target-1", "reroll"]),
        ("earthsiege", "move elite asia europe", ["piece-elite-asia", "region-europe"]),
        ("conquest", "move a0 a1", ["space-a0", "space-a1"]),
    ],
)
def test_a_move_names_what_to_click(name, text, elements):
    spec = siegekit.new_game(name).spec
    assert spec.moves[spec.move_id(text)].to_dict()["elements"] == elements


@pytest.mark.parametrize("name", GAMES)
def test_a_move_that_names_a_place_finds_it_on_the_table_and_not_among_the_buttons(name):
    game, rng, tried = siegekit.new_game(name, seed=4), siegekit.Rng(4), set()
    while not game.is_over:
        view = game.view(game.current_player)
        placed = {(type(view.prompt), type(move)): move for move in view.legal_moves() if move._ids}
        for kind in placed.keys() - tried:
            offered = {node.get("id") for node in part(view, "panel-question").iter()}
            assert offered.isdisjoint(placed[kind].to_dict()["elements"]), placed[kind]
        tried |= placed.keys()
        game.rollout(rng, 1)
    assert tried


def test_the_last_move_is_marked_and_told():
    game = stellarsiege.new_game(seed=1)
    planet = game.view(0).deployment_value
    game.step(next(move for move in game.legal_moves() if isinstance(move, stellarsiege.Deploy)))
    while not any(game.view(1).forces[0]):
        game.step(game.legal_moves()[-1])
    assert f"siege-0-{planet}" in marks(game.view(1))
    assert not {name for name in marks(game.view(1)) if name.startswith("siege-")} - {f"siege-0-{planet}"}
    assert f"to planet {planet}." in " ".join(part(game.view(1), "panel-question").itertext())


def test_the_winner_is_named_as_the_table_names_it():
    game = islandsiege.new_game(seed=1)
    game.rollout(siegekit.Rng(0))
    (winner,) = game.outcome.winners
    told = " ".join(part(game.view(0), "panel-question").itertext())
    assert f"Won by {('Yellow', 'Red')[winner]}: {game.outcome.reason}." in told


def test_a_mark_lasts_for_one_move():
    game = conquest.new_game(seed=1, mode="cooperative", players=1)
    while "move a0 a1" not in map(str, game.legal_moves()):
        game.step(game.legal_moves()[0])
    for destination in ("a1", "a4"):
        game.step(f"move a0 {destination}")
        assert marks(game.view(0)) == {"space-a0", f"space-{destination}"}


def test_a_forced_pass_does_not_hide_the_bid_before_it():
    position = {"game": "skirmish", "initiative": 0, "seats": {1: {"reserve": 0}}}
    game = siegekit.from_position(position, seed=1)
    while "deploy 2" not in map(str, game.legal_moves()):
        game.step(game.legal_moves()[0])
    game.step("deploy 2")
    assert game.current_player == 2
    assert marks(game.public_view()) == {"bid-0", "bid-1"}


def test_a_roll_of_the_dice_does_not_hide_the_space_that_is_fought_over():
    game, rng, fights = conquest.new_game(seed=1), siegekit.Rng(1), 0
    while fights < 3:
        seen = len(game.public_view().events)
        game.rollout(rng, 1)
        view = game.public_view()
        new = view.events_since(seen)
        if new and isinstance(new[0], conquest.BattleBegan) and isinstance(new[-1], conquest.DiceRolled):
            assert f"space-{new[0].space}" in marks(view)
            fights += 1
        assert not game.is_over


def test_columns_rearrange_the_same_panels():
    view = islandsiege.new_game(seed=1).view(0)
    tall, wide = (ElementTree.fromstring(view.to_svg(columns=columns)) for columns in (1, 2))
    assert (tall.get("width"), wide.get("width")) == ("400", "800")
    assert int(wide.get("height")) < int(tall.get("height"))
    assert [*tall.itertext()] == [*wide.itertext()]
    for columns in (0, 1.5, "2"):
        with pytest.raises(siegekit.OptionError, match="columns"):
            view.to_svg(columns=columns)
