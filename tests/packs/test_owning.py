"""Replacing a section, printed text, and reading a pack only once."""

import attrs
import pytest
from attrs import frozen

import siegekit
from siegekit import earthsiege, skirmish
from siegekit.kernel.packs import files, load_pack, pack_to_dict
from siegekit.kernel.packs.content import Entry, Pack, Source
from siegekit.kernel.packs.reader import Reader
from tests.packs.helpers import extended, refusal, sloop, write
from tests.packs.toy import Toy


def test_a_replaced_section_holds_only_the_new_entries():
    pack = extended(replace=["Ships"], ships=[{"name": "Raft", "copies": 3}, {"name": "Sloop"}])
    assert [(ship.name, ship.effects) for ship in pack.ships] == [("Raft", ()), ("Sloop", ())]
    assert pack.ports == load_pack(Toy).ports


def test_a_replaced_section_may_stay_empty():
    assert siegekit.islandsiege.load_content({"extends": "default", "replace": ["ships"]}).ships == ()
    assert "too few ships" in refusal(extended, replace=["ships"], ships=[])


def test_an_empty_list_empties_its_section():
    pack = siegekit.islandsiege.load_content({"extends": "default", "buildings": []})
    assert not pack.buildings and pack.ships == siegekit.islandsiege.load_content().ships
    assert "too few ships" in refusal(extended, ships=[])


def test_an_unknown_section_is_refused():
    assert "Did you mean 'ships'?" in refusal(extended, replace=["shps"])
    assert "square brackets" in refusal(extended, replace="ships")


def test_text_is_kept_as_typed_and_leaves_the_source_alone():
    ship = sloop(text="<b>Sail</b>\n{0} & row")
    assert (ship.text, ship.source, sloop().text) == ("<b>Sail</b>\n{0} & row", Source.RULEBOOK, "")
    assert sloop(text="Sail", copies=3).source is Source.STAND_IN
    for text in ("\x1b[2J", "a" * 2001, 3):
        assert "'Sloop', text: must be plain text" in refusal(sloop, text=text)


def test_text_is_saved_and_is_in_no_fingerprint():
    data = pack_to_dict(earthsiege.load_content())
    for card in data["action_cards"]:
        for entry in (card, *card["actions"]):
            entry["text"] = f"Printed on {entry['name']}"
    game, plain = earthsiege.new_game(seed=1, content=data), earthsiege.new_game(seed=1)
    assert game.spec.fingerprint == plain.spec.fingerprint
    for each in (game, plain):
        each.rollout(siegekit.Rng(1), 80)
    loaded = siegekit.loads(siegekit.dumps(game))
    assert loaded.spec.content is game.spec.content
    assert loaded.view(0).events == game.view(0).events
    assert loaded.view(0).to_dict() == plain.view(0).to_dict()
    assert loaded.spec.content.action_cards[0].actions[0].text.startswith("Printed on")


@frozen(kw_only=True)
class Verse(Entry):
    text: int = 0


@attrs.frozen(kw_only=True, slots=False)
class Motto(Entry):
    text: str


@frozen(kw_only=True)
class Sign(Entry):
    @property
    def text(self):
        return self.name.upper()


@frozen(kw_only=True)
class Book(Pack):
    verses: tuple[Verse, ...]
    mottoes: tuple[Motto, ...]
    signs: tuple[Sign, ...]


def test_a_class_with_a_text_of_its_own_keeps_it():
    data = {
        "verses": [{"name": "a", "text": 3}],
        "mottoes": [{"name": "b", "text": "On"}],
        "signs": [{"name": "c"}],
    }
    book = load_pack(Book, data)
    assert (book.verses[0].text, book.mottoes[0].text, book.signs[0].text) == (3, "On", "C")
    facts = pack_to_dict(book, texts=False)
    assert facts["verses"] == [{"name": "a", "source": "stand-in", "text": 3}]
    assert facts["signs"] == [{"name": "c", "source": "stand-in"}]


def test_a_long_flat_line_is_not_nested(tmp_path):
    ships = ", ".join(f'{{ name = "Mk. {number}", crew_size = 1.0 }}' for number in range(510))
    path = write(tmp_path / "a.toml", f'extends = "default"\nships = [{ships}] # {"." * 600}')
    assert len(load_pack(Toy, path).ships) == 512
    write(path, '"a".' * 600 + "a = 1")
    assert "nested more than" in refusal(load_pack, Toy, path)


@pytest.fixture
def work(monkeypatch):
    """A word for each file parsed and each pack checked."""
    done, parse, read = [], files.parse, Reader.pack
    skirmish.load_content()
    monkeypatch.setattr(files, "parse", lambda *given: done.append("parse") or parse(*given))
    monkeypatch.setattr(Reader, "pack", lambda self: done.append("check") or read(self))
    return done


def test_a_file_is_read_once_until_it_or_its_base_is_edited(tmp_path, work):
    base = 'extends = "default"\nactions = [{{ name = "Mothership", copies = {} }}]'
    write(tmp_path / "base.toml", base.format(7))
    path = write(tmp_path / "top.toml", 'extends = "base.toml"')

    def copies():
        actions = skirmish.new_game(content=path).spec.content.actions
        return next(action.copies for action in actions if action.name == "Mothership")

    assert copies() == copies() == 7
    work.clear()
    assert (copies(), work) == (7, [])
    write(tmp_path / "base.toml", base.format(8))
    assert copies() == 8


def test_the_pack_of_a_save_is_checked_once(work):
    text = siegekit.dumps(skirmish.new_game(seed=1))
    siegekit.loads(text)
    work.clear()
    siegekit.loads(text)
    assert work == []


@pytest.mark.parametrize(("name", "section"), [("skirmish", "actions"), ("conquest", "races")])
def test_a_refusal_names_the_empty_list_behind_it(name, section):
    with pytest.raises(
        siegekit.ContentError, match=rf"\ncontent has {section} = \[\], which empties that section"
    ):
        siegekit.new_game(name, content={"extends": "default", section: []})
