"""From whatever a caller passes as content to a pack that can be played."""

import json
import os
import sys
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

from siegekit.kernel.base.caching import remembered
from siegekit.kernel.base.errors import ContentError, brief
from siegekit.kernel.base.names import home_of
from siegekit.kernel.packs import files
from siegekit.kernel.packs.blaming import sound_packs
from siegekit.kernel.packs.content import Card, Pack, Term, WordFault
from siegekit.kernel.packs.draft import MAX_CARDS, Draft, too_many
from siegekit.kernel.packs.report import Named, Problem, refusal
from siegekit.kernel.packs.schema import checked_effects
from siegekit.kernel.packs.spelling import fold, shown
from siegekit.kernel.packs.writer import classes_of, pack_to_dict, terms_of

P = TypeVar("P", bound=Pack)

_MAX_CHAIN = 20
_PACKS_KEPT = 8
_DEFAULT = "the default pack"
_defaults: dict[type[Pack], Pack] = {}


def load_pack(
    cls: type[P],
    source: P | str | os.PathLike[str] | Mapping[str, Any] | None = None,
    *,
    effects: Iterable[type[Term]] = (),
) -> P:
    """Read and check a pack of type `cls`, or raise one `ContentError` that lists every fault.

    `source` is a TOML file, a dict of the same shape, a pack, or None for the game's default.
    `effects` are term classes that the pack may use besides the game's own.
    """
    extra = () if effects == () else checked_effects(effects)
    if source is None:
        return _default(cls)
    if type(source) is cls:
        return source if source in sound_packs else _recheck(source)
    if isinstance(source, Mapping):
        draft = Draft(cls)
        _lay_mapping(draft, source)
        return cast(P, _finish(draft, extra))
    if isinstance(source, str | os.PathLike):
        return cast(P, _from_files(cls, _chain(Path(os.fsdecode(source)), (), files.MAX_BYTES), extra))
    if isinstance(source, Pack) and source.game != cls.game:
        raise ContentError(f"This pack is for the game {source.game!r}, not {cls.game!r}.")
    raise ContentError(f"Content is a TOML file's path, a dict or a loaded pack, not {brief(source)}.")


@remembered(most=_PACKS_KEPT)
def stored_pack(cls: type[Pack], text: str, effects: tuple[type[Term], ...]) -> Pack:
    """The pack that a save holds, from its JSON text. Saves with one pack have it checked once."""
    return load_pack(cls, json.loads(text), effects=effects)


def _default(cls: type[P]) -> P:
    if cls not in _defaults:
        draft = Draft(cls)
        for name, data in _data_files(cls):
            draft.lay(files.parse(data, name), name, extending=False)
        _defaults[cls] = _finish(draft, ()) if draft.file else _recheck(cls())
    return cast(P, _defaults[cls])


def _data_files(cls: type[Pack]) -> list[tuple[str, bytes]]:
    from importlib import resources

    package = sys.modules.get(home_of(cls))
    if package is None or not hasattr(package, "__path__"):
        return []
    folder = resources.files(package) / "data"
    found = folder.iterdir() if folder.is_dir() else ()
    return sorted((f"data/{file.name}", file.read_bytes()) for file in found if file.name.endswith(".toml"))


def _recheck(pack: P) -> P:
    """Put a pack built in Python through the checks that a file gets, and tidy its names in the same way."""
    draft = Draft(type(pack))
    _lay_mapping(draft, pack_to_dict(pack))
    checked = cast(P, _finish(draft, checked_effects(terms_of(pack))))
    if lost := set(classes_of(pack)) - set(classes_of(checked)):
        names = ", ".join(sorted(cls.__name__ for cls in lost))
        raise ContentError(f"A {pack.game} pack cannot hold {names} there. Use the game's own classes.")
    return checked


def _base_of(table: Mapping[str, object], label: str) -> str | None:
    """What `table` extends, if anything."""
    for key, base in table.items():
        if isinstance(key, str) and fold(key) == "extends":
            if not isinstance(base, str) or not base.strip():
                raise ContentError(f'{label}: extends must be "default" or a path, not {shown(base)}.')
            return "default" if base.strip().casefold() == "default" else base.strip()
    return None


