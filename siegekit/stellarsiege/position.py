"""The start of a turn, as a player would type it."""

from collections import Counter
from typing import Annotated, Self

from attrs import Factory, frozen

from siegekit.kernel import Seat, Within
from siegekit.kernel.cards import SpentTrigger
from siegekit.kernel.table import NO_CARDS, THE_REST, Cards, GamePosition, Laying, Note, Seen
from siegekit.stellarsiege.content.entries import Alien, Planet
from siegekit.stellarsiege.content.keywords import FRESH_HAND, SEATS, PlanetNumber
from siegekit.stellarsiege.rules.turn import (
    OfferDropout,
    PickAlien,
    PickOwnAdjustment,
    hand_over_to,
    prepare_to_deploy,
)
from siegekit.stellarsiege.state import UNHINDERED, Conditions, Round, State

_FRESH = Cards(FRESH_HAND)


@frozen(kw_only=True)
class Army:
    """One seat's aliens, and the planet effects that bear on its coming turn."""

    hand: Cards = _FRESH
    forces: Annotated[dict[PlanetNumber, Cards], Note('By planet, as { 3 = ["Mover"] }.')] = Factory(dict)
    discards: Cards = NO_CARDS
    draw_pile: Annotated[Cards, Note("Left out, it is the rest of the deck.")] = THE_REST
    gave: Annotated[tuple[Alien, ...], Note("The aliens that it has handed to its enemy.")] = ()
    random_alien: Annotated[bool, Note("On its coming turn: chance picks its alien,")] = False
    silenced: Annotated[bool, Note("it may use no planet effect,")] = False
    enemy_shielded: Annotated[bool, Note("its Soldiers do not affect its enemy,")] = False
    may_adjust: Annotated[bool, Note("it may adjust its deployment value,")] = False
    adjustment: Annotated[int, Within(-2, 2), Note("and that value is changed by this much.")] = 0


@frozen(kw_only=True)
class Position(GamePosition):
    """A seat is about to deploy."""

    planets: Annotated[tuple[Planet, ...], Note("The sides that are up. Any others are random.")] = ()
    round: Round = 1
    last_round: Annotated[Round | None, Note("Give it once a draw pile has run out.")] = None
    first_player: Annotated[Seat | None, Note("The seat that opens each round.")] = None
    turn: Annotated[Seat | None, Note("The seat about to deploy. Left out, it is the first player.")] = None
    spent: Annotated[
        tuple[SpentTrigger, ...], Note("The once-only triggers of your own cards that are used up.")
    ] = ()
    seats: dict[Seat, Army] = Factory(dict)

    @classmethod
    def of(cls, state: State, seen: Seen) -> Self | None:
        top = state.agenda[-1]
        if not isinstance(top, PickAlien | PickOwnAdjustment) and top != OfferDropout(state.active, True):
            return None
        if state.next_turn[state.active] is not UNHINDERED:
            return None
        return cls(
            planets=state.planets,
            round=state.round,
            last_round=state.last_round,
            first_player=state.first_player,
            turn=state.active,
            spent=state.spent,
            seats={seat: _army(state, seen, seat) for seat in SEATS},
        )

    def lay(self, state: State, table: Laying) -> None:
        up: dict[int, Planet] = {}
        for planet in self.planets:
            if up.setdefault(planet.number, planet) is not planet:
                table.fault(f"{up[planet.number]} and {planet} are two sides of one planet")
        state.planets = tuple(up.get(planet.number, planet) for planet in state.planets)
        state.round, state.last_round, state.spent = self.round, self.last_round, self.spent
        if self.first_player is not None:
            state.first_player = self.first_player
        zones, armies = state.zones, [self.seats.get(seat, Army()) for seat in SEATS]
        for seat, army in enumerate(armies):
            table.hand(zones.hand[seat], army.hand, FRESH_HAND)
            table.put(zones.discards[seat], army.discards)
            for number, aliens in army.forces.items():
                table.put(zones.forces[seat][number], aliens)
            own, gave = Counter(zones.deck + armies[1 - seat].gave), Counter(army.gave)
            for alien in gave - own:
                table.fault(f"seat {seat} gave away more copies of {alien} than it had")
            table.rest(
                zones.draw_pile[seat],
                army.draw_pile,
                of=(own - gave).elements(),
                among=zones.of_seat[seat],
                name=f"seat {seat}'s deck",
            )
            state.next_turn[seat] = Conditions(
                army.random_alien, army.silenced, army.enemy_shielded, army.may_adjust, army.adjustment
            )

    def begin(self, state: State) -> None:
        hand_over_to(state, state.first_player if self.turn is None else self.turn)
        prepare_to_deploy(state, state.active, True)


def _army(state: State, seen: Seen, seat: int) -> Army:
    zones = state.zones
    turn = state.this_turn if seat == state.active else state.next_turn[seat]
    own = [alien for zone in zones.of_seat[seat] for alien in seen.known(zone)]
    own += seen.unseen(zones.draw_pile[seat])
    return Army(
        hand=seen.cards(zones.hand[seat]),
        forces={number: seen.cards(zone) for number, zone in zones.forces[seat].items() if state.cards[zone]},
        discards=seen.cards(zones.discards[seat]),
        draw_pile=seen.rest(zones.draw_pile[seat]),
        gave=() if seen.mixed() else tuple((Counter(zones.deck) - Counter(own)).elements()),
        random_alien=turn.random_alien,
        silenced=turn.silenced,
        enemy_shielded=turn.enemy_shielded,
        may_adjust=turn.may_adjust,
        adjustment=turn.adjustment,
    )
