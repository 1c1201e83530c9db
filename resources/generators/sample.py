"""Writes resources/samples/customers.csv. Every person, address and number in it is invented."""
import csv
import datetime
import random
import uuid

from packages import RESOURCES, fold

GIVEN_NAMES = ("Mira Teo Amélie Luc Iris Dario Noor Kenji Priya Mateo Hannah Omar Lucía Felix Grace Ivan Chloe "
               "Samuel Aisha Henrik Elena Marcus Yuki Oscar Zoe Rafael Ingrid Caleb Sofía Tomas").split()
SURNAMES = ("Voss Berg Okafor Lindqvist Marsh Tanaka Whitfield Navarro Kowalski Haddad Moreau Ferreira Brennan "
            "Castillo Novak Sandoval Patel Fischer Holloway Quintero O'Neill Duarte Nakamura Ellison").split()
STREETS = "Alder Birch Cedar Dogwood Elm Fern Garnet Hazel Juniper Larch".split()
TOWNS = [("Dayton", "OH", "454", "937"), ("Portland", "OR", "972", "503"), ("Austin", "TX", "787", "512"),
         ("Madison", "WI", "537", "608"), ("Boston", "MA", "021", "617"), ("Tucson", "AZ", "857", "520"),
         ("Raleigh", "NC", "276", "919"), ("Denver", "CO", "802", "303")]
NOTES = ["", "", "", "", "Prefers delivery before noon", "Asked for a paper invoice", "Renewal due in spring",
         "Leave parcels at the side door, not the porch", 'Ordered the 12" model']
HEADER = ("CustomerId FirstName MiddleName LastName Email Phone Street City State PostalCode BirthDate SSN CardNumber "
          "Username Tier Balance SignedUp Notes RowGuid").split()


def generate_card_number(rng: random.Random) -> str:
    """Returns a Luhn-valid number in a range reserved for tests."""
    digits = f"400000{rng.randrange(10 ** 9):09}"
    total = sum(sum(divmod(int(digit) * (2 - i % 2), 10)) for i, digit in enumerate(digits))
    return digits + str(-total % 10)


def generate_date(rng: random.Random, first_year: int, years: int) -> datetime.date:
    return datetime.date(first_year, 1, 1) + datetime.timedelta(days=rng.randrange(365 * years))


def generate_customer(rng: random.Random, number: int) -> list[object]:
    given, surname = rng.choice(GIVEN_NAMES), rng.choice(SURNAMES)
    town, state, zip_prefix, area_code = rng.choice(TOWNS)
    handle = fold(f"{given}.{surname}").replace("'", "")
    return [
        f"C-{1000 + number}", given, rng.choice(["", "", rng.choice(GIVEN_NAMES), f"{rng.choice(GIVEN_NAMES)[0]}."]),
        surname,
        f"{handle}{number}@example.{rng.choice(['org', 'net'])}", f"({area_code}) 555-01{rng.randrange(100):02}",
        f"{rng.randrange(1, 2000)} {rng.choice(STREETS)} {rng.choice(['St', 'Ave', 'Lane'])}", town, state,
        f"{zip_prefix}{rng.randrange(1, 40):02}", f"{generate_date(rng, 1950, 55):%m/%d/%Y}",
        f"9{rng.randrange(100):02}-{rng.randrange(1, 50):02}-{rng.randrange(1, 10000):04}",
        generate_card_number(rng),
        f"{handle[0]}{handle.split('.')[1]}{rng.randrange(10, 99)}",
        rng.choice(["Basic", "Basic", "Plus", "Premium"]),
        f"{rng.randrange(0, 90000) / 100:.2f}", generate_date(rng, 2019, 7),
        "Send the receipt to accounts@example.org" if number == 137 else rng.choice(NOTES),
        uuid.UUID(int=rng.getrandbits(128), version=4),
    ]


if __name__ == "__main__":
    seeded_rng = random.Random(1)
    with (RESOURCES / "samples/customers.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file,
                   lineterminator="\n").writerows([HEADER, *(generate_customer(seeded_rng, i) for i in range(1, 201))])
