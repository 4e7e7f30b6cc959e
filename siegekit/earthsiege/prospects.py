"""An estimate of who is ahead: the Domination that the Alien is on course to end with."""

from math import sqrt, tanh

from siegekit.earthsiege.content.entries import ActionCard, CombatCard, Technology, usual_value
from siegekit.earthsiege.content.keywords import (
    ALIEN,
    ALIEN_TROOP,
    ALLOY,
    BLUE,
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
    Chain,
    Side,
)
from siegekit.earthsiege.content.pack import Content
from siegekit.earthsiege.content.vocabulary import verbs_in
from siegekit.earthsiege.rules.domination import Dominate, RemoveDomination, Terraform, fresh_among
from siegekit.earthsiege.rules.measures import ThreatAction
from siegekit.earthsiege.state import State
from siegekit.kernel.base import remembered

TURNS_A_YEAR = 11

_WEIGHTS: dict[str, float] = {
    "years": 2.21,
    "new years": 0.7,
    "bot years": 0.17,
    "years as bot": 0.54,
    "politics": 2.84,
    "saving": 1.57,
    "threatened": -0.1,
    "brink": 0.29,
    "footholds": 0.61,
    "open ground": 0.14,
    "restless": -0.31,
    "alien to play": 0.52,
    "domination cards": 0.27,
    "domination to draw": 0.17,
    "surrender due": 0.56,
    "terraforming due": 0.28,
    "terraforming to draw": 0.16,
    "alien short of cards": -0.16,
    "threat cards": -0.07,
    "threat to draw": -0.15,
    "removal due": -0.28,
    "water": 0.17,
    "aliens": 0.44,
    "leaders": 0.05,
    "bases": 0.64,
    "detected": -0.61,
    "alloys": 0.12,
    "samples": 0.04,
    "alien research": 0.19,
    "alien arms": 0.32,
    "alien powers": 0.24,
    "humans": -0.07,
    "human bases": -0.35,
    "presence": -0.03,
    "wealth": -0.25,
    "human arms": -0.8,
    "human powers": -0.12,
    "threat": -0.12,
    "alert": -0.17,
    "resistance": -0.07,
    "weakest region": -0.09,
    "burdens": 0.25,
}
"""Domination tokens for one unit of each sign.

They are a ridge regression of the final score on the signs at the start of each turn, in 6,200 simulated games
between heuristics with varied weights, by TD(0.8). Each sign could only count for the side that it should help.
The Human's Forces, arms and powers were held to a least weight, and "burdens" is set by hand.
"""


@remembered
def verbs_on(card: ActionCard) -> frozenset[type]:
    """The classes of the verbs in a card's actions."""
    return frozenset([type(verb) for action in card.actions for verb in verbs_in(action.effects)])


@remembered
def politics(content: Content) -> Technology | None:
    """The technology that puts Domination on the tableau."""
    keys = [a.unlocked_by for a in content.tableau if Dominate in map(type, verbs_in(a.effects))]
    return next((tech for tech in content.technologies if tech.name in keys), None)


def chains(card: CombatCard) -> bool:
    """Whether another card can follow it in any combat."""
    return card.chain is Chain.MUST or card.chain is Chain.MAY


@remembered
def power_of(card: CombatCard) -> float:
    """A combat card's worth in combat points."""
    after = [5.0 if isinstance(verb, Dominate | RemoveDomination) else 0.8 for verb in verbs_in(card.after)]
    extras = 1.2 * chains(card) + 0.6 * card.pins + 0.3 * card.wins_ties
    return usual_value(card.value) + 0.8 * card.absorb + 0.4 * card.evades + sum(after, 0.0) + extras


def turns_to_fund(unfunded: int, nations: int, cards: int) -> float:
    """The turns that the Year has left, if the Human has so many `cards` to get through. Its bot has none."""
    if not cards:
        return TURNS_A_YEAR * unfunded / nations
    return max(0.8 * unfunded, 0.9 * (cards - unfunded) * unfunded / (unfunded + 1) - 1.5)


