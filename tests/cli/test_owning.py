"""An owner's commands: export, the page of cards, check's simulated games, and code of one's own."""

import json
import re
import shutil
import sys
import tomllib
from pathlib import Path

import pytest
from jsonschema import Draft7Validator, ValidationError, validators

import siegekit
from siegekit.kernel.packs import load_pack
from siegekit.kernel.packs.commented import commented
from siegekit.kernel.packs.json_schema import json_schema
from tests.packs.helpers import extended
from tests.packs.toy import Toy

EFFECTS = '''
from attrs import frozen
from siegekit.skirmish.effects import Effect

@frozen
class Levy(Effect):
    """Takes a tax."""
    most: int
    def resolve(self, table):
        table.gain_ships(table.seat, 6 // self.most)
    def __str__(self):
        return "raise a levy"
'''
LEVIES = """game = "skirmish"
extends = "default"
actions = [{{ name = "Taxman", copies = 30, costs = [0], effects = [{{ type = "levy", most = {} }}] }}]
"""


def first_that_fits(validator, arms, instance, schema):
    """`anyOf` as editors run it. This library's lists the faults of every arm, which is slow for nested effects."""
    if not any(validator.evolve(schema=arm).is_valid(instance) for arm in arms):
        yield ValidationError(f"{instance} fits no arm")


QuickValidator = validators.extend(Draft7Validator, {"anyOf": first_that_fits})


@pytest.fixture(autouse=True)
def forget_own_modules():
    yield
    for name in ("levies", "my_standoff"):
        sys.modules.pop(name, None)


@pytest.mark.parametrize("name", siegekit.GAMES)
def test_an_export_is_the_default_with_a_comment_on_every_key_and_fits_its_schema(cli, name):
    cli(f"export {name} out")
    assert siegekit.new_game(name, content="out/pack.toml").spec is siegekit.new_game(name).spec
    text = Path("out/pack.toml").read_text(encoding="utf-8")
    keys = [line for line in text.splitlines() if re.match(r"\w+ = ", line)]
    assert len(keys) > 100 and all("  # " in line for line in keys)
    schema = json.loads(Path("out/schema.json").read_text())
    QuickValidator(schema).validate(tomllib.loads(text))


def test_any_pack_is_exported_whole():
    odd = {"name": 'Джонка "2" \\', "text": "a\n\tb # c", "home": "oslo", "bonus": "rest", "mast": "none"}
    pack = extended(ships=[odd], limits={"hand": 9})
    assert load_pack(Toy, tomllib.loads(commented(pack))) is pack


@pytest.mark.parametrize(
    ("ship", "fits"),
    [
        ({"effects": ["rest", {"type": "twice", "effects": [{"type": "gain-ships", "amount": "X"}]}]}, True),
        ({"remove": True}, True),
        ({"crew": 2}, False),
        ({"crew_size": 9}, False),
        ({"suit": "sea"}, False),
        ({"effects": ["sail"]}, False),
        ({"effects": [{"type": "twice", "effects": [{"type": "rest", "amount": 1}]}]}, False),
    ],
)
def test_the_schema_marks_mistakes(ship, fits):
    schema = json_schema(Toy)
    Draft7Validator.check_schema(schema)
    assert (
        Draft7Validator(schema).is_valid({"extends": "default", "ships": [{"name": "Sloop", **ship}]}) is fits
    )


def test_the_schema_asks_a_whole_pack_for_every_required_key():
    changes, validator = {"ships": [], "ports": [{"name": "Oslo"}]}, Draft7Validator(json_schema(Toy))
    assert validator.is_valid({"extends": "default", **changes}) and not validator.is_valid(changes)


def test_an_export_never_replaces_an_owners_work(cli):
    cli("export skirmish out")
    cli("export skirmish out")
    Path("out/pack.toml").write_text("# hours of typing")
    Path("out/schema.json").unlink()
    assert "already exists" in cli("export skirmish out", status=1).err
    assert not Path("out/schema.json").exists()
    Path("levies.py").write_text(EFFECTS)
    cli("export skirmish out --schema")
    cli("export skirmish out --schema --effects levies.py")
    assert "Takes a tax." in Path("out/schema.json").read_text()
    Path("out/schema.json").write_text("{}")
    cli("export skirmish out --schema", status=1)
    assert [path.read_text() for path in sorted(Path("out").iterdir())] == ["# hours of typing", "{}"]
    assert "Cannot make the folder" in cli("export skirmish out/pack.toml", status=1).err