def _lay(draft: Draft, table: Mapping[str, object], label: str, base: str | None) -> None:
    if base == "default":
        draft.lay(pack_to_dict(_default(draft.cls)), _DEFAULT, extending=False)
    draft.lay(table, label, extending=base is not None)


def _lay_mapping(draft: Draft, table: Mapping[str, object]) -> None:
    label = "content"
    files.check_bulk(table, label)
    base = _base_of(table, label)
    # Saves hold their pack as a dict, and loading a save must not open other files.
    if base not in (None, "default"):
        raise ContentError(
            f'{label}: a dict can extend only "default", not {shown(base)}. A file can extend a file.'
        )
    _lay(draft, table, label, base)


@remembered(most=2 * _MAX_CHAIN)
def _parsed(label: str, data: bytes) -> tuple[Mapping[str, object], str | None]:
    """A file's table, which nothing may change, and what it extends."""
    table = files.parse(data, label)
    files.check_bulk(table, label)
    return table, _base_of(table, label)


def _chain(path: Path, heirs: tuple[Path, ...], room: int) -> tuple[tuple[str, bytes], ...]:
    """The label and bytes of each file that `path` extends, and then its own.

    `heirs` extend it, and have left it `room` bytes. The files are read every time, so that an edit is seen.
    """
    label = str(path) if len(str(path)) < 300 else brief(str(path))
    data = files.read(path, f"{label} (which {heirs[-1]} extends)" if heirs else label)
    if any(path.samefile(heir) for heir in heirs):
        raise ContentError(f"{label}: a pack cannot extend itself ({' -> '.join(map(str, (*heirs, path)))}).")
    if len(data) > room:
        raise files.too_large(label)
    base = _parsed(label, data)[1]
    if base is None or base == "default":
        return ((label, data),)
    if len(heirs) + 1 >= _MAX_CHAIN:
        raise ContentError(f"{label}: more than {_MAX_CHAIN} packs extend one another.")
    return (*_chain(path.parent / base.replace("\\", "/"), (*heirs, path), room - len(data)), (label, data))


@remembered(most=_PACKS_KEPT)
def _from_files(
    cls: type[Pack], chain: tuple[tuple[str, bytes], ...], effects: tuple[type[Term], ...]
) -> Pack:
    draft = Draft(cls)
    for label, data in chain:
        table, base = _parsed(label, data)
        _lay(draft, table, label, base)
    return _finish(draft, effects)


def _finish(draft: Draft, effects: tuple[type[Term], ...]) -> Pack:
    from siegekit.kernel.packs.reader import Reader  # On first use, as it imports cattrs.

    if sum(map(len, draft.sections.values())) > MAX_CARDS:
        raise too_many(draft.file)
    reader = Reader(draft, effects)
    pack = reader.pack()
    problems = draft.problems + reader.problems
    if not isinstance(pack, Pack):
        raise refusal(problems, draft.notes())
    entries = [entry for section in pack.sections().values() for entry in section]
    if sum(entry.copies for entry in entries if isinstance(entry, Card)) > MAX_CARDS:
        raise too_many(draft.file)
    if problems:
        raise refusal(problems + _further_problems(pack, draft, problems), draft.notes())
    if problems := _unplayable(pack, draft):
        raise refusal(problems, draft.notes())
    sound_packs.add(pack)
    return pack


def _unplayable(pack: Pack, draft: Draft) -> list[Problem]:
    problems = []
    for fault in pack.faults():
        place = tuple(step for step in (fault.section, Named(fault.entry), fault.field) if step)
        text, is_contained = f"{fault.problem.rstrip('.')}.", isinstance(fault, WordFault)
        problems.append(Problem(place, text, file=draft.origin(place), is_contained=is_contained))
    return problems


def _further_problems(pack: Pack, draft: Draft, known: list[Problem]) -> list[Problem]:
    """What the game says of a pack whose faulty fields have their defaults, about its sound parts only."""
    faulty = {problem.place[:2] for problem in known if not problem.is_contained}
    emptied = {
        section for section, entries in draft.sections.items() if entries and not getattr(pack, section)
    }
    if not emptied:
        # A game's checks may take sound fields for granted.
        with suppress(LookupError, ValueError, TypeError, AttributeError, ArithmeticError, RuntimeError):
            return [
                problem
                for problem in _unplayable(pack, draft)
                if problem.is_contained or problem.place[:2] not in faulty
            ]
    return []
