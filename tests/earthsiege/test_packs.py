"""An owner's own pack."""

import pytest
from attrs import frozen

import siegekit
from siegekit import ContentError, earthsiege
from siegekit.earthsiege import HeuristicPlayer, effects
from siegekit.earthsiege.rules.money import gain_dollars
from siegekit.kernel.base.names import stored_name
from siegekit.kernel.packs import pack_to_dict
from siegekit.kernel.storage.positions import faults_in

MOMENTS = ("own-turn", "before-combat", "domination-placed", "human-base-destroyed")


def pack(**sections):
    return {"format": 1, "game": "earthsiege", "extends": "default", **sections}


@pytest.mark.parametrize(
    ("sections", "words"),
    [
        ({"regions": [{"name": "Orbit", "terrain": "moon"}]}, "exactly one region"),
        ({"regions": [{"name": "Moon", "position": [0, 0]}]}, "2 regions have the position"),
        ({"regions": [{"name": "Asia", "resistance": 9}]}, "12 Resistance"),
        ({"regions": [{"name": "Asia", "borders": []}]}, "border back"),
        ({"regions": [{"name": "Antarctica", "spaces": [1]}]}, "needs 1 funding card"),
        ({"regions": [{"name": "Asia", "samples": ["water"]}]}, '"green" or "blue"'),
        ({"action_cards": [{"name": "Asia Funds", "copies": 2}]}, "not 2"),
        ({"action_cards": [{"name": "Think Tank", "actions": []}]}, "needs an action"),
        ({"combat_cards": [{"name": "Firefight", "evades": 2}]}, "only Alien cards"),
        ({"technologies": [{"name": "Airstrikes", "price": {"alloys": 1}}]}, "pays dollars"),
        ({"salvage": [{"name": "Gravity Drive", "copies": 2}]}, "single copy"),
        ({"crises": [{"name": "Riots", "events": []}]}, "needs an event"),
        ({"alien_bot_cards": [{"name": "Terror", "region": "Moon"}]}, "regions with spaces"),
        (
            {"human_bot_cards": [{"name": name, "copies": 0} for name in ("Dig In", "Last Resort")]},
            "must fund every region",
        ),
    ],
)
def test_an_unplayable_pack_is_refused(sections, words):
    with pytest.raises(ContentError, match=words):
        earthsiege.load_content(pack(**sections))


@frozen(kw_only=True)
class Windfall(effects.Effect):
    def words(self):
        return "gain $1 for each level of Threat, and $7"

    def resolve(self, state, side, here):
        gain_dollars(state, state.threat + 7)


def test_a_new_effect_travels_with_its_pack():
    origins = [{"name": "Lottery", "side": "human", "setup": ["windfall"]}]
    content = earthsiege.load_content(pack(origins=origins), effects=[Windfall])
    game = earthsiege.new_game(seed=0, content=content, human_origin="Lottery")
    assert game.view(1).dollars == 7
    game = siegekit.loads(siegekit.dumps(game), effects=[Windfall])
    assert not siegekit.play(game, [HeuristicPlayer()] * 2).truncated


def loose_effects():
    """Each effect of the default pack, once."""
    found = {"spend": {"type": "spend", "alloys": 1}}

    def gather(value):
        if isinstance(value, dict):
            found.setdefault(value.get("type"), value)
            value = list(value.values())
        if isinstance(value, list):
            for item in value:
                gather(item)

    gather(pack_to_dict(earthsiege.load_content()))
    names = {stored_name(getattr(effects, name)) for name in effects.__all__}
    return [found.get(name, name) for name in sorted(names - {"effect", "region-effect", "table"})]


@pytest.mark.parametrize("effect", ["land-troop", "incursion", "recall-leader", "assault-base"])
def test_the_heuristic_weighs_a_combat_card_that_may_lead_to_another_combat(effect):
    cards = [{"name": "Second Wave", "side": "alien", "value": 1, "copies": 20, "after": [effect]}]
    game = earthsiege.new_game(seed=0, content=pack(combat_cards=cards), max_steps=60)
    siegekit.play(game, [HeuristicPlayer()] * 2)
    assert len(game.history) == 60


@pytest.mark.parametrize("preset", ["teams", "solo-human", "solo-alien"])
def test_any_effect_can_stand_on_any_card(preset):
    """A pack that loads can be played: here every effect turns up for both sides, at every kind of moment."""
    every = loose_effects()
    for seed in range(6):
        rng = siegekit.Rng(seed)

        def some(rng=rng):
            return rng.sample(every, 5)

        default = earthsiege.load_content()
        content = pack(
            origins=[{"name": origin.name, "setup": some()} for origin in default.origins],
            combat_cards=[{"name": card.name, "after": some()} for card in default.combat_cards],
            crises=[{"name": crisis.name, "solo": some()} for crisis in default.crises],
            powers=[{"name": power.name, "effects": some()} for power in default.powers],
            alien_bot_cards=[{"name": "Terror", "orders": [{"effect": each} for each in some()]}],
            human_bot_cards=[{"name": card.name, "also": some()[0]} for card in default.human_bot_cards],
            action_cards=[
                {
                    "name": name,
                    "instants": [{"name": when, "when": when, "effects": some()} for when in MOMENTS],
                }
                for name in ("Abductions", "UFO Assault", "Mobilisation", "Grassroots")
            ],
        )
        game = earthsiege.new_game(seed=seed, content=content, log=False, **earthsiege.PRESETS[preset])
        while not game.is_over:
            game.rollout(rng, 20)
            assert list(faults_in(game._state)) == []
        assert not game.outcome.truncated
