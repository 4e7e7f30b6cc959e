"""Every card of the default pack, the rest of the vocabulary, and effects written by users."""

import numpy as np
import pytest
from attrs import frozen

import siegekit
from siegekit import ContentError, SaveError, skirmish
from siegekit.skirmish.effects import Aimed, Condition, Effect, GainShips
from siegekit.testing import check_game
from tests.playing import happened, offered, slugs
from tests.skirmish.table import bid, found, gain, pack, play, table

# Seat 0 plays the card with this many of its 6 Ships against blanks: its Attack, and the Reserves afterwards.
ALONE = {
    "scout-saucer": (1, 4, (5, 6, 6)),
    "raiding-party": (2, 7, (6, 6, 6)),
    "strike-wing": (3, 9, (3, 6, 6)),
    "assault-fleet": (5, 13, (1, 6, 6)),
    "mothership": (6, 15, (0, 6, 6)),
    "saucer-swarm": (3, 7, (3, 6, 6)),
    "orbital-barrage": (4, 10, (2, 6, 6)),
    "sleeper-cell": (0, 5, (6, 6, 6)),
    "hit-and-run": (3, 5, (6, 6, 6)),
    "cautious-advance": (3, 8, (3, 6, 6)),
    "decoy-fleet": (5, 0, (7, 6, 6)),
    "phantom-armada": (4, 3, (6, 5, 5)),
    "strip-mine": (0, 0, (8, 6, 6)),
    "shipyard": (3, 0, (8, 6, 6)),
    "regroup": (0, 0, (7, 6, 6)),
    "crop-circles": (0, 0, (7, 6, 6)),
    "tractor-beam": (2, 5, (6, 4, 6)),
    "minefield": (2, 0, (6, 6, 6)),
    "pulse-bomb": (3, 8, (3, 4, 4)),
    "mind-probe": (1, 7, (5, 6, 6)),
}


def with_effects(*effects, classes=(), hand="", **position):
    """Seat 0 plays a card of cost X with these effects, seat 1 a free attack and seat 2 a blank."""
    content = pack(classes, card={"costs": ["X"], "effects": list(effects)})
    return table(f"card {hand}", "free", "blank", content=content, **position)


@pytest.mark.parametrize("card", [action.slug for action in skirmish.load_content().actions])
def test_each_card_alone(card):
    ships, attack, reserves = ALONE[card]
    game = table(card, "blank", "blank")
    view = bid(game, ships, 0, 0)
    while view.round == 1:
        view = play(game, str(game.legal_moves()[0]))
    assert (happened(game, skirmish.Revealed)[0].attack, view.reserves) == (attack, reserves)


@pytest.mark.parametrize(
    ("card", "ships", "reserves"),
    [("raiding-party", 2, (4, 5, 6)), ("cautious-advance", 3, (6, 5, 6)), ("minefield", 2, (7, 4, 6))],
)
def test_cards_that_care_who_captured(card, ships, reserves):
    assert bid(table(card, "strong", "blank"), ships, 1, 0).reserves == reserves


def test_crop_circles_pays_only_when_free():
    assert bid(table("crop-circles", "blank", "blank"), 2, 0, 0).reserves[0] == 4


def test_strip_mine_lowers_its_players_flag():
    assert bid(table("strip-mine", "blank", "blank"), 0, 0, 0).flagpole == (1, 2, 0)


def test_a_theft_is_aimed_by_its_player_and_takes_what_there_is():
    theft = {"costs": [1], "attack": 1, "effects": [{"type": "steal-ships", "amount": 2}]}
    game = table("theft", "income", "blank", reserves=[6, 1, 6], content=pack(theft=theft))
    view = bid(game, 1, 0, 0)
    assert offered(game) == {"choose orange", "choose green"}
    assert (slugs(view.played), view.captor) == (["blank", "income", "theft"], 0)
    assert play(game, "choose orange").reserves == (6, 0, 6)
    assert happened(game, skirmish.RivalChosen) == [skirmish.RivalChosen(0, 1)]


