"""Two seats on one side."""

import pytest

from tests.earthsiege.table import HUMAN, OTHER_FUNDS, play, table
from tests.playing import offered, slugs

HIVE, SPEAR, MILITARY, GOVERNMENT = range(4)


def deciders(game, *texts):
    seats = []
    for text in texts:
        seats.append(game.current_player)
        play(game, text)
    return seats


@pytest.mark.rule("ES-65")
def test_partners_share_what_they_know():
    game = table(mode="teams", hand="hive-mind", enemy_hand="think-tank")
    assert [slugs(game.view(seat).hand) for seat in range(4)] == [["hive-mind"]] * 2 + [["think-tank"]] * 2
    assert game.view(SPEAR).action_cards[HUMAN].hand == ()


@pytest.mark.rule("ES-65")
@pytest.mark.parametrize(
    ("options", "score", "rewards"),
    [
        ({"mode": "teams"}, 10, (1, 1, -1, -1)),
        ({"mode": "teams", "side": "human"}, 9, (-1, 0.5, 0.5)),
        ({"mode": "coop"}, 9, (1, 1)),
        ({"mode": "coop"}, 10, (-1, -1)),
    ],
)
def test_partners_share_the_result(options, score, rewards):
    game = table(
        "human", "north-america-funds", funded=OTHER_FUNDS, fields={"year": 3, "score": score}, **options
    )
    play(game, "play north-america-funds")
    assert game.outcome.rewards == rewards


@pytest.mark.rule("ES-66")
def test_the_government_spends_and_military_command_fights():
    game = table(
        "human",
        "north-america-funds mobilisation",
        mode="teams",
        board={"na": "T", "europe": "t"},
        salvage="gravity-drive",
    )
    funding = deciders(
        game, "play north-america-funds", "choose na", "scrap gravity-drive", "play mobilisation deploy"
    )
    assert funding == [GOVERNMENT, MILITARY, GOVERNMENT, GOVERNMENT]
    fighting = deciders(
        game, "move human-troop na europe", "pass", "fight europe", "card stun-ray", "card firefight"
    )
    assert fighting == [MILITARY, MILITARY, MILITARY, SPEAR, MILITARY]


@pytest.mark.rule("ES-66")
def test_the_hive_builds_and_the_spear_moves():
    game = table(
        hand="hidden-facility abductions", mode="teams", board={"asia": "t", "orbit": "l"}, bank="aa"
    )
    assert offered(game) == {"pass", "instant abductions courier"}
    assert deciders(game, "instant abductions courier", "move leader orbit moon") == [SPEAR, SPEAR]
    building = deciders(
        game, "play hidden-facility construct", "choose asia", "ability deep-mine", "choose alien-troop"
    )
    assert building == [HIVE, HIVE, HIVE, SPEAR]


@pytest.mark.rule("ES-66")
def test_an_instant_belongs_to_the_owner_of_its_result():
    game = table("human", "infrastructure-a think-tank", mode="teams")
    assert (game.current_player, offered(game)) == (
        MILITARY,
        {"pass", "instant infrastructure-a rapid-deployment"},
    )
    play(game, "pass")
    assert (game.current_player, offered(game, "instant")) == (GOVERNMENT, set())
