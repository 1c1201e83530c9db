"""The Spark helper on a real cluster of two executor processes. `./do spark [ROWS]` runs it."""
import datetime
import decimal
import json
import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

import maskwright_spark
from pyspark.sql import SparkSession
from pyspark.sql import functions as sql

CLI = os.environ["MASKWRIGHT_CLI"]
ROWS = int(os.environ.get("MASKWRIGHT_ROWS", "50000"))


class SparkTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.root = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.spark = (SparkSession.builder.master("local-cluster[2,1,2048]").config("spark.ui.enabled", "false")
                     .config("spark.driver.host", "127.0.0.1").config("spark.task.maxFailures", "1")
                     .config("spark.ui.showConsoleProgress", "false").config("spark.sql.shuffle.partitions", "4")
                     .config("spark.log.level", "OFF").getOrCreate())
        cls.addClassCleanup(cls.spark.stop)
        cls.cli("keygen", "key")

    @classmethod
    def cli(cls, *arguments):
        subprocess.run([CLI, *arguments], cwd=cls.root, check=True, capture_output=True)

    def mask(self, frame, columns, **options):
        plan = self.root / "plan.json"
        plan.write_text(json.dumps({"version": 1, "tables": {"t": {"idColumn": "id", "columns": columns}}}))
        return maskwright_spark.mask(frame, str(plan), str(self.root / "key"), program=CLI, **options)

    def people(self, rows):
        return self.spark.range(rows).selectExpr(
            "id", "element_at(array('Mira', 'Teo', 'Zoë', NULL, ''), int(id % 5) + 1) AS `first name`",
            "concat('person.', id, '@example.org') AS email", "date_add(date'1950-01-01', int(id % 20000)) AS born",
            "1000000 + id * 7 AS account", "concat('said \"hi\",\\nto ', id % 9) AS note")

    def test_equals_one_machine_whatever_the_partitions(self):
        columns = {"id": "keep", "first name": "FirstName", "email": "Email SL", "born": "mw:Date Shift",
                   "account": "CM Numeric", "note": "keep"}
        frame = self.people(ROWS)
        frame.coalesce(1).write.csv(str(self.root / "in"), header=True, escape='"')
        self.mask(frame, columns)
        self.cli("mask", str(next(self.root.glob("in/*.csv"))), "-o", "one.csv", "--plan", "plan.json",
                 "--key-file", "key")
        alone = self.spark.read.csv(str(self.root / "one.csv"), frame.schema, header=True, escape='"', multiLine=True,
                                    nullValue="\0").na.replace("", None)
        for partitions in (2, 7):
            start = time.perf_counter()
            self.mask(frame.repartition(partitions), columns).write.parquet(str(self.root / "out"), "overwrite")
            print(f"{ROWS:,} rows in {partitions} partitions: {time.perf_counter() - start:.1f} s", flush=True)
            masked = self.spark.read.parquet(str(self.root / "out"))
            self.assertEqual(masked.dtypes, frame.dtypes)
            self.assertEqual(masked.count(), ROWS)
            self.assertEqual(masked.na.replace("", None).exceptAll(alone).count(), 0)
        self.assertEqual(masked.where(sql.col("email").contains("example.org")).count(), 0)
        self.assertEqual(masked.where("`first name` IS NULL").count(), ROWS // 5)
        self.assertEqual(len(self.spark.sparkContext._jsc.sc().statusTracker().getExecutorInfos()), 3)

    def test_nested_values_are_masked_and_the_rest_stays_exact(self):
        at = datetime.datetime(2024, 3, 1, 12, 30, 1, 123456)
        schema = ("id long, `a.b` decimal(30,10), raw binary, gone string, "
                  "who struct<name: string, at: timestamp, raw: binary, ratio: double, phones: array<string>>")
        rows = [(2 ** 63 - 1, decimal.Decimal("12345678901234567890.0000000001"), b"\0\xff", "x",
                 ("Mira", at, b"\1", 0.1 + 0.2, ["713-853-5926", None])), (2, None, None, None, None)]
        frame = self.spark.createDataFrame(rows, schema).repartition(5)
        masked = self.mask(frame, {"id": "keep", "a.b": "keep", "raw": "keep", "gone": "mw:Drop Column",
                                   "who.name": "mw:Constant", "who.at": "keep", "who.raw": "keep", "who.ratio": "keep",
                                   "who.phones[]": "Phone US"})
        empty, full = masked.orderBy("id").collect()
        self.assertEqual(tuple(empty), (2, None, None, None))
        self.assertEqual(tuple(full[:3]), rows[0][:3])
        self.assertEqual(tuple(full.who[:4]), ("REDACTED", at, b"\1", 0.1 + 0.2))
        self.assertTrue(full.who.phones[0].startswith("713-555-") and full.who.phones[1] is None)

    def test_masked_variant_keeps_its_shape(self):
        frame = self.spark.sql("""
            SELECT id, parse_json(text) AS v, named_struct('v', parse_json(text)) AS s, array(parse_json(text)) AS a,
                   map('k', parse_json(text)) AS m
            FROM VALUES (1, '{"name":"Mira","n":5}'), (2, '4711'), (3, '"4711"'), (4, 'null'), (5, NULL) t(id, text)""")
        columns = {"id": "keep"}
        for path in ("v", "s.v", "a[]", "m.k"):
            columns |= {path: "CM Numeric", path + ".name": "mw:Constant", path + ".n": "keep"}
        masked = self.mask(frame, columns)
        self.assertEqual(masked.dtypes, frame.dtypes)
        rows = masked.orderBy("id").selectExpr("to_json(v)", "to_json(s.v)", "to_json(a[0])", "to_json(m.k)").collect()
        for values in zip(*rows):
            self.assertEqual(json.loads(values[0]), {"name": "REDACTED", "n": 5})
            self.assertRegex(values[1], r"^(?!4711)\d{4}$")
            self.assertEqual(values[2:], (f'"{values[1]}"', "null", None))

    def test_variant_with_one_decision_keeps_its_shape(self):
        frame = self.spark.sql("""
            SELECT id, parse_json(text) AS v, parse_json(text) AS kept
            FROM VALUES (1, '{"n":"4711"}'), (2, '4711'), (3, '"4711"'), (4, NULL) t(id, text)""")
        masked = self.mask(frame, {"id": "keep", "v": "CM Digits", "kept": "keep"})
        values = [row[0] for row in masked.orderBy("id").selectExpr("to_json(v)").collect()]
        self.assertRegex(" ".join(values[:3]), r'^\{"n":"(?!4711)\d{4}"\} (?!4711)\d+ "(?!4711)\d{4}"$')
        self.assertIsNone(values[3])

    def test_every_executors_tokens_can_be_restored(self):
        frame = self.people(3000).select("id", "email").repartition(4)
        masked = self.mask(frame, {"id": "keep", "email": "mw:Token Unique"}, vault_folder=str(self.root / "vaults"))
        masked.write.json(str(self.root / "tokens"))
        self.cli("merge-vaults", "vaults", "--vault", "all.vault", "--key-file", "key")
        self.cli("restore", *map(str, self.root.glob("tokens/*.json")), "--format", "jsonl", "-o", "back.jsonl",
                 "--vault", "all.vault", "--column", "email", "--key-file", "key")
        back = [json.loads(line) for line in (self.root / "back.jsonl").read_text().splitlines()]
        self.assertEqual(sorted((row["id"], row["email"]) for row in back), sorted(map(tuple, frame.collect())))

    def test_one_bad_partition_fails_the_job_and_tells_no_secret(self):
        frame = self.spark.range(0, 40_000, 1, 4).selectExpr("id", "if(id = 31234, 'zq@example.net', 'ok') AS note")
        with self.assertRaises(Exception) as caught:
            self.mask(frame, {"id": "keep", "note": "keep"}).write.parquet(str(self.root / "bad"))
        self.assertIn("has an e-mail address", str(caught.exception))
        for secret in ("zq@example.net", (self.root / "key").read_text().split(":")[1].strip()):
            self.assertNotIn(secret, str(caught.exception))
        self.assertEqual(list(self.root.glob("bad/*.parquet")), [])
        with self.assertRaisesRegex(Exception, "no decision for these columns"):
            self.mask(frame, {"id": "keep"}).collect()
        with self.assertRaisesRegex(Exception, "A masked value of id is no bigint"):
            self.mask(frame.limit(3), {"id": "mw:Constant", "note": "keep"}).collect()


if __name__ == "__main__":
    unittest.main()
