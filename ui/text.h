#pragma once

#include "core/common/result.h"
#include "core/masking/algorithm_names.h"
#include "core/text/unicode.h"
#include "ui/settings/preferences.h"

#include <QDateTime>
#include <QFile>
#include <QObject>
#include <QRegularExpression>
#include <QString>

namespace mw::ui {

inline QString toQString(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline QString renderMessage(const Message& message) {
    return toQString(message.render());
}

inline std::string toNativePath(const QString& name) {
    return QFile::encodeName(name).toStdString();
}

inline QString fromNativePath(const std::string& path) {
    return QFile::decodeName(path.c_str());
}

inline QString formatNumberText(std::uint64_t number) {
    return toQString(formatInteger(number));
}

/// Returns `text` as one printable line, truncated to 400 bytes.
inline QString toDisplayLine(std::string_view text) {
    return toQString(escapeControlCharacters(text.substr(0, 400)));
}

/// Like `toDisplayLine`, for a source value. Returns a placeholder if the user has hidden original values.
inline QString formatOriginalValue(std::string_view text) {
    return Preferences::instance().hidesOriginals() && !text.empty() ? "•••••" : toDisplayLine(text);
}

/// Whether `after` retains several words of `before`, as masked free text does.
inline bool retainsOriginalWords(std::string_view before, std::string_view after) {
    constexpr qsizetype minWordCount = 4;
    static const QRegularExpression separator("\\P{L}+");
    const QStringList originalWords = toDisplayLine(before).split(separator, Qt::SkipEmptyParts);
    return std::ranges::count_if(toDisplayLine(after).split(separator, Qt::SkipEmptyParts),
                                 [&](const QString& word) { return originalWords.contains(word); }) >= minWordCount;
}

/// Formats the masked value `after`. If it equals `before` or retains its words, it is hidden like an original value.
inline QString formatMaskedValue(std::string_view before, std::string_view after) {
    const bool isHidden = Preferences::instance().hidesOriginals() &&
                          (trimSpaces(before) == trimSpaces(after) || retainsOriginalWords(before, after));
    return isHidden ? formatOriginalValue(after) : toDisplayLine(after);
}

/// Returns a column's `name` for display, or a placeholder if it is empty.
inline QString formatColumnName(const std::string& name) {
    return name.empty() ? QObject::tr("(no name)") : toDisplayLine(name);
}

/// Escapes `text`, because Qt interprets a tooltip as HTML if it looks like markup.
inline QString makePlainTooltip(const QString& text) {
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

/// Formats the ISO 8601 timestamp `utc` in the local time zone.
inline QString formatLocalTime(const std::string& utc) {
    return QDateTime::fromString(toQString(utc), Qt::ISODate).toLocalTime().toString("yyyy-MM-dd HH:mm");
}

/// Returns the algorithm `name` without the prefix "dlpx-core:".
inline QString shortenAlgorithmName(const std::string& name) {
    return toDisplayLine(name).remove(algorithm_name::delphixPrefix);
}

} // namespace mw::ui
