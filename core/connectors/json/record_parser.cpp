#include "core/connectors/json/record_parser.h"

#include "core/common/limits.h"
#include "core/text/ascii.h"
#include "core/text/simd.h"

#include <simdjson.h>

#include <format>

namespace mw::jsonl {
namespace {

namespace ondemand = simdjson::ondemand;

constexpr std::string_view jsonWhitespace = " \t\r\n";

/// Visits the leaves of a record. Each method returns the number of rows that its value occupies, or 0 on an error.
class LeafVisitor {
public:
    LeafVisitor(Arena& arena, const std::function<void(const Leaf&)>& visit) : arena_(&arena), visit_(&visit) {}

    [[nodiscard]] bool isTooDeep() const { return depth_ > limits::maxJsonDepth; }

    std::uint32_t visitObject(ondemand::object object, std::uint32_t row) {
        const std::size_t parentPathSize = path_.size();
        std::uint32_t rowCount = 0;
        for (auto member : object) {
            std::string_view name;
            ondemand::value value;
            if (member.unescaped_key().get(name) != simdjson::SUCCESS || member.value().get(value) != simdjson::SUCCESS)
                return 0;
            // For a top-level member, the common case, the name is the path.
            if (depth_ > 1) {
                path_.resize(parentPathSize);
                (path_ += '.') += name;
            }
            const std::uint32_t rows = visitValue(value, depth_ > 1 ? path_ : name, row);
            if (rows == 0)
                return 0;
            rowCount = std::max(rowCount, rows);
        }
        if (rowCount == 0 && depth_ > 1)
            (*visit_)({.path = path_, .row = row});
        return std::max(rowCount, 1U);
    }

private:
    std::uint32_t visitArray(ondemand::array array, std::uint32_t row) {
        const std::size_t parentPathSize = path_.append("[]").size();
        std::uint32_t rowCount = 0;
        for (auto element : array) {
            ondemand::value value;
            path_.resize(parentPathSize);
            const std::uint32_t rows =
                element.get(value) == simdjson::SUCCESS ? visitValue(value, path_, row + rowCount) : 0;
            if (rows == 0)
                return 0;
            rowCount += rows;
        }
        if (rowCount == 0)
            (*visit_)({.path = path_, .row = row});
        return std::max(rowCount, 1U);
    }

    std::uint32_t visitScalar(ondemand::value value, std::string_view path, std::string_view raw, std::uint32_t row) {
        std::string_view text = raw;
        CellKind kind = CellKind::Text;
        if (raw.starts_with('"')) {
            if (raw.size() < 2 || !raw.ends_with('"'))
                return 0;
            text = raw.substr(1, raw.size() - 2);
            if (hasAnyByte(PaddedView::assumePadded(text), [](ByteVector lanes) { return lanes == '\\'; }) &&
                value.get_string().get(text) != simdjson::SUCCESS)
                return 0;
            text = text.data() == raw.data() + 1 ? text : asStringView(arena_->copy(text));
        } else if (raw == "null") {
            text = "";
            kind = CellKind::Null;
        } else if (isNumber(raw)) {
            kind = std::ranges::all_of(raw.substr(1), isDigit) ? CellKind::Integer : CellKind::Real;
        } else if (raw != "true" && raw != "false") {
            return 0;
        }
        const Quoting quoting = kind == CellKind::Text && text.empty() ? Quoting::Always : Quoting::AsNeeded;
        // A string literal lacks the padding that a cell requires.
        (*visit_)({path,
                   {text.empty() ? raw.data() : text.data(), static_cast<std::uint32_t>(text.size()), kind, quoting},
                   raw,
                   row});
        return 1;
    }

    std::uint32_t visitValue(ondemand::value value, std::string_view path, std::uint32_t row) {
        const std::string_view raw = trimTrailingWhitespace(value.raw_json_token());
        if (!raw.starts_with('{') && !raw.starts_with('['))
            return visitScalar(value, path, raw, row);
        if (depth_ == 1)
            path_ = path;
        if (++depth_ > limits::maxJsonDepth)
            return 0;
        std::uint32_t rowCount = 0;
        if (ondemand::object object; raw.starts_with('{'))
            rowCount = value.get_object().get(object) == simdjson::SUCCESS ? visitObject(object, row) : 0;
        else if (ondemand::array array; value.get_array().get(array) == simdjson::SUCCESS)
            rowCount = visitArray(array, row);
        depth_ -= rowCount > 0 ? 1 : 0;
        return rowCount;
    }

