"""The card language's own promises, tried on Skirmish. tests/skirmish/test_language.py plays whole cards."""

import json
from dataclasses import dataclass

import pytest
from attrs import frozen

import siegekit
from siegekit import GAMES, ContentError, SaveError, skirmish
from siegekit.games import rules_of
from siegekit.kernel import Event, Task
from siegekit.kernel.base.names import classes_in
from siegekit.kernel.cards import CardUse, Scene, opening
from siegekit.kernel.cards.events import CardTakenFromHand, CardTriggered
from siegekit.kernel.packs.blaming import blame, blamed
from siegekit.kernel.packs.reader import Reader
from siegekit.kernel.packs.schema import LANGUAGE
from siegekit.skirmish.effects import Aimed, Condition, Effect
from tests.playing import named, offered
from tests.skirmish.table import bid, gain, pack, play, table


def word(kind, **fields):
    return {"type": kind, **fields}


def holding(*effects, classes=()):
    return pack(classes, probe={"costs": [0], "effects": list(effects)})


def played(*effects, classes=()):
    game = table("probe", "blank", "blank", content=holding(*effects, classes=classes))
    bid(game, 0, 0, 0)
    return game


def nested(levels, kind="if", **fields):
    effect = "reclaim"
    for _ in range(levels):
        effect = word(kind, effects=[effect], **fields)
    return effect


def at_least(amount, bound):
    return word("compare", amount=amount, at_least=bound)


@pytest.mark.parametrize(
    ("amount", "value"),
    [
        (word("sum", of=[1, 2, "reserve"]), 9),
        (word("difference", of=["reserve", 1, 2]), 3),
        (word("difference", of=[1, "reserve"]), 0),
        (word("product", of=["reserve", 3]), 18),
        (word("product", of=[1000, 1000]), 1000),
        (word("least", of=["reserve", 4]), 4),
        (word("most", of=["reserve", 4]), 6),
        (word("share", amount="reserve", per=4), 1),
        (word("share", amount="reserve", per=4, round_up=True), 2),
        (word("count", of="rival"), 2),
        (word("count", of="player", amount="flag-place", where=at_least("flag-place", 2)), 5),
        (word("count", of="rival", amount=word("yours", amount="flag-place")), 2),
        (word("highest", of="rival", amount="flag-place"), 3),
        (word("lowest", of="rival", amount="flag-place"), 2),
        (word("lowest", of="captor", amount="reserve"), 0),
        (word("hand-size", cards="actions"), 3),
    ],
)
def test_amounts(amount, value):
    assert played(gain(amount)).public_view().reserves[0] == 6 + value


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        (word("compare", amount="reserve", exactly=6), True),
        (word("compare", amount="reserve", more_than=6), False),
        (word("compare", amount="reserve", at_most=6, at_least=6), True),
        (word("compare", amount="reserve", at_least=1, less_than=6), False),
        (word("and", of=["lost", "won"]), False),
        (word("or", of=["won", "lost"]), True),
        (word("not", condition="won"), True),
    ],
)
def test_conditions(condition, holds):
    game = played(word("if", condition=condition, effects=[gain(1)], otherwise=[gain(2)]))
    assert game.public_view().reserves[0] == (7 if holds else 8)


def test_another_seat_may_be_the_one_to_choose():
    game = played(word("choose", by="rival", options=[gain(1), gain(4)]))
    assert game.current_player == 1
    assert str(skirmish.HeuristicPlayer().choose(game.view(1), siegekit.Rng(0))) == "option 1"
    assert play(game, "option 2").reserves == (10, 6, 6)


def test_a_released_word_acts_on_whoever_is_the_subject():
    game = played(word("make", who="rival", effects=[word("steal-ships", amount=2)]))
    assert (game.current_player, offered(game)) == (1, {"choose blue", "choose green"})
    assert play(siegekit.loads(siegekit.dumps(game)), "choose blue", "choose blue").reserves == (2, 8, 8)