def _turns_this_year(state: State) -> float:
    deck, nations = state.zones.actions[HUMAN], len(state.content.nations)
    cards = len(state.cards[deck.pile]) + len(state.cards[deck.hand])
    return turns_to_fund(nations - len(state.funded), nations, cards)


def _map_signs(state: State) -> dict[str, float]:
    """What the next few turns may do to the tokens on the map."""
    pieces, held = state.pieces, state.alien_regions()
    removable = threatened = brink = ready = closing = open_ground = restless = 0.0
    for region in state.content.nations:
        tokens, level, support = state.domination[region], state.threat_in(region), pieces[RESISTANCE][region]
        left = len(region.spaces) - tokens
        if not left:
            removable += level >= 4 and support >= 2
            restless += min(support, 2) * min(level, 4) / 8
            continue
        removable += min(tokens, support) * (level >= 2)
        threatened += min(tokens + (region in held), support) * min(level + 1, 3) / 3
        forces = 2 * pieces[LEADER][region] + pieces[ALIEN_TROOP][region] + state.occupied_bases(region)
        footing = min(forces, 2) / (4 if state.human_forces(region) else 2)
        last = left == 1 and region not in state.permanent
        brink += last
        closing = max(closing, last * footing)
        ready += footing
        open_ground = max(open_ground, footing * (support == 0 or level < 2))
    return {
        "removable": removable,
        "threatened": threatened,
        "brink": brink,
        "closing": closing,
        "footholds": sqrt(ready),
        "open ground": open_ground,
        "restless": restless,
    }


def _card_signs(state: State, turns: float, closing: float, removable: float) -> dict[str, float]:
    """The cards that each side can still play in the `turns` of this Year, and what there is to play them on."""
    cards, alien, human = state.cards, state.zones.actions[ALIEN], state.zones.actions[HUMAN]
    placing = 0 if politics(state.content) in state.researched else 1
    held, threats = _count(cards[alien.hand], Dominate) * placing, _count(cards[human.hand], ThreatAction)
    fresh = len(fresh_among(state.alien_bases))
    drawn = min(1.0, turns / (len(cards[alien.pile]) + 1))
    shortage = turns - len(cards[alien.hand]) - len(cards[alien.pile])
    return {
        "alien to play": float(state.turn is ALIEN),
        "domination cards": min(float(held), turns + 1),
        "domination to draw": drawn * _count(cards[alien.pile], Dominate) * placing,
        "surrender due": closing * (held > 0 or not placing) * (1.0 if state.turn is ALIEN else 0.5),
        "terraforming due": float(min(fresh, _count(cards[alien.hand], Terraform))),
        "terraforming to draw": drawn * min(fresh + 0.5, float(_count(cards[alien.pile], Terraform))),
        "alien short of cards": 0.0 if state.is_bot(ALIEN) else max(0.0, shortage + 2),
        "threat cards": min(float(threats), turns + 1),
        "threat to draw": float(_count(cards[human.pile], ThreatAction)),
        "removal due": min(float(threats), removable),
    }


def _count(cards: tuple[ActionCard, ...], verb: type) -> int:
    return len([card for card in cards if verb in verbs_on(card)])


def _arms(state: State, side: Side) -> float:
    """The mean power of a side's combat cards."""
    deck, cards = state.zones.combat[side], state.cards
    owned = cards[deck.hand] + cards[deck.pile] + cards[deck.discards]
    return sum([power_of(card) for card in owned], 0.0) / max(1, len(owned))


def _alien_signs(state: State) -> dict[str, float]:
    """What the Alien has built up."""
    pieces, bank, bases = state.pieces, state.bank, state.alien_bases
    troops, leaders = sum(pieces[ALIEN_TROOP].values()), sum(pieces[LEADER].values())
    return {
        "aliens": sqrt(troops + 2.0 * leaders),
        "leaders": float(leaders),
        "bases": sum([1.0 if base.occupant else 0.4 for base in bases], 0.0),
        "detected": float(len([base for base in bases if base.detected])),
        "alloys": sqrt(float(bank[ALLOY])),
        "samples": sqrt(bank[GREEN] + 2.0 * bank[BLUE]),
        "alien research": float(
            len([tech for tech in state.researched if tech.side is ALIEN]) + state.bot_tokens
        ),
        "alien arms": _arms(state, ALIEN),
        "alien powers": float(sum([uses for power, uses in state.uses.items() if power.side is ALIEN])),
    }


