"""What the game's verbs are worth inside the words of the card language."""

from attrs import evolve

from siegekit.earthsiege import effects
from siegekit.earthsiege.content.keywords import ALIEN, HUMAN, PARTY, SIDE_OF, SIDES, Side
from siegekit.earthsiege.content.vocabulary import FREE, Cost, Effect, is_plain, settled
from siegekit.earthsiege.players.alien import AlienTable
from siegekit.earthsiege.players.human import HumanTable
from siegekit.earthsiege.players.table import Table
from siegekit.earthsiege.players.weights import Weights
from siegekit.earthsiege.rules.language import allows
from siegekit.earthsiege.rules.nouns import place_of
from siegekit.earthsiege.state import State
from siegekit.earthsiege.view import View
from siegekit.kernel import NO_MOVES
from siegekit.kernel.cards import Gains, Scene, add

_USUAL = Weights()
_JUDGES: dict[Side, tuple[type[Effect], ...]] = {
    HUMAN: (
        effects.AddSalvage,
        effects.Detect,
        effects.Fortify,
        effects.GainDollars,
        effects.PreventEvasion,
        effects.RaiseThreat,
        effects.TradeSalvage,
    ),
    ALIEN: (
        effects.AddToOrbit,
        effects.BuyCombatCard,
        effects.Cloak,
        effects.Clone,
        effects.DestroyHumanBase,
        effects.Devastate,
        effects.ForceDiscard,
        effects.KillHumanForce,
        effects.LoseDollars,
    ),
}
"""The side that a verb serves, where neither its role nor the player that it needs says so."""


def _judge(effect: Effect, subject: Side) -> Side:
    listed = next((side for side, kinds in _JUDGES.items() if isinstance(effect, kinds)), None)
    return listed or (SIDE_OF[effect.role] if effect.role else effect.needs_player or subject)


def weigh(scene: Scene[State], effect: Effect) -> Gains:
    """The good, in Domination tokens, that a verb does each side, with its price and what follows it.

    The heuristic of the side that it serves judges it, from public facts.
    """
    if not allows(scene, effect):
        return scene.gains(effect.otherwise)
    view = View(scene.state, scene.state.spec.num_players, NO_MOVES)
    tables: dict[Side, Table] = {
        ALIEN: AlienTable(view, _USUAL, True),
        HUMAN: HumanTable(view, _USUAL, True),
    }
    verb = evolve(settled(scene, effect, rolling=False), cost=FREE, then=(), otherwise=())
    gains, prices = scene.gains(effect.then), [effect.cost]
    if isinstance(verb, effects.Spend):
        prices.append(verb.price())
    elif is_plain(verb):
        side = _judge(verb, SIDES[scene.subject])
        add(gains, {PARTY[side]: tables[side].worth_of((verb,), place_of(scene))})
    else:
        add(gains, {scene.subject: scene.language.unknown_worth})
    for price in prices:
        resources = FREE if scene.state.is_bot(ALIEN) else Cost(alloys=price.alloys, samples=price.samples)
        add(gains, {PARTY[HUMAN]: -tables[HUMAN].price(Cost(dollars=price.dollars))})
        add(gains, {PARTY[ALIEN]: -tables[ALIEN].price(resources)})
    return gains