@pytest.mark.parametrize(
    ("effect", "worth"),
    [
        (gain("2D6+1"), 8),
        (word("roll", table=[{"on": "5+", "effects": [gain("that-many")]}]), 11 / 6),
        (word("repeat", times=3, effects=[gain(2)]), 6),
        (word("choose", times=2, options=[gain(1), gain(4)]), 8),
        (word("choose", times=2, different=True, options=[gain(1), gain(4)]), 5),
        (word("choose", by="rival", options=[gain(1), gain(4)]), 1),
        (word("may", price=word("lose-ships", amount=3), effects=[gain(1)]), 0),
        (word("may", price=word("lose-ships", amount=7), effects=[gain(20)]), 0),
        (
            word(
                "whenever",
                event="ships-lost",
                effects=[word("may", price=word("lose-ships", amount=7), effects=[gain(20)])],
            ),
            0.3 * (20 - 6) / 2,
        ),
        (word("each", of="rival", effects=[gain(2), word("make", who="you", effects=[gain(3)])]), 4),
        (word("pick", of="player", effects=[word("lose-ships", amount=4)]), 2),
    ],
)
def test_worth_in_ships(effect, worth):
    content = holding(effect)
    scene = Scene(opening(skirmish.new_game(content=content).spec), CardUse(0, 0, 0))
    assert scene.worth(named(content.actions, "probe").effects) == pytest.approx(worth)


@pytest.mark.parametrize(
    ("effect", "fault"),
    [
        (word("chose", options=[]), r"effects #1: unknown effect 'chose'.*Did you mean 'choose'"),
        (word("choose", options=["reclaim", "reclam"]), r"effects #1, options #2: .*Did you mean 'reclaim'"),
        (word("choose", options=["reclaim", [gain("resreve")]]), r"#2 #1, amount: .*Did you mean 'reserve'"),
        (word("each", of="rivals", effects=["reclaim"]), r"of: .*Did you mean 'rival'"),
        (word("if", condition="won", otherwize=[]), r"otherwize: unknown key. Did you mean 'otherwise'"),
        (word("whenever", event="ship-lost", effects=["reclaim"]), "Did you mean 'ships-lost'"),
        (gain("D1"), "dice such as"),
        (word("choose", options=["reclaim"]), "2 to 20 options"),
        (word("repeat", times=101, effects=["reclaim"]), "100 times at most"),
        (word("each", of="rival", effects=[]), "at least one effect"),
        (word("roll", table=[{"on": "1-3"}, {"on": "3+"}]), "two rows for 3"),
        (word("roll", table=[{"on": 7}]), "D6 cannot roll"),
        (word("roll", table=[{"on": "4-2"}]), "a range such as"),
        (word("if", condition=at_least("D6", 4), effects=["reclaim"]), "cannot roll dice"),
        (word("if", condition=word("compare", amount=1), effects=["reclaim"]), "needs at_least"),
        (word("may", price=gain(1), effects=["reclaim"]), "as its price"),
        (word("may", price=word("lose-ships", amount="D6"), effects=["reclaim"]), "price cannot roll"),
        (word("draw", cards="targets"), "held in a hand"),
        (gain("that-many"), "nothing to refer to"),
        (gain("territories-there"), "nothing to refer to"),
        (
            word("may", effects=[word("whenever", event="ships-lost", effects=["reclaim"])]),
            "cannot stand inside",
        ),
        (nested(12, condition="won"), "more than 12 deep"),
        (nested(3, "repeat", times=100), "repeats too much"),
        (nested(6, "each", of="player"), "repeats too much"),
    ],
)
def test_a_misused_word_is_one_fault_with_its_file_entry_and_field(effect, fault):
    with pytest.raises(ContentError, match=rf"1 fault:\n- content: actions 'probe', (?=effects).*{fault}"):
        holding(effect)


