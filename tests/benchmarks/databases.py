"""Times whole-database jobs against each engine's native unmasked copy."""
import json
import os
import sqlite3
import statistics
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from urllib.parse import urlsplit

import shapes
from sample import HEADER

ROWS = 5_000_000
COLUMNS = ("id integer, first_name text, last_name text, email text, phone text, birth_date date, city text, "
           "tier text, balance numeric(10, 2), signed_up timestamp")
MASKED = {"first_name": "FirstName", "last_name": "LastName", "email": "Email SL", "phone": "Phone US",
          "birth_date": "Date Shift Variable"}


def format_birth_date(person: dict[str, object]) -> str:
    month, day, year = str(person["BirthDate"]).split("/")
    return f"{year}-{month}-{day}"


class DatabaseBenchmark:
    """`run_cli` runs maskwright-cli in `directory`, and returns its seconds and peak megabytes."""

    def __init__(self, directory: Path, run_cli: Callable[..., tuple[float, float]]) -> None:
        self.directory, self.run_cli = directory, run_cli
        names = [column.split()[0] for column in COLUMNS.replace("10, 2", "").split(", ")]
        columns = {name: MASKED.get(name, "keep") for name in names}
        (directory / "plan.json").write_text(json.dumps({"version": 1, "tables": {"customers": {"columns": columns}}}))

    def time_shell(self, command: str) -> float:
        start = time.perf_counter()
        subprocess.run(["bash", "-eo", "pipefail", "-c", command], cwd=self.directory, check=True,
                       stdout=subprocess.DEVNULL)
        return time.perf_counter() - start

    def compare_with_copy(self, title: str, source: str, destination: str, reset_command: str, copy_command: str,
                          runs: int = 5) -> None:
        pairs = []
        for _ in range(runs):
            self.time_shell(reset_command)
            copy_seconds = self.time_shell(copy_command)
            self.time_shell(reset_command)
            mask_seconds, peak = self.run_cli("mask", source, "-o", destination, "--plan", "plan.json",
                                              "--key-file", "key")
            pairs.append((mask_seconds, copy_seconds, mask_seconds / copy_seconds, peak))
        mask_seconds, copy_seconds, ratio, peak = (statistics.median(figures) for figures in zip(*pairs))
        print(f"| {title} | {mask_seconds:.1f} | {copy_seconds:.1f} | {ratio:.2f} | {peak:.0f} |", flush=True)

    def create_source(self) -> None:
        people = [dict(zip(HEADER, row)) for row in shapes.generate_people(50_000)]
        with sqlite3.connect(self.directory / "in.sqlite") as file:
            file.execute(f"CREATE TABLE customers ({COLUMNS}, PRIMARY KEY (id))")
            file.executemany("INSERT INTO customers VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", (
                (i, person["FirstName"], person["LastName"], f"{i}.{person['Email']}", person["Phone"],
                 format_birth_date(person),
                 person["City"], person["Tier"], i * 37 % 100_000 / 100,
                 f"20{10 + i % 15}-0{1 + i % 9}-1{i % 10} 09:{i % 60:02}:00")
                for i in range(ROWS) for person in [people[i % len(people)]]))

    def run(self) -> None:
        self.create_source()
        print("| 5 million rows | Maskwright, s | Plain copy, s | Ratio | Peak MB |\n|---|--:|--:|--:|--:|")
        self.compare_with_copy("SQLite", "in.sqlite", "out.sqlite", "rm -f out.sqlite",
                               f"sqlite3 out.sqlite \"ATTACH 'in.sqlite' AS source; CREATE TABLE customers ({COLUMNS}, "
                               'PRIMARY KEY (id)); INSERT INTO customers SELECT * FROM source.customers"')

        admin = os.environ["MW_TEST_POSTGRES"]
        source, copy = (admin.rsplit("/", 1)[0] + name for name in ("/source", "/copy"))
        os.environ["PGSSLMODE"] = "disable"
        self.time_shell(f"psql {admin} -c 'CREATE DATABASE source'; sqlite3 -csv in.sqlite 'SELECT * FROM customers' | "
                        f"psql {source} -v ON_ERROR_STOP=1 -c 'CREATE TABLE customers ({COLUMNS})' "
                        "-c 'COPY customers FROM STDIN CSV' "
                        "-c 'ALTER TABLE customers ADD PRIMARY KEY (id)' -c 'VACUUM ANALYZE'")
        self.compare_with_copy("PostgreSQL", source, copy,
                               f"psql {admin} -c 'DROP DATABASE IF EXISTS copy' -c 'CREATE DATABASE copy' "
                               "-c CHECKPOINT 2>&1",
                               f"psql {source} -c 'COPY customers TO STDOUT' | psql {copy} -1 -v ON_ERROR_STOP=1 "
                               f"-c 'CREATE TABLE customers ({COLUMNS})' "
                               "-c 'COPY customers FROM STDIN' -c 'ALTER TABLE customers ADD PRIMARY KEY (id)'")

        admin = os.environ["MW_TEST_MARIADB"]
        source, copy = (admin.rsplit("/", 1)[0] + name for name in ("/source", "/copy"))
        address = urlsplit(admin)
        login = f"--no-defaults -h127.0.0.1 -P{address.port} -u{address.username} -p{address.password}"
        self.time_shell(f"mariadb {login} -e 'CREATE DATABASE source'")
        self.run_cli("mask", "in.sqlite", "-o", source, "--plan", "plan.json", "--key-file", "key")
        self.compare_with_copy("MariaDB", source, copy,
                               f"mariadb {login} -e 'DROP DATABASE IF EXISTS copy; CREATE DATABASE copy'",
                               f"mariadb-dump {login} --single-transaction source | mariadb {login} copy", runs=1)