@pytest.mark.parametrize(("rival", "told"), [("blank", ["Blue resolves: gain 1 Ship."]), ("strong", [])])
def test_a_conditional_effect_is_reported_only_if_it_happens(rival, told):
    raid = {
        "costs": [1],
        "attack": 3,
        "effects": [{"type": "when", "condition": "won", "effects": [gain(1)]}],
    }
    game = table("raid", rival, "blank", content=pack(raid=raid))
    bid(game, 1, 1, 0)
    assert list(map(str, happened(game, skirmish.Resolved))) == told


def test_an_effect_on_the_captor_is_not_reported_when_there_is_none():
    game = table("minefield", "blank", "blank")
    bid(game, 1, 0, 0)
    assert list(map(str, happened(game, skirmish.Resolved))) == ["Blue resolves: Reclaim."]


def test_mind_probe_discards_at_random_and_draws():
    lost = set()
    for seed in range(12):
        game = table("mind-probe", "blank", "blank x free strong", seed=seed)
        bid(game, 1, 0, 0)
        view = play(game, "choose green")
        (discarded,) = happened(game, skirmish.Discarded)
        assert (discarded.seat, view.hand_sizes) == (2, (6, 4, 4))
        lost.add(discarded.action.slug)
    assert lost == {"x", "free", "strong"}


def test_regroup_discards_until_its_player_stops():
    game = table("regroup x free strong", "blank", "blank")
    bid(game, 0, 0, 0)
    view = play(game, "discard x", "discard strong", "pass")
    assert slugs(view.discards) == ["blank", "blank", "regroup", "strong", "x"]
    assert view.hand_sizes == (4, 4, 4)


@pytest.mark.parametrize(
    ("who", "reserves"),
    [("you", (7, 6, 6)), ("everyone", (7, 7, 7)), ("each rival", (6, 7, 7)), ("captor", (6, 7, 6))],
)
def test_whom_an_effect_is_aimed_at(who, reserves):
    assert bid(with_effects(gain(1, who=who)), 0, 0, 0).reserves == reserves


def test_the_captor_is_never_the_cards_own_player():
    content = pack(card={"costs": [0], "attack": 1, "effects": [gain(1, who="captor")]})
    assert bid(table("card", "blank", "blank", content=content), 0, 0, 0).reserves == (6, 6, 6)


def test_rivals_pick_forced_discards_in_turn_and_no_more_than_they_hold():
    game = with_effects({"type": "discard-actions", "amount": 5, "who": "each-rival"}, gain(1))
    bid(game, 0, 0, 0)
    for seat in (1, 1, 1, 2, 2, 2):
        assert (game.current_player, offered(game)) == (seat, {"discard blank"})
        assert game.public_view().reserves[0] == 6
        play(game, "discard blank")
    assert (game.public_view().round, game.public_view().reserves[0]) == (2, 7)


def test_lowering_a_flag():
    assert bid(with_effects({"type": "lower-flag", "who": "captor"}), 0, 0, 0).flagpole == (0, 2, 1)


def test_descriptions_follow_from_the_fields():
    content = pack(
        wary={
            "costs": [4],
            "attack": 7,
            "effects": [{"type": "when", "condition": "lost", "effects": ["reclaim"]}],
        },
        bomb={
            "costs": [3],
            "attack": 5,
            "effects": [{"type": "lose-ships", "amount": 2, "who": "each-rival"}],
        },
        yard={"costs": [1, 2, 3], "effects": [gain("2X")]},
    )
    cards = found(content.actions, "wary", "bomb", "yard")
    assert [card.description for card in cards] == [
        "Cost 4. Attack 7. If you did not capture the Target, Reclaim.",
        "Cost 3. Attack 5. Each rival loses 2 Reserve Ships.",
        "Cost 1/2/3. Gain 2X Ships.",
    ]


@frozen
class Tribute(Aimed):
    each: int = 1

    def affect(self, table, seat):
        table.then(GainShips(table.lose_ships(seat, self.each * len(table.territories(seat)))))


@frozen
class Trailing(Condition):
    def holds(self, table):
        return all(table.score(rival) > table.score(table.seat) for rival in table.rivals)


