"""Which modules are compiled. The rest are cold, or are extended in ways that compiled classes forbid."""

from pathlib import Path

COMMON = (
    "kernel/base/rng",
    "kernel/base/values",
    "kernel/packs/content",
    "kernel/cards",
    "kernel/formats/arrays",
    "players/playouts",
    "players/tree",
    *(
        f"kernel/table/{name}"
        for name in (
            "agenda",
            "decks",
            "dice",
            "game",
            "memory",
            "moves",
            "places",
            "polling",
            "redaction",
            "seats",
            "state",
            "zones",
        )
    ),
)
ROOMS = ("content", "zones", "moves", "state", "rules", "effects", "prospects", "view/array", "players")
"""Of every game."""
INTERPRETED = ("events", "expert", "heuristic", "ladder", "weights")
"""Wherever they lie: their classes extend interpreted ones, or are read by name."""


def compiled(package: Path) -> list[Path]:
    """The files to compile, in the package at that path."""
    games = [rules.parent for rules in sorted(package.glob("*/rules"))]
    places = [*(package / name for name in COMMON), *(game / room for game in games for room in ROOMS)]
    files = [file for place in places for file in (place.with_suffix(".py"), *sorted(place.rglob("*.py")))]
    return [file for file in files if file.exists() and file.stem not in INTERPRETED and _has_code(file)]


def _has_code(file: Path) -> bool:
    return any(line.startswith(("def ", "class ")) for line in file.read_text(encoding="utf-8").splitlines())
