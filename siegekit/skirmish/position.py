"""The start of a round, as a player would type it."""

from typing import Annotated, Self

from attrs import Factory, frozen

from siegekit.kernel import Seat, Within
from siegekit.kernel.table import NO_CARDS, THE_REST, Cards, GamePosition, Laying, Note, Seen
from siegekit.skirmish.content.entries import Territory
from siegekit.skirmish.rules.bidding import PickAction
from siegekit.skirmish.rules.rounds import begin_round, contest
from siegekit.skirmish.state import State


@frozen(kw_only=True)
class Commander:
    """What one seat has."""

    reserve: Annotated[
        int | None, Within(0, 10**9), Note("Its Ships. Left out, it has as many as at set-up.")
    ] = None
    hand: Annotated[
        Cards | None, Note('As 4, or as ["Mothership", "?", "?", "?"]. Left out, it is full.')
    ] = None
    territories: Annotated[Cards, Note('Those that it owns, as ["Iberia"].')] = NO_CARDS


@frozen(kw_only=True)
class Position(GamePosition):
    """The Target is up, and nobody has committed an Action. The round follows from the Territories gone."""

    target: Annotated[Territory | None, Note("Left out, it is the top of the Territory deck.")] = None
    initiative: Annotated[Seat | None, Note("The seat that bids first.")] = None
    flagpole: Annotated[tuple[Seat, ...], Note("From the top. Left out, it runs from the Initiative.")] = ()
    discarded_territories: Annotated[Cards, Note("The Targets that nobody attacked.")] = NO_CARDS
    territory_deck: Annotated[Cards, Note("Left out, it is the other Territories.")] = THE_REST
    discards: Annotated[Cards, Note("The Actions discarded since the last shuffle.")] = NO_CARDS
    action_deck: Annotated[Cards, Note("Left out, it is the other Actions.")] = THE_REST
    seats: dict[Seat, Commander] = Factory(dict)

    @classmethod
    def of(cls, state: State, seen: Seen) -> Self | None:
        if state.agenda[-1] != PickAction(state.initiative):
            return None
        zones = state.zones
        return cls(
            target=state.target,
            initiative=state.initiative,
            flagpole=state.flagpole,
            discarded_territories=seen.cards(zones.abandoned),
            territory_deck=seen.rest(zones.territory_deck),
            discards=seen.cards(zones.discards),
            action_deck=seen.rest(zones.action_deck),
            seats={
                seat: Commander(
                    reserve=ships,
                    hand=seen.cards(zones.hand[seat]),
                    territories=seen.cards(zones.owned[seat]),
                )
                for seat, ships in enumerate(state.reserves)
            },
        )

    def lay(self, state: State, table: Laying) -> None:
        zones = state.zones
        if self.initiative is not None:
            state.initiative = self.initiative
        state.flagpole = self.flagpole or state.turn_order
        gone = table.put(zones.abandoned, self.discarded_territories)
        for seat, hand in enumerate(zones.hand):
            commander = self.seats.get(seat, Commander())
            if commander.reserve is not None:
                state.reserves[seat] = commander.reserve
            table.hand(hand, commander.hand, len(state.hand(seat)))
            gone += table.put(zones.owned[seat], commander.territories)
        if self.target is None and len(gone) >= len(zones.all_territories):
            table.fault("no Territory is left to be the Target")
        table.put(zones.contested, [] if self.target is None else [self.target])
        table.rest(zones.territory_deck, self.territory_deck, name="the Territory deck")
        table.put(zones.discards, self.discards)
        table.rest(zones.action_deck, self.action_deck, name="the Action deck")

    def begin(self, state: State) -> None:
        if self.target is None:
            begin_round(state)
        else:
            contest(state, self.target)
