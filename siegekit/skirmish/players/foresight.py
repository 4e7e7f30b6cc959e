"""Working through the rest of a round: every bid of one seat, against the heuristic's answer with each likely card.

The rivals' cards are taken to be independent. So the tree forks only where a rival's cards would bid differently,
and a showdown is weighed over all the cards that lead to it at once.
"""

from math import sqrt

from attrs import define

from siegekit.skirmish.content.entries import Action
from siegekit.skirmish.players.judgement import Judgement, judgement_of
from siegekit.skirmish.players.reading import Reading
from siegekit.skirmish.players.round import Bids, Round, bids_in
from siegekit.skirmish.players.suspicion import Belief, beliefs_in, usual_readings
from siegekit.skirmish.players.weights import Weights
from siegekit.skirmish.prospects.appraisal import odds
from siegekit.skirmish.view import View

# What the end of a round is worth, tuned in play against the heuristic. Threats and bluffs need no weights here.
_SOBER = Weights(
    ship=0.425,
    crowding=0.75,
    readiness=1.3,
    plenty=5.0,
    spending=2.6,
    territory=0.1,
    continent=1.2,
    promise=0.95,
    denial=0.0,
    keeping=0.2,
    flag=1.5,
    spite=0.0,
    aggression=0.05,
    bluff=0.0,
    feint=0.0,
)
_A_RAIDED_SHIP = 1.35
_SWING_A_ROUND = 2.4
_TIEBREAK = 0.1


@define
class Ending:
    """How a seat would stand with one card and total: its odds of winning the game, without the Target and with it."""

    strength: int
    """The Attack with the Flag's place to break ties, or 0 for no Attack."""
    lost: float
    won: float
    harm: float
    exposure: float
    """How much of a raid on its Reserve would find Ships there."""


def _exposure(reserve: int) -> float:
    return 1.0 if reserve > 1 else 0.7 * reserve


class Foresight:
    """One decision's search. A value is the seat's chance of winning the game.

    `endings` counts the showdowns weighed, and `is_whole` says whether no line was cut short.
    """

    def __init__(self, view: View, seat: int) -> None:
        now = Round(view)
        sober: Judgement = judgement_of(view.spec, _SOBER)
        seats = range(now.players)
        self._now, self._seat, self._bids = now, seat, bids_in(view)
        self._rivals = [rival for rival in seats if rival != seat]
        self._models = usual_readings(view, now)
        self._readings = [Reading(now, sober, each) for each in seats]
        self._beliefs = beliefs_in(view, now, self._models)
        self._swing = _SWING_A_ROUND * now.appraisal.point * sqrt(now.rounds_left + 0.3)
        self._raid = _A_RAIDED_SHIP * sober.price / self._swing
        points = [
            sum([territory.score for territory in owned]) + self._prospects(each, sober.price)
            for each, owned in enumerate(view.territories)
        ]
        self._leads = [each - max(points) for each in points]
        self._known: dict[tuple[int, Action | None, int], Ending] = {}
        self._cards: list[Action | None] = []
        self._keeping: list[float] = []
        self.endings = 0
        self.is_whole = True

    def commitments(self, cards: list[Action], budget: float) -> list[float]:
        """The value of committing each of `cards`, and then bidding at best."""
        reading = self._readings[self._seat]
        self._begin([*cards], [odds(-reading.keeping(card) / self._swing) for card in cards])
        values = self._values(self._now.no_bids(), list(range(len(cards))), budget)
        return [values[index] for index in range(len(cards))]

    def totals(self, card: Action | None, budget: float) -> dict[int, float]:
        """The value of passing, and of raising to each cost of the seat's card."""
        self._begin([card], [1.0])
        return {total: values[0] for total, values in self._choices(self._bids, [0], budget).items()}

    def _begin(self, cards: list[Action | None], keeping: list[float]) -> None:
        self._cards, self._keeping, self.endings, self.is_whole = cards, keeping, 0, True

    def _prospects(self, seat: int, price: float) -> float:
        """A seat's points from its Continents and its Flag."""
        now, owned = self._now, self._now.holdings[seat]
        total = -now.places[seat] * (
            price * _SOBER.flag * self._readings[seat].time / (now.players - 1) + _TIEBREAK / now.players
        )
        for name in dict.fromkeys(owned + now.to_come):
            total += now.appraisal.bonus(name, owned.count(name), now.to_come.count(name), _SOBER.promise)
        return total

    def _values(self, bids: Bids, cards: list[int], budget: float) -> dict[int, float]:
        """The value from here on with each of the seat's `cards`. The `budget` is shared among the forks."""
        turn = bids.turn
        if turn is None or budget < 1:
            return self._showdown(bids, cards)
        values = dict.fromkeys(cards, 0.0)
        if turn == self._seat:
            for found in self._choices(bids, cards, budget).values():
                for card, value in found.items():
                    values[card] = max(values[card], value)
            return values
        belief = self._beliefs[turn]
        for total, part in self._answers(bids, turn).items():
            share = sum([chance for _, chance in part], 0.0)
            self._beliefs[turn] = [(action, chance / share) for action, chance in part]
            for card, value in self._values(
                self._now.after(bids, turn, total), cards, budget * share
            ).items():
                values[card] += share * value
        self._beliefs[turn] = belief
        return values

    def _choices(self, bids: Bids, cards: list[int], budget: float) -> dict[int, dict[int, float]]:
        """For each total that the seat could go to, its value with each card that it makes sense on."""
        seat, deployed = self._seat, bids.deployed[self._seat]
        fitting = {deployed: cards}
        for card in cards:
            for ships in self._readings[seat].plays(self._cards[card]):
                if ships > deployed:
                    fitting.setdefault(ships, []).append(card)
        return {
            total: self._values(self._now.after(bids, seat, total), fit, budget / len(fitting))
            for total, fit in fitting.items()
        }

    def _answers(self, bids: Bids, rival: int) -> dict[int, Belief]:
        """A rival's likely cards, by the total that the heuristic would go to with each."""
        model = self._models[rival]
        outlook = model.outlook(bids)
        answers: dict[int, Belief] = {}
        for guess in self._beliefs[rival]:
            answers.setdefault(model.best_total(guess[0], outlook), []).append(guess)
        return answers

    def _ending(self, seat: int, action: Action | None, ships: int) -> Ending:
        ending = self._known.get((seat, action, ships))
        if ending is None:
            now, reading = self._now, self._readings[seat]
            play, exposure = reading.plays(action).get(ships), _exposure(now.means[seat] - ships)
            lost = odds((self._leads[seat] + (play.lost if play else reading.failure(ships))) / self._swing)
            ending = Ending(0, lost, lost, play.harm if play else 0.0, exposure)
            if play and play.attack:
                ending.strength = play.attack * now.players - now.places[seat]
                ending.won = lost * odds((reading.stake + play.gain) / self._swing)
            self._known[seat, action, ships] = ending
        return ending

    def _showdown(self, bids: Bids, cards: list[int]) -> dict[int, float]:
        """The value of each card if the bidding stops here, once those yet to bid have answered these bids."""
        self.endings += 1
        self.is_whole = self.is_whole and bids.turn is None
        field = _Field(self._now.players)
        for rival in self._rivals:
            parts = self._answers(bids, rival) if _is_yet_to_bid(bids, rival) else None
            for ships, belief in (parts or {bids.deployed[rival]: self._beliefs[rival]}).items():
                for action, chance in belief:
                    field.add(rival, self._ending(rival, action, ships), chance)
        field.close()
        seat, values = self._seat, {}
        for card in cards:
            action, best = self._cards[card], 0.0
            plays = self._readings[seat].plays(action)
            for ships in list(plays) if plays and _is_yet_to_bid(bids, seat) else [bids.deployed[seat]]:
                best = max(
                    best, field.chance(self._ending(seat, action, ships), self._keeping[card], self._raid)
                )
            values[card] = best
        return values


