"""An owner's slips: each is refused with the way out, and the card that was meant is accepted."""

import pytest
from attrs import frozen

import siegekit
from siegekit import conquest, earthsiege, islandsiege, skirmish
from siegekit.kernel.base.names import classes_in
from siegekit.kernel.cards import Occasion
from siegekit.kernel.packs import load_pack
from tests.packs.helpers import refusal, write
from tests.packs.toy import Toy


def word(kind, **fields):
    return {"type": kind, **fields}


def load(game, section, classes=(), **keys):
    pack = {"extends": "default", section: [{"name": "New", **keys}]}
    return getattr(game.load_content(pack, effects=classes), section)[-1]


def action(*effects):
    return load(skirmish, "actions", costs=[0], effects=list(effects))


def event(*effects, **keys):
    return load(conquest, "events", effects=list(effects), **keys)


def building(*effects, **keys):
    return load(islandsiege, "buildings", cost=1, coins=1, repair="gray", effects=list(effects), **keys)


def human_card(*effects, **keys):
    return load(
        earthsiege, "action_cards", side="human", actions=[{"name": "Do", "effects": effects}], **keys
    )


def whenever(event, *effects, **keys):
    return word("whenever", event=event, effects=effects, **keys)


TAKE = word("take", cards="actions")
INCOME = word("gain-dollars", amount="income")
LOSS = word("lose-ships", amount=1)


@pytest.mark.parametrize(
    ("card", "effect", "lost"),
    [
        (action, TAKE, "take"),
        (action, word("show-hand", cards="actions"), "show-hand"),
        (action, word("pick", of="rival", effects=[word("make", who="you", effects=[TAKE])]), "take"),
        (action, whenever("ships-lost", word("gain-ships", amount="territories-there")), "territories-there"),
        (action, whenever("ships-lost", "reclaim", who="that-player"), "that-player"),
        (event, word("each", of="adjacent-space", effects=[word("there", do="explore")]), "adjacent-space"),
        (human_card, INCOME, "income"),
        (building, whenever("start-turn", word("gain-coins", amount="that-many")), "that-many"),
        (building, word("change-attack", dice=1), "change-attack"),
    ],
)
def test_a_word_with_nothing_to_refer_to_is_refused(card, effect, lost):
    assert f"'{lost}' has nothing to refer to here" in refusal(card, effect)


def test_a_card_can_refer_to_what_its_moment_gives_it():
    assert "take 1 Event" in event(word("take", cards="events"), timing="rival-turn").description
    instant = {"name": "Loot", "when": "before-combat", "effects": [INCOME]}
    assert "income there" in human_card("promote", instants=[instant]).description
    events = [{"name": "Ruin", "effects": [word("devastate", then=[INCOME])]}]
    assert "income there" in load(earthsiege, "crises", deck="unrest", events=events).description


@pytest.mark.parametrize("game", siegekit.GAMES)
def test_an_event_gives_a_number_just_if_the_manual_says_so(game):
    getattr(siegekit, game).load_content()
    occasions = classes_in(f"siegekit.{game}", Occasion).values()
    assert occasions
    for cls in occasions:
        assert ("number" in cls._gives) == ("that-many" in cls.__doc__), cls


@pytest.mark.parametrize(
    ("bounds", "possible"),
    [
        ({"at_least": 4, "at_most": 2}, False),
        ({"more_than": 2, "less_than": 3}, False),
        ({"less_than": 0}, False),
        ({"more_than": 2, "less_than": 4}, True),
        ({"at_least": 4, "at_most": "score"}, True),
    ],
)
def test_a_comparison_must_be_able_to_hold(bounds, possible):
    effect = word("if", condition=word("compare", amount="reserve", **bounds), effects=["reclaim"])
    assert action(effect).description if possible else "could never hold" in refusal(action, effect)


