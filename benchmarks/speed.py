"""Time siegekit beside OpenSpiel, RLCard and PettingZoo.

Needs the `bench` extra. To check one game in a few seconds:

    python -m benchmarks.speed --games skirmish --sections core --rounds 3
"""

import argparse
import os
import platform
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path

import siegekit
from benchmarks.sections import SECTIONS, beside
from benchmarks.timing import Clock

_LIBRARIES = ("open_spiel", "pettingzoo", "rlcard", "numpy")


def _processor() -> str:
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.exists() else []
    names = (line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    return next(names, platform.processor() or platform.machine())


def _version(library: str) -> str:
    try:
        return f"{library} {metadata.version(library)}"
    except metadata.PackageNotFoundError:
        return f"no {library}"


def conditions(clock: Clock) -> str:
    """The machine, the versions and the method."""
    return (
        f"{_processor()}, {os.cpu_count()} cores, {platform.system()};"
        f" {platform.python_implementation()} {platform.python_version()}; {', '.join(map(_version, _LIBRARIES))}.\n"
        f"Medians of {clock.rounds} interleaved rounds of at least {clock.seconds:g} CPU seconds."
        f" The {'native' if siegekit.NATIVE else 'pure Python'} build.\n"
    )


def main(arguments: Sequence[str] | None = None) -> None:
    sections = "".join(f"\n  {name:<12}{section.__doc__}" for name, section in SECTIONS.items())
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog=f"sections:{sections}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--games", nargs="+", choices=siegekit.GAMES, default=siegekit.GAMES, metavar="GAME")
    parser.add_argument("--sections", nargs="*", choices=SECTIONS, default=list(SECTIONS), metavar="SECTION")
    parser.add_argument(
        "--beside", nargs="+", metavar="FOLDER", help="other checkouts to time random play in"
    )
    parser.add_argument("--rounds", type=int, default=5, help="default: 5")
    parser.add_argument(
        "--seconds", type=float, default=0.5, help="for one timing in one round; default: 0.5"
    )
    args = parser.parse_args(arguments)
    if args.rounds < 1 or not args.seconds > 0:
        parser.error("--rounds and --seconds must be above 0")
    if not (args.sections or args.beside):
        parser.error("name some --sections, or a folder for --beside")
    for folder in args.beside or ():  # Otherwise the installed copy would be timed under that folder's name.
        if not Path(folder, "siegekit", "__init__.py").is_file():
            parser.error(f"--beside takes the root of a checkout, and {folder} has no siegekit/__init__.py")

    clock = Clock(args.rounds, args.seconds)
    print(conditions(clock))
    for name in args.sections:
        print(SECTIONS[name](list(dict.fromkeys(args.games)), clock), flush=True)
    if args.beside:
        print(beside(args.beside, args.games, clock))


if __name__ == "__main__":
    main()
