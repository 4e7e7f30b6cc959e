"""What makes a position impossible."""

from collections import Counter
from collections.abc import Iterable, Iterator

from attrs import asdict

from siegekit.earthsiege.content.entries import Region
from siegekit.earthsiege.content.keywords import (
    ALIEN,
    ALLOY,
    DELEGATION,
    DESTRUCTION,
    DETECTION_TOKENS,
    FORCES,
    GREEN,
    HUMAN,
    HUMAN_BASE,
    LABS,
    RESISTANCE,
    SIDE_OF,
    SPARE_GREEN_SAMPLES,
    STARTING_ALLOYS,
    WATER,
    WATER_TOKENS,
    Piece,
    Resource,
)
from siegekit.earthsiege.rules.performing import PickRegion
from siegekit.earthsiege.state import State
from siegekit.kernel import Decision
from siegekit.kernel.cards import is_ours

_LARGEST = 10**9
"""Far more than any count reaches in play."""


def faults(state: State) -> Iterator[str]:
    """Whatever is impossible about the pieces, tokens and tasks."""
    if not _is_complete(state):
        yield "the regions, pieces, resources, technologies or powers are not those of the pack"
        return
    for piece in Piece:
        if (left := state.supply(piece)) < 0 or min(state.pieces[piece].values()) < 0:
            yield f"the {piece.label} pieces are outside their limits{f', by {-left}' * (left < 0)}"
    yield from _resource_faults(state)
    yield from _base_faults(state)
    yield from _task_faults(state)
    for region in state.content.regions:
        if not 0 <= state.domination[region] <= len(region.spaces) >= state.pieces[DESTRUCTION][region]:
            yield f"{region} has more tokens than spaces"
        if not region.spaces and state.pieces[RESISTANCE][region] + state.pieces[DELEGATION][region]:
            yield f"{region} cannot hold Resistance or Delegations"
    on_map = sum(state.domination.values()) + len(state.permanent) + len(state.terraformed)
    if not on_map <= state.score <= state.best_score:
        yield "the Domination on the map does not fit the track"
    if len(set(state.funded) & set(state.content.nations)) < len(state.funded):
        yield "a region has funded twice, or cannot fund"
    if state.spare_dollars() < 0 or any(not 0 <= n <= t.price.dollars for t, n in state.progress.items()):
        yield "the dollars are outside their limits"
    if not 0 <= state.bot_box < len(state.content.research_track):
        yield "the bot's research is out of range"
    counts = [state.turns, state.passes, *state.uses.values(), *(b.detection for b in state.alien_bases)]
    if combat := state.combat:
        counts += [*map(abs, combat.totals.values()), *combat.must_play.values(), *combat.may_play.values()]
    if not all(0 <= count <= _LARGEST for count in counts):
        yield "a count of turns, passes, uses or tokens, or one in the combat, is out of range"


def _task_faults(state: State) -> Iterator[str]:
    """A user's own tasks may hold whatever they like."""
    for task in (task for task in state.agenda if is_ours(type(task))):
        values = asdict(task, recurse=False)
        if not all(0 <= value <= _LARGEST for value in values.values() if isinstance(value, int)):
            yield "a count in a task is out of range"
        side = SIDE_OF[task.effect.chooser(task.side)] if isinstance(task, PickRegion) else values.get("side")
        if side and isinstance(task, Decision) and task.seat not in state.zones.seats[side]:
            yield f"a decision of the {side.label}'s is put to seat {task.seat}"


def _is_complete(state: State) -> bool:
    regions = list(state.content.regions)
    by_region: list[Iterable[Region]] = [state.domination, state.alloys, state.samples]
    return (
        list(state.pieces) == list(Piece)
        and all(list(table) == regions for table in [*by_region, *state.pieces.values()])
        and list(state.bank) == list(state.holding_box) == list(Resource)
        and list(state.progress) == list(state.menu.invest)
        and list(state.uses) == list(state.content.powers)
    )


def _resource_faults(state: State) -> Iterator[str]:
    found = Counter(state.bank) + Counter(state.holding_box)
    due = Counter({ALLOY: STARTING_ALLOYS, GREEN: SPARE_GREEN_SAMPLES, WATER: WATER_TOKENS})
    for region in state.content.regions:
        track = state.samples[region]
        fits = len(track) == len(region.samples)
        fits &= all(sample in (None, colour) for sample, colour in zip(track, region.samples, strict=False))
        if not (fits and 0 <= state.alloys[region] <= region.alloys):
            yield f"the resources in {region} do not fit its spaces"
        found.update([ALLOY] * state.alloys[region] + [sample for sample in track if sample])
        due.update([ALLOY] * region.alloys + list(region.samples))
    fewest = min(*state.bank.values(), *state.holding_box.values())
    if fewest < 0 or found != (Counter() if state.is_bot(ALIEN) else due):
        yield "the resources are not conserved"


def _base_faults(state: State) -> Iterator[str]:
    bases = state.alien_bases
    abilities = [base.ability for base in bases if base.ability]
    if len({base.number for base in bases}) < len(bases) or len(set(abilities)) < len(abilities):
        yield "two Alien bases share a number or an ability"
    if any(b.occupant not in (None, *FORCES[ALIEN]) or b.region is state.content.orbit for b in bases):
        yield "an Alien base is in Orbit, or holds something other than an Alien Force"
    if sum(base.detection for base in bases) > DETECTION_TOKENS or len(state.labs) > LABS:
        yield "there are too many detection tokens or labs"
    for marked in (state.hidden_bases, state.labs):
        if any(marked.count(region) > state.pieces[HUMAN_BASE][region] for region in marked):
            yield "a lab or hidden base has no base"
    if any(piece not in FORCES[HUMAN] for _, piece in state.face_down):
        yield "only Human Forces lie face down"