def _is_yet_to_bid(bids: Bids, seat: int) -> bool:
    return bids.turn is not None and not bids.deployed[seat] and not bids.passed[seat]


class _Field:
    """The rivals at a showdown: who captures with what strength, and how they all stand afterwards."""

    def __init__(self, players: int) -> None:
        self._lost = [0.0] * players
        self._won = [0.0] * players
        self._force = [0.0] * players
        self._attacks: dict[int, float] = {}
        self._attackers: dict[int, int] = {}
        self._captures: list[tuple[int, float, float]] = []
        self._harm = self._exposure = self._uncaptured = 0.0

    def add(self, rival: int, ending: Ending, chance: float) -> None:
        """Count one way in which a rival may end. Its standing as the captor goes mostly by its stronger cards."""
        self._lost[rival] += chance * ending.lost
        self._harm += chance * ending.harm
        self._exposure += chance * ending.exposure / (len(self._lost) - 1)
        if strength := ending.strength:
            self._won[rival] += chance * strength * ending.won
            self._force[rival] += chance * strength
            self._attacks[strength] = self._attacks.get(strength, 0.0) + chance
            self._attackers[strength] = rival

    def close(self) -> None:
        """Work out, from the strongest Attack down, its chance of being the rivals' best, and their odds then."""
        self._uncaptured = sum(self._lost, 0.0)
        weaker, all_weaker = [1.0] * len(self._lost), 1.0
        for strength in sorted(self._attacks, reverse=True):
            rival, chance = self._attackers[strength], self._attacks[strength]
            capture = all_weaker * chance / max(chance, weaker[rival])
            weaker[rival] -= chance
            all_weaker -= capture
            rise = self._won[rival] / self._force[rival] - self._lost[rival]
            self._captures.append((strength, capture, max(0.0, self._uncaptured + rise)))

    def chance(self, ending: Ending, keeping: float, raid: float) -> float:
        """Of winning the game from `ending`. `raid` is what a Ship lost to a rival's card takes from the log-odds."""
        scale = keeping * odds(raid * (ending.harm * self._exposure - self._harm * ending.exposure))
        lost, won = ending.lost * scale, ending.won * scale
        total, unbeaten = 0.0, 1.0
        for strength, capture, rivals in self._captures:
            if strength < ending.strength:
                break
            total += capture * lost / (lost + rivals)
            unbeaten -= capture
        return total + unbeaten * won / (won + self._uncaptured)
