"""Simulated games that look for cards that cannot be played, and for cards that can be played without end."""

from collections import Counter
from collections.abc import Sequence

from attrs import astuple

from siegekit.kernel import Entry, Move, Pass
from siegekit.kernel.base.rng import Rng
from siegekit.kernel.table.backstage import layout_of, rules_in, state_of
from siegekit.kernel.table.game import AnyGame
from siegekit.kernel.table.spec import Spec
from siegekit.kernel.table.zones import EVERYONE, zones_of

ENDLESS = 100
"""So many plays of one card in one turn are taken for a loop."""
_MOST_STEPS = 2500
_WAYS_TRIED = 4


class Trials:
    """What a number of games showed of a pack's cards."""

    def __init__(self) -> None:
        self.playable: dict[Entry, bool] = {}
        """Whether each card that has a move to play it was ever offered."""
        self.held: Counter[Entry] = Counter()
        """The games in which each card was in a hand."""
        self.loops: dict[tuple[str, ...], int] = {}
        """The names of the cards in each loop, and the first game that ran it."""
        self.on_table: set[Entry] = set()
        """The cards that lie face up as the first game starts."""
        self._made: Counter[Move] = Counter()
        self._cards: dict[Spec, dict[Move, Entry]] = {}

    def _cards_of(self, spec: Spec) -> dict[Move, Entry]:
        if spec not in self._cards:
            plays = [move for move in spec.moves if isinstance(move, rules_in(spec).card_plays)]
            self._cards[spec] = {move: astuple(move, recurse=False)[0] for move in plays}
            self.playable = dict.fromkeys(self._cards[spec].values(), False) | self.playable
        return self._cards[spec]

    def play(self, game: AnyGame, number: int, *, greedy: bool) -> None:
        """Play one game. A `greedy` one plays all the cards that it can, and puts off the end of each turn."""
        cards, rng = self._cards_of(game.spec), Rng(number)
        if not self.on_table:
            zones = [zone for zone in zones_of(layout_of(game.spec)) if zone.audience == EVERYONE]
            self.on_table = {card for zone in zones for card in state_of(game).cards[zone]}
        hands = [zone for zone in zones_of(layout_of(game.spec)) if zone.audience not in (0, EVERYONE)]
        held: set[Entry] = set()
        turn, played = _turn(game), Counter[Entry]()
        for _ in range(_MOST_STEPS):
            if game.is_over:
                break
            legal = game.legal_moves()
            plays = [move for move in legal if move in cards]
            self.playable.update((cards[move], True) for move in plays)
            held.update(card for hand in hands for card in state_of(game).cards[hand])
            if greedy and plays and (again := max(played[cards[move]] for move in plays)) + rng.randrange(8):
                move = rng.choice(
                    [move for move in plays if played[cards[move]] == again or not rng.randrange(4)]
                )
            else:
                move = _prolonging(game, legal, rng) if greedy else self._novel(legal, rng)
            game.step(move)
            if _turn(game) != turn:
                turn, played = _turn(game), Counter()
            elif move in cards:
                played[cards[move]] += 1
                if played[cards[move]] >= ENDLESS:
                    loop = sorted(card.name for card, count in played.items() if count >= ENDLESS // 5)
                    self.loops.setdefault(tuple(loop), number)
                    break
        self.held.update(held)

    def _novel(self, legal: Sequence[Move], rng: Rng) -> Move:
        """The less tried of two random moves, so that rare ones open the way to further cards."""
        move = min(rng.choice(legal), rng.choice(legal), key=self._made.__getitem__)
        self._made[move] += 1
        return move


def _turn(game: AnyGame) -> int:
    return rules_in(game.spec).turn_number(state_of(game))


def _prolonging(game: AnyGame, legal: Sequence[Move], rng: Rng) -> Move:
    """A random move, and if one is soon found, one that neither passes nor ends the turn."""
    moves = [move for move in legal if not isinstance(move, Pass)] or [*legal]
    for move in rng.sample(moves, min(len(moves), _WAYS_TRIED) - 1):
        trial = game.clone()
        trial.step(move)
        if _turn(trial) == _turn(game):
            return move
    return rng.choice(moves)