@pytest.mark.parametrize(
    "misspelt",
    [
        "reclam",
        gain("resreve"),
        word("if", condition="wno", effects=["reclaim"]),
        word("if", condition="won", otherwize=["reclaim"]),
        word("may", price="lose-shps", effects=["reclaim"]),
        word("choose", options=["reclaim", ["reclam"]]),
        word("each", of="continnt", effects=[gain("territories-there")]),
        word("draw", cards="actons"),
        word("whenever", event="ship-lost", effects=[gain("that-many")]),
    ],
)
def test_a_misspelt_word_hides_no_other_fault_and_makes_none_up(misspelt):
    others = [word("repeat", times=101, effects=["reclaim"]), word("steal-ships", amount=1, who="you")]
    with pytest.raises(ContentError, match=r"(?s)3 faults.*Did you mean.*at yourself.*100 times at most"):
        holding(misspelt, *others)


def test_a_misspelt_word_hides_no_fault_of_the_word_around_it():
    inner = word("if", condition="wno", effects=["reclaim"])
    with pytest.raises(ContentError, match=r"(?s)3 faults.*'wno'.*'reclam'.*100 times at most"):
        holding(word("repeat", times=101, effects=[inner, "reclam"]))


def test_a_faulty_figure_hides_no_fault_in_its_cards_words():
    with pytest.raises(ContentError, match=r"(?s)2 faults.*copies.*nothing to refer to"):
        pack(probe={"costs": [0], "copies": -1, "effects": [gain("that-many")]})


def test_an_effect_on_two_cards_is_blamed_on_the_one_that_was_played():
    cards = {name: {"costs": [0], "effects": ["crash"]} for name in ("probe", "twin")}
    with pytest.raises(KeyError) as caught:
        bid(table("twin", "blank", "blank", content=pack([Crash], **cards)), 0, 0, 0)
    assert caught.value.__notes__ == ["The effect 'crash' on the card 'twin' failed."]


def test_the_deepest_card_allowed_can_be_saved():
    game = table("probe", "blank", "blank", content=holding(nested(11, "may")))
    bid(game, 0, 0, 0)
    assert siegekit.loads(siegekit.dumps(game)).view(0) == game.view(0)


def test_reading_does_not_double_with_each_level_of_nesting(monkeypatch):
    reads, read = [], Reader._term
    monkeypatch.setattr(Reader, "_term", lambda *arguments: reads.append(1) or read(*arguments))

    def count(levels):
        effect = "reclaim"
        for _ in range(levels):
            effect = word("choose", options=[[effect], gain(word("sum", of=["X", 1]))])
        reads.clear()
        holding(effect)
        return len(reads)

    count(1)  # The default pack is read once.
    assert count(6) - count(4) == count(4) - count(2) > 0


def test_an_endless_chain_of_triggers_names_its_cards():
    cards = {
        "Echo": word("whenever", event="ships-gained", who="rival", effects=[gain(1)]),
        "Greed": word("whenever", event="ships-gained", who="rival", effects=[gain(2)]),
        "Spark": gain(1),
    }
    content = pack(**{name: {"costs": [0], "effects": [effect]} for name, effect in cards.items()})
    with pytest.raises(ContentError, match="endless chain of triggers: 'Echo' and 'Greed' went"):
        bid(table("echo", "greed", "spark", content=content), 0, 0, 0)


def test_a_chain_that_runs_dry_is_not_endless():
    drain = word("whenever", event="ships-lost", effects=[word("lose-ships", amount=1)])
    assert played(drain, word("lose-ships", amount=1)).public_view().reserves == (0, 6, 6)


@frozen
class Crash(Effect):
    def resolve(self, table):
        raise KeyError("oops")


@frozen
class AimedCrash(Aimed):
    def affect(self, table, seat):
        raise KeyError("oops")


@frozen
class Unsure(Condition):
    def holds(self, table):
        raise KeyError("oops")


