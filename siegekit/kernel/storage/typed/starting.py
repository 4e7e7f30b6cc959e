"""From a typed position to a game, or to one error that lists every fault."""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias, cast

from siegekit.kernel.base.errors import ContentError, OptionError, SaveError, brief, did_you_mean
from siegekit.kernel.base.rng import Rng, seed_or_fresh
from siegekit.kernel.base.words import counted
from siegekit.kernel.packs import files, load_pack
from siegekit.kernel.packs.report import Problem, refusal
from siegekit.kernel.packs.spelling import fold, shown, whole_number
from siegekit.kernel.storage.positions import decode_position, faults_in
from siegekit.kernel.storage.saves import FindRules
from siegekit.kernel.table.agenda import Decision, Seat, moves_on_offer, run_to_decision
from siegekit.kernel.table.backstage import layout_of, rules_in
from siegekit.kernel.table.describing import (
    FORMAT,
    ONLOOKER,
    REFEREE,
    GamePosition,
    defaults_of,
    described,
    position_type_of,
)
from siegekit.kernel.table.game import AnyGame, resume
from siegekit.kernel.table.laying import Laying
from siegekit.kernel.table.options import GameOptions
from siegekit.kernel.table.rules import AnyRules
from siegekit.kernel.table.snapshot import encode_position
from siegekit.kernel.table.spec import Spec, spec_for
from siegekit.kernel.table.state import AnyState, blank_state
from siegekit.kernel.table.zones import Stock, stocks_of

if TYPE_CHECKING:
    from siegekit.kernel.storage.typed.reader import PositionReader

PositionSource: TypeAlias = str | os.PathLike[str] | Mapping[str, Any]

_SHARED = {fold(key): key for key in ("format", "game", "seat", "options", "own_pack", "mixed")}
_TRIAL_STEPS = 60


class Started(NamedTuple):
    """A game at a typed position, and the seat that typed it, if one did."""

    game: AnyGame
    seat: int | None


def start_at(source: PositionSource, find_rules: FindRules, content: object, seed: object) -> Started:
    """The game that starts from a position in a TOML file or a dict."""
    from siegekit.kernel.storage.typed.reader import PositionReader  # On first use, as it imports cattrs.

    number = seed_or_fresh(seed)
    label = os.fsdecode(source) if isinstance(source, str | os.PathLike) else ""
    table = dict(_table_of(source, label))
    shared: dict[str, object] = {}
    for key in list(table):
        if isinstance(key, str) and fold(key) in _SHARED and _SHARED[fold(key)] not in shared:
            shared[_SHARED[fold(key)]] = table.pop(key)
    try:
        rules = _rules_of(shared, find_rules)
    except SaveError as error:
        raise SaveError(f"Cannot read {label or 'the position'}. {error}") from None
    pack = load_pack(rules.content_type, cast(Any, content))
    reader = PositionReader(pack)
    if reader.part(shared.get("own_pack", False), bool, "own_pack") is True and content is None:
        raise _refusal(label, [], ["it was written with a pack of its own: give that as the content"])
    options = reader.part(shared.get("options", {}), rules.options_type, "options")
    try:
        spec = spec_for(rules, pack, None, dict(options) if isinstance(options, GameOptions) else {})
    except OptionError as error:
        raise _refusal(label, reader.problems, [str(error)]) from None

    reader.seat_names = spec.seat_names
    viewer = _viewer(reader, shared.get("seat", REFEREE), spec)
    mixed, faults = _mixed(reader.part(shared.get("mixed", ()), tuple[str, ...], "mixed"), spec)
    faults += _take_options_out(table, spec)
    position = reader.part(table, position_type_of(spec))
    if isinstance(position, GamePosition):
        game = _game_at(position, spec, viewer, mixed, number, faults, bool(reader.problems))
        if game is not None and not reader.problems:
            return Started(game, viewer if viewer < spec.num_players else None)
    raise _refusal(label, reader.problems, faults)


def _table_of(source: object, label: str) -> Mapping[str, object]:
    if not isinstance(source, Mapping | str | os.PathLike):
        why = " to_position() gives None unless a turn is about to start." if source is None else ""
        raise SaveError(f"A position is a dict or a TOML file's path, not {brief(source)}.{why}")
    try:
        if not isinstance(source, Mapping):
            label = label if len(label) < 300 else brief(label)
            data = files.read(Path(os.fsdecode(source)), label)
            if len(data) > files.MAX_BYTES:
                raise files.too_large(label)
            source = files.parse(data, label)
        files.check_bulk(source, label or "position")
    except ContentError as error:
        text = str(error).removeprefix(label)
        raise SaveError(label + text.replace(" pack ", " position ")) from None
    return source


