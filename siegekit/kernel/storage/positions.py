"""A position's stored form, and the checks that any position must pass."""

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from siegekit.kernel.base.errors import SaveError
from siegekit.kernel.base.rng import Rng
from siegekit.kernel.storage.codec import misfit, record
from siegekit.kernel.table.agenda import Decision, Task
from siegekit.kernel.table.outcome import Outcome, rewards_for
from siegekit.kernel.table.state import AnyState
from siegekit.kernel.table.zones import Zone, stocks_of, zones_of

if TYPE_CHECKING:
    from siegekit.kernel.table.spec import Spec


def encode_position(state: AnyState) -> dict[str, Any]:
    """Everything in a state but its stream and events, as JSON data. A redacted state works too."""
    codec, zones = state.spec._codec, zones_of(state.zones)
    return {
        "fields": codec.encode_fields(state),
        "zones": {zone.name: codec.encode(state.cards[zone]) for zone in zones},
        "memory": {zone.name: codec.encode(state.memory[zone]) for zone in zones if zone in state.memory},
        "mixed": {stock.name: state.mixed[stock.index] for stock in stocks_of(state.zones)},
        "agenda": codec.encode(state.agenda),
        "outcome": codec.encode(state.outcome),
    }


def decode_position(spec: "Spec", data: Any, rng: Rng, where: str) -> AnyState:
    """The checked state that `encode_position` stored, with logging off."""
    codec, state = spec._codec, spec._blank_state(rng, False)
    data = record(data, ["fields", "zones", "memory", "mixed", "agenda", "outcome"], where)
    for name, value in codec.decode_fields(type(state), data["fields"], f"{where}.fields").items():
        setattr(state, name, value)
    zones = {zone.name: zone for zone in zones_of(spec._layout)}
    for name, cards in record(data["zones"], zones, f"{where}.zones").items():
        state.cards[zones[name]] = _cards(spec, zones[name], cards, f"{where}.zones.{name}")
    remembered = [name for name in zones if isinstance(data["memory"], dict) and name in data["memory"]]
    for name, known in record(data["memory"], remembered, f"{where}.memory").items():
        if not isinstance(known, list) or len(known) != spec.num_players + 1:
            raise misfit(known, "a list for each seat and the onlooker", f"{where}.memory.{name}")
        state.memory[zones[name]] = tuple(
            _cards(spec, zones[name], c, f"{where}.memory.{name}") for c in known
        )
    stocks = [stock.name for stock in stocks_of(spec._layout)]
    mixed = record(data["mixed"], stocks, f"{where}.mixed")
    state.mixed = codec.decode(tuple[int, ...], [mixed[name] for name in stocks], f"{where}.mixed")
    state.agenda = codec.decode(list[Task], data["agenda"], f"{where}.agenda")
    state.outcome = codec.decode(Outcome | None, data["outcome"], f"{where}.outcome")
    for fault in faults_in(state):
        raise SaveError(f"{where} is impossible: {fault}.")
    return state


def _cards(spec: "Spec", zone: Zone[Any], data: Any, where: str) -> tuple[Any, ...]:
    if not isinstance(data, list):
        raise misfit(data, "a list", where)
    kinds = {spec._codec.encode(kind): kind for kind in zone.stock.kinds} if data else {}
    for at, item in enumerate(data):
        if not isinstance(item, str | int) or item not in kinds:
            raise misfit(item, f"one of the {zone.stock.name}", f"{where}[{at}]")
    return tuple(kinds[item] for item in data)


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
    yield from state.spec._rules.faults(state)


def _outcome_faults(outcome: Outcome, spec: "Spec") -> Iterator[str]:
    whole_teams = sorted(seat for team in spec.teams if team[0] in outcome.winners for seat in team)
    if list(outcome.winners) != whole_teams or (outcome.truncated and outcome.winners):
        yield f"seats {outcome.winners} cannot be the winners"
    due = (0.0,) * spec.num_players if outcome.truncated else rewards_for(outcome.winners, spec.teams)
    if outcome.rewards != due or len(outcome.scores) != spec.num_players:
        yield "the rewards or scores do not fit the winners"
