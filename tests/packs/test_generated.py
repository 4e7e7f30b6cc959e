"""Packs that Hypothesis makes up, sound and damaged."""

import json

from hypothesis import given, settings, strategies as st

from siegekit import ContentError
from siegekit.kernel.packs import load_pack, pack_to_dict
from siegekit.kernel.packs.files import parse
from tests.packs.helpers import refusal
from tests.packs.strategies import junk, mangled, packs
from tests.packs.toy import Toy

WORDS = ["name", "type", "rest", "Oslo", "X", "remove", "default"]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"]


def pairs(table):
    return [f"{key} = {toml(value)}" for key, value in table.items() if value is not None]


def toml(value):
    if isinstance(value, dict):
        return f"{{{', '.join(pairs(value))}}}"
    return (
        f"[{', '.join(map(toml, value))}]"
        if isinstance(value, list)
        else json.dumps(value, ensure_ascii=False)
    )


@settings(max_examples=40)
@given(packs(), st.sampled_from(ENCODINGS), st.sampled_from(["\n", "\r\n"]))
def test_a_sound_pack_comes_back_from_json_and_from_toml(pack, encoding, newline):
    data = pack_to_dict(pack)
    assert load_pack(Toy, json.loads(json.dumps(data))) is pack
    assert load_pack(Toy, parse(newline.join(pairs(data)).encode(encoding), "pack.toml")) is pack


@settings(max_examples=20)
@given(packs(), st.data())
def test_every_number_out_of_range_is_named(pack, data):
    table = pack_to_dict(pack)
    wrong = data.draw(st.lists(st.sampled_from(table["ships"]), min_size=1, unique_by=id))
    for ship in wrong:
        ship["crew_size"] = data.draw(st.integers(max_value=0) | st.integers(min_value=9))
    message = refusal(load_pack, Toy, table)
    for ship in wrong:
        assert f"ships {ship['name']!r}, crew_size: must be a whole number from 1 to 8" in message


@settings(max_examples=150)
@given(mangled((st.just(load_pack(Toy)) | packs()).map(pack_to_dict), junk(*WORDS) | st.dates()))
def test_a_damaged_pack_loads_for_good_or_is_refused(data):
    try:
        pack = load_pack(Toy, data)
    except ContentError as error:
        assert "content: " in str(error)
    else:
        assert load_pack(Toy, pack_to_dict(pack)) is pack
