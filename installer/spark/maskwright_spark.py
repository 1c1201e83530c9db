"""Masks a Spark DataFrame by streaming each partition through maskwright-cli, as JSON Lines.

    import maskwright_spark
    masked = maskwright_spark.mask(frame, plan="plan.json", key_file="/run/secrets/team.key")
"""
from __future__ import annotations

import hashlib
import json
import queue
import re
import subprocess
import sys
import tempfile
import threading
import uuid
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

import pyarrow
from pyspark import cloudpickle
from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as sql
from pyspark.sql import types

# The executors then need only the program, not this file.
cloudpickle.register_pickle_by_value(sys.modules[__name__])

_NESTED_TYPES = (types.ArrayType, types.MapType, types.StructType)
_TIMESTAMP_FORMATS = {"timestampFormat": "yyyy-MM-dd'T'HH:mm:ss.SSSSSSXXX",
                      "timestampNTZFormat": "yyyy-MM-dd'T'HH:mm:ss.SSSSSS"}


def mask(frame: DataFrame, plan: str, key_file: str, *, table: str | None = None, vault_folder: str | None = None,
         environment: str = "DEV", customers: str | None = None, strict: bool = False,
         program: str = "maskwright-cli") -> DataFrame:
    """Returns `frame` with the plan's decisions applied. Kept columns and all column types are unchanged.

    `plan` and `customers` are files on the driver, and `table` names one of the plan's tables if it has several.
    `program`, `key_file` and `vault_folder` must be at those paths on every executor, and the key on the driver too.
    Each task records its tokens in a separate vault in `vault_folder`.
    """
    table_plan, decisions = _select_table(json.loads(Path(plan).read_text("utf-8-sig")), table)
    options = ["--environment", environment] + ["--strict"] * strict
    if environment.upper() == "PROD":
        # Most partitions hold none of the listed customers.
        options.append("--allow-no-match")
    task = _Task(program, json.dumps(table_plan), key_file, _compute_key_digest(key_file), vault_folder,
                 None if customers is None else Path(customers).read_bytes(), options)

    # Positional column names need no quoting.
    fields = frame.schema.fields
    renamed = frame.toDF(*(f"c{index}" for index in range(len(fields))))
    has_paths = [_has_paths(field.name, decisions) for field in fields]
    sent = sql.struct(*(_encode_column(renamed[index], field.dataType, has_paths[index]).alias(field.name)
                        for index, field in enumerate(fields)))
    with_lines = renamed.withColumn("line", sql.to_json(sent, {"ignoreNullFields": "false", **_TIMESTAMP_FORMATS}))
    masked_frame = with_lines.mapInArrow(task.run, with_lines.schema)

    masked = {index: found for index, field in enumerate(fields) if (found := _find_algorithms(field.name, decisions))}
    reply = types.StructType([types.StructField(fields[index].name, _get_reply_type(fields[index].dataType))
                              for index in masked])
    if len({_normalize_name(field.name) for field in fields}) < len(fields):
        raise ValueError("Two columns' names differ only in case, spaces, hyphens or underscores. Rename one.")
    if masked:
        masked_frame = masked_frame.withColumn("line", sql.from_json("line", reply))
    columns = []
    for index, field in enumerate(fields):
        if index not in masked:
            columns.append(masked_frame[index].alias(field.name))
        elif isinstance(field.dataType, _NESTED_TYPES) or has_paths[index] or masked[index] != {"mw:dropcolumn"}:
            text = masked_frame["line"].getField(field.name)
            if _is_variant(field.dataType) and not has_paths[index]:
                text = _parse_container(text, masked_frame[index], field.name)
            columns.append(_decode_column(text, masked_frame[index], field.dataType, field.name,
                                          False).alias(field.name))
    return masked_frame.select(*columns)


