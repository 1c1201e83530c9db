"""Measures `verify`, and the leak check on a source of 50 million identifiers."""
import json
import random
from collections.abc import Callable
from pathlib import Path

ASSIGNMENT = {"first_name": "FirstName", "last_name": "LastName", "email": "Email SL", "phone": "Phone",
              "account": "CM Digits", "username": "CM Alpha-Numeric"}
GIVEN_NAMES = ["Helga", "Tobias", "Marisol", "Kenji", "Ingeborg", "Rafael", "Yolanda", "Oskar", "Amara", "Devi"]


def write_people(path: Path, row_count: int) -> None:
    """Writes rows with five distinct identifiers each, and a kept reference that could contain any of them."""
    rng = random.Random(1)
    syllables = [consonant + vowel for consonant in "bdfgklmnprstvz" for vowel in "aeiou"]
    stems = [first + second for first in syllables for second in syllables]
    with path.open("w", encoding="utf-8") as file:
        file.write("id,first_name,last_name,email,phone,account,username,status,reference\n")
        for row in range(row_count):
            surname = stems[row % len(stems)] + stems[row // len(stems)]
            number = rng.getrandbits(60)
            file.write(f"{row + 1},{GIVEN_NAMES[number % 10]},{surname.title()},{surname}{row % 97}@mailbox.org,"
                       f"{201 + number % 780}-{200 + number // 780 % 800}-{number // 624000 % 10000:04},"
                       f"{10**11 + number % (9 * 10**11)},u{surname},{('active', 'closed')[number % 2]},"
                       f"batch/{20240000000 + row // 20}/part.csv\n")


def measure_verification(directory: Path, time_cli: Callable[..., tuple[float, float]]) -> None:
    (directory / "people.json").write_text(json.dumps(ASSIGNMENT))
    print("| Identifiers | MB | Mask, s | Peak MB | `verify`, s | MB of source and copy a second | Peak MB |\n"
          "|---|--:|--:|--:|--:|--:|--:|")
    for row_count in (1_000_000, 10_000_000):
        source, copy = directory / "people.csv", directory / "copy.csv"
        write_people(source, row_count)
        mask, mask_peak = time_cli("mask", source.name, "-o", copy.name, "--assignment", "people.json",
                                   "--key-file", "key")
        verify, verify_peak = time_cli("verify", source.name, "--masked", copy.name, "--assignment", "people.json")
        source_size, copy_size = source.stat().st_size / 1e6, copy.stat().st_size / 1e6
        print(f"| {5 * row_count // 10**6} million | {source_size:.0f} | {mask:.1f} | {mask_peak:.0f} | {verify:.1f} | "
              f"{(source_size + copy_size) / verify:.0f} | {verify_peak:.0f} |", flush=True)
        source.unlink()
        copy.unlink()
