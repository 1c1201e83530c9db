"""Writes the name lists in resources/lists.

These lists are frozen: any change alters masked values and fails the golden tests. This records how they were made.
"""
import re
from collections import Counter

from packages import load_faker_people, fold, read_ranked_list, count_us_births, write_list, write_table

FEMALE, MALE = 1, 2
GIVEN_NAMES_PER_SEX = 1200
UNISEX_NAMES = 256
SURNAMES = 4096
# Names that read as an insult or as a missing value, and those whose apostrophe or space the source has lost.
UNSUITABLE = re.compile(
    r"baby|infant|unknown|null|nan|none|true|dick|dicks|gay|gaylord|fanny|cox|coon|coons|butt|butts|hooker|dyke|dykes"
    r"|cummings|cumming|cummins|glasscock|kuntz|crapo|aryan|isis|adolf|adolph|junior|miss|mister|princess|queen"
    r"|o(b[ar]|c[ao]n|d[aeo][ynwl]|f[al]|gr|ha|ke|le[a]|lou|ma|ne|r[eo][iu]|sh|su|to).*"
    r"|(st|mac|van|de|la|le)[bcdfghjklmnpqrstvwz]\w{4,}"
)


def is_suitable(name: str) -> bool:
    return bool(re.fullmatch("[a-z]{3,12}", name)) and not UNSUITABLE.fullmatch(name)


def capitalize_name(name: str) -> str:
    return f"Mc{name[2:].title()}" if name.startswith("mc") else name.title()


def infer_name_sexes() -> dict[str, int]:
    """Returns the sex of each given name for which at least 90% of the weighted sources agree."""
    births = count_us_births()
    votes = {FEMALE: Counter(births["F"]), MALE: Counter(births["M"])}
    for person in load_faker_people().values():
        for sex, key in ((FEMALE, "female"), (MALE, "male")):
            for name in (person.get("first_name") or {}).get(key, []):
                votes[sex][fold(name)] += 300
    name_sexes = {}
    surnames = {*read_ranked_list("es-es", "lastnames")[:500], *read_ranked_list("en", "lastnames")[:500]}
    for name in votes[FEMALE] | votes[MALE]:
        total = votes[FEMALE][name] + votes[MALE][name]
        if name in surnames and total < 5000:
            continue
        for sex in (FEMALE, MALE):
            if total >= 300 and len(name) > 1 and votes[sex][name] >= 0.9 * total:
                name_sexes[name] = sex
    return name_sexes


def write_spanish_names() -> None:
    """Limits the lengths so that two surnames fit in 20 characters."""
    people = [load_faker_people()[locale] for locale in ("es", "es_MX")]
    common = set(read_ranked_list("es-es", "lastnames"))
    for file, part, group, max_length in (("female-names", "first_name", "female", 12),
                                          ("male-names", "first_name", "male", 12),
                                          ("surnames", "last_name", "generic", 9)):
        names = {fold(name): name for person in people for name in sorted(person[part][group])
                 if name.isalpha() and 3 <= len(name) <= max_length and (part == "first_name" or fold(name) in common)}
        write_list(f"lists/spanish-{file}.txt", sorted(names.values()))


def main() -> None:
    name_sexes = infer_name_sexes()
    write_table("lists/given-name-sexes.txt", name_sexes)
    births = count_us_births(since=1930)
    for sex, sex_code, other_code, file in ((FEMALE, "F", "M", "female"), (MALE, "M", "F", "male")):
        names = [name for name, count in births[sex_code].most_common()
                 if is_suitable(name) and name_sexes.get(name) == sex and count >= 20 * births[other_code][name]]
        write_list(f"lists/{file}-names.txt", sorted(map(capitalize_name, names[:GIVEN_NAMES_PER_SEX])))
    unisex_names = [name for name, count in (births["F"] + births["M"]).most_common()
                    if is_suitable(name) and min(births["F"][name], births["M"][name]) >= 0.2 * count]
    write_list("lists/unisex-names.txt", sorted(map(capitalize_name, unisex_names[:UNISEX_NAMES])))
    write_spanish_names()
    surnames = [name for name in read_ranked_list("en", "lastnames") if is_suitable(name)]
    write_list("lists/surnames.txt", sorted(map(capitalize_name, surnames[:SURNAMES])))


if __name__ == "__main__":
    main()
