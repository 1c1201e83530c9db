"""Writes resources/lists/alphabets.tsv: the sets of characters within which character mapping permutes.

Each line is a first and last code point in hex, an alphabet's number, and L for Latin letters, D for ASCII digits or
O for the rest. The table is frozen, so that a newer Unicode cannot change masked values. An alphabet's members have
one case and one UTF-8 length. Common alphabets are separate, so that text stays within its legacy encoding.
"""
import sys
import unicodedata
from collections import defaultdict
from itertools import groupby

from packages import write_list


def expand_range(first: str, last: str) -> str:
    return "".join(map(chr, range(ord(first), ord(last) + 1)))


CASED = [
    expand_range("a", "z"),
    "áâäçéëíîóôöúü",  # in the Western, Central European and Turkish code pages alike
    "àãåæèêìïñòõøùû",
    "ðýþ",
    "šž",
    "ăąćčďđęěĺľłńňőŕřśşţťůűźż",
    expand_range("α", "ρ") + expand_range("σ", "ω"),
    "άέήίόύώϊϋ",
    expand_range("а", "я"),
    "ёђѓєѕіїјљњћќўџґ",
]
COMMON_ALPHABETS = [expand_range("0", "9"), *CASED, *(letters.upper() for letters in CASED), "ßÿµ", "œƒ", "ŒŸ", "ªº",
                    "²³¹",
                    "¼½¾", expand_range("א", "ת"), expand_range("ء", "غ") + expand_range("ف", "ي"),
                    expand_range("ぁ", "ん"), expand_range("ァ", "ヶ"), expand_range("一", "龥")]


def get_family(char: str) -> str | None:
    """Returns the name of the alphabet family of `char`, or None for punctuation and symbols."""
    category, name = unicodedata.category(char), unicodedata.name(char, "UNNAMED")
    if unicodedata.normalize("NFC", char) != char:
        return None
    if category in ("Cn", "Co"):
        # Characters added by later Unicode versions must be masked too, except in the symbol and emoji blocks.
        symbols = 0x2000 <= ord(char) <= 0x2BFF or 0x1F000 <= ord(char) <= 0x1FBFF or ord(char) & 0xFFFE == 0xFFFE
        return None if symbols else f"unassigned {ord(char) >> 16}"
    if category == "Nd":
        return f"digits {ord(char) - unicodedata.digit(char)}"
    if category == "So" and "LATIN" in name and "LETTER" in name:
        return "enclosed"
    if category[0] in "LN" or (category[0] == "M" and not name.startswith(("COMBINING", "VARIATION"))):
        return name.split()[0]
    return None


def build_alphabets() -> list[str]:
    assigned = set("".join(COMMON_ALPHABETS))
    groups: dict[tuple[str, str, int], list[str]] = defaultdict(list)
    for char in map(chr, [*range(0x80, 0xD800), *range(0xE000, sys.maxunicode + 1)]):
        if char not in assigned and (name := get_family(char)):
            groups[name, unicodedata.category(char), len(char.encode())].append(char)
    # A character alone in its alphabet could never change, so small groups are pooled.
    pooled: dict[tuple[str, str, int], list[str]] = defaultdict(list)
    for (name, category, width), members in groups.items():
        pool = category if category in ("Lu", "Ll") else category[0]
        pooled[(name, category, width) if len(members) >= 5 else ("", pool, width)] += members
    return [*COMMON_ALPHABETS, *("".join(members) for members in pooled.values() if len(members) > 1)]


def main() -> None:
    if unicodedata.unidata_version != "14.0.0":
        sys.exit("The table is made from Unicode 14.0, as in Python 3.11.")
    ranges = []
    for number, members in enumerate(build_alphabets()):
        latin = unicodedata.name(members[0], "").startswith(("LATIN", "FEMININE"))
        script = "D" if number == 0 else "L" if latin else "O"
        for _, run in groupby(enumerate(sorted(map(ord, members))), lambda pair: pair[1] - pair[0]):
            points = [point for _, point in run]
            ranges.append((points[0], points[-1], number, script))
    write_list("lists/alphabets.tsv", (f"{a:x}\t{b:x}\t{number}\t{script}" for a, b, number, script in sorted(ranges)))


if __name__ == "__main__":
    main()