def _human_signs(state: State) -> dict[str, float]:
    """What the Human has built up."""
    pieces, nations = state.pieces, state.content.nations
    free = [region for region in nations if not state.has_surrendered(region)]
    deck = state.zones.actions[HUMAN]
    owned = state.cards[deck.hand] + state.cards[deck.pile] + state.cards[deck.discards]
    salvage = len(state.cards[state.zones.salvage_owned])
    return {
        "humans": sum(pieces[HUMAN_TROOP].values()) + 1.4 * sum(pieces[ELITE].values()),
        "human bases": sqrt(float(sum(pieces[HUMAN_BASE].values()))),
        "presence": float(len([region for region in nations if state.human_is_present(region)])),
        "wealth": sqrt(1.0 + state.dollars + sum(state.progress.values()) + 2 * salvage),
        "human arms": _arms(state, HUMAN),
        "human powers": sqrt(float(sum([uses for power, uses in state.uses.items() if power.side is HUMAN]))),
        "burdens": float(len([card for card in owned if card.compulsory])),
        "threat": float(state.threat),
        "alert": sum([min(state.threat_in(region), 2) for region in nations]) / len(nations),
        "resistance": float(sum([min(3, pieces[RESISTANCE][region]) for region in free])),
        "weakest region": float(min([2, *[pieces[RESISTANCE][region] for region in free]])),
    }


def _politics_signs(state: State, turns: float) -> dict[str, float]:
    tech, bank = politics(state.content), state.bank
    if tech is None or state.is_bot(ALIEN):
        return {"politics": 0.0, "saving": 0.0}
    if tech in state.researched:
        return {"politics": min(turns, 14.0) / TURNS_A_YEAR, "saving": 0.0}
    samples = bank[GREEN] + 2 * bank[BLUE]
    missing = max(0, tech.price.alloys - bank[ALLOY]) + max(0, tech.price.samples - samples) / 1.3
    payback = min(14.0, max(0.0, turns - 1 - missing / 1.2)) / TURNS_A_YEAR
    return {"politics": 0.0, "saving": payback * 4 / (4 + missing)}


def signs_of_victory(state: State) -> dict[str, float]:
    """What bears on the final score. Each sign fades as the time to profit from it runs out."""
    this_year = _turns_this_year(state)
    turns = TURNS_A_YEAR * (YEARS - state.year) + this_year
    years = turns / TURNS_A_YEAR
    soon, later = min(1.0, (turns + 1) / 5), sqrt(min(2.0, years))
    near = _map_signs(state)
    near |= _card_signs(state, this_year, near.pop("closing"), near.pop("removable"))
    near["water"] = float(state.bank[WATER])
    signs = {
        "years": years,
        "new years": float(YEARS - state.year),
        "bot years": years * state.is_bot(HUMAN),
        "years as bot": years * state.is_bot(ALIEN),
    }
    signs |= _politics_signs(state, turns)
    signs |= {name: soon * value for name, value in near.items()}
    return signs | {
        name: later * value for name, value in (_alien_signs(state) | _human_signs(state)).items()
    }


def evaluate(state: State) -> list[float]:
    """Each seat's expected reward. It never quite saturates, so that a lost cause is still played well."""
    signs = signs_of_victory(state)
    to_come = sum([_WEIGHTS[name] * value for name, value in signs.items()], 0.0)
    lead = state.score + to_come - DOMINATION_TO_WIN + 0.5
    value = 0.7 * tanh(lead / (0.8 + 1.8 * sqrt(signs["years"]))) + 0.28 * tanh(lead / 8)
    aliens, humans = len(state.zones.seats[ALIEN]), len(state.zones.seats[HUMAN])
    if aliens and humans:
        return [value * min(1.0, humans / aliens)] * aliens + [-value * min(1.0, aliens / humans)] * humans
    return [value] * aliens + [-value] * humans
