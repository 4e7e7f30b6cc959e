"""A game's presets and options, as they are typed on a command line."""

import argparse
from collections.abc import Iterator
from types import NoneType
from typing import Any

from siegekit.cli import own
from siegekit.cli.parsing import at_least
from siegekit.games import GameRef, RulesClass, rules_of
from siegekit.kernel.base.errors import OptionError, brief, did_you_mean
from siegekit.kernel.base.hints import Hint, arms_of, field_types, shape_of

_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_KINDS = {int: "NUMBER", bool: "true | false", str: "TEXT", NoneType: "none"}


def add_flags(parser: argparse.ArgumentParser) -> None:
    """The flags that shape a new game."""
    flag = parser.add_argument_group(
        "the game ('siegekit games GAME' lists its presets and options)"
    ).add_argument
    flag("--preset", metavar="NAME", help="start from a named set of options")
    flag("--players", metavar="N", type=at_least(1), dest="seats", help="the number of seats")
    flag(
        "-o", "--option", metavar="NAME=VALUE", action="append", default=[], help="set an option (repeatable)"
    )
    flag("--content", metavar="PACK", help="play with a content pack, a TOML file")
    flag("--max-steps", metavar="N", type=at_least(1), help="stop a game after this many moves")
    flag("--seed", metavar="N", type=int, help="repeat the same deals, dice and computer moves")
    own.add_flags(parser)


def any_given(arguments: argparse.Namespace) -> bool:
    """Whether any of those flags was used."""
    names = ("preset", "seats", "content", "max_steps", "seed")
    return bool(arguments.option) or any(getattr(arguments, name) is not None for name in names)


def as_flags(arguments: argparse.Namespace, *, seats: int, seed: int) -> list[object]:
    """Those flags again, for one game of a run."""
    given = {"--preset": arguments.preset, "--content": arguments.content, "--max-steps": arguments.max_steps}
    pairs = [
        *given.items(),
        *(("-o", text) for text in arguments.option),
        ("--players", seats),
        ("--seed", seed),
        *(("--effects", file) for file in arguments.effects),
    ]
    return [word for pair in pairs if pair[1] is not None for word in pair]


def option_types(game: GameRef) -> dict[str, Hint]:
    """The type of each of a game's own options."""
    return dict(field_types(rules_of(game).options_type))


def chosen(game: RulesClass, arguments: argparse.Namespace) -> dict[str, Any]:
    """The keywords for `new_game`, but for the seed: the preset's, overridden by the other flags."""
    options = {} if arguments.preset is None else _preset(game, arguments.preset)
    options.update(_setting(game, text) for text in arguments.option)
    content = own.pack(game, arguments.content, arguments) if arguments.effects else arguments.content
    flags = {"players": arguments.seats, "content": content, "max_steps": arguments.max_steps}
    return options | {name: value for name, value in flags.items() if value is not None}


def _preset(game: RulesClass, name: str) -> dict[str, Any]:
    presets = own.presets(game)
    for known, options in presets.items():
        if known.casefold() == name.casefold():
            return dict(options)
    raise OptionError(
        f"{game.name} has no preset {brief(name)}.{did_you_mean(name, presets)} Its presets are: {', '.join(presets)}."
    )


def _setting(game: RulesClass, text: str) -> tuple[str, object]:
    typed, equals, value = text.partition("=")
    name, types = typed.strip().casefold().replace("-", "_"), option_types(game)
    if name not in types:
        raise OptionError(
            f"{game.name} has no option {brief(typed)}.{did_you_mean(name, types)} Its options are: {', '.join(types)}."
        )
    if equals:
        return name, value_of(value, types[name])
    if bool not in _arms(types[name]):
        raise OptionError(f"Option {name!r} needs a value: -o {name}=VALUE, with {wanted(types[name])}.")
    return name, True


def _arms(hint: Hint) -> Iterator[Hint]:
    """The alternatives in a type: classes, tuple types, and each literal value by itself."""
    for arm in arms_of(hint):
        yield from arm.arguments if arm.is_literal else [arm.bare]


def value_of(text: str, hint: Hint) -> object:
    """What `text` means for an option of type `hint`. What fits nothing is left for the game to refuse."""
    arms, text = list(_arms(hint)), text.strip()
    word = text.casefold()
    if word in arms:
        return word
    if word == "none" and NoneType in arms:
        return None
    if word in _TRUTH and bool in arms:
        return _TRUTH[word]
    if word.removeprefix("-").isdecimal() and len(word) < 19 and any(int in (arm, type(arm)) for arm in arms):
        return int(word)
    for arm in arms_of(hint):
        if arm.origin is tuple and ("," in text or str not in arms):
            return tuple(value_of(item, arm.arguments[0]) for item in text.split(",") if item.strip())
    return text


def wanted(hint: Hint) -> str:
    """What may be typed for an option of type `hint`."""
    return " | ".join(_wanted(arm) for arm in _arms(hint))


def _wanted(arm: Hint) -> str:
    if (shape := shape_of(arm)).origin is tuple:
        item = wanted(shape.arguments[0])
        return f"({item}),..." if "|" in item else f"{item},..."
    return _KINDS.get(arm, str(arm))


def spelled(value: object) -> str:
    """An option's value as it would be typed."""
    if isinstance(value, tuple | list):
        return ",".join(map(spelled, value))
    return str(value).lower() if value is None or isinstance(value, bool) else str(value)
