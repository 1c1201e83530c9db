"""Generated tables of different shapes, all built on the bundled sample's columns."""
import csv
import functools
import io
import json
import random
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "resources/generators"))
from sample import HEADER, generate_customer  # noqa: E402

Row = list[object]


def format_csv(rows: Iterable[Iterable[object]], quoting: int = csv.QUOTE_MINIMAL) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n", quoting=quoting).writerows(rows)
    return text.getvalue()


@functools.cache
def generate_people(count: int) -> list[Row]:
    rng = random.Random(7)
    return [generate_customer(rng, number) for number in range(count)]


def write_csv(directory: Path, header: Iterable[object], rows: Iterable[Row], megabytes: int = 0,
              quoting: int = csv.QUOTE_MINIMAL, encoding: str = "utf-8") -> Path:
    """Writes `rows` to in.csv, repeated until the file has at least `megabytes`."""
    path, block = directory / "in.csv", format_csv(rows, quoting)
    with path.open("w", encoding=encoding, newline="") as file:
        file.write(format_csv([header], quoting) + block)
        while file.tell() < megabytes * 1e6:
            file.write(block)
    return path


def write_customers(directory: Path, megabytes: int) -> Path:
    return write_csv(directory, HEADER, generate_people(50_000), megabytes)


def write_wide(directory: Path, columns: int, rows: int, megabytes: int) -> Path:
    groups = columns // len(HEADER) + 1
    people = generate_people(rows + groups)
    header = [f"{name}{group}" for group in range(groups) for name in HEADER]
    table = [[cell for person in people[i:i + groups] for cell in person][:columns] for i in range(rows)]
    return write_csv(directory, header[:columns], table, megabytes)


def write_narrow(directory: Path, megabytes: int) -> Path:
    return write_csv(directory, ["id", "first_name"], ([i, row[1]] for i, row in enumerate(generate_people(50_000))),
                     megabytes)


def write_notes(directory: Path, megabytes: int) -> Path:
    note = 'Order 4471 arrived late, with a "dented" box.\nWe sent another on 12 March and waived the fee. '
    return write_csv(directory, ["id", "email", "note"], ([row[0], row[4], note * 20] for row in generate_people(5000)),
                     megabytes)


def write_cyrillic(directory: Path, megabytes: int) -> Path:
    letters = str.maketrans("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
                            "абцдефгхийклмнопярстувшжызАБЦДЕФГХИЙКЛМНОПЯРСТУВШЖЫЗ")
    columns = (1, 3, 6, 7, 17)
    rows: list[Row] = [[str(row[i]).translate(letters) for i in columns] for row in generate_people(50_000)]
    return write_csv(directory, [HEADER[i] for i in columns], rows, megabytes)


def write_json_lines(directory: Path, megabytes: int) -> Path:
    path = directory / "in.jsonl"
    block = "".join(json.dumps(dict(zip(HEADER, row)), default=str) + "\n" for row in generate_people(20_000))
    path.write_text(block * max(1, round(megabytes * 1e6 / len(block))), encoding="utf-8")
    return path


def write_small_files(directory: Path, count: int) -> Path:
    source, people = directory / "many", generate_people(20_000)
    source.mkdir()
    for i in range(count):
        first = 200 + 19 * (i % 1000)
        (source / f"{i}.csv").write_text(format_csv([HEADER, *people[first:first + 20]]), encoding="utf-8")
    return source


# Each takes a directory and a scale, which is 1 or 10.
SHAPES: dict[str, Callable[[Path, int], Path]] = {
    "Customers, 100 or 1,000": lambda directory, scale: write_csv(directory, HEADER, generate_people(100 * scale)),
    "Customers": lambda directory, scale: write_customers(directory, 20 * scale),
    "All quoted": lambda directory,
    scale: write_csv(directory, HEADER, generate_people(20_000), 20 * scale, quoting=csv.QUOTE_ALL),
    "UTF-16": lambda directory,
    scale: write_csv(directory, HEADER, generate_people(20_000), 20 * scale, encoding="utf-16"),
    "JSON Lines": lambda directory, scale: write_json_lines(directory, 20 * scale),
    "2,000 columns": lambda directory, scale: write_wide(directory, 2000, 1000, 20 * scale),
    "2 columns": lambda directory, scale: write_narrow(directory, 20 * scale),
    "Multi-line notes, kept": lambda directory, scale: write_notes(directory, 20 * scale),
    "Cyrillic": lambda directory, scale: write_cyrillic(directory, 10 * scale),
    "1,000 or 10,000 files": lambda directory, scale: write_small_files(directory, 1000 * scale),
}
