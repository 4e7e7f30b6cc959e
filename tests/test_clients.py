"""What clients get is plain JSON, fits the generated schema, and holds what it takes to draw a table."""

import json
from math import dist
from unittest.mock import ANY

import pytest

import siegekit
from siegekit import GAMES
from tests.presets import COSTLY_PRESETS, PRESETS

jsonschema = pytest.importorskip("jsonschema")


def closed(schema):
    """The same schema, refusing keys that it does not list, other than a card's own."""
    if isinstance(schema, list):
        return [*map(closed, schema)]
    if not isinstance(schema, dict):
        return schema
    shut = isinstance(schema.get("required"), list) and "slug" not in schema["required"]
    return {key: closed(value) for key, value in schema.items()} | (
        {"additionalProperties": False} if shut else {}
    )


def checker(spec):
    schema = closed(json.loads(json.dumps(spec.view_schema())))
    view = jsonschema.Draft202012Validator(schema)

    def check(thing, part=None):
        data = thing.to_dict()
        assert json.loads(json.dumps(data, allow_nan=False)) == data
        if part in ("move", "event"):
            # Straight to its own definition, which is far quicker than trying each.
            assert {"$ref": f"#/$defs/{part}.{data['type']}"} in schema["$defs"][part]["anyOf"]
            part = f"{part}.{data['type']}"
        (view.evolve(schema=schema["$defs"][part]) if part else view).validate(data)

    return check


def one_of_each_kind(things):
    return {(type(thing), None in thing.to_dict().values()): thing for thing in things}.values()


def check_a_game(name, options, seed, stride):
    game, rng = siegekit.new_game(name, seed=seed, **options), siegekit.Rng(seed)
    check = checker(game.spec)
    check(game.spec, "spec")
    for move in {type(move): move for move in game.spec.moves}.values():
        check(move, "move")
    while not game.is_over:
        check(game.view(game.current_player))
        game.rollout(rng, stride(len(game.history)))
    check(game.public_view())
    check(game.referee_view())
    for event in one_of_each_kind(game.public_view().events + game.referee_view().events):
        check(event, "event")


@pytest.mark.parametrize(("name", "options"), COSTLY_PRESETS)
def test_everything_fits_the_schema(name, options):
    check_a_game(name, {**options, "max_steps": 100}, 1, lambda steps: 70)


@pytest.mark.slow
@pytest.mark.parametrize(("name", "options"), PRESETS)
def test_everything_fits_the_schema_through_whole_games(name, options):
    check_a_game(name, options, 2, lambda steps: 1 + steps // 20)


@pytest.mark.parametrize("name", GAMES)
def test_views_at_chance_points_fit(name):
    game = siegekit.new_game(name, chance="explicit")
    checker(game.spec)(game.view(0))


def test_the_schema_is_valid_and_refuses_what_is_wrong():
    game = siegekit.new_game("skirmish", seed=1)
    schema, view = game.spec.view_schema(), game.view(game.current_player).to_dict()
    jsonschema.Draft202012Validator.check_schema(schema)
    fits, position = jsonschema.Draft202012Validator(schema).is_valid, view["position"]
    assert fits(view) and fits({**view, "added_later": 1})
    assert not fits({**view, "position": {**position, "hand": [3]}})
    assert not fits({**view, "position": {"round": 1}})
    assert not fits({**view, "prompt": {**view["prompt"], "type": "juggle"}})


@pytest.mark.parametrize(
    ("name", "text", "fields", "label"),
    [
        ("stellarsiege", "pass", {"type": "pass"}, "Pass"),
        ("stellarsiege", "adjust -1", {"type": "adjust", "change": -1}, "Adjust -1"),
        ("skirmish", "commit mind-probe", {"type": "commit", "action": "Mind Probe"}, "Commit Mind Probe"),
        (
            "earthsiege",
            "threat nuclear-strike asia",
            {"type": "take-threat-action", "measure": "nuclear-strike", "region": "Asia"},
            "Threat action in Asia: nuclear strike",
        ),
        ("islandsiege", "attack open-waters", {"type": "attack", "fort": None}, "Attack open waters"),
        (
            "earthsiege",
            "move elite moon antarctica",
            {"type": "move-force", "piece": "elite", "origin": "Moon", "destination": "Antarctica"},
            "Move elite from Moon to Antarctica",
        ),
        (
            "conquest",
            "move a0 a1",
            {"type": "move-saucer", "origin": "a0", "destination": "a1"},
            "Move from a0 to a1",
        ),
    ],
)
def test_a_move_has_its_fields_and_a_label(name, text, fields, label):
    spec = siegekit.new_game(name).spec
    assert spec.moves[spec.move_id(text)].to_dict() == {
        **fields,
        "text": text,
        "label": label,
        "elements": ANY,
    }


@pytest.mark.parametrize("name", GAMES)
def test_no_two_moves_share_a_label_and_every_card_is_listed(name):
    spec = siegekit.new_game(name).spec
    assert len({move.to_dict()["label"] for move in spec.moves}) == len(spec.moves)
    listed = {
        key: [(c["name"], c["description"]) for c in cards] for key, cards in spec.to_dict()["cards"].items()
    }
    sections = spec.content.sections()
    assert listed == {key: [(card.name, card.description) for card in sections[key]] for key in sections}


def test_conquests_board_and_locations():
    game = siegekit.new_game("conquest", seed=1)
    game.rollout(siegekit.Rng(1), 150)
    spec, position = game.spec.to_dict(), game.public_view().to_dict()["position"]
    board = {spot["name"]: spot for spot in spec["board"]}
    assert board.keys() == position["spaces"].keys()
    assert board["a0"]["neighbours"] == [f"a{number}" for number in range(1, 7)]
    assert dist(*[(board[name]["x"], board[name]["y"]) for name in ("a0", "a3")]) == pytest.approx(
        1, abs=0.01
    )
    cards = {card["name"]: card for card in spec["cards"]["locations"] + spec["cards"]["objectives"]}
    explored = [
        space for space in position["spaces"].values() if space["location"] and not space["demolished"]
    ]
    assert {space["marker"] is None for space in explored} == {True, False}
    for space in explored:
        card, name = cards[space["location"]], space["name"]
        assert position["population"][name] == card["population"]
        assert position["resistance"][name] == (card["resistance"] if space["marker"] is None else 0)


def test_the_other_boards():
    stellar, skirmish, island, earth = (siegekit.new_game(name).spec.to_dict() for name in GAMES[:4])
    assert [spot["name"] for spot in stellar["board"]] == list("12345678") and skirmish["board"] == []
    for fort in island["cards"]["forts"]:
        cells = {(x, y) for y, row in enumerate(fort["shape"]) for x, mark in enumerate(row) if mark != "-"}
        assert {(spot["x"], spot["y"]) for spot in island["board"] if spot["card"] == fort["name"]} == cells
    borders = {
        region["name"]: {border["to"] for border in region["borders"]} for region in earth["cards"]["regions"]
    }
    assert {spot["name"]: set(spot["neighbours"]) for spot in earth["board"]} == borders
