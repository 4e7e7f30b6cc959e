"""Properties 4 and 5: samples fit their views, and views give nothing away."""

import gc
import pickle
from collections.abc import Iterator
from types import FunctionType, ModuleType
from typing import Any

from siegekit.kernel import Zone
from siegekit.kernel.base.rng import Rng, progress
from siegekit.kernel.storage.records import snapshot
from siegekit.kernel.table.backstage import decision_of, rules_in, state_of, view_of
from siegekit.kernel.table.game import AnyGame, start
from siegekit.kernel.table.redaction import redact
from siegekit.kernel.table.spec import Spec
from siegekit.kernel.table.state import AnyState
from siegekit.kernel.table.view import AnyView
from siegekit.kernel.table.zones import zones_of
from siegekit.testing.findings import expect

_DEALS = 30
_CHOICES_TRIED = 6
_STEPS_FOLLOWED = 8
_TELLING_SEED = 0x5EC12E7_5EC12E7


def _formats(view: AnyView) -> dict[str, object]:
    return {
        "legal moves": view.legal_moves(),
        "events": view.events,
        "to_dict": view.to_dict(),
        "str": str(view),
        "to_array": view.to_array().tobytes(),
        "to_svg": view.to_svg(),
        "key": view.key(),
    }


def check_samples(game: AnyGame, rng: Rng) -> None:
    """A sample shows its viewer the same view, depends on nothing else, and varies what is hidden."""
    for viewer in range(game.spec.num_players + 2):
        view, seed = view_of(game, viewer), rng.randrange(1 << 32)
        sample = view.sample(seed)
        twin = view_of(sample, viewer)
        for (name, ours), theirs in zip(_formats(view).items(), _formats(twin).values(), strict=True):
            expect(ours == theirs, f"{view!r} and its sample's differ in {name}")
        expect(snapshot(twin.sample(seed)) == snapshot(sample), "equal views give different samples")
        _, pools = redact(state_of(game), viewer)
        if any(len(set(unseen)) > 1 and not group[0].barred for group, unseen in pools):
            deals = (state_of(view.sample(rng, log=False)).cards for _ in range(_DEALS))
            expect(
                any(deal != state_of(sample).cards for deal in deals),
                "hidden cards never vary between samples",
            )
    view = game.view(game.current_player or 0)
    expect(pickle.loads(pickle.dumps(view)) == view, "a pickled view is another view")
    if not game.is_over and (decision := decision_of(game)).skip_if_forced:
        for _ in range(4):
            sample = game.public_view().sample(rng, log=False)
            expect(sample.legal_moves() == game.legal_moves(), f"{decision!r} is skipped on hidden grounds")


def _reachable(root: object) -> Iterator[object]:
    seen, waiting = {id(root)}, [root]
    while waiting:
        for found in gc.get_referents(waiting.pop()):
            if id(found) not in seen and not isinstance(found, type | ModuleType | FunctionType):
                seen.add(id(found))
                waiting.append(found)
                yield found


def check_reach(spec: Spec) -> None:
    """Following references from a view never leads to the game, its state, its seed or its stream."""
    game = start(spec, _TELLING_SEED, True)
    game.rollout(Rng(0), 20)
    state = state_of(game)
    secrets = {id(game): "the game", id(state): "its state", id(state.cards): "its true zones"}
    key = progress(state.rng)[0]
    for found in _reachable([game.public_view(), *map(game.view, range(spec.num_players))]):
        expect(id(found) not in secrets, f"a view leads to {secrets.get(id(found))}")
        expect(not (type(found) is int and found == _TELLING_SEED), "a view leads to the seed")
        expect(not (type(found) is bytes and found == key), "a view leads to the random stream")


def _rivals(game: AnyGame) -> list[int]:
    """The viewers outside the deciding seat's team, the onlooker included."""
    team = next(team for team in game.spec.teams if game.current_player in team)
    return [viewer for viewer in range(game.spec.num_players + 1) if viewer not in team]


def _knowledge(state: AnyState, viewer: int) -> object:
    view = rules_in(state.spec).view_type(state, viewer, 0)
    return view.key(), view.events


def _private_piles(state: AnyState, seat: int) -> dict[Zone[Any], object]:
    return {z: state.cards[z] for z in zones_of(state.zones) if z.audience > 0 and z.audience >> seat & 1}


def check_secret_decision(game: AnyGame, rng: Rng) -> None:
    """Whatever is chosen, rivals see the same until a zone that the choice touched changes or is shown."""
    decision, rivals, legal = decision_of(game), _rivals(game), game.legal_moves()
    choices = [move for move in legal if game.spec.move_id(move)]
    choices = rng.sample(choices, min(_CHOICES_TRIED, len(choices)))
    chosen = [state_of(game).clone() for _ in choices]
    for state, move in zip(chosen, choices, strict=True):
        state.agenda.pop()
        decision.apply(state, move)
    _expect_alike(chosen, rivals, f"the choice at {decision!r}")

    def still_hidden(world: AnyGame, state: AnyState) -> bool:
        mine = _private_piles(state, decision.seat)
        shown = any(state_of(world).memory.get(zone) != state.memory.get(zone) for zone in mine)
        return not (world.is_over or shown) and _private_piles(state_of(world), decision.seat) == mine

    worlds = [game.clone() for _ in choices]
    for world, move in zip(worlds, choices, strict=True):
        world.step(move)
    for _ in range(_STEPS_FOLLOWED):
        if len(worlds) < 2 or not all(map(still_hidden, worlds, chosen)):
            return
        if any(decision_of(world).optional for world in worlds):
            return
        _expect_alike([state_of(world) for world in worlds], rivals, f"the choice at {decision!r}")
        common = [move for move in worlds[0].legal_moves() if all(move in w.legal_moves() for w in worlds)]
        if not common:
            return
        move = rng.choice(common)
        for world in worlds:
            world.step(move)


def _expect_alike(states: list[AnyState], viewers: list[int], what: str) -> None:
    for viewer in viewers:
        known = [_knowledge(state, viewer) for state in states]
        expect(all(each == known[0] for each in known), f"viewer {viewer} can tell {what}")


def check_window(game: AnyGame, rng: Rng) -> None:
    """Declining looks to rivals as it would had the seat held other cards, with or without a play among them."""
    window = decision_of(game)
    for rival in _rivals(game):
        states = [state_of(game).clone(), *(state_of(view_of(game, rival).sample(rng)) for _ in range(4))]
        before = [(progress(state.rng), _hidden_piles(state)) for state in states]
        for state in states:
            state.agenda.pop()
            window.passed(state)
        # If play goes straight on to a roll or a draw, the worlds may differ for good reason.
        if before == [(progress(state.rng), _hidden_piles(state)) for state in states]:
            _expect_alike(states, [rival], f"what the seat held when it passed {window!r}")


def _hidden_piles(state: AnyState) -> object:
    return [state.cards[zone] for zone in zones_of(state.zones) if zone.audience >= 0], state.memory