@pytest.mark.parametrize(
    ("card", "effect", "said"),
    [
        (action, word("choose", effects=[]), "'choose' takes options, times, different and by."),
        (action, {"gain-ships": 2}, 'Write { type = "gain-ships", ... }.'),
        (action, "draw", "cards: is missing. It takes 'actions' or 'targets'."),
        (action, word("each", of="opponent", effects=["reclaim"]), "'opponent'. It takes 'captor', "),
        (action, word("if", condition="reserve > 3", effects=["reclaim"]), 'as { type = "compare"'),
        (action, word("if", condition=["won", "lost"], effects=["reclaim"]), "with 'and' or 'or'."),
        (action, word("gain-ships", amount="reserve+score"), "other arithmetic with 'sum'"),
        (action, word("gain-ships", amount="reserve-1"), '{ type = "difference", of = ["reserve", 1] }.'),
        (
            action,
            word("repeat", times="2X", effects=["reclaim"]),
            'Write { type = "product", of = [2, "X"] }.',
        ),
        (
            action,
            word("repeat", times="X/2+1", effects=["reclaim"]),
            'Write { type = "sum", of = [{ type = "share", amount = "X", per = 2 }, 1] }.',
        ),
        (action, word("may", price=[LOSS, LOSS], effects=["reclaim"]), "a price names one thing twice"),
        (action, word("may", price=[LOSS, "reclaim"], effects=["reclaim"]), "'Reclaim' as its price"),
        (human_card, word("promote", times="D3"), "put the effect in a 'repeat'."),
        (event, word("advance-tech", on=word("count", of="rival")), "put the effect in a 'repeat'."),
        (building, "destroy-ship", "cannot stand here: it is a building ability."),
        (event, "shielded", "cannot stand here: it is a trait."),
    ],
)
def test_a_misread_word_is_told_how_to_be_written(card, effect, said):
    assert said in refusal(card, effect)


def test_a_description_says_who_bears_a_refusal():
    ransom = word("may", price=[LOSS, word("discard", cards="actions")], otherwise=["lower-flag"])
    leads = word("compare", amount="score", exactly=word("highest", of="player", amount="score"))
    assert action(word("each", of="rival", where=leads, effects=[ransom])).description == (
        "Cost 0. Each rival whose score is exactly the highest score of any player may lose 1 Reserve Ship and"
        " discard 1 Action; if not, they move to the bottom of the Flagpole."
    )


def test_a_key_in_the_wrong_place():
    assert "one of a kind" in refusal(building, copies=2)
    assert "The keys here are name, " in refusal(load, earthsiege, "action_cards", side="alien", effects=[])


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        ('game = "toy"', "at the top of the file"),
        ('replace = ["ships"]', "at the top of the file"),
        ("ports = []", "at the top of the file"),
        ("effects = [rest]", "need quotes"),
        ('name = "Ketch"', "Is a [[heading]] missing"),
        ("effects = []\n[[ships.effects]]", "Keep one of the two"),
        ('text = "Two\nlines"', "Close the quotes"),
        ('text = "Say "ahoy""', "write a quotation mark as"),
        ('text = "fore\\ aft"', "backslash twice"),
        ('effects = ["rest" "rest"]', "Is a comma"),
    ],
)
def test_slips_of_toml(tmp_path, lines, said):
    path = write(tmp_path / "pack.toml", f'extends = "default"\n[[ships]]\nname = "Sloop"\n{lines}\n')
    assert said in refusal(load_pack, Toy, path)
    assert f"such as {path}." in refusal(load_pack, Toy, tmp_path)


@frozen
class Yields(conquest.effects.Effect):
    def resolve(self, table):
        yield table.gain_menace(table.seat, 1)


@frozen
class Awaits(conquest.effects.Effect):
    async def resolve(self, table):
        table.gain_menace(table.seat, 1)


@frozen
class Applies(conquest.effects.Effect):
    def apply(self, table):
        table.gain_menace(table.seat, 1)


@pytest.mark.parametrize(
    ("cls", "said"),
    [(Yields, "would never run"), (Awaits, "would never run"), (Applies, "define resolve(table) instead")],
)
def test_an_effect_that_would_never_run_is_refused(cls, said):
    assert said in refusal(event, cls.__name__, classes=[cls])