def _select_table(plan: dict[str, Any], table: str | None) -> tuple[dict[str, Any], dict[str, Any]]:
    tables = plan.get("tables", {})
    name = next(iter(tables)) if table is None and len(tables) == 1 else table
    if not isinstance(tables.get(name), dict):
        raise ValueError(f"Name one of the plan's copied tables with table=: {', '.join(tables)}.")
    table_entry = {member: value for member, value in tables[name].items() if member != "file"}
    table_plan = {**plan, "tables": {name: table_entry}}
    for link in table_plan.pop("links", []):
        for column, key in zip(link["columns"], link["parentColumns"]):
            parent = tables.get(link["parent"])
            if link["table"] == name and isinstance(parent, dict) and _find_algorithms(key, parent["columns"]):
                if not _find_algorithms(column, table_entry["columns"]):
                    raise ValueError(f"{column} refers to a masked key, so give it that key's algorithm in the plan.")
    table_plan.pop("customerTable", None)
    return table_plan, table_entry.get("columns", {})


def _normalize_name(name: str) -> str:
    return re.sub(r"[\s_-]", "", name).casefold()


def _find_algorithms(column: str, decisions: dict[str, Any]) -> set[str]:
    """Returns the algorithms that `decisions` assigns to `column` or to paths within it."""
    found = set()
    for path, decision in decisions.items():
        if re.match(re.escape(_normalize_name(column)) + r"($|\.|\[\])", _normalize_name(path)):
            found.add(_normalize_name(decision["algorithm"] if isinstance(decision, dict) else decision))
    return found - {"keep", "keepanyway"}


def _has_paths(column: str, decisions: dict[str, Any]) -> bool:
    """Whether `decisions` names members or elements of `column`."""
    return any(_normalize_name(path).startswith((_normalize_name(column) + ".", _normalize_name(column) + "[]"))
               for path in decisions)


def _is_variant(data_type: types.DataType) -> bool:
    return str(data_type.typeName()) == "variant"  # Spark 3 has no VariantType.


def _is_container(variant: Column) -> Column:
    return sql.schema_of_variant(variant).rlike("^(OBJECT|STRUCT|ARRAY)")


def _parse_container(reply: Column, original: Column, name: str) -> Column:
    """Parses `reply` where `original` is an object or array that was sent as one string."""
    parsed = sql.try_parse_json(reply.cast("string"))
    error = f"A masked value of {name} is no JSON object or array. Give its members algorithms in the plan."
    return (sql.when(~_is_container(original) | reply.cast("string").isNull(), reply)
            .when(_is_container(parsed), parsed).when(original.isNotNull(), sql.raise_error(sql.lit(error))))


def _compute_key_digest(key_file: str) -> str:
    return hashlib.sha256(b"maskwright-spark" + Path(key_file).read_bytes().strip()).hexdigest()


def _encode_column(column: Column, data_type: types.DataType, has_paths: bool) -> Column:
    if _is_variant(data_type):
        # If the plan decides only the whole column, an object or array is one value.
        as_string = column.cast("string").cast(data_type)
        return column if has_paths else sql.when(_is_container(column), as_string).otherwise(column)
    if isinstance(data_type, types.BinaryType):
        return sql.concat(sql.lit("\\x"), sql.lower(sql.hex(column)))
    return column if isinstance(data_type, _NESTED_TYPES) else column.cast("string")


def _get_reply_type(data_type: types.DataType) -> types.DataType:
    """Returns `data_type` with string leaves, so that parsing loses no value before it is validated."""
    if isinstance(data_type, types.StructType):
        return types.StructType([types.StructField(field.name, _get_reply_type(field.dataType)) for field in data_type])
    if isinstance(data_type, types.ArrayType):
        return types.ArrayType(_get_reply_type(data_type.elementType))
    if isinstance(data_type, types.MapType):
        return types.MapType(types.StringType(), _get_reply_type(data_type.valueType))
    return data_type if _is_variant(data_type) else types.StringType()


