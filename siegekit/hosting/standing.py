"""Where a match stands: the game, the choices that wait, and the position that each viewer is shown."""

from collections.abc import Mapping
from typing import Any, Self

from attrs import Factory, define

from siegekit.hosting.resigning import outcome_of
from siegekit.kernel.table.backstage import (
    askable,
    decision_of,
    ended,
    meaning_of,
    moves_by,
    steps_made,
    turn_of,
    unattended,
    view_of,
)
from siegekit.kernel.table.game import AnyGame
from siegekit.kernel.table.moves import Move
from siegekit.kernel.table.outcome import Outcome


@define
class Standing:
    """A match changes a copy of this and then swaps it in, so a reader never meets one that is half changed."""

    game: AnyGame
    shown: list[AnyGame]
    """For each seat and then the onlooker, the last position that it might see."""
    resigned: set[int] = Factory(set)
    chosen: dict[int, Move] = Factory(dict)
    """Face-down choices that wait for the rest."""
    passing: dict[int, tuple[int, ...]] = Factory(dict)
    """The turn for which each seat has a standing pass."""
    asked: Mapping[int, AnyGame] = Factory(dict)
    """The people who may submit, each with the position in which it is the current player."""

    @classmethod
    def at(cls, game: AnyGame) -> Self:
        """The start of a match."""
        return cls(game.clone(), [game.clone()] * (game.spec.num_players + 1))

    def copy(self) -> "Standing":
        """One to change. The positions in `shown` and `asked` are shared, and never stepped."""
        return Standing(
            self.game.clone(), [*self.shown], {*self.resigned}, {**self.chosen}, {**self.passing}, self.asked
        )

    @property
    def outcome(self) -> Outcome | None:
        """The result, resignations included."""
        return outcome_of(self.game, self.resigned)

    @property
    def at_window(self) -> bool:
        """Whether the very fact that somebody is asked comes from their hidden cards."""
        return self.outcome is None and decision_of(self.game).optional

    def has_answered(self, seat: int, position: AnyGame) -> bool:
        """Whether a choice made beforehand, or a standing pass, answers the decision of `position`."""
        decision = decision_of(position)
        if decision.optional:
            return self.passing.get(seat) == turn_of(position)
        return decision.secret and self.chosen.get(seat) in position.legal_moves()

    def unanswered(self, people: set[int]) -> dict[int, AnyGame]:
        """Those of `people` whom the game waits for."""
        return {
            seat: position
            for seat, position in askable(self.game).items()
            if seat in people and not self.has_answered(seat, position)
        }

    def show(self, asked: Mapping[int, AnyGame]) -> None:
        """Come to rest, and bring up to date whoever may know of it."""
        self.asked = asked
        if outcome := self.outcome:
            self.shown = [ended(self.game, outcome)] * len(self.shown)
            self.chosen, self.passing = {}, {}
        elif not self.at_window:
            self.shown = [next(iter(asked.values()))] * len(self.shown)
        for seat, position in asked.items():
            self.shown[seat] = position
            self.chosen.pop(seat, None)

    def ticket(self, seat: int) -> int | None:
        """Names the decision that `seat` is asked. It counts that seat's own moves, so it tells nothing."""
        return moves_by(self.game, seat) if seat in self.asked else None

    def _chosen_since(self, viewer: int) -> Move | None:
        """The face-down choice that has been made for `viewer`, in steps that it has yet to be shown."""
        unseen = steps_made(self.game) - steps_made(self.shown[viewer])
        asked = askable(self.shown[viewer]).get(viewer) if unseen else None
        if asked is None or not decision_of(asked).secret or decision_of(asked).optional:
            return None
        return next((move for seat, move in self.game.history[-unseen:] if seat == viewer), None)

    def message(self, viewer: int, since: int, picture: bool) -> dict[str, Any]:
        """All that `viewer`, a seat or the onlooker, may know."""
        position, at_window = self.shown[viewer], self.at_window
        view = view_of(position, viewer)
        in_the_dark = at_window and viewer not in self.asked
        if in_the_dark:
            view = unattended(view)
        chosen = self.chosen.get(viewer) or self._chosen_since(viewer)
        return {
            "seat": view.seat,
            "deciding": [] if in_the_dark else sorted(self.asked),
            "resigned": sorted(self.resigned),
            "ticket": self.ticket(viewer),
            "moves": [move.to_dict() for move in view.legal_moves()],
            "meanings": {str(move): meaning_of(view, move) for move in view.legal_moves()},
            "at_window": at_window and not in_the_dark,
            "passing": self.passing.get(viewer) == turn_of(position),
            "chosen": chosen and chosen.to_dict(),
            "view": view.to_dict(),
            "events": [event.to_dict() for event in view.events_since(since)],
            "event_count": len(view.events),
            "picture": view.to_svg() if picture else None,
        }