def test_cards_show_printed_text_as_plain_text(cli):
    card = 'name = "<i>Raft</i>"\ncost = 1\ncoins = 7\ntext = "<script>go()</script>\\u202e"'
    Path("mine.toml").write_text(f'extends = "default"\n[[ships]]\n{card}')
    assert "Printed: <script>go()</script>\\u202e" in cli("cards islandsiege raft --content mine.toml").out
    for _ in range(2):
        cli("cards islandsiege --content mine.toml --html cards.html")
    page = Path("cards.html").read_text(encoding="utf-8")
    assert "&lt;script&gt;go()" in page and "<script" not in page and "<i>" not in page
    assert (page.count("<article"), page.count('class="stand-in"')) == (40, 1)
    assert "left alone" in cli("cards islandsiege --html mine.toml", status=1).err


def test_check_counts_stand_ins_and_names_a_card_that_no_fort_can_staff(cli):
    ship = '{ name = "Leviathan", cost = 5, coins = 9 }'
    Path("mine.toml").write_text(f'game = "islandsiege"\nextends = "default"\nships = [{ship}]')
    said = cli("check mine.toml").words
    assert "buildings: 12 (no stand-ins) ships: 7 (1 stand-in left)" in said
    assert re.findall(r"Never playable: (\w+)", said) == ["Leviathan"]
    assert "Without end" not in said
    assert "starting_forts)" not in said


RESIST = '{ type = "add-resistance", here = true }'


@pytest.mark.parametrize(
    ("when", "effect", "named"),
    [
        (None, '"add-strength"', ["add-strength"]),
        (None, RESIST, ["add-resistance"]),
        (
            None,
            f'{{ type = "choose", options = ["prevent-evasion", {RESIST}] }}',
            ["prevent-evasion", "add-resistance"],
        ),
        (None, f'{{ type = "build-base", otherwise = [{RESIST}] }}', ["add-resistance"]),
        (None, f'{{ type = "build-base", then = [{RESIST}] }}', []),
        (None, f'{{ type = "bot-land", troops = 1, then = [{RESIST}] }}', ["add-resistance"]),
        (None, f'{{ type = "bot-attack", then = [{RESIST}] }}', []),
        (None, f'{{ type = "pick", of = "earth-region", effects = [{RESIST}] }}', []),
        ("own-turn", RESIST, ["add-resistance"]),
        ("before-combat", f'"add-strength", {RESIST}', []),
    ],
)
def test_check_names_a_word_with_no_combat_or_region_to_act_on(cli, when, effect, named):
    use = f'{{ name = "Go", effects = [{effect}] }}'
    uses = f"actions = [{use}]"
    if when:
        uses = f'actions = [{{ name = "Wait" }}], instants = [{{ when = "{when}", {use[1:]}]'
    card = f'{{ name = "Odd", side = "human", {uses} }}'
    Path("mine.toml").write_text(f'game = "earthsiege"\nextends = "default"\naction_cards = [{card}]')
    said = cli("check mine.toml --games 0").words
    assert re.findall(r"Does nothing: on Odd \(action_cards\), '([a-z-]+)'", said) == named
    assert said.count("Does nothing") == len(named)


def whenever(event, effect):
    return f'{{ type = "whenever", event = "{event}", effects = [{effect}] }}'


MORE_DICE, BLACK = '{ type = "change-attack", dice = 1 }', '{ type = "add-result", face = "black" }'


@pytest.mark.parametrize(
    ("game", "section", "name", "keys", "named"),
    [
        ("earthsiege", "combat_cards", "Odd", 'side = "human", after = ["add-strength"]', ["add-strength"]),
        ("earthsiege", "combat_cards", "Odd", f'side = "human", after = [{RESIST}]', []),
        ("earthsiege", "powers", "Special Forces", 'value = "D6"', ["value"]),
        *[
            ("islandsiege", "starting_forts", "Red Starting Fort", f"effects = [{effect}]", named)
            for effect, named in [
                (whenever("start-turn", MORE_DICE), ["change-attack"]),
                (whenever("suffer-attack", MORE_DICE), []),
                (whenever("launch-attack", BLACK), ["add-result"]),
                (whenever("score-coins", BLACK), []),
                (BLACK, ["add-result"]),
            ]
        ],
    ],
)
def test_check_names_a_word_that_comes_at_the_wrong_moment(cli, game, section, name, keys, named):
    entry = f'{{ name = "{name}", {keys} }}'
    Path("mine.toml").write_text(f'game = "{game}"\nextends = "default"\n{section} = [{entry}]')
    said = cli("check mine.toml --games 0").words
    assert re.findall(r"Does nothing: on .*?\), '([a-z-]+)'", said) == named