@pytest.mark.parametrize(
    "effect",
    ["crash", word("aimed-crash", who="chosen-rival"), word("when", condition="unsure", effects=["crash"])],
)
def test_a_users_error_names_the_card(effect):
    with pytest.raises(KeyError) as caught:
        play(played(effect, classes=[Crash, AimedCrash, Unsure]), "choose green")
    assert caught.value.args == ("oops",)
    assert [note.partition(" on ")[2] for note in caught.value.__notes__] == ["the card 'probe' failed."]


def test_an_effect_of_the_wrong_shape_is_refused_as_the_pack_loads():
    @frozen
    class Foreign(Effect):
        def resolve(self, state, side, here):
            pass

    with pytest.raises(ContentError, match=r"'probe', effects: Foreign.resolve .* must be resolve\(table\)"):
        holding(word("may", effects=["foreign"]), classes=[Foreign])


def test_a_users_word_wins_over_the_kernels_of_its_name_even_through_a_save():
    @frozen
    class Draw(Effect):
        def resolve(self, table):
            table.gain_ships(table.seat, 5)

    game = played(word("may", effects=["draw"]), classes=[Draw])
    assert play(siegekit.loads(siegekit.dumps(game), effects=[Draw]), "agree").reserves[0] == 11


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("base", [Task, Event])
def test_no_game_stores_a_task_or_an_event_under_a_name_of_the_languages(name, base):
    home = rules_of(name).__module__.rpartition(".")[0]
    assert classes_in(home, base).keys() & classes_in(LANGUAGE, base).keys() == set()


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (lambda task: task["effect"].update(amount=10**9), "amount of a waiting 'gain-ships'"),
        (lambda task: task["effect"].update(amount=-1), "amount of a waiting 'gain-ships'"),
        (lambda task: task["effect"].update(amount="9999D6"), "amount of a waiting 'gain-ships'"),
        (lambda task: task["use"].update(subject=7), "names a player"),
        (lambda task: task.update(effect={"$": "repeat", "times": 999, "effects": []}), "100 times at most"),
        (lambda task: task.update(effect={"$": "choose", "options": [[], []]}), "needs moves"),
    ],
)
def test_an_effect_on_a_saved_agenda_is_held_to_a_packs_bounds(change, fault):
    save = json.loads(siegekit.dumps(played(word("may", effects=["reclaim"]), gain(2)).clone(log=False)))
    del save["checksum"]
    change(save["position"]["table"]["agenda"][-2])
    with pytest.raises(SaveError, match=fault):
        siegekit.loads(json.dumps(save))


def test_the_languages_prompts_have_a_place_in_arrays():
    pytest.importorskip("numpy")
    view = played(word("may", effects=["reclaim"])).view(0)
    assert view.to_array()[view.spec.array_layout["prompt"]].sum() == 1


def test_the_heuristic_never_runs_a_users_condition_on_a_table_that_it_only_supposes():
    content = holding(word("when", condition="unsure", effects=[gain(4)]), classes=[Unsure])
    scene = Scene(opening(skirmish.new_game(content=content).spec), CardUse(0, 0, 0))
    assert scene.worth(named(content.actions, "probe").effects) == 2


def test_a_count_that_is_compared_reads_as_a_number():
    content = holding(word("if", condition=at_least(word("count", of="rival"), 3), effects=["reclaim"]))
    assert (
        named(content.actions, "probe").description
        == "Cost 0. If the number of rivals is at least 3, Reclaim."
    )


LOSE = word("lose-ships", amount=1)
BACK = word("make", who="you", effects=[gain(1)])


