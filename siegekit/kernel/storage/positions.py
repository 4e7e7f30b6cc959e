"""Reading a stored position, and the checks that any position must pass."""

from collections import Counter
from collections.abc import Iterator
from typing import TypeVar

from siegekit.kernel.base.errors import SaveError
from siegekit.kernel.base.rng import Rng
from siegekit.kernel.cards import agenda_faults
from siegekit.kernel.formats.stored import stored_writer
from siegekit.kernel.storage.codec import decoder, misfit, record
from siegekit.kernel.table.agenda import Decision, Task
from siegekit.kernel.table.backstage import rules_in
from siegekit.kernel.table.outcome import Outcome, rewards_for
from siegekit.kernel.table.places import Place, is_face_down
from siegekit.kernel.table.snapshot import give_places, zones_by_name
from siegekit.kernel.table.spec import Spec
from siegekit.kernel.table.state import AnyState, blank_state
from siegekit.kernel.table.zones import Zone, stocks_of

T = TypeVar("T")


def decode_position(spec: Spec, data: object, rng: Rng, where: str) -> AnyState:
    """The checked state that `encode_position` stored, with logging off.

    A field that the data lacks has its default, and a zone is empty.
    """
    codec, state, zones = decoder(spec), blank_state(spec, rng, False), zones_by_name(spec)
    table = record(
        data, ["fields", "zones", "memory", "mixed", "agenda", "outcome"], where, optional=["places"]
    )
    for name, value in codec.decode_fields(type(state), table["fields"], f"{where}.fields").items():
        setattr(state, name, value)
    for name, cards in record(table["zones"], (), f"{where}.zones", optional=zones).items():
        state.cards[zones[name]] = _cards(spec, zones[name], cards, f"{where}.zones.{name}")
    for name, known in record(table["memory"], (), f"{where}.memory", optional=zones).items():
        if not isinstance(known, list) or len(known) != spec.num_players + 1:
            raise misfit(known, "a list for each seat and the onlooker", f"{where}.memory.{name}")
        state.memory[zones[name]] = tuple(
            _cards(spec, zones[name], c, f"{where}.memory.{name}") for c in known
        )
    for name, places in record(table.get("places", {}), (), f"{where}.places", optional=zones).items():
        give_places(state, zones[name], _places(state, zones[name], places, f"{where}.places.{name}"))
    stocks = [stock.name for stock in stocks_of(state.zones)]
    mixed = record(table["mixed"], (), f"{where}.mixed", optional=stocks)
    state.mixed = codec.decode(tuple[int, ...], [mixed.get(name, 0) for name in stocks], f"{where}.mixed")
    state.agenda = codec.decode(list[Task], table["agenda"], f"{where}.agenda")
    state.outcome = codec.decode(Outcome | None, table["outcome"], f"{where}.outcome")
    for fault in agenda_faults(state) or faults_in(state):
        raise SaveError(f"{where} is impossible: {fault}.")
    return state


def _cards(spec: Spec, zone: Zone[T], data: object, where: str) -> tuple[T, ...]:
    if not isinstance(data, list):
        raise misfit(data, "a list", where)
    known = zone.stock.kinds if data else ()
    kinds = dict(zip(stored_writer(spec.content).items(known), known, strict=True))
    for at, item in enumerate(data):
        if not isinstance(item, str | int) or item not in kinds:
            raise misfit(item, f"one of the {zone.stock.name}", f"{where}[{at}]")
    return tuple(kinds[item] for item in data)


def _places(state: AnyState, zone: Zone[T], data: object, where: str) -> list[Place]:
    """Known places, which must agree with the pile and with what their knowers remember."""
    spec, pile = state.spec, state.cards[zone]
    if not (
        is_face_down(zone) and isinstance(data, list) and all(type(p) is list and len(p) == 4 for p in data)
    ):
        raise misfit(data, "a [height, card, knowers, lookers] for each place in a face-down pile", where)
    cards = _cards(spec, zone, [place[1] for place in data], where)
    numbers = decoder(spec).decode(list[tuple[int, int, int]], [[p[0], *p[2:]] for p in data], where)
    places = [(at, card, who, lookers) for (at, who, lookers), card in zip(numbers, cards, strict=True)]
    lowest, audiences = 0, range(2 << spec.num_players)
    for at, card, who, lookers in places:
        if not (lowest <= at < len(pile) and pile[at] == card and who in audiences and lookers in audiences):
            raise SaveError(f"{where} is impossible: nobody can know of {card} at height {at}.")
        lowest = at + 1
    for viewer, known in enumerate(state.memory.get(zone, [()] * (spec.num_players + 1))):
        if Counter(place[1] for place in places if place[2] >> viewer & 1) - Counter(known):
            raise SaveError(
                f"{where} is impossible: someone knows the place of a card that it has forgotten."
            )
    return places


def faults_in(state: AnyState) -> Iterator[str]:
    """Whatever is impossible about a position that rests at a decision or at its end."""
    for stock in stocks_of(state.zones):
        found = [card for zone in stock.zones for card in state.cards[zone]]
        if Counter(found).items() != Counter(stock.cards).items():
            extra, lost = Counter(found) - Counter(stock.cards), Counter(stock.cards) - Counter(found)
            wrong = [f"{n} {card} too many" for card, n in extra.items()]
            wrong += [f"{n} {card} too few" for card, n in lost.items()]
            yield f"the {stock.name} are not conserved ({', '.join(wrong)})"
        for zone in stock.zones:
            if zone.barred and not zone.barred.isdisjoint(state.cards[zone]):
                yield f"{zone.name} holds a card that it bars"
    for zone, memories in state.memory.items():
        if any(known and Counter(known) - Counter(state.cards[zone]) for known in memories):
            yield f"someone remembers a card that {zone.name} does not hold"
    if state.outcome is not None:
        yield from _outcome_faults(state.outcome, state.spec)
        if state.agenda:
            yield "the game is over, yet tasks remain"
    elif not (state.agenda and isinstance(state.agenda[-1], Decision)):
        yield "the game is not over, yet nobody has a decision"
    yield from rules_in(state.spec).faults(state)


def _outcome_faults(outcome: Outcome, spec: Spec) -> Iterator[str]:
    whole_teams = sorted(seat for team in spec.teams if team[0] in outcome.winners for seat in team)
    if list(outcome.winners) != whole_teams or (outcome.truncated and outcome.winners):
        yield f"seats {outcome.winners} cannot be the winners"
    due = (0.0,) * spec.num_players if outcome.truncated else rewards_for(outcome.winners, spec.teams)
    if outcome.rewards != due or len(outcome.scores) != spec.num_players:
        yield "the rewards or scores do not fit the winners"
