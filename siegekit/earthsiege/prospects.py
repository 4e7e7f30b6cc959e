"""An estimate of who is ahead: the Domination that the Alien is on course to end with."""

from math import tanh

from siegekit.earthsiege.content.entries import ActionCard
from siegekit.earthsiege.content.keywords import (
    ALIEN,
    ALIEN_TROOP,
    ALLOY,
    BLUE,
    DELEGATION,
    DOMINATION_TO_WIN,
    ELITE,
    GREEN,
    HUMAN,
    HUMAN_BASE,
    HUMAN_TROOP,
    LEADER,
    RESISTANCE,
    WATER,
    YEARS,
)
from siegekit.earthsiege.rules.domination import Dominate
from siegekit.earthsiege.rules.measures import ThreatAction
from siegekit.earthsiege.rules.research import open_tableau
from siegekit.earthsiege.state import State
from siegekit.kernel.base import remembered

_WEIGHTS = {
    "years": 2.6,
    "bot years": 0.6,
    "years as bot": 0.8,
    "politics": 2.4,
    "domination cards": 0.2,
    "threat cards": -0.1,
    "alien to play": 0.45,
    "removable": -0.25,
    "brink": 0.35,
    "footholds": 0.4,
    "exposed": -0.6,
    "outreach": -0.13,
    "aliens": 0.28,
    "landed": 0.22,
    "bases": 0.9,
    "resources": 0.19,
    "alien research": 0.13,
    "humans": -0.15,
    "wealth": -0.03,
    "threat": -0.35,
    "support": -0.11,
}
"""Domination tokens for one unit of each sign, set with the help of a least-squares fit to simulated games."""


@remembered
def _has(card: ActionCard, kind: type) -> bool:
    return any(isinstance(effect, kind) for action in card.actions for effect in action.effects)


def time_left(state: State) -> float:
    """The Years still to play, judged by the cards that the Human has yet to get through."""
    unfunded = 1 - len(state.funded) / len(state.content.nations)
    deck, cards = state.zones.actions[HUMAN], state.cards
    left, played = len(cards[deck.pile]) + len(cards[deck.hand]), len(cards[deck.discards])
    return YEARS - state.year + ((unfunded + 2 * left / (left + played)) / 3 if left else unfunded)


def _map_signs(state: State) -> dict[str, float]:
    pieces = state.pieces
    signs = dict.fromkeys(("removable", "brink", "footholds", "exposed", "outreach"), 0.0)
    held = state.alien_regions()
    for region in state.content.nations:
        tokens, level = state.domination[region], state.threat_in(region)
        left = len(region.spaces) - tokens
        if left:
            signs["removable"] += min(tokens, pieces[RESISTANCE][region]) * min(level + 1, 3) / 3
            signs["outreach"] += min(level, 2) * (region in held or tokens > 0)
            signs["brink"] += (left == 1 and region not in state.permanent) * (1 + (region in held)) / 2
            signs["footholds"] += region in held
        else:
            signs["exposed"] += min(pieces[RESISTANCE][region], 2) * min(level, 4) / 8
    return signs


def _means_signs(state: State) -> dict[str, float]:
    pieces, bank, orbit = state.pieces, state.bank, state.content.orbit
    aliens = sum(pieces[ALIEN_TROOP].values()) + 1.5 * sum(pieces[LEADER].values())
    invested = sum(tech.price.dollars for tech in state.researched) + sum(state.progress.values())
    troops, elites, forts = (sum(pieces[piece].values()) for piece in (HUMAN_TROOP, ELITE, HUMAN_BASE))
    bases = [(0.6 if base.detected else 1.0) * (1.0 if base.occupant else 0.3) for base in state.alien_bases]
    stores = min(bank[ALLOY], 6) + min(bank[GREEN] + 2 * bank[BLUE], 7)
    salvage = len(state.cards[state.zones.salvage_owned])
    return {
        "aliens": aliens**0.7,
        "landed": (aliens - pieces[ALIEN_TROOP][orbit] - 1.5 * pieces[LEADER][orbit]) ** 0.7,
        "bases": sum(bases, 0.0),
        "resources": stores + 1.5 * bank[WATER] + state.bot_tokens,
        "alien research": float(sum(tech.side is ALIEN for tech in state.researched)),
        "humans": troops + 1.4 * elites + forts,
        "wealth": float(state.dollars + invested + 2 * salvage + 2 * state.bot_box),
        "threat": float(state.threat),
        "support": sum(pieces[RESISTANCE].values()) + 1.5 * sum(pieces[DELEGATION].values()),
    }


def signs_of_victory(state: State) -> dict[str, float]:
    """What bears on the final score. Each sign fades as the time to profit from it runs out."""
    years, cards, actions = time_left(state), state.cards, state.zones.actions
    politics = not state.is_bot(ALIEN) and any(
        isinstance(effect, Dominate) for action in open_tableau(state) for effect in action.effects
    )
    to_come = {side: cards[deck.hand] + cards[deck.pile] for side, deck in actions.items()}
    soon, later = min(1.0, 3 * years), min(1.0, years / 1.5)
    return {
        "years": years,
        "bot years": years * state.is_bot(HUMAN),
        "years as bot": years * state.is_bot(ALIEN),
        "politics": politics * min(years, 1.5),
        "domination cards": soon * sum([_has(card, Dominate) for card in to_come[ALIEN]]) * (not politics),
        "threat cards": soon * sum([_has(card, ThreatAction) for card in to_come[HUMAN]]),
        "alien to play": soon * (state.turn is ALIEN),
        **{name: soon * value for name, value in _map_signs(state).items()},
        **{name: later * value for name, value in _means_signs(state).items()},
    }


def evaluate(state: State) -> list[float]:
    """Each seat's expected reward. It never quite saturates, so that a lost cause is still played well."""
    to_come = sum([_WEIGHTS[name] * value for name, value in signs_of_victory(state).items()], 0.0)
    lead = state.score + to_come - DOMINATION_TO_WIN + 0.5
    value = 0.6 * tanh(lead / (1.5 + time_left(state))) + 0.35 * tanh(lead / 10)
    aliens, humans = len(state.zones.seats[ALIEN]), len(state.zones.seats[HUMAN])
    if aliens and humans:
        return [value * min(1.0, humans / aliens)] * aliens + [-value * min(1.0, aliens / humans)] * humans
    return [value] * aliens + [-value] * humans