@frozen
class Copycat(Effect):
    def resolve(self, table):
        if table.captor is not None:
            table.gain_ships(table.seat, table.revealed(table.captor).attack + table.target.score)


TRIBUTE = {"type": "tribute", "each": 2, "who": "chosen-rival"}


def test_a_users_effect_survives_a_save_made_while_it_is_being_aimed():
    game = with_effects(TRIBUTE, classes=[Tribute], owned=["", "iberia"])
    bid(game, 0, 0, 0)
    assert str(game.view(0).prompt) == "Choose a rival: tribute."
    saved = siegekit.dumps(game)
    assert play(siegekit.loads(saved, effects=[Tribute]), "choose orange").reserves == (10, 2, 6)
    with pytest.raises(SaveError, match="'tribute'"):
        siegekit.loads(saved)


@pytest.mark.parametrize(("owned", "reserve"), [(["", "", "arabia"], 9), (["east-asia"], 6)])
def test_a_users_condition(owned, reserve):
    effect = {"type": "when", "condition": "trailing", "effects": [gain(3)]}
    assert bid(with_effects(effect, classes=[Trailing], owned=owned), 0, 0, 0).reserves[0] == reserve


def test_an_effect_sees_the_revealed_cards_and_the_target():
    assert bid(with_effects("copycat", classes=[Copycat]), 0, 0, 0).reserves[0] == 6 + 2 + 2


def test_a_game_with_a_users_effects_keeps_every_guarantee():
    effects = [TRIBUTE, {"type": "when", "condition": "trailing", "effects": ["discard-freely"]}]
    content = pack([Tribute, Trailing], card={"costs": ["X"], "copies": 60, "effects": effects})
    check_game("skirmish", seeds=range(1), content=content)


def test_an_unfinished_effect_is_refused_with_its_pack():
    @frozen
    class Idle(Effect):
        pass

    with pytest.raises(ContentError, match="Idle must define resolve"):
        with_effects("idle", classes=[Idle])


@pytest.mark.parametrize(
    "misuse",
    [
        lambda table: table.gain_ships(0, -1),
        lambda table: table.gain_ships(0, "X"),
        lambda table: table.lose_ships(-1, 1),
        lambda table: table.draw(None, 1),
        lambda table: table.raise_flag(3),
        lambda table: table.then("reclaim"),
        lambda table: table.gain_ships(0, np.int64(1)),
        lambda table: table.gain_ships(0, 1.0),
        lambda table: table.reserve(np.int64(0)),
        lambda table: table.hand_size(True),
        lambda table: table.ask_to_discard("0", 1),
    ],
)
def test_the_table_refuses_what_would_break_the_position(misuse):
    @frozen
    class Clumsy(Effect):
        def resolve(self, table):
            misuse(table)

    with pytest.raises(ContentError, match="effect"):
        bid(with_effects("clumsy", classes=[Clumsy]), 0, 0, 0)


@pytest.mark.parametrize(("answer", "reserve"), [(np.True_, 9), ([0], 9), (2, 9), (None, 6), ((), 6)])
def test_a_condition_may_answer_with_any_truthy_or_falsy_value(answer, reserve):
    @frozen
    class Loose(Condition):
        def holds(self, table):
            return answer

    effect = {"type": "when", "condition": "loose", "effects": [gain(3)]}
    assert bid(with_effects(effect, classes=[Loose]), 0, 0, 0).reserves[0] == reserve


def test_an_effect_may_pass_numpy_numbers_where_they_name_no_seat_or_count():
    @frozen
    class Lavish(Effect):
        def resolve(self, table):
            assert type(table.value(np.int64(2))) is np.int64
            assert table.revealed(1).attack_with(np.int64(0)) == 2
            table.ask_to_discard(0, 1, may_stop=np.True_)
            return table.lose_ships(0, 2)

    game = with_effects("lavish", classes=[Lavish])
    assert bid(game, 0, 0, 0).reserves[0] == 4
    assert offered(game) == {"pass", "discard blank"}
