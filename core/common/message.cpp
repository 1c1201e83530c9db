#include "core/common/message.h"

#include "core/common/translation.h"

#include <QTranslator>

namespace mw {

std::string MessageTemplate::translated() const {
    if (empty())
        return "";
    // lupdate omits the namespace from the context of the texts in a few functions.
    for (const char* context : {"mw::MessageTemplate", "MessageTemplate"}) {
        if (const QString translation = getTranslator().translate(context, source_); !translation.isEmpty())
            return translation.toStdString();
    }
    return source_;
}

Message Message::join(std::vector<Message> items, std::string separator, std::size_t maxItems) {
    Message message;
    if (items.size() > maxItems) {
        const std::size_t omittedCount = items.size() - maxItems;
        items.resize(maxItems);
        items.emplace_back(MessageTemplate::tr("and %1 more"), formatInteger(omittedCount));
    }
    if (!items.empty())
        message.literal_ = std::move(separator);
    message.arguments_ = std::move(items);
    return message;
}

std::string Message::render() const {
    std::string out;
    if (text_.empty()) {
        if (arguments_.empty())
            return escapeControlCharacters(literal_);
        for (const Message& item : arguments_)
            out += (&item == arguments_.data() ? "" : literal_) + item.render();
        return out;
    }
    const std::string pattern = text_.translated();
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const auto index = static_cast<std::size_t>(pattern[i + 1] - '1');
        if (pattern[i] == '%' && index < arguments_.size()) {
            out += arguments_[index].render();
            ++i;
        } else {
            out += pattern[i];
        }
    }
    return out;
}

std::string formatInteger(std::uint64_t number) {
    std::string digits = std::to_string(number);
    for (std::size_t end = digits.size(); end > 3; end -= 3) {
        //: Thousands, and what follows them.
        digits = Message(MessageTemplate::tr("%1,%2"), digits.substr(0, end - 3), digits.substr(end - 3)).render();
    }
    return digits;
}

Message formatCount(std::uint64_t number, MessageTemplate singular, MessageTemplate plural) {
    return {number == 1 ? singular : plural, formatInteger(number)};
}

std::string quoteName(std::string_view name) {
    return '"' + std::string(name) + '"';
}

std::string escapeControlCharacters(std::string_view text) {
    std::string out;
    for (const char c : text) {
        if (static_cast<unsigned char>(c) < 0x20)
            out.append("\xE2\x90").push_back(static_cast<char>(0x80 + c));
        else
            out += c;
    }
    return out;
}

} // namespace mw
