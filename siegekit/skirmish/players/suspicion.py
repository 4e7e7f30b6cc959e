"""Which card a rival has committed, or will, if it plays much as the heuristic does."""

from typing import TypeAlias

from siegekit.skirmish.content.entries import Action
from siegekit.skirmish.events import Deployed, Passed, RoundBegan
from siegekit.skirmish.players.judgement import judgement_of
from siegekit.skirmish.players.reading import Reading
from siegekit.skirmish.players.round import Bids, Round
from siegekit.skirmish.players.weights import Weights
from siegekit.skirmish.prospects.appraisal import odds
from siegekit.skirmish.view import View

Belief: TypeAlias = list[tuple[Action | None, float]]
"""Cards with their chances. `None` is for playing without one."""
Turn: TypeAlias = tuple[Bids, int, int]
"""The bids that a seat faced, the seat, and its Ships afterwards."""

_USUAL = Weights()
_STALENESS = 0.6
"""How strongly the weaker cards gather in a hand."""
_ANY_CARD = 0.35
"""The odds that a rival picks its card on other grounds. With less, unlike players can exploit the expert."""
_SHARPNESS = 20.0
_WHIM = 0.02
"""The likelihood of a bid that fits the card, however little sense it makes."""
_PART_PAID, _UNPAID = 0.2, 0.001
_NEGLIGIBLE = 0.003


def _turns_taken(view: View, now: Round) -> list[Turn]:
    """This round's bids. A game without a log shows only the totals, which then count as one bid each."""
    made: list[tuple[int, int | None]] = []
    for event in reversed(view.events):
        if isinstance(event, RoundBegan):
            break
        if isinstance(event, (Deployed, Passed)):
            made.insert(0, (event.seat, event.total if isinstance(event, Deployed) else None))
    else:
        deployed, passed = view.deployed, view.passed
        seats = [(now.initiative + step) % now.players for step in range(now.players)]
        made = [(seat, deployed[seat]) for seat in seats if deployed[seat] or passed[seat]]
    bids, turns = now.no_bids(), []
    for seat, ships in made:
        total = bids.deployed[seat] if ships is None else ships
        turns.append((bids, seat, total))
        bids = now.after(bids, seat, total)
    return turns


def _committing(now: Round, reading: Reading, pool: dict[Action, int], held: int) -> dict[Action, float]:
    """For each card, the chance that it is the most appealing of one fresh from `pool` and `held` left over."""
    appraisal, outlook = now.appraisal, reading.outlook(now.no_bids())
    stale = {
        action: count * odds(_STALENESS * (appraisal.usual_card - appraisal.card[action]) / appraisal.point)
        for action, count in pool.items()
    }
    appeals = {action: reading.appeal(action, outlook) for action in pool}
    all_fresh, all_stale = sum(pool.values()), sum(stale.values(), 0.0)
    fresh_below, stale_below, hands_below = 0.0, 0.0, 0.0
    chances: dict[Action, float] = {}
    for action in sorted(pool, key=appeals.__getitem__):
        fresh_below += pool[action] / all_fresh
        stale_below += stale[action] / all_stale
        hands = fresh_below * stale_below**held
        chances[action] = hands - hands_below + _ANY_CARD * pool[action] / all_fresh
        hands_below = hands
    return chances


def _likelihood(worths: dict[int, float], total: int, raised: bool, point: float) -> float:
    """Of going to `total`, for a player who sees these worths."""
    best = max(worths.values())
    likes = {ships: odds(_SHARPNESS * (worth - best) / point) for ships, worth in worths.items()}
    if total in likes:
        return likes[total] / sum(likes.values(), 0.0) + _WHIM
    return _WHIM * (_PART_PAID if raised and total < max(worths) else _UNPAID)


def _belief(view: View, now: Round, rival: int, reading: Reading, turns: list[Turn]) -> Belief:
    """The rival's card, by the cards not yet seen, their appeal in its `reading`, and the turns that it has taken."""
    known, in_hand, face_down = view.played[rival], view.hand_sizes[rival], view.face_down[rival]
    pool: dict[Action, int] = {}
    for action in view.unseen + view.known_hands[rival]:
        pool[action] = pool.get(action, 0) + 1
    if known is not None or not pool or not (face_down or in_hand):
        return [(known, 1.0)]
    chances = _committing(now, reading, pool, in_hand if face_down else in_hand - 1)
    for bids, seat, total in turns:
        if seat == rival:
            outlook, raised = reading.outlook(bids), total > bids.deployed[seat]
            for action in chances:
                worths = reading.worths(action, outlook)
                chances[action] *= _likelihood(worths, total, raised, now.appraisal.point)
            top = max(chances.values())
            chances = {action: chance / top for action, chance in chances.items()}
    least = _NEGLIGIBLE * max(chances.values())
    likely = {action: chance for action, chance in chances.items() if chance >= least}
    whole = sum(likely.values(), 0.0)
    return [(action, chance / whole) for action, chance in likely.items()]


def usual_readings(view: View, now: Round) -> list[Reading]:
    """The round as the heuristic would judge it, in each seat."""
    judgement = judgement_of(view.spec, _USUAL)
    return [Reading(now, judgement, seat) for seat in range(now.players)]


def beliefs_in(view: View, now: Round, readings: list[Reading]) -> list[Belief]:
    """A belief about each seat's card; an empty one for the viewer's own."""
    turns = _turns_taken(view, now)
    return [
        [] if seat == view.seat else _belief(view, now, seat, reading, turns)
        for seat, reading in enumerate(readings)
    ]
