"""Measures maskwright-cli: speed by table and by algorithm, peak memory, and detection accuracy."""
import argparse
import json
import math
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import databases
import prose
import service
import shapes
import verification

TABLES = Path(__file__).resolve().parents[1] / "tables"
PEER = Path(__file__).resolve().with_name("peer.py")


class Bench:
    def __init__(self, cli: Path, directory: Path, shared: Path | None, polars: str | None) -> None:
        self.cli, self.directory, self.shared, self.polars = cli, directory, shared, polars
        self.time_cli("keygen", "key")

    def time_command(self, *command: str | Path) -> tuple[float, float]:
        """Runs `command` once, and returns its seconds and peak megabytes."""
        start = time.perf_counter()
        result = subprocess.run(["time", "-f", "%M", *command], cwd=self.directory, stdout=subprocess.DEVNULL,
                                stderr=subprocess.PIPE, text=True)
        if result.returncode != 0:
            sys.exit(result.stderr)
        return time.perf_counter() - start, int(result.stderr.split()[-1]) / 1000

    def time_cli(self, *arguments: str) -> tuple[float, float]:
        return self.time_command(self.cli, *arguments)

    def time_median(self, *command: str | Path, runs: int = 3) -> tuple[float, float]:
        """Returns the median of `runs` runs of `command`, which must write to "out"."""
        results = []
        for _ in range(runs):
            results.append(self.time_command(*command))
            subprocess.run(["rm", "-rf", "out"], cwd=self.directory, check=True)
        return sorted(results)[runs // 2]

    def prepare_mask_arguments(self, source: Path) -> list[str]:
        """Writes a plan that accepts every suggestion for `source`. Returns the mask arguments up to "-o"."""
        self.time_cli("scan", str(source / "0.csv" if source.is_dir() else source), "--write-plan", "plan.json",
                      "--overwrite")
        return ["mask", source.name, "--plan", "plan.json", "--key-file", "key", "-o"]

    def measure_speed(self) -> None:
        print("| Table | MB | Scan, s | Mask, s | Polars, s | Copy, s | Time for ten times the size | Peak MB |\n"
              "|---|--:|--:|--:|--:|--:|--:|--:|")
        for title, write in shapes.SHAPES.items():
            source = write(self.directory, 1)
            small, small_peak = self.time_median(self.cli, *self.prepare_mask_arguments(source), "out")
            subprocess.run(["rm", "-r", source], check=True)
            source = write(self.directory, 10)
            size = sum(path.stat().st_size for path in (source.iterdir() if source.is_dir() else [source])) / 1e6
            mask, peak = self.time_median(self.cli, *self.prepare_mask_arguments(source), "out")
            scan, _ = self.time_median(self.cli, "scan", source.name, runs=1 if source.is_dir() else 3)
            copy, _ = self.time_median("cp", "-r", source, "out")
            peer = (self.time_median(self.polars, PEER, source, "out", "plan.json", runs=1)[0] if self.polars
                    else math.nan)
            print(f"| {title} | {size:.3g} | {scan:.2f} | {mask:.2f} | {peer:.2f} | {copy:.2f} | "
                  f"{mask / small:.1f} × | {small_peak:.0f}, then {peak:.0f} |", flush=True)
            subprocess.run(["rm", "-r", source], check=True)

    def measure_verification(self) -> None:
        verification.measure_verification(self.directory, self.time_cli)

    def measure_algorithms(self) -> None:
        import values  # Importing it generates data for several seconds.
        rates, rounds = {}, 20
        listed = json.loads(subprocess.check_output([self.cli, "algorithms", "--json"]))["algorithms"]
        excluded_frameworks = ("shuffle", "text redaction", "token")
        for algorithm in (each for each in listed if each["framework"] not in excluded_frameworks):
            header, rows, columns = values.build_case(algorithm)
            (self.directory / "in.csv").write_text(shapes.format_csv([header]) + shapes.format_csv(rows) * rounds,
                                                   "utf-8")
            plan = {"version": 1, "tables": {"in": {"idColumn": "id", "columns": columns}}}
            (self.directory / "plan.json").write_text(json.dumps(plan))
            seconds, _ = self.time_median(self.cli, "mask", "in.csv", "-o", "/dev/null", "--plan", "plan.json",
                                          "--key-file", "key", "--threads", "1")
            timed = len(header) - 1 if algorithm["framework"] == "linked address" else 1
            rates[algorithm["name"]] = timed * len(rows) * rounds / seconds / 1e6
        print("| Algorithm | Million values a second |\n|---|--:|")
        for name in sorted(rates, key=rates.__getitem__):
            print(f"| {name} | {rates[name]:.1f} |")

    def measure_memory(self) -> None:
        source = shapes.write_customers(self.directory, 3000)
        _, peak = self.time_cli(*self.prepare_mask_arguments(source), "/dev/null")
        print(f"Masking {source.stat().st_size / 1e9:.1f} GB peaks at {peak:.0f} MB")
        source.unlink()

    def measure_tokens(self) -> None:
        count = 5_000_000
        with (self.directory / "in.csv").open("w") as file:
            file.write("id,email\n")
            file.writelines(f"{i},person.{i * 7919 % count}@example.org\n" for i in range(count))
        (self.directory / "list.csv").write_text("".join(f"{5 * i}\n" for i in range(count // 5)))
        common = ["--key-file", "key", "--overwrite"]
        mask = ["mask", "in.csv", "-o", "out.csv", "--assignment", "a.json", *common]
        print("| 5 million distinct values | Seconds | Thousand a second | Peak MB |\n|---|--:|--:|--:|")

        def print_timing(title: str, *arguments: str) -> None:
            seconds, peak = self.time_cli(*arguments)
            print(f"| {title} | {seconds:.1f} | {count / seconds / 1000:,.0f} | {peak:.0f} |", flush=True)

        for mode in ("Consistent", "Unique"):
            (self.directory / "a.json").write_text(json.dumps({"email": f"mw:Token {mode}"}))
            print_timing(f"Token {mode}", *mask, "--vault", "vault")
            print_timing("Restoring them", "restore", "out.csv", "-o", "back.csv", "--column", "email", "--vault",
                         "vault",
                         *common)
            subprocess.run(["cmp", "in.csv", "back.csv"], cwd=self.directory, check=True)
            print_timing("Erasing one", "erase", "--vault", "vault", "--key-file", "key", "--value",
                         "person.7@example.org")
            (self.directory / "vault").unlink()
        (self.directory / "a.json").write_text(json.dumps({"email": "dlpx-core:Email SL"}))
        print_timing("PROD, with a million IDs listed", *mask, "--environment", "PROD", "--customers", "list.csv",
                     "--id-column", "id")

    def measure_databases(self) -> None:
        databases.DatabaseBenchmark(self.directory, self.time_cli).run()

    def time_window(self, *arguments: str | Path) -> None:
        subprocess.run(["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x720x24",
                        self.cli.parents[1] / "tests/time_window", *arguments], check=True)

    def measure_window(self) -> None:
        source = shapes.write_customers(self.directory, 5000)
        print(f"| The window; the large file has {source.stat().st_size / 1e9:.1f} GB | Milliseconds |\n|---|--:|",
              flush=True)
        self.time_window(self.cli.with_name("maskwright"), source)
        source.unlink()

    def measure_window_shapes(self) -> None:
        print("| Table | First findings, ms | Whole scan, s | Job, s | Longest stall, ms |\n|---|--:|--:|--:|--:|",
              flush=True)
        for title, write in shapes.SHAPES.items():
            source = write(self.directory, 10)
            self.time_window("--shape", title, source, self.directory / "out")
            subprocess.run(["rm", "-rf", source, self.directory / "out"], check=True)

    def measure_service(self) -> None:
        service.run_benchmark(self.cli, self.directory)

    def measure_race(self) -> None:
        if not self.shared or not self.polars:
            print("The race against Polars needs --shared and --polars.")
            return
        script = self.shared / "checks/race_polars.py"
        subprocess.run([self.polars, script, self.cli, "--folder", self.directory], check=True,
                       stderr=subprocess.DEVNULL)

    def measure_accuracy(self) -> None:
        if not self.shared:
            print("Accuracy needs --shared.")
            return
        print("| Tables | Headers | Precision | Recall | F1 | Right category |\n|---|---|--:|--:|--:|--:|")
        for directory in (self.shared / "tables", TABLES / "development", TABLES / "held-out"):
            for headers in ("shown", "hidden"):
                flags = ["--hide-names"] if headers == "hidden" else []
                scorer = self.shared / "checks/score_columns.py"
                score = json.loads(subprocess.check_output([sys.executable, scorer, self.cli, directory, *flags]))
                figures = " | ".join(f"{score[key]:.3f}" for key in ("precision", "recall", "f1", "right_category"))
                print(f"| {directory.name} | {headers} | {figures} |")
        self.measure_calibration(TABLES / "held-out")

    def measure_text(self) -> None:
        if not self.shared:
            print("Text needs --shared.")
            return
        prose.measure_speed(self.cli, self.directory, self.shared / "text")
        prose.measure_accuracy(self.cli, self.shared)

    def measure_calibration(self, directory: Path) -> None:
        bands: dict[str, list[bool]] = {"under 0.1": [], "0.1 to 0.5": [], "0.5 to 0.9": [], "0.9 and over": []}
        for name, table in json.loads((directory / "labels.json").read_bytes()).items():
            scan = ["scan", directory / name, "--language", table["language"], "--json"]
            for column in json.loads(subprocess.check_output([self.cli, *scan]))["tables"][0]["columns"]:
                if (label := table["columns"][column["name"]]) != "SKIP":
                    band = sum(column["confidence"] >= edge for edge in (0.1, 0.5, 0.9))
                    list(bands.values())[band].append(label != "NONE")
        print("\n| Confidence | Held-out columns | Of them personal |\n|---|--:|--:|")
        for title, personal in bands.items():
            print(f"| {title} | {len(personal)} | {sum(personal)} |")


def main() -> None:
    parts = ["speed", "algorithms", "memory", "tokens", "databases", "window", "window_shapes", "service", "race",
             "verification", "accuracy", "text"]
    parser = argparse.ArgumentParser(prog="./do bench", description=__doc__)
    parser.add_argument("cli", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--only", choices=parts, action="append")
    parser.add_argument("--folder", dest="directory",
                        help="the directory for 5.5 GB of generated files. A RAM disk excludes disk I/O")
    parser.add_argument("--shared", type=Path, help="a directory with public tables/, text/ and the scorers in checks/")
    parser.add_argument("--polars", metavar="PYTHON", help="a Python that can import polars")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory(dir=args.directory) as directory:
        bench = Bench(args.cli, Path(directory), args.shared and args.shared.resolve(), args.polars)
        for part in args.only or parts:
            getattr(bench, f"measure_{part}")()
            print(flush=True)


if __name__ == "__main__":
    main()
