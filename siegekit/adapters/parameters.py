"""A game's options as OpenSpiel parameters, which are ints, bools and plain strings of fixed type.

In an int parameter, -1 stands for `None`. In a string, `none` does, and a list is `[a;b]`.
"""

import json
import re
from collections.abc import Mapping
from types import NoneType
from typing import Any, TypeAlias
from urllib.parse import quote, unquote

from siegekit.games import RulesClass
from siegekit.kernel.base.errors import OptionError, brief
from siegekit.kernel.base.hints import classes_held, field_types

Parameter: TypeAlias = int | bool | str

_CONSTANTS = {"none": None, "yes": True, "no": False}
# OpenSpiel reads a number or "true" in a game string as an int or a bool, whatever the parameter's type.
_NOT_READ_AS_TEXT = re.compile(r"[-.\d]+|[Tt]rue|[Ff]alse|none|yes|no")


def default_parameters(rules: RulesClass) -> dict[str, Parameter]:
    """Every parameter of a game, with its default."""
    return to_parameters(rules, {**rules.options_type(), "max_steps": rules.max_steps, "content": None})


def to_parameters(rules: RulesClass, options: Mapping[str, object]) -> dict[str, Parameter]:
    """The parameters that stand for checked `options`."""
    hints = {**field_types(rules.options_type), "max_steps": int, "content": str}
    return {name: _parameter(value, classes_held(hints[name])) for name, value in options.items()}


def to_options(parameters: Mapping[str, Parameter]) -> dict[str, Any]:
    """The options that `parameters` stand for."""
    return {name: _option(name, value) for name, value in parameters.items()}


def _parameter(value: object, types: set[type]) -> Parameter:
    if types == {bool}:
        return bool(value)
    if types - {NoneType} == {int}:
        return value if isinstance(value, int) else -1
    return _text(value)


def _text(value: object) -> str:
    if isinstance(value, tuple):
        return f"[{';'.join(map(_text, value))}]"
    if value is None or isinstance(value, bool):
        return next(word for word, constant in _CONSTANTS.items() if constant is value)
    if isinstance(value, int):
        return f"#{value}"
    text = quote(str(value), safe=" /?'")
    return f"%{ord(text[0]):02X}{text[1:]}" if _NOT_READ_AS_TEXT.fullmatch(text) else text


def _option(name: str, parameter: Parameter) -> object:
    if not isinstance(parameter, str):
        return None if parameter == -1 else parameter
    try:
        return json.loads(re.sub(r";|[^\[\];]+", _token_as_json, parameter))
    except ValueError:
        raise OptionError(
            f"Parameter {name!r} takes a word, none, or a list such as [a;b], not {brief(parameter)}."
        ) from None


def _token_as_json(token: re.Match[str]) -> str:
    word = token[0]
    if word == ";":
        return ","
    if re.fullmatch(r"#-?\d+", word):
        return word[1:]
    return json.dumps(_CONSTANTS.get(word, unquote(word)))