def _rules_of(shared: Mapping[str, object], find_rules: FindRules) -> type[AnyRules]:
    version, name = shared.get("format", FORMAT), shared.get("game")
    if whole_number(version) != FORMAT:
        raise SaveError(
            f"This release reads positions of format {FORMAT}, not {shown(version)}."
            " Correct the number, or upgrade siegekit."
        )
    if not isinstance(name, str):
        raise SaveError('It does not say what it is a position of: add game = "NAME".')
    return find_rules(name)


def _viewer(reader: "PositionReader", typed: object, spec: Spec) -> int:
    if isinstance(typed, str) and fold(typed) in (ONLOOKER, REFEREE):
        return spec.num_players + (fold(typed) == REFEREE)
    seat = reader.part(typed, Seat, "seat")
    return seat if isinstance(seat, int) else spec.num_players + 1


def _mixed(names: object, spec: Spec) -> tuple[list[Stock[Any]], list[str]]:
    """The stocks that are named, and a fault for each name that is no stock's."""
    stocks = {fold(stock.name): stock for stock in stocks_of(layout_of(spec))}
    given: tuple[str, ...] = names if isinstance(names, tuple) else ()
    known = [stock.name for stock in stocks.values()]
    faults = [
        f"mixed: there are no {brief(n)}.{did_you_mean(n, known)}" for n in given if fold(n) not in stocks
    ]
    return [stocks[fold(name)] for name in given if fold(name) in stocks], faults


def _take_options_out(table: dict[str, object], spec: Spec) -> list[str]:
    """Remove the keys that belong under `options`, and give a fault for each."""
    homes = {fold(name): f"write options = {{ {name} = ... }}" for name in spec.options}
    homes["preset"] = "write its options, as options = { NAME = ... }"
    own = {fold(name) for name in defaults_of(position_type_of(spec))}
    strays = [key for key in table if isinstance(key, str) and fold(key) in homes.keys() - own]
    for key in strays:
        del table[key]
    return [f"{key}: is no key of a position: {homes[fold(key)]}" for key in strays]


def _game_at(
    position: GamePosition,
    spec: Spec,
    viewer: int,
    mixed: list[Stock[Any]],
    seed: int,
    faults: list[str],
    misread: bool,
) -> AnyGame | None:
    """The game, unless there are `faults`. Those found here are added."""
    rules = rules_in(spec)
    state = blank_state(spec, Rng(seed), False)
    rules.set_up(state)
    table, failure, game = Laying(state), None, None
    try:
        position.lay(state, table)
        table.deal(mixed)
        if viewer <= spec.num_players:
            table.tell(viewer)
            state.mixed = tuple((stock in mixed) << viewer for stock in stocks_of(state.zones))
        position.begin(state)
        state = _at_first_decision(state)
        unsound = table.faults or table.miscounts
        table.faults.extend(rules.faults(state) if unsound else faults_in(state))
        if not (table.faults or unsound or misread or faults):
            game = _tried(state, seed)
    except Exception as error:  # The rules take a sound position for granted.
        failure = str(error) if isinstance(error, SaveError) else f"the rules fail on it with {brief(error)}"
    faults += table.faults + ([] if misread or table.misread else table.miscounts)
    if failure and not (faults or misread):
        faults.append(failure)
    return game


def _at_first_decision(state: AnyState) -> AnyState:
    """Run on, but wait at an opening window rather than let the turn go by: as in a sample, it offers `pass`."""
    top, after = state.agenda[-1], state.clone()
    run_to_decision(after)
    if isinstance(top, Decision) and top.optional:
        referee = state.spec.num_players + 1
        if moves_on_offer(state) and described(after, referee) != described(state, referee):
            return state
    return after


def _tried(state: AnyState, seed: int) -> AnyGame:
    """The game, once it is known to be fit to save, show and play."""
    decode_position(state.spec, encode_position(state), Rng(0), "its table")
    game: AnyGame = resume(state, seed)
    str(game.referee_view())
    with suppress(ContentError):  # A faulty card is not the position's fault, and is named when it is played.
        game.clone(log=False).rollout(Rng(0), _TRIAL_STEPS)
    return game


def _refusal(label: str, problems: Iterable[Problem], faults: Iterable[str]) -> SaveError:
    found = [problem._replace(place=problem.place[1:], file="") for problem in problems]
    found += [Problem((), text if text[-1] in ".?" else f"{text}.") for text in dict.fromkeys(faults)]
    lines = str(refusal(found)).partition("\n")[2]
    return SaveError(f"The position{label and ' in '}{label} has {counted(len(found), 'fault')}:\n{lines}")
