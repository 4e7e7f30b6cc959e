"""Positions that an edited save may hold, and that must not load."""

import json

import pytest

import siegekit
from tests.conquest.table import battle


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        (lambda table: table["fields"].update(menace=[10**400, 1]), "more than can be counted"),
        (lambda table: table["fields"].update(actions=[0, 10**400]), "more than can be counted"),
        (lambda table: table["fields"]["battle"].update(beaten=2), "Resistance beaten"),
        (lambda table: table["fields"]["battle"].update(beaten=-1), "Resistance beaten"),
        (
            lambda table: table["agenda"].insert(-1, {"$": "poll", "moment": "after-roll", "passes": 1}),
            "poll",
        ),
    ],
)
def test_a_save_with_an_impossible_number_is_refused(edit, reason):
    save = json.loads(siegekit.dumps(battle(["Marines"], [], hands={0: ["Heat Ray"]})))
    del save["checksum"]
    assert not siegekit.loads(json.dumps(save)).is_over
    edit(save["position"]["table"])
    with pytest.raises(siegekit.SaveError, match=reason):
        siegekit.loads(json.dumps(save))