def test_check_names_cards_that_pay_for_each_other(cli):
    Path("mine.toml").write_text("""game = "conquest"
extends = "default"
replace = ["events"]
events = [
    { name = "Windfall", copies = 20, effects = [{ type = "gain-menace", amount = 1 }] },
    { name = "Research", copies = 20, menace = 1, effects = [{ type = "draw-events", amount = 3 }] },
]""")
    assert "Without end: Research and Windfall" in cli("check mine.toml --games 2").words


def test_effects_of_ones_own_reach_every_command(cli):
    Path("levies.py").write_text(EFFECTS)
    Path("mine.toml").write_text(LEVIES.format(2))
    flags = "--content mine.toml --effects levies.py"
    assert "levy" in cli("check mine.toml", status=1).err
    assert "Nothing failed" in cli("check mine.toml --effects levies.py --games 20").out
    assert "aise a levy" in cli(f"cards skirmish taxman {flags}").out
    cli(f"watch skirmish random --seed 1 --save game.json {flags}")
    cli("replay game.json --effects levies.py")
    assert "--effects levies.py" in cli(f"play skirmish random {flags}", keys=["quit"]).out
    Path("table.toml").write_text(cli("position stellarsiege --effects levies.py").out)
    cli("watch table.toml random --effects levies.py")
    cli(f"arena skirmish random random --games 2 --out run.jsonl {flags}")
    cli(f"replay run.jsonl --game 1 {flags}")
    Path("mine.toml").write_text(LEVIES.format(0))
    for command in (
        "check mine.toml --effects levies.py --games 2",
        f"watch skirmish random --seed 1 {flags}",
    ):
        ran = cli(command, status=1)
        assert "'levy' on the card 'Taxman' failed. ZeroDivisionError at line 10 of levies.py" in ran.err
        assert "Never" not in ran.out


def test_a_game_of_ones_own_reaches_every_command(cli):
    shutil.copy(Path(__file__).parents[2] / "examples/new_game.py", "my_standoff.py")
    game = "--game my_standoff.py:Standoff"
    assert "standard" in cli(f"games {game}").out
    assert "standoff, seed 1" in cli(f"watch {game} random greedy --seed 1 --save game.json").out
    assert (
        cli("watch my_standoff.py:Standoff random greedy --seed 1").out
        in cli(f"watch standoff random greedy --seed 1 {game}").out
    )
    cli(f"replay game.json {game}")
    assert f"human ismcts:100 {game}" in cli("play my_standoff.py:Standoff", keys=["quit"]).out
    cli(f"play standoff.json {game}", keys=["quit"])
    assert "with ismcts:100 in every seat" in cli(f"hint standoff.json {game} --moves 2 --games 1").words
    assert "--game FILE:NAME" in cli("replay game.json", status=1).err
    assert "describes no cards" in cli(f"cards {game}").out
    cli(f"arena {game} random greedy --games 2 --out run.jsonl")
    cli(f"replay run.jsonl --game 1 {game}")
    cli(f"export out {game}")
    assert "Nothing failed" in cli(f"check out/pack.toml {game} --games 4").out
    assert "or give --game" in cli("check out/pack.toml", status=1).err


@pytest.mark.parametrize(
    ("line", "status", "said"),
    [
        ("watch", 2, "required: GAME"),
        ("watch --game levies.py", 2, "levies.py:MyRules"),
        ("watch --game levies.py:Lvy", 2, "Did you mean 'Levy'?"),
        ("watch --game levies.py:Levy", 2, "is not a game"),
        ("watch --game none.py:Game", 2, "no Python file none.py"),
        ("watch skirmish --game conquest", 2, "one argument too many"),
        ("cards skirmish --effects json.py", 2, "another module called 'json'"),
        (
            "cards skirmish --effects my_standoff.py",
            1,
            "my_standoff.py failed at line 1 with ZeroDivisionError",
        ),
    ],
)
def test_mistakes_with_ones_own_files(cli, line, status, said):
    for name, text in (("levies", EFFECTS), ("json", EFFECTS), ("my_standoff", "1 / 0")):
        Path(f"{name}.py").write_text(text)
    assert said in cli(line, status=status).err
