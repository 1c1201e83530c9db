#include "app/cli/parse_errors.h"

#include "core/connectors/sql/address.h"

#include <QByteArray>
#include <re2/re2.h>

#include <array>

namespace mw::cli {
namespace {

struct ParseErrorFormat {
    const char* pattern; ///< Matches CLI11's whole message. Its groups are the arguments of `text`.
    MessageTemplate text;
};

// CLI11's exceptions have only a formatted English message, so their arguments must be parsed from it.
constexpr auto parseErrorFormats = std::to_array<ParseErrorFormat>({
    {R"(The following argument was not expected: (.*))",
     MessageTemplate::tr("The following argument was not expected: %1")},
    {R"(The following arguments were not expected: (.*))",
     MessageTemplate::tr("The following arguments were not expected: %1")},
    {R"(Could not convert: (\S+) = (.*))", MessageTemplate::tr("Could not convert: %1 = %2")},
    {R"((\S+) is required)", MessageTemplate::tr("%1 is required")},
    {R"((\S+) requires (\S+))", MessageTemplate::tr("%1 requires %2")},
    {R"((\S+) excludes (\S+))", MessageTemplate::tr("%1 excludes %2")},
    {R"((\S+): Value (.*) not in range (\S+) to (\S+))", MessageTemplate::tr("%1: Value %2 not in range %3 to %4")},
    {R"((\S+): (.*) not in (\{.*\}))", MessageTemplate::tr("%1: %2 not in %3")},
    {R"((\S+): At least (\d+) required but received (\d+))",
     MessageTemplate::tr("%1: At least %2 required but received %3")},
    {R"((\S+): At Most (\d+) required but received (\d+))",
     MessageTemplate::tr("%1: At most %2 allowed but received %3")},
    {R"((\S+): (\d+) required (.*) missing)", MessageTemplate::tr("%1: %2 required %3 missing")},
    {R"((\S+) was given a disallowed flag override)", MessageTemplate::tr("%1 does not accept a value")},
    {R"((\S+): needs a file name)", MessageTemplate::tr("%1: needs a file name")},
    {R"((\S+): needs a SELECT)", MessageTemplate::tr("%1: needs a SELECT")},
});

std::string redactSecrets(const std::string& message, std::span<const std::string> arguments) {
    QByteArray text = QByteArray::fromStdString(message);
    for (const std::string& argument : arguments) {
        const std::string value = argument.starts_with("--") ? argument.substr(argument.find('=') + 1) : argument;
        if (db::isServer(value))
            text.replace(QByteArrayView(value), QByteArrayView(db::removeSecrets(value)));
    }
    return text.toStdString();
}

/// Returns `message` itself if it has no known format.
Message toTranslatableMessage(const std::string& message) {
    for (const auto& [pattern, text] : parseErrorFormats) {
        std::array<re2::StringPiece, 5> groups;
        if (!RE2(pattern).Match(message, 0, message.size(), RE2::ANCHOR_BOTH, groups.data(), groups.size()))
            continue;
        const auto getGroup = [&](std::size_t index) { return std::string(groups.at(index)); };
        return {text, getGroup(1), getGroup(2), getGroup(3), getGroup(4)};
    }
    return message;
}

} // namespace

std::string formatParseError(const std::string& message, std::span<const std::string> arguments) {
    return toTranslatableMessage(redactSecrets(message, arguments)).render() + '\n' +
           MessageTemplate::tr("Run with --help for more information.").translated() + '\n';
}

} // namespace mw::cli