@pytest.mark.parametrize(
    ("effect", "text"),
    [
        (
            word("may", price=LOSE, effects=[word("make", who="captor", effects=[LOSE])]),
            "You may lose 1 Reserve Ship; if you do, the captor of the Target loses 1 Reserve Ship.",
        ),
        (
            word("make", who="captor", effects=[word("may", effects=[LOSE])]),
            "The captor of the Target may lose 1 Reserve Ship.",
        ),
        (
            word("each", of="rival", effects=[word("if", condition="won", effects=[BACK, LOSE])]),
            "For each rival, if they captured the Target, you gain 1 Ship, then they lose 1 Reserve Ship.",
        ),
        (word("repeat", times=2, effects=[gain(1)]), "Do this twice: gain 1 Ship."),
        (
            word("each", of="rival", where="lost", effects=[LOSE]),
            "Each rival who did not capture the Target loses 1 Reserve Ship.",
        ),
        (word("if", condition="won", otherwise=[gain(1)]), "Unless you captured the Target, gain 1 Ship."),
        (
            word("if", condition=word("not", condition=at_least("score", 2)), effects=["reclaim"]),
            "If your score is not at least 2, Reclaim.",
        ),
    ],
)
def test_a_description_says_who_does_each_thing(effect, text):
    assert named(holding(effect).actions, "probe").description == f"Cost 0. {text}"


def paid(ships, *effects, **more):
    return word("if", condition=word("paid", ships=ships), effects=list(effects), **more)


def either(*options):
    return word("choose", options=list(options))


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (paid(1, paid(2, LOSE), otherwise=[gain(1)]), paid(1, paid(2, LOSE, otherwise=[gain(1)]))),
        (paid(1, paid(2, LOSE), gain(1)), paid(1, paid(2, LOSE, gain(1)))),
        (either(either(LOSE, gain(1), gain(2)), gain(3)), either(either(LOSE, gain(1)), gain(2), gain(3))),
        (
            word("may", effects=[word("may", effects=[LOSE])], otherwise=[gain(1)]),
            word("may", effects=[word("may", effects=[LOSE], otherwise=[gain(1)])]),
        ),
        (
            paid(1, word("each", of="rival", effects=[LOSE]), gain(1)),
            paid(1, word("each", of="rival", effects=[LOSE, BACK])),
        ),
    ],
)
def test_cards_that_nest_differently_read_differently(one, other):
    def read(effect):
        return named(pack(probe={"costs": [1, 2], "effects": [effect]}).actions, "probe").description

    assert read(one) != read(other)


def test_commentary_agrees_with_a_plural_party():
    assert str(CardTakenFromHand("the Antillians", "Blue", None)) == "The Antillians take a card from Blue."
    assert str(CardTakenFromHand("the Alien", "the Human", None)) == "The Alien takes a card from the Human."
    assert str(CardTriggered("the Antillians", None)).startswith("The Antillians' ")


@pytest.mark.parametrize(
    ("effect", "advice"),
    [
        (at_least("score", 1), "'compare' cannot stand here: it is a condition."),
        (
            word("if", condition="reserve", effects=["reclaim"]),
            "'reserve' cannot stand here: it is an amount.",
        ),
        (word("if", condition="won", then=["reclaim"]), "'if' takes condition, effects and otherwise."),
    ],
)
def test_a_word_or_key_out_of_place_is_explained(effect, advice):
    with pytest.raises(ContentError, match=advice):
        holding(effect)


def test_even_a_frozen_exception_gets_its_cards_name_once():
    @dataclass(frozen=True)
    class StopError(Exception):
        pass

    error = StopError()
    assert not blamed(error)
    for _ in range(2):
        blame(error, Crash(), "Probe")
    assert error.__notes__ == ["The effect 'crash' on the card 'Probe' failed."]


@pytest.mark.parametrize(("ships", "cards", "is_offered"), [(6, 3, True), (7, 1, False), (1, 4, False)])
def test_a_price_of_several_things_is_paid_whole_or_not_at_all(ships, cards, is_offered, tmp_path):
    price = [word("lose-ships", amount=ships), word("discard", cards="actions", amount=cards, at_random=True)]
    game = played(word("may", price=price, effects=[gain(10)]))
    assert ("agree" in offered(game)) == is_offered
    if is_offered:
        assert "lose 6 Reserve Ships and discard 3 Actions at random to gain 10" in str(game.view(0).prompt)
        siegekit.save(game, tmp_path / "game.json")
        game = siegekit.load(tmp_path / "game.json")
        game.step("agree")
    assert game.public_view().reserves[0] == (10 if is_offered else 6)
