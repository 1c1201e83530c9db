"""Generates a table of representative input values for each framework."""
import random
import uuid
from collections.abc import Callable
from typing import Any

from shapes import Row, generate_people

ROWS = 50_000
rng = random.Random(11)


def generate_digits(count: int) -> str:
    return "".join(rng.choices("0123456789", k=count))


def make_field_getter(index: int) -> Callable[[Row], object]:
    return lambda person: person[index]


def generate_timestamp(_: Row) -> str:
    day = f"{rng.randint(1950, 2024)}-{rng.randint(1, 12):02}-{rng.randint(1, 28):02}"
    return f"{day} {rng.randint(0, 23):02}:15:00"


def generate_amount(_: Row) -> str:
    return f"{rng.uniform(1, 90_000):.2f}"


# Keyed by framework or by algorithm name suffix. The default is a street address.
VALUES: dict[str, Callable[[Row], object]] = {
    "name": make_field_getter(1), "full name": lambda person: f"{person[1]} {person[3]}", "title": lambda _: "Mrs.",
    "email": make_field_getter(4), "phone": make_field_getter(5), "linked address": make_field_getter(7),
    "postal code": make_field_getter(9),
    "national id": make_field_getter(11), "character mapping": make_field_getter(11),
    "payment card": make_field_getter(12), "redaction": make_field_getter(12),
    "pick from column": make_field_getter(14), "lookup": make_field_getter(7),
    "date shift": generate_timestamp, "year only": generate_timestamp, "time of day": generate_timestamp,
    "band": generate_amount, "noise": generate_amount, "number mapping": lambda _: rng.randrange(10 ** 9),
    "repeat digit": lambda _: f"{generate_digits(5)}-{generate_digits(4)}",
    "coordinates": lambda _: f"{rng.uniform(-90, 90):.6f}",
    "uuid": lambda _: uuid.UUID(int=rng.getrandbits(128), version=4),
    "ip address": lambda _: ".".join(str(rng.randrange(1, 224)) for _ in range(4)),
    "url": lambda person: f"https://www.{person[3]}.example/people/{generate_digits(5)}",
    "IBAN": lambda _: f"DE{generate_digits(20)}", "ABARoutingNumber SL": lambda _: generate_digits(9),
    "CPF": lambda _: generate_digits(11), "CNPJ": lambda _: generate_digits(14), "ID": lambda _: generate_digits(11),
}


def build_case(algorithm: dict[str, Any]) -> tuple[list[str], list[Row], dict[str, object]]:
    """Returns the header, the rows and the plan's columns for `algorithm`. The column "value" is timed."""
    name, framework = algorithm["name"], algorithm["framework"]
    make_value = VALUES.get(next((key for key in (framework, *filter(name.endswith, VALUES)) if key in VALUES), ""),
                            make_field_getter(6))
    decision = {"algorithm": name}
    columns: dict[str, object] = {"id": "keep-anyway", "value": decision}
    extras: dict[str, Callable[[Row], object]] = {}
    if framework == "linked address":
        decision["part"] = "city"
        extras = {"region": make_field_getter(8), "postcode": make_field_getter(9)}
        columns |= {part: {"algorithm": name, "part": part} for part in extras}
    elif framework == "title":
        decision["sexColumn"] = "sex"
        extras, columns["sex"] = {"sex": lambda _: rng.choice("FM")}, "keep-anyway"
    elif name == "mw:Email From Name":
        extras, columns["surname"] = {"surname": make_field_getter(3)}, "LastName"
    elif framework == "national id":
        decision["category"] = "US_SSN"
    rows = [[i, make_value(person), *(extra(person) for extra in extras.values())] for i, person in enumerate(PEOPLE)]
    return list(columns), rows, columns


PEOPLE = generate_people(ROWS)
