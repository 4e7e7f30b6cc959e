"""The heuristic's numbers."""

from attrs import frozen


@frozen(cache_hash=True)
class Weights:
    """Tuned by CMA-ES in self-play, at three to five players. They are in points unless they say otherwise."""

    ship: float = 0.41
    """The price of a Ship, as a share of a usual Territory's score over a round's income."""
    crowding: float = 0.64
    """The power of the number of players by which that price falls."""
    readiness: float = 1.0
    """The share by which the first Ships in a Reserve are worth more."""
    plenty: float = 8.4
    """The Reserve at which one more Ship is worth half the price, with no time left."""
    spending: float = 3.7
    """How much larger that Reserve is for each round left."""
    territory: float = 0.65
    """For capturing a Territory, beyond its score."""
    continent: float = 1.6
    """How many times a Continent Bonus counts."""
    promise: float = 0.22
    """The share of a Continent's next bonus that counts while Territories there are still to come."""
    denial: float = 0.16
    """The share of a rival's prize that counts, for keeping it from them."""
    keeping: float = 0.13
    """The share of a card's usual worth that playing it now gives up."""
    flag: float = 1.7
    """The Ships that the whole height of the Flagpole is worth."""
    spite: float = 1.1
    """The Ships that it is worth to take one from every rival."""
    perks: float = 1.0
    """How many times the other effects count, such as draws."""
    economy: float = 0.0
    """The further share for Ships that a card gains."""
    aggression: float = 0.37
    """For attacking at all."""
    bluff: float = 0.19
    """For deploying more Ships than the card needs. At -100 it never does."""
    feint: float = 0.035
    """For each Ship, up to four, in a bluff with no Attack."""
    menace: float = 0.6
    """The chance that a bid of six Ships scares off a rival who has yet to bid."""
    caution: float = 2.0
    """The power to which the chance of beating each rival is raised."""
    usual_attack: float = 3.8
    """The Attack that rivals are thought to expect, where 4.5 is the deck's mean best."""
    attack_a_point: float = 0.27
    """How much more they expect for each point at stake."""
    rival_ship: float = 0.43
    """The price that rivals are thought to put on a Ship, as `ship`."""
    card_sense: float = 0.53
    """How surely rivals are thought to commit their best card."""
    bid_sense: float = 2.0
    """How surely they are thought to pay its best cost."""
    suspicion: float = 3.4
    """The log-odds in favour of a rival's bluffing when it can."""
