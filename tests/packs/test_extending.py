"""Packs that change, replace, remove and add entries."""

from siegekit.kernel.packs import load_pack
from siegekit.kernel.packs.content import Source
from tests.packs.helpers import extended, named, refusal, sloop, write
from tests.packs.toy import Limits, Ship, Suit, Toy


def test_extending_with_nothing_gives_the_default():
    assert extended() is load_pack(Toy)


def test_a_known_name_changes_only_the_fields_given():
    pack = extended(ships=[{"name": "sloop", "copies": 7}])
    assert [ship.name for ship in pack.ships] == ["Sloop", "Man o' War"]
    assert (pack.ships[0].copies, pack.ships[0].suit) == (7, Suit.DEEP_SEA)


def test_replace_forgets_the_old_fields():
    assert sloop(replace=True, copies=2) is Ship(name="Sloop", copies=2)


def test_entries_are_removed_and_added():
    pack = extended(ships=[{"name": "Man o' War", "remove": True}, {"name": "Junk"}])
    assert [ship.name for ship in pack.ships] == ["Sloop", "Junk"]


def test_a_changed_entry_is_a_stand_in_unless_it_says_otherwise():
    assert sloop(copies=4).source is Source.STAND_IN
    assert sloop(copies=4, source="community").source is Source.COMMUNITY
    assert sloop().source is Source.RULEBOOK


def test_tables_merge_key_by_key_and_lists_are_replaced():
    pack = extended(limits={"Hand": 6}, track=[9])
    assert (pack.limits, pack.track) == (Limits(hand=6, rounds=12), (9,))


def test_removing_an_entry_that_others_name_is_a_fault():
    message = refusal(extended, ports=[{"name": "Oslo", "remove": True}])
    assert "ships 'Sloop', home: there is no 'Oslo' among the ports" in message
    assert "capital: there is no 'Oslo'" in message


def test_removing_or_replacing_an_unknown_entry_suggests_the_nearest():
    for verb in ("remove", "replace"):
        message = refusal(extended, ships=[{"name": "Slop", verb: True}])
        assert f"no such entry to {verb}. Did you mean 'Sloop'?" in message


def test_a_removal_takes_no_other_fields():
    assert "takes only a name" in refusal(
        extended, ships=[{"name": "Man o' War", "remove": True, "copies": 2}]
    )


def test_a_misspelt_name_that_makes_half_an_entry_suggests_the_whole_one():
    message = refusal(extended, ports=[{"name": "Osloo", "size": 2}])
    assert "ports 'Osloo', at: is missing from this new entry. Did you mean 'Oslo'?" in message


def test_forgetting_extends_is_pointed_out():
    assert 'extends = "default"' in refusal(load_pack, Toy, {"ships": [{"name": "Sloop", "copies": 4}]})


def test_a_file_extends_a_file_beside_it(tmp_path):
    write(tmp_path / "base" / "a.toml", 'extends = "default"\n[[ships]]\nname = "Junk"\ncopies = 2\nmast = 2')
    mine = write(
        tmp_path / "mine" / "b.toml", "extends = '..\\base\\a.toml'\n[[ships]]\nname = 'Junk'\ncopies = 5"
    )
    junk = named(load_pack(Toy, mine).ships, "Junk")
    assert (junk.copies, junk.mast) == (5, 2)


def test_each_fault_names_the_file_that_holds_it(tmp_path):
    write(tmp_path / "a.toml", 'extends = "default"\n[[ships]]\nname = "Junk"\nmast = 3')
    mine = write(tmp_path / "b.toml", 'extends = "a.toml"\n[[ships]]\nname = "Junk"\ncopies = -5')
    message = refusal(load_pack, Toy, mine)
    assert "a.toml: ships 'Junk', mast" in message
    assert "b.toml: ships 'Junk', copies" in message


def test_a_pack_cannot_extend_itself(tmp_path):
    assert "cannot extend itself" in refusal(
        load_pack, Toy, write(tmp_path / "a.toml", 'extends = "./a.toml"')
    )
    write(tmp_path / "b.toml", 'extends = "c.toml"')
    assert "cannot extend itself" in refusal(load_pack, Toy, write(tmp_path / "c.toml", 'extends = "b.toml"'))


def test_a_missing_base_names_both_files(tmp_path):
    message = refusal(load_pack, Toy, write(tmp_path / "a.toml", 'extends = "gone.toml"'))
    assert "gone.toml" in message
    assert "a.toml extends" in message


def test_a_dict_opens_no_files(tmp_path):
    base = write(tmp_path / "a.toml", 'extends = "default"')
    assert 'only "default"' in refusal(load_pack, Toy, {"extends": str(base)})
