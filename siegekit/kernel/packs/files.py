"""Reading a pack's file as an editor saved it, within the limits of size and depth."""

import json
import re
import tomllib
from collections.abc import Mapping
from pathlib import Path

from siegekit.kernel.base.errors import ContentError

MAX_BYTES = 2 * 1024 * 1024
MAX_DEPTH = 32
_MAX_DOTS = 500

# Strings and comments are matched so that they are stepped over.
_SLIPS = re.compile(
    r'''(?P<kept>"""(?:\\.|[^\\])*?"""|'{3}.*?'{3}|"(?:\\.|[^"\\\n])*"?|'[^'\n]*'?|#[^\n]*)'''
    r"|\b(?:true|false)\b|[\u00a0\u3000]|^(?P<fence>```[^\n]*)",
    re.IGNORECASE | re.DOTALL | re.MULTILINE,
)
_ADVICE = {
    "Invalid value": 'Words, names and dice need quotes, as in "D6".',
    "Cannot overwrite a value": "A key is given twice in one entry. Is a [[heading]] missing above it?",
    "Cannot mutate immutable": "A list is given both after an = and under [[headings]]. Keep one of the two.",
    "Illegal character '\\n'": 'Close the quotes on their line, or put text of several lines in """three""".',
    "Unescaped '\\'": "Write a backslash twice, or put the text in 'single quotes'.",
    "Expected newline": 'One line holds one key. Inside quotes, write a quotation mark as \\".',
    "Unclosed array": "Is a comma or a ] missing?",
    "Unclosed inline table": "Is a comma or a } missing?",
}
"""By how tomllib's message starts."""


def _decode(data: bytes, label: str) -> str:
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise ContentError(f"{label}: line {line} is not Unicode text. Save the file as UTF-8.") from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _mend(text: str) -> str:
    """Lower the case of `True` and `FALSE`, and blank what pasting brings: odd spaces and code fences."""
    return _SLIPS.sub(
        lambda slip: slip["kept"] or (not slip["fence"] and slip[0].lower().strip()) or " ", text
    )


def _too_deep(label: str) -> ContentError:
    return ContentError(f"{label}: tables and lists are nested more than {MAX_DEPTH} deep.")


def too_large(label: str) -> ContentError:
    return ContentError(f"{label}: a pack may be 2 MB at most.")


def _loads(text: str) -> dict[str, object]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        return tomllib.loads(_mend(text))


def _has_long_key(text: str) -> bool:
    """Whether some key has very many dots. Those in strings, comments and separate numbers do not count."""
    if all(line.count(".") <= _MAX_DOTS for line in text.split("\n")):
        return False
    return any(part.count(".") > _MAX_DOTS for part in re.split(r"[=,\n]", _SLIPS.sub("", text)))


def _advice(text: str, error: str) -> str:
    """What to do about a common slip in a text that is not TOML, with a leading space; empty if none is seen."""
    if re.search("=\\s*[\u201c\u201e\u2018]", text):
        return ' Use straight quotes ("), not curly ones.'
    unclosed: list[str] = []
    for mark in re.findall(r"[][{}\n]", _SLIPS.sub("", text)):
        if mark in "[{":
            unclosed.append(mark)
        elif mark != "\n":
            del unclosed[-1:]
        elif unclosed[-1:] == ["{"]:
            return " A table in braces must close on its line: break a line only inside square brackets."
    return next((f" {advice}" for start, advice in _ADVICE.items() if error.startswith(start)), "")


def parse(data: bytes, label: str) -> dict[str, object]:
    """The table that a TOML file holds."""
    text = _decode(data, label)
    # tomllib needs quadratic time and memory for a long dotted key.
    if _has_long_key(text):
        raise _too_deep(label)
    try:
        return _loads(text)
    except RecursionError:
        raise _too_deep(label) from None
    except ValueError as error:
        raise ContentError(f"{label}: this is not valid TOML: {error}.{_advice(text, str(error))}") from None


def read(path: Path, label: str) -> bytes:
    """A file's bytes, or just too many of them if it is over the limit."""
    try:
        if path.exists() and not path.is_file():
            inside = f", such as {path / 'pack.toml'}" if (path / "pack.toml").is_file() else ""
            raise ContentError(f"{label}: this is not a file. A pack is one TOML file{inside}.")
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except ContentError:
        raise
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise ContentError(f"{label}: the file cannot be read: {reason}.") from None


def check_bulk(table: Mapping[str, object], label: str) -> None:
    """Refuse a table that is too deep (as one that holds itself is), or too large to have been a file."""
    weight = 0
    pending: list[tuple[object, int]] = [(table, 0)]
    while pending:
        value, depth = pending.pop()
        if depth > MAX_DEPTH:
            raise _too_deep(label)
        if isinstance(value, str | list | tuple | Mapping):
            weight += len(value)
            if weight > MAX_BYTES:
                raise too_large(label)
            if not isinstance(value, str):
                parts = value.values() if isinstance(value, Mapping) else value
                pending.extend((part, depth + 1) for part in parts)