def _decode_column(text: Column, original: Column, data_type: types.DataType, name: str, is_nested: bool) -> Column:
    if isinstance(data_type, types.StructType):
        members = (_decode_column(text.getField(each.name), original.getField(each.name), each.dataType, name, True)
                   .alias(each.name) for each in data_type)
        return sql.when(text.isNotNull(), sql.struct(*members))
    if isinstance(data_type, types.ArrayType):
        return sql.transform(
            text, lambda element,
            index: _decode_column(element, sql.get(original, index), data_type.elementType, name, True))
    if isinstance(data_type, types.MapType):
        values = sql.transform_values(text, lambda key, value: _decode_column(
            value, sql.try_element_at(original, key.cast(data_type.keyType)), data_type.valueType, name, True))
        return sql.transform_keys(values, lambda key, _: key.cast(data_type.keyType))
    if _is_variant(data_type):
        # JSON has one null for both SQL's null and a variant's.
        return sql.when(original.isNull() | sql.is_variant_null(original), original).when(
            ~sql.is_variant_null(text), text)
    if isinstance(data_type, types.BinaryType):
        # Spark writes nested bytes in Base64.
        value = sql.try_to_binary(text, sql.lit("base64")) if is_nested else sql.unhex(sql.substring(text, 3, 1 << 30))
    else:
        value = text.try_cast(data_type)
    # Spark's own error would quote the value.
    error = f"A masked value of {name} is no {data_type.simpleString()}. Cast it to string, or change its algorithm."
    return sql.when(text.isNotNull() & value.isNull(), sql.raise_error(sql.lit(error))).otherwise(value)


@dataclass(frozen=True)
class _Task:
    program: str
    plan: str
    key_file: str
    key_digest: str
    vault_folder: str | None
    customers: bytes | None
    options: list[str]

    def run(self, batches: Iterator[pyarrow.RecordBatch]) -> Iterator[pyarrow.RecordBatch]:
        """Yields each of `batches` with the JSON lines in its last column masked."""
        if _compute_key_digest(self.key_file) != self.key_digest:
            raise RuntimeError(f"{self.key_file} holds another key on this executor than on the driver.")
        with tempfile.TemporaryDirectory() as directory, tempfile.TemporaryFile() as messages:
            with subprocess.Popen(self._build_command(Path(directory)), stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                  stderr=messages, bufsize=1 << 16) as process:
                assert process.stdin and process.stdout
                sent: queue.SimpleQueue[pyarrow.RecordBatch | BaseException | None] = queue.SimpleQueue()
                threading.Thread(target=_write_batches, args=(batches, process.stdin, sent), daemon=True).start()
                try:
                    while isinstance(batch := sent.get(), pyarrow.RecordBatch):
                        lines = [process.stdout.readline() for _ in range(batch.num_rows)]
                        if lines and not lines[-1].endswith(b"\n"):
                            break
                        yield batch.set_column(batch.num_columns - 1, batch.schema.field(-1),
                                               pyarrow.array(lines, batch.schema.field(-1).type))
                    if isinstance(batch, BaseException):
                        raise batch
                    if process.wait() != 0 or batch is not None:
                        messages.seek(0)
                        raise RuntimeError(messages.read().decode(errors="replace"))
                finally:
                    process.kill()

    def _build_command(self, directory: Path) -> list[str]:
        (directory / "plan.json").write_text(self.plan)
        command = [self.program, "mask", "-", "-o", "-", "--format", "jsonl", "--partial", "--threads", "1",
                   "--plan", str(directory / "plan.json"), "--key-file", self.key_file, *self.options]
        if self.customers is not None:
            (directory / "customers.csv").write_bytes(self.customers)
            command += ["--customers", str(directory / "customers.csv")]
        if self.vault_folder is not None:
            command += ["--vault", str(Path(self.vault_folder) / f"{uuid.uuid4()}.vault")]
        return command


def _write_batches(batches: Iterator[pyarrow.RecordBatch], pipe: IO[bytes],
                   sent: queue.SimpleQueue[pyarrow.RecordBatch | BaseException | None]) -> None:
    try:
        with pipe:
            for batch in batches:
                sent.put(batch)
                pipe.write("".join(line + "\n" for line in batch.column(batch.num_columns - 1).to_pylist()).encode())
    except BrokenPipeError:
        pass  # The program has exited, and its stderr has the reason.
    except BaseException as error:
        sent.put(error)
    sent.put(None)