    Arena* arena_;
    const std::function<void(const Leaf&)>* visit_;
    std::string path_;
    std::size_t depth_ = 1;
};

} // namespace

std::string_view trimTrailingWhitespace(std::string_view text) {
    while (!text.empty() && text.back() <= ' ' && isOneOf(text.back(), jsonWhitespace))
        text.remove_suffix(1);
    return text;
}

Status parseRecord(std::string_view line, Arena& arena, const std::function<void(const Leaf&)>& visit) {
    static_assert(simdjson::SIMDJSON_PADDING <= paddingBytes);
    thread_local ondemand::parser parser;
    ondemand::document document;
    ondemand::object object;
    LeafVisitor visitor(arena, visit);
    if (!line.empty())
        PaddedView::assumePadded(line).unpoisonPadding();
    if (line.starts_with('{') && line.ends_with('}') &&
        parser.iterate(line.data(), line.size(), line.size() + paddingBytes).get(document) == simdjson::SUCCESS &&
        document.get_object().get(object) == simdjson::SUCCESS && visitor.visitObject(object, 0) > 0 &&
        document.current_location().error() == simdjson::OUT_OF_BOUNDS)
        return {};
    if (visitor.isTooDeep())
        return makeError(ErrorCode::LimitDepth, MessageTemplate::tr("it is nested deeper than the limit of %1"),
                         limits::maxJsonDepth);
    return makeError(
        ErrorCode::JsonlRecord,
        MessageTemplate::tr("it is not one whole and valid JSON object, or it has NaN or half of a surrogate pair"));
}

Status forEachRecord(std::string_view text, const std::function<Status(std::string_view, std::uint64_t)>& visit) {
    for (std::uint64_t index = 0; !text.empty(); ++index) {
        const std::string_view line = text.substr(0, text.find('\n'));
        if (const std::size_t start = line.find_first_not_of(jsonWhitespace); start != std::string_view::npos)
            MW_TRY(visit(trimTrailingWhitespace(line.substr(start)), index));
        text.remove_prefix(std::min(text.size(), line.size() + 1));
    }
    return {};
}

Failure makeMalformedRecordError(std::uint64_t line, const Error& reason) {
    return makeError(reason.message.code(), MessageTemplate::tr("Line %1 cannot be read: %2."), line, reason.message);
}

bool isNumber(std::string_view text) {
    std::size_t offset = text.starts_with('-') ? 1 : 0;
    const auto consumeDigits = [&] {
        const std::size_t from = std::exchange(offset, skipWhile(text, offset, isDigit));
        return offset > from;
    };
    const std::size_t first = offset;
    if (!consumeDigits() || (text[first] == '0' && offset > first + 1))
        return false;
    if (charAt(text, offset) == '.') {
        ++offset;
        if (!consumeDigits())
            return false;
    }
    if (toLower(charAt(text, offset)) == 'e') {
        offset += isOneOf(charAt(text, offset + 1), "+-") ? 2 : 1;
        if (!consumeDigits())
            return false;
    }
    return offset == text.size();
}

void appendString(Buffer& destination, std::string_view text) {
    char* const begin = destination.reserveBytes((6 * text.size()) + 2);
    char* out = begin;
    *out++ = '"';
    for (const char c : text) {
        constexpr std::string_view shortEscapes = "\"\\\n\r\t";
        if (static_cast<unsigned char>(c) >= ' ' && c != '"' && c != '\\')
            *out++ = c;
        else if (const std::size_t index = shortEscapes.find(c); index != std::string_view::npos)
            out = std::ranges::copy(std::array{'\\', "\"\\nrt"[index]}, out).out;
        else
            out = std::format_to(out, "\\u{:04x}", static_cast<int>(c));
    }
    *out++ = '"';
    destination.resize(destination.size() + static_cast<std::size_t>(out - begin));
}

} // namespace mw::jsonl
