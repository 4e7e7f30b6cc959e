"""Check a content pack: list every fault, or say what it holds and how it fares in simulated games."""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path

from siegekit.cli import own
from siegekit.cli.output import provenance, say, stand_ins
from siegekit.cli.parsing import at_least
from siegekit.cli.trials import ENDLESS, Trials
from siegekit.kernel import Pack
from siegekit.kernel.base.errors import ContentError, OptionError, SiegekitError
from siegekit.kernel.base.words import counted, listing, wrapped
from siegekit.kernel.packs.blaming import blamed
from siegekit.kernel.packs.content import idle_words_in
from siegekit.kernel.table.game import AnyGame


def configure(parser: argparse.ArgumentParser) -> None:
    flag = parser.add_argument
    flag("pack", metavar="PACK", help="a TOML file")
    flag("--game", metavar="GAME", dest="own_game", help="its game, if the file does not say, or FILE:NAME")
    flag("--games", metavar="N", type=at_least(0), default=100, help="how many to simulate (default: 100)")
    own.add_flags(parser, game=False)


def run(arguments: argparse.Namespace) -> None:
    rules = own.game_of_file(Path(arguments.pack), arguments)
    pack = own.pack(rules, arguments.pack, arguments)
    say(f"{arguments.pack} is a sound pack for {rules.name}.")
    say(wrapped(f"It has {provenance(pack)}.", indent=0))
    for section, entries in pack.sections().items():
        say(f"  {section}: {len(entries)} ({stand_ins(entries)})")
    for idle in idle_words_in(pack):
        say(wrapped(f"Does nothing: on {idle.entry} ({idle.section}), {idle.problem}."))
    starts: dict[str, Callable[..., AnyGame]] = {}
    for preset, options in own.presets(rules).items():
        start = partial(rules.new_game, content=pack, log=False, **options)
        try:
            start(seed=0)
        except (OptionError, ContentError) as error:
            say(wrapped(f"It cannot be played with the preset {preset}: {error}"))
        else:
            starts[preset] = start
    if starts and arguments.games:
        _simulate(pack, starts, arguments.games)


def _simulate(pack: Pack, starts: dict[str, Callable[..., AnyGame]], games: int) -> None:
    trials, presets = Trials(), list(starts)
    failures: dict[str, tuple[str, Exception]] = {}
    for number in range(games):
        preset = presets[number // 2 % len(presets)]
        try:
            trials.play(starts[preset](seed=number), number, greedy=number % 2 == 1)
        except Exception as error:  # Whatever a card or an effect raises is a finding.
            text = str(error) if isinstance(error, SiegekitError) else f"{type(error).__name__}: {error}"
            failures.setdefault(blamed(error) or text, (preset, error))
    # A game that stopped on an error gave its cards no chance.
    findings = _loops(trials) + ([] if failures else _unplayed(pack, trials))
    if not (findings or failures):
        watched = ", and every card could be played, none without end" if trials.playable else ""
        findings = [f"Nothing failed{watched}."]
    if findings:
        say(f"In {counted(games, 'simulated game')}:")
    for finding in findings:
        say(wrapped(f"  {finding}", indent=4))
    if failures:
        lines = [f"- with the preset {preset}: {text}" for text, (preset, _) in failures.items()]
        cause = next(iter(failures.values()))[1]
        raise ContentError("\n".join(["Simulated games stopped on an error:", *lines[:10]])) from cause


def _loops(trials: Trials) -> list[str]:
    return [
        f"Without end: {listing(names)} (played {ENDLESS} times in one turn)."
        for names in trials.loops
        if not any(set(other) < set(names) for other in trials.loops)
    ]


def _unplayed(pack: Pack, trials: Trials) -> list[str]:
    found = []
    for section, entries in pack.sections().items():
        never = [entry for entry in entries if not trials.playable.get(entry, True)]
        found += [
            f"Never playable: {entry.name} ({section}), though held in {counted(trials.held[entry], 'game')}."
            for entry in never
            if trials.held[entry]
        ]
        unseen = [entry.name for entry in never if not trials.held[entry]]
        if unseen and not trials.on_table.issuperset(entries):  # Such a section starts in play.
            found.append(f"Never on offer, perhaps by chance: {listing(unseen)} ({section}).")
    return found
