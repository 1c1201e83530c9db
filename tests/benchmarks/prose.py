"""Speed and accuracy on free text."""
import csv
import json
import random
import resource
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

from shapes import format_csv

BUSINESS = Path(__file__).resolve().parents[1] / "text"
LANGUAGES = {"en": "english", "es": "spanish"}


def read_records(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def time_masking(cli: Path, directory: Path, texts: list[str], language: str, algorithm: str) -> str:
    source = directory / "prose.csv"
    source.write_text(format_csv([["id", "text"], *([i, text] for i, text in enumerate(texts))]), "utf-8")
    (directory / "prose.json").write_text(json.dumps({"text": algorithm}))
    command = [str(cli), "mask", "prose.csv", "-o", "/dev/null", "--assignment", "prose.json", "--key-file", "key"]
    runs = []
    for _ in range(3):
        cpu, start = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]), time.perf_counter()
        subprocess.run([*command, "--language", language], cwd=directory, check=True, stderr=subprocess.DEVNULL)
        runs.append((sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - cpu, time.perf_counter() - start))
    size, (cpu, seconds) = source.stat().st_size / 1e6, sorted(runs)[1]
    return f"{algorithm} | {size:.0f} | {size / cpu:.1f} | {size / seconds:.1f} |"


def measure_speed(cli: Path, directory: Path, corpora: Path) -> None:
    print("| Text | Algorithm | MB | MB a CPU second | MB/s |\n|---|---|--:|--:|--:|")
    for code, language in LANGUAGES.items():
        texts = [record["text"] for path in sorted(corpora.glob(f"*.{code}.*.jsonl")) for record in read_records(path)]
        random.Random(1).shuffle(texts)
        for algorithm in ("mw:Redact Text", "mw:Replace Text"):
            figures = time_masking(cli, directory, texts * 3, language, algorithm)
            print(f"| Every {language.title()} corpus, three times |", figures)
        for size in (1, 10) if code == "en" else ():
            cell = ("\n".join(texts) * 2)[:size * 10 ** 6]
            print("| One cell |", time_masking(cli, directory, [cell], language, "mw:Redact Text"))


def measure_accuracy(cli: Path, shared: Path) -> None:
    files = [*sorted((shared / "text").glob("*.test.jsonl")), *sorted(BUSINESS.glob("*.test.jsonl"))]
    scorer: list[str | Path] = [sys.executable, "-B", shared / "checks/score_text.py", cli, *files]
    print("\n| Corpus | Precision | Recall | F2 |\n|---|--:|--:|--:|")
    for line in subprocess.check_output(scorer, stderr=subprocess.DEVNULL, text=True).splitlines():
        name, scores = line.split(" ", 1)
        print(f"| {name.removesuffix('.test.jsonl')} |", *(f"{x:.3f} |" for x in json.loads(scores)["all"].values()))
    measure_calibration(cli, files)


def measure_calibration(cli: Path, files: list[Path]) -> None:
    """A finding is correct if it overlaps a labelled span of its category."""
    bands: dict[str, list[bool]] = {"0.25 to 0.5": [], "0.5 to 0.75": [], "0.75 to 0.9": [], "0.9 and over": []}
    for path in files:
        corpus, code = path.name.split(".")[:2]
        labels, records = json.loads((path.parent / "labels.json").read_bytes())[f"{corpus}.{code}"], read_records(path)
        table = format_csv([["id", "text"], *([i, record["text"]] for i, record in enumerate(records))])
        command = [str(cli), "entities", "-", "--column", "text", "-o", "-", "--language", LANGUAGES[code]]
        copy = subprocess.run(command, input=table.encode(), capture_output=True, check=True).stdout.decode()
        for record, row in zip(records, csv.DictReader(copy.splitlines(keepends=True))):
            for found in json.loads(row["text_entities"])["Entities"]:
                overlapping = {span["label"].replace("STREET_ADDRESS", "LOCATION").replace("POSTAL_CODE", "LOCATION")
                               for span in record["spans"]
                               if span["start"] < found["EndOffset"] and found["BeginOffset"] < span["end"]}
                if found["Type"] in labels and "OTHER" not in overlapping:
                    band = sum(found["Score"] >= edge for edge in (0.5, 0.75, 0.9))
                    list(bands.values())[band].append(found["Type"] in overlapping)
    print("\n| Score | Findings | Right |\n|---|--:|--:|")
    for title, outcomes in bands.items():
        print(f"| {title} | {len(outcomes):,} | {sum(outcomes) / len(outcomes):.2f} |")
