"""What is wrong with a pack is listed whole, and what is too big is refused."""

import pytest

from siegekit.kernel.packs import load_pack
from tests.packs.helpers import extended, refusal, sloop, write
from tests.packs.toy import Toy

FAULTY = """
extends = "default"
trak = [1]

[[ships]]
name = "Sloop"
copys = 2
effects = ["rset", { type = "sail", to = "Olso" }]

[[ships]]
name = "Junk"
copies = -2

[[ships]]
name = "JUNK!"

[[ships]]
name = "Gunboat"
armed = true
"""


def test_one_error_lists_every_fault_with_file_entry_and_field(tmp_path):
    path = write(tmp_path / "mine.toml", FAULTY)
    heading, *lines = refusal(load_pack, Toy, path).split("\n")
    assert heading == "The content pack has 7 faults:"
    assert {line.removeprefix(f"- {path}: ") for line in lines} == {
        "trak: unknown key. Did you mean 'track'?",
        "ships 'Sloop', copys: unknown key. Did you mean 'copies'?",
        "ships 'Sloop', effects #1: unknown effect 'rset' (one written in Python needs --effects, "
        "or effects= in a script). "
        "Did you mean 'rest'?",
        "ships 'Sloop', effects #2, to: there is no 'Olso' among the ports. Did you mean 'Oslo'?",
        "ships 'Junk', copies: must be a whole number from 0 to 1000, not -2.",
        "ships 'JUNK!': is a duplicate: an earlier entry has this name, letter case and punctuation aside.",
        "ships 'Gunboat', crew_size: an armed ship needs a crew of 2.",
    }


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ({"copies": 0}, "ships: too few ships"),
        ({"crew_size": 9}, "crew_size: must be a whole number from 1 to 8, not 9"),
        ({"armed": 1}, "armed: must be true or false"),
        ({"suit": "skye"}, "Did you mean 'sky'?"),
        ({"mast": True}, "mast: must be 1 or 2 or 'none', not true"),
        ({"motto": 7}, "motto: must be text"),
        ({"motto": "\x1b[2J"}, "motto: '\\x1b[2J' holds a control character"),
        ({"effects": "rest"}, "effects: must be a list"),
        ({"effects": ["gain-ships"]}, "effects #1, amount: is missing"),
        ({"effects": [{"amount": 1}]}, "effects #1, type: is missing"),
        ({"effects": [{"type": "rest", "amount": 1}]}, "effects #1, amount: unknown key"),
        ({"effects": [{"type": "gain-ships", "amount": "Y"}]}, "from 0 to 1000 or 'X', not 'Y'"),
        ({"bonus": {"type": "sail", "to": "Rome"}}, "bonus, to: there is no 'Rome'"),
        ({"bonus": "plunder"}, "unknown effect 'plunder'"),
        ({"copies": 3, "Copies": 4}, "copies: is given twice"),
        ({"remove": "maybe"}, "remove: must be true or false"),
        ({"source": "mine"}, "source: must be 'rulebook' or 'community' or 'stand-in'"),
    ],
)
def test_a_faulty_field(fields, fault):
    assert fault in refusal(sloop, **fields)


@pytest.mark.parametrize(
    ("port", "fault"),
    [
        ({"name": "Oslo", "at": [1]}, "ports 'Oslo', at: must list 2 values, not 1"),
        ({"name": "Oslo", "size": 10}, "ports 'Oslo': 'size' must be <= 9"),
        ({"name": "Oslo", "links": ["oslo"]}, "ports 'Oslo': a port cannot link to itself"),
        ({"size": 1}, "ports #1, name: is missing"),
        ({"name": "?!"}, "ports #1, name: needs a letter or a digit"),
        ({"name": 7}, "ports #1, name: must be text"),
        ({"name": "A\nB"}, "control character"),
        ({"name": "A" * 81}, "longer than 80"),
        ("Oslo", "ports #1: must be a table"),
    ],
)
def test_a_faulty_entry(port, fault):
    assert fault in refusal(extended, ports=[port])


def test_single_brackets_on_a_section_are_pointed_out():
    assert "headed [[ships]]" in refusal(extended, ships={"name": "Sloop"})


def test_a_key_cannot_smuggle_control_characters_into_the_message():
    assert "\x1b" not in refusal(sloop, **{"\x1b[2J": 1})


@pytest.mark.parametrize(
    ("name", "fault"), [("gone.toml", "cannot be read"), ("", "not a file"), ("a\0b", "cannot be read")]
)
def test_a_path_that_is_no_file(name, fault, tmp_path):
    assert fault in refusal(load_pack, Toy, f"{tmp_path}/{name}")


def test_a_file_over_two_megabytes(tmp_path):
    head = 'extends = "default"\n#'
    assert load_pack(Toy, write(tmp_path / "a.toml", head.ljust(2 * 1024 * 1024, "x"))) is load_pack(Toy)
    assert "2 MB" in refusal(load_pack, Toy, write(tmp_path / "a.toml", head.ljust(2 * 1024 * 1024 + 1, "x")))


def test_five_thousand_cards_counting_copies():
    fleet = [{"name": f"Ship {n}", "copies": 999} for n in range(5)]
    assert sum(ship.copies for ship in extended(ships=[*fleet, {"name": "Last"}]).ships) == 5000
    assert "5,000 cards" in refusal(extended, ships=[*fleet, {"name": "Last", "copies": 2}])
    assert "5,000 cards" in refusal(extended, ships=[{"name": f"Ship {n}"} for n in range(5001)])


@pytest.mark.parametrize(
    "text", ["a = " + "[" * 5000 + "]" * 5000, "a." * 50_000 + "a = 1"], ids=["lists", "keys"]
)
def test_a_file_nested_too_deep(text, tmp_path):
    assert "nested more than" in refusal(load_pack, Toy, write(tmp_path / "a.toml", text))


def test_a_dict_that_holds_itself():
    effect = {"type": "twice"}
    effect["effects"] = [effect]
    assert "nested more than" in refusal(sloop, effects=[effect])
