#pragma once

#include "tests/support/fixtures.h"

#include <format>

namespace mw::test {

/// An invented person. The surname, the login and all numbers are unique within one call of `makePeople`.
struct Person {
    std::string id;
    std::string givenName;
    std::string surname;
    std::string sex;
    std::string email;
    std::string login;
    std::string phone; ///< As 503-321-9117.
    std::string street;
    std::string account;
    std::string birthDate;
};

inline std::vector<Person> makePeople(std::uint64_t seed, std::size_t count) {
    constexpr std::array givenNames{"Helga", "Tobias", "Marisol", "Kenji", "Ingeborg", "Rafael", "Yolanda", "Oskar"};
    auto rng = makeSeededRng(seed);
    const auto makeDigits = [&](std::size_t size) { return makeRandomText(rng, "23456789", size); };
    std::vector<Person> people;
    for (std::size_t index = 0; index < count; ++index) {
        std::string stem;
        for (int syllable = 0; syllable < 4; ++syllable)
            stem += makeRandomText(rng, "bdfgklmnprstvz", 1) + makeRandomText(rng, "aeiou", 1);
        const std::size_t nameIndex = rng() % givenNames.size();
        people.push_back(
            {std::to_string(index + 1), givenNames.at(nameIndex), "Q" + stem, nameIndex % 2 == 0 ? "F" : "M",
             std::format("{}{}@mailbox.org", makeRandomText(rng, "bcdfghjk", 7), index),
             "x" + makeRandomText(rng, "bcdfghjklm", 7), std::format("713-{}-{}", makeDigits(3), makeDigits(4)),
             std::format("{} {}ton Avenue", 100 + index, "Z" + stem.substr(2)), makeDigits(11),
             std::format("{}-{:02}-{:02}", 1950 + (rng() % 50), 1 + (rng() % 12), 2 + (rng() % 27))});
    }
    return people;
}

/// Returns `header` and one line for each person, as CSV.
inline std::string formatPeopleCsv(const std::string& header, const std::vector<Person>& people,
                                   const std::function<std::string(const Person&)>& formatLine) {
    std::string csv = header + "\n";
    for (const Person& person : people)
        csv += formatLine(person) + "\n";
    return csv;
}

inline std::string formatCustomersCsv(const std::vector<Person>& people) {
    return formatPeopleCsv("id,first_name,last_name,gender,email,username,phone,street,account_number,birth_date",
                           people, [](const Person& p) {
                               return joinValues({p.id, p.givenName, p.surname, p.sex, p.email, p.login, p.phone,
                                                  p.street, p.account, p.birthDate},
                                                 ",");
                           });
}

/// Scans the directory `in` of `directory`, and masks it into `out` with the suggested plan.
inline CliResult runDefaultFlow(const TemporaryDirectory& directory) {
    runCliExpecting(0, directory, "scan in --write-plan plan.json --overwrite");
    return runCliExpecting(0, directory,
                           "mask in --plan plan.json -o out/ --overwrite --report report.json --key-file " +
                               writeTestKey(directory));
}

} // namespace mw::test
