"""A minimal Polars baseline: `peer.py SOURCE DEST PLAN` hashes each masked column, without a key."""
import json
import sys
from pathlib import Path

import polars as pl  # type: ignore[import]


def mask_file(source: Path, destination: Path, columns: list[str]) -> None:
    hashed = pl.col(columns).hash()
    if source.suffix == ".jsonl":
        pl.scan_ndjson(source).with_columns(hashed).sink_ndjson(destination)
        return
    with source.open("rb") as file:
        is_utf16 = file.read(2) == b"\xff\xfe"
    table = (pl.read_csv(source, infer_schema=False, encoding="utf-16").lazy() if is_utf16
             else pl.scan_csv(source, infer_schema=False))
    table.with_columns(hashed).sink_csv(destination)


def main() -> None:
    source, destination, plan = map(Path, sys.argv[1:])
    (table,) = json.loads(plan.read_bytes())["tables"].values()
    columns = [name for name, decision in table["columns"].items() if decision not in ("keep", "keep-anyway")]
    if not source.is_dir():
        mask_file(source, destination, columns)
        return
    destination.mkdir()
    for file in source.iterdir():
        mask_file(file, destination / file.name, columns)


if __name__ == "__main__":
    main()
