"""How wide words are in Helvetica and its likes, and folding them to a width."""

import unicodedata

from siegekit.kernel.base.caching import remembered

_REGULAR = {
    19: "'",
    22: "ijl",
    26: "|",
    28: " !,./:;I[\\]ft\xb7",
    33: "()-`r{}",
    35: '"',
    39: "*",
    47: "^",
    50: "Jcksvxyz",
    56: "#$0123456789?L_abdeghnopqu",
    58: "+<=>~\xd7",
    61: "FTZ",
    67: "&ABEKPSVXY",
    72: "CDHNRUw",
    78: "GOQ",
    83: "Mm",
    89: "%",
    94: "W",
    102: "@",
}
_BOLD = {
    24: "'",
    28: " ,./I\\ijl|\xb7",
    33: "!()-:;[]`ft",
    39: "*r{}",
    47: '"',
    50: "z",
    56: "#$0123456789J_aceksvxy",
    58: "+<=>^~\xd7",
    61: "?FLTZbdghnopqu",
    67: "EPSVXY",
    72: "&ABCDHKNRU",
    78: "GOQw",
    83: "M",
    89: "%m",
    94: "W",
    98: "@",
}
_WIDTHS = [
    {letter: hundredths / 100 for hundredths, letters in weight.items() for letter in letters}
    for weight in (_REGULAR, _BOLD)
]
_OTHER_LETTER, _WIDE_LETTER = 0.66, 1.05


@remembered
def _ems(word: str, bold: bool) -> float:
    widths = _WIDTHS[bold]
    return sum([widths.get(letter) or _guess(letter, widths) for letter in word])


def _guess(letter: str, widths: dict[str, float]) -> float:
    if unicodedata.category(letter) in ("Mn", "Me", "Cf"):
        return 0
    if unicodedata.east_asian_width(letter) in "WF":
        return _WIDE_LETTER
    return widths.get(unicodedata.normalize("NFD", letter)[0], _OTHER_LETTER)


def measure(line: str, size: float, bold: bool = False) -> float:
    """The width of one line."""
    words = line.split(" ")
    return size * (sum([_ems(word, bold) for word in words]) + _ems(" ", bold) * (len(words) - 1))


def fold(words: str, width: float, size: float, bold: bool = False) -> list[str]:
    """Lines no wider than `width`. Nothing is left out: a word that is too long for a line is broken."""
    room, space = width / size + 1e-6, _ems(" ", bold)
    lines: list[str] = []
    used = room
    for word in words.split():
        for piece in [word] if _ems(word, bold) <= room else _broken(word, room, bold):
            length = _ems(piece, bold)
            if lines and used + space + length <= room:
                lines[-1] += f" {piece}"
                used += space + length
            else:
                lines.append(piece)
                used = length
    return lines


def _broken(word: str, room: float, bold: bool) -> list[str]:
    pieces, used = [""], 0.0
    for letter in word:
        length = _ems(letter, bold)
        if pieces[-1] and used + length > room:
            pieces.append("")
            used = 0
        pieces[-1] += letter
        used += length
    return pieces
