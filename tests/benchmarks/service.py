"""Times `maskwright-cli serve` on loopback."""
import csv
import http.client
import json
import statistics
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

SAMPLE = Path(__file__).resolve().parents[2] / "resources/samples/customers.csv"
BATCH_ID = "DELPHIX_COMPLIANCE_SERVICE_BATCH_ID"
ASSIGNMENT = {"FirstName": "dlpx-core:FirstName", "LastName": "dlpx-core:LastName", "Email": "dlpx-core:Email SL",
              "Phone": "dlpx-core:Phone US", "Street": "Legacy AddrLookup", "BirthDate": "Date Shift Variable",
              "SSN": "dlpx-core:CM Alpha-Numeric"}
HEADERS = {"Authorization": "Bearer bench", "Field-Algorithm-Assignment": json.dumps(ASSIGNMENT),
           "Field-Date-Format": '{"BirthDate":"MM/dd/yyyy"}'}


def build_body(size: int, by_column: bool) -> bytes:
    """Returns a request body of about `size` bytes of sample customers, each with a unique e-mail address."""
    people = list(csv.DictReader(SAMPLE.read_text("utf-8").splitlines()))

    def serialize_rows(count: int) -> bytes:
        rows = [{BATCH_ID: index, **{name: people[index % len(people)][name] for name in ASSIGNMENT},
                 "Email": f"{index}.{people[index % len(people)]['Email']}"} for index in range(count)]
        columns = {name: [row[name] for row in rows] for name in rows[0]}
        document: object = columns
        if not by_column:
            document = {"items": rows}
        return json.dumps(document, separators=(",", ":")).encode()
    return serialize_rows(max(1, size * 5000 // len(serialize_rows(5000))))


def build_other_shapes() -> dict[str, tuple[dict[str, str], list[dict[str, str]]]]:
    """Returns each shape's assignment and about 1.7 MB of rows."""
    note = "Mira Voss called from 713-853-5926 about order 4471.\nWe sent another on 12 March and waived the fee. "
    wide = {f"c{column}": "LastName" for column in range(2000)}
    return {"2,000 columns": (wide, [{name: f"Voss{row}" for name in wide} for row in range(45)]),
            "1 column": ({"n": "CM Numeric"}, [{"n": str(row)} for row in range(120_000)]),
            "notes to redact": ({"t": "mw:Redact Text"}, [{"t": note * 20} for _ in range(850)]),
            "Cyrillic": ({"n": "FullName"}, [{"n": f"Мира Восс{chr(0x430 + row % 32)}"} for row in range(60_000)])}


def time_post(connection: http.client.HTTPConnection, path: str, body: bytes,
              headers: dict[str, str] = HEADERS) -> float:
    start = time.perf_counter()
    connection.request("POST", path, body, headers)
    reply = connection.getresponse()
    payload = reply.read()
    if reply.status != 200:
        raise RuntimeError(payload.decode())
    return time.perf_counter() - start


def get_resident_megabytes(process_id: int) -> float:
    return int(Path(f"/proc/{process_id}/status").read_text().split("VmRSS:")[1].split()[0]) / 1000


def run_benchmark(cli: Path, directory: Path) -> None:
    (directory / "token").write_text("bench")
    log = directory / "serve.log"
    command = [str(cli), "serve", "--port", "0", "--token-file", "token", "--key-file", "key"]
    with log.open("w") as messages, subprocess.Popen(command, cwd=directory, stderr=messages) as server:
        try:
            while "\n" not in log.read_text() and server.poll() is None:
                time.sleep(0.05)
            measure_requests(int(log.read_text().split("127.0.0.1:")[1].split()[0]), server.pid)
        finally:
            server.terminate()


def measure_requests(port: int, process_id: int) -> None:
    print("| Request | MB | Milliseconds |\n|---|--:|--:|")
    connection = http.client.HTTPConnection("127.0.0.1", port)
    for path, size in (("masking/batchMask", 2000), ("masking/batchMask", 1_800_000),
                       ("masking/batchMaskByColumn", 1_800_000), ("discovery/profileByColumn", 1_800_000)):
        body = build_body(size, path.endswith("Column"))
        median = statistics.median(time_post(connection, f"/v1/{path}", body) for _ in range(21))
        print(f"| {path.split('/')[1]} | {len(body) / 1e6:.3g} | {1000 * median:.1f} |", flush=True)
    for title, (assignment, rows) in build_other_shapes().items():
        body = json.dumps({"items": rows}, separators=(",", ":"), ensure_ascii=False).encode()
        headers = {"Authorization": HEADERS["Authorization"], "Field-Algorithm-Assignment": json.dumps(assignment)}
        median = statistics.median(time_post(connection, "/v1/masking/batchMask", body, headers) for _ in range(21))
        print(f"| batchMask, {title} | {len(body) / 1e6:.3g} | {1000 * median:.1f} |", flush=True)

    body, end = build_body(1_800_000, False), time.monotonic() + 30

    def run_client() -> int:
        client_connection, count = http.client.HTTPConnection("127.0.0.1", port), 0
        while time.monotonic() < end:
            time_post(client_connection, "/v1/masking/batchMask", body)
            count += 1
        return count
    with ThreadPoolExecutor(8) as pool:
        clients = [pool.submit(run_client) for _ in range(8)]
        sizes = []
        for _ in range(5):
            time.sleep(5.5)
            sizes.append(f"{get_resident_megabytes(process_id):.0f}")
        print(f"\nEight clients for 30 s: {sum(each.result() for each in clients):,} requests and no error. "
              f"Megabytes in memory, every 5.5 s: {', '.join(sizes)}.")
