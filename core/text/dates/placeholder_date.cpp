#include "core/text/dates/placeholder_date.h"

#include <algorithm>
#include <array>

namespace mw {

bool isRoundDate(const CivilDate& date) {
    return date.month == date.day || (date.month == 12 && date.day == 31);
}

bool isWellKnownPlaceholder(const CivilDate& date) {
    if (date.year > 1970 && date.year < 2037)
        return false;
    // An epoch at midnight UTC is on the previous day in a western time zone.
    static constexpr auto placeholders = std::to_array<CivilDate>(
        {{1582, 10, 15}, {1752, 9, 14},  {1858, 11, 17}, {1899, 11, 30}, {1899, 12, 29}, {1899, 12, 30}, {1901, 12, 13},
         {1904, 1, 1},   {1969, 12, 31}, {1970, 1, 1},   {2037, 12, 31}, {2038, 1, 18},  {2038, 1, 19},  {2049, 12, 31},
         {2050, 1, 1},   {2050, 12, 31}, {2078, 12, 31}, {2079, 6, 6},   {2106, 2, 7},   {2262, 4, 11}});
    return date.year <= 1 || date.year >= 2999 || ((date.year <= 1901 || date.year >= 2099) && isRoundDate(date)) ||
           std::ranges::contains(placeholders, date);
}

bool isWellKnownPlaceholder(const ParsedDate& parsed) {
    return isWellKnownPlaceholder(parsed.date) || (parsed.year.size() == 2 && (parsed.date == CivilDate{2000, 1, 1} ||
                                                                               parsed.date == CivilDate{1999, 12, 31}));
}

} // namespace mw
