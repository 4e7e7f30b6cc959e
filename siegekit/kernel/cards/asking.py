"""Putting a card's question to a seat or a bot, and rating the answers."""

from collections.abc import Callable
from typing import Any, TypeAlias

from attrs import frozen

from siegekit.kernel.base import capitalised
from siegekit.kernel.cards.events import ChoseForCard
from siegekit.kernel.cards.insight import Insight
from siegekit.kernel.cards.scene import AnyScene, CardUse, Scene
from siegekit.kernel.cards.terms import Who
from siegekit.kernel.cards.wording import read_out
from siegekit.kernel.table.agenda import Decision, Step
from siegekit.kernel.table.backstage import state_of
from siegekit.kernel.table.game import start
from siegekit.kernel.table.moves import PASS, Move
from siegekit.kernel.table.spec import Spec
from siegekit.kernel.table.state import AnyState
from siegekit.kernel.table.view import AnyView

Appraise: TypeAlias = Callable[[Any], float | None]
"""The worth of holding a card, or `None` to leave that to its deck."""


@frozen
class CardPrompt(Decision):
    """A question that a card asks. Its `str()` names the card and says what each move does."""

    use: CardUse
    party: int

    def _rating(self, scene: AnyScene, move: Any) -> float:
        """What a move other than `pass` is worth to the party asked."""
        raise NotImplementedError

    def _appraised(self, scene: AnyScene, move: Any, appraise: Appraise | None) -> float:
        return self._rating(scene, move)

    def _faults(self, scene: AnyScene) -> list[str]:
        """Why no card could have asked it in this stored position."""
        return []

    def _tell(self, scene: AnyScene, choice: str) -> None:
        scene.state.emit(ChoseForCard, scene.name(self.party), self.use.card, read_out(choice))

    def _asking(self, question: str) -> str:
        card, question = self.use.card, read_out(question)
        return capitalised(question) if card is None else f"{card}: {question}"


def _rated(
    state: AnyState,
    prompt: CardPrompt,
    moves: tuple[Move, ...],
    appraise: Appraise | None = None,
    insight: Insight | None = None,
) -> list[float]:
    scene = Scene(state, prompt.use, insight=insight)
    return [0.0 if move is PASS else prompt._appraised(scene, move, appraise) for move in moves]


@frozen
class AnswerUnasked(Step):
    """A bot takes the answer that is worth most to it. The prompt's seat means nothing."""

    prompt: CardPrompt

    def run(self, state: AnyState) -> None:
        moves = state.menu.listed(self.prompt.moves(state))
        ratings = _rated(state, self.prompt, moves)
        if moves and (best := moves[ratings.index(max(ratings))]) is not PASS:
            self.prompt.apply(state, best)
        else:
            self.prompt.passed(state)


def ask(scene: AnyScene, party: int, kind: Callable[..., CardPrompt], *fields: object) -> None:
    """Put the prompt `kind(seat, use, party, *fields)` to whoever decides for `party`."""
    seat = scene.language.seat_of(scene.state, party)
    prompt = kind(seat or 0, scene.use, party, *fields)
    scene.state.push(AnswerUnasked(prompt) if seat is None else prompt)


def chooser(scene: AnyScene, by: Who | None) -> int:
    """The first of those whom `by` names; the scene's own chooser if it names nobody."""
    named = [] if by is None else scene.members(by)
    return int(named[0]) if named else scene.use.chooser


def imagined(view: AnyView) -> Any:
    """A state that fits `view`, to weigh effects in. It is a sample, so it may be changed, and tells no secret."""
    return state_of(view.sample(0, log=False))


def opening(spec: Spec) -> Any:
    """A state at the start of a game, to weigh effects in where no view is at hand."""
    return state_of(start(spec, 0, False))


def rate_answers(
    view: AnyView, appraise: Appraise | None = None, insight: Insight | None = None
) -> list[float]:
    """The worth of each legal move at a `CardPrompt`, in the game's own unit.

    Where cards are chosen among, a player that knows their worth in hand better than their deck does gives `appraise`.
    """
    prompt = view.prompt
    assert isinstance(prompt, CardPrompt)
    return _rated(imagined(view), prompt, view.legal_moves(), appraise, insight)
