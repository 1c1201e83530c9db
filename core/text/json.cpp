#include "core/text/json.h"

#include "core/common/assertion.h"
#include "core/common/limits.h"
#include "core/text/unicode.h"

#include <nlohmann/json.hpp>

#include <optional>
#include <unordered_set>

namespace mw {
namespace {

class JsonBuilder final : public nlohmann::json_sax<Json> {
public:
    explicit JsonBuilder(std::string_view text) : text_(text) {}

    Result<Json> finish() {
        if (failure_)
            return *failure_;
        return std::move(root_);
    }

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
    bool string(string_t& value) override { return add(std::move(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Json::object()); }
    bool start_array(std::size_t /*size*/) override { return open(Json::array()); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        if (!stack_.back().keys.insert(name).second)
            failure_ =
                makeError(ErrorCode::JsonDuplicate, MessageTemplate::tr("The key %1 appears twice."), quoteName(name));
        stack_.back().key = std::move(name);
        return !failure_;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::detail::exception& /*error*/) override {
        const std::string_view before = text_.substr(0, position > 0 ? position - 1 : 0);
        const auto line = std::ranges::count(before, '\n') + 1;
        if (isValidUtf8(text_)) {
            failure_ = makeError(ErrorCode::JsonSyntax,
                                 MessageTemplate::tr("This is not valid JSON: see line %1, character %2."), line,
                                 before.size() - (before.rfind('\n') + 1) + 1);
        } else {
            failure_ = makeError(ErrorCode::JsonEncoding,
                                 MessageTemplate::tr("Line %1 is not UTF-8. Save the file as UTF-8."), line);
        }
        return false;
    }

private:
    struct Frame {
        Json value;
        std::string key;
        std::unordered_set<std::string> keys;
    };

    bool add(Json value) {
        if (stack_.empty())
            root_ = std::move(value);
        else if (stack_.back().value.is_array())
            stack_.back().value.push_back(std::move(value));
        else
            addMember(stack_.back().value, std::move(stack_.back().key), std::move(value));
        return true;
    }

    bool open(Json container) {
        if (stack_.size() == limits::maxJsonDepth)
            failure_ =
                makeError(ErrorCode::LimitDepth, MessageTemplate::tr("JSON is nested deeper than the limit of %1."),
                          limits::maxJsonDepth);
        stack_.emplace_back().value = std::move(container);
        return !failure_;
    }

    bool close() {
        Json value = std::move(stack_.back().value);
        stack_.pop_back();
        return add(std::move(value));
    }

    std::string_view text_;
    std::vector<Frame> stack_;
    Json root_;
    std::optional<Failure> failure_;
};

} // namespace

Result<Json> parseJson(std::string_view text) {
    JsonBuilder builder(text);
    Json::sax_parse(text, &builder);
    return builder.finish();
}

Json& addMember(Json& object, std::string key, Json value) {
    MW_ASSERT(object.is_object());
    auto& members = object.get_ref<Json::object_t&>();
    // The keys are const, so the vector's own reallocation would deep-copy every value.
    if (members.size() == members.capacity()) {
        Json::object_t reallocated;
        reallocated.reserve(std::max(2 * members.size(), 4UZ));
        for (auto& [name, memberValue] : members)
            reallocated.emplace_back(name, std::move(memberValue));
        members.swap(reallocated);
    }
    return members.emplace_back(std::move(key), std::move(value)).second;
}

bool isListOfStrings(const Json& json) {
    return json.is_array() && std::ranges::all_of(json.get_ref<const Json::array_t&>(), &Json::is_string);
}

std::string dumpCompactJson(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string dumpIndentedJson(const Json& json) {
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

} // namespace mw
