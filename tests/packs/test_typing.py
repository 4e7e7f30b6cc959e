"""Packs as people really save and type them."""

import codecs
import unicodedata
from typing import Annotated

import pytest
from attrs import frozen

from siegekit.kernel.packs import load_pack
from siegekit.kernel.packs.schema import Notation
from tests.packs.helpers import extended, refusal, sloop, write
from tests.packs.toy import Effect, GainShips, Rank, Rest, Suit, Toy

TEXT = """extends = "default"  # it's True

[[ships]]
name = "Côte d'Or 帆船"
motto = "True # FALSE"
armed = true
crew_size = 3
"""
SHIP = {"name": "Côte d'Or 帆船", "motto": "True # FALSE", "armed": True, "crew_size": 3}

SAVED = {
    "plain": TEXT.encode(),
    "bom": TEXT.encode("utf-8-sig"),
    "crlf": TEXT.replace("\n", "\r\n").encode(),
    "cr": TEXT.replace("\n", "\r").encode(),
    "notepad-utf-16": codecs.BOM_UTF16_LE + TEXT.replace("\n", "\r\n").encode("utf-16-le"),
    "utf-16-be": codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
    "utf-16-no-bom": TEXT.encode("utf-16-le"),
    "utf-16-be-no-bom": TEXT.encode("utf-16-be"),
    "utf-32-be": codecs.BOM_UTF32_BE + TEXT.encode("utf-32-be"),
    "utf-32-no-bom": TEXT.encode("utf-32-le"),
    "utf-32": TEXT.encode("utf-32"),
    "decomposed-accents": unicodedata.normalize("NFD", TEXT).encode(),
    "code-fence": f"```toml\n{TEXT}```\n".encode(),
    "capital-true": TEXT.replace("= true", "= True").encode(),
    "no-break-spaces": TEXT.replace(" = ", "\u00a0=\u00a0").encode(),
    "keys": TEXT.replace("crew_size", '" Crew Size "').replace("[ships]", "[ SHIPS ]").encode(),
    "header": ('Format = "1"\nGAME = " Toy "\n' + TEXT.replace('"default"', '" Default"')).encode(),
}


@pytest.mark.parametrize("form", SAVED)
def test_every_way_of_saving_gives_the_same_pack(form, tmp_path):
    assert load_pack(Toy, write(tmp_path / "pack.toml", SAVED[form])) is extended(ships=[SHIP])


@pytest.mark.parametrize("three", [3, 3.0, "3", " 3 ", "+3", "3.0", "３"])
def test_numbers(three):
    copies = sloop(copies=three).copies
    assert (copies, type(copies)) == (3, int)


@pytest.mark.parametrize(
    "wrong", [3.5, "3.5", "1,000", "three", "", True, float("nan"), float("inf"), 10**5000, [3]], ids=type
)
def test_what_is_not_a_whole_number(wrong):
    assert "copies: must be a whole number from 0 to 1000" in refusal(sloop, copies=wrong)


@pytest.mark.parametrize("spelling", ["deep-sea", "Deep Sea", " DEEP_SEA ", "DeepSea"])
def test_keywords(spelling):
    assert sloop(suit=spelling).suit is Suit.DEEP_SEA


@pytest.mark.parametrize("spelling", ["very-high", "Very High", 2, "2"])
def test_a_numbered_keyword_by_name_or_number(spelling):
    assert sloop(rank=spelling).rank is Rank.VERY_HIGH


def test_effects_unions_and_references():
    effects = [" REST", {"Type": "Gain Ships", "AMOUNT": "x"}, {"type": "GainShips", "amount": "2"}]
    ship = sloop(effects=effects, home="SÃO  TOMÉ", mast="2", armed="No", bonus="rest")
    assert ship.effects == (Rest(), GainShips("X"), GainShips(2))
    assert (ship.home, ship.mast, ship.armed, ship.bonus) == ("São Tomé", 2, False, Rest())


@pytest.mark.parametrize("amount", ["-X", "X?", "X/"])
def test_a_sign_is_not_taken_for_spacing(amount):
    assert "amount: must be" in refusal(sloop, effects=[{"type": "gain-ships", "amount": amount}])


def test_text_in_a_notation_gets_its_one_spelling():
    @frozen
    class Roll(Effect):
        dice: int | Annotated[str, Notation(lambda text: "d6" if text.lower() == "d6" else None, "a die")]

    def rolled(dice):
        ships = [{"name": "Sloop", "effects": [{"type": "roll", "dice": dice}]}]
        return extended([Roll], ships=ships).ships[0].effects[0].dice

    assert (rolled("D6"), rolled("2")) == ("d6", 2)
    assert "from 0 to 1000 or a die, not 'd7'" in refusal(rolled, "d7")


def test_stray_spaces_leave_names():
    assert extended(ships=[{"name": "  Long \u00a0 Boat "}]).ships[-1].name == "Long Boat"


def test_a_legacy_encoding_is_refused_rather_than_guessed(tmp_path):
    path = write(tmp_path / "pack.toml", 'extends = "default"\n# Côte'.encode("cp1252"))
    assert "line 2 is not Unicode text. Save the file as UTF-8" in refusal(load_pack, Toy, path)


def test_bad_toml_gives_the_line(tmp_path):
    message = refusal(load_pack, Toy, write(tmp_path / "pack.toml", "\nextends = “default”"))
    assert "pack.toml" in message
    assert "line 2" in message
    assert "straight quotes" in message


@pytest.mark.parametrize(
    ("text", "advised"), [("a = [{ b = 1,\n c = 2 }]", True), ('a = [{ b = [\n"{",\n] }] # {\nc =\n', False)]
)
def test_a_table_broken_across_lines_is_explained(text, advised, tmp_path):
    assert ("close on its line" in refusal(load_pack, Toy, write(tmp_path / "pack.toml", text))) is advised
