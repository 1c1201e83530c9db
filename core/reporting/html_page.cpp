#include "core/reporting/html_page.h"

#include <QString>

#include <format>
#include <ranges>

namespace mw {
namespace {

constexpr std::string_view pageStart = "<!DOCTYPE html>\n<!-- Maskwright -->\n";

constexpr std::string_view pageHead = R"(<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
:root { color-scheme: light dark; --line: #8884; --mark: #f0a02040; }
body { font: 15px/1.45 system-ui, sans-serif; max-width: 76rem; margin: 2rem auto; padding: 0 1rem; }
h2 { margin: 2rem 0 .3rem; }
table { border-collapse: collapse; width: 100%; }
thead th { border-bottom: 2px solid var(--line); }
th, td { text-align: left; vertical-align: top; padding: .25rem .6rem; border-bottom: 1px solid var(--line); }
td, dd, p, pre { white-space: pre-wrap; overflow-wrap: break-word; }
tr { break-inside: avoid; }
dl { display: grid; grid-template-columns: max-content minmax(0, 1fr); gap: .15rem 1.5rem; }
dt { font-weight: 600; }
dd { margin: 0; }
pre, .warning { padding: .6rem .9rem; border: 1px solid var(--line); border-radius: 4px; }
.number { text-align: right; font-variant-numeric: tabular-nums; }
.marked, .warning { background: var(--mark); }
</style>
)";

} // namespace

HtmlPage::HtmlPage(const Message& title) {
    //: The code of the language that this is translated into.
    const std::string language = MessageTemplate::tr("en").translated();
    html_ = std::format("{}<html lang=\"{}\">\n<head>\n{}", pageStart, language, pageHead);
    addElement("title", title.render());
    html_ += "</head>\n<body>\n";
    addElement("h1", title.render());
}

void HtmlPage::addElement(std::string_view tag, std::string_view text, std::string_view cssClass) {
    html_ += std::format("<{0}{1}>{2}</{0}>\n", tag, cssClass.empty() ? "" : std::format(" class=\"{}\"", cssClass),
                         QString::fromUtf8(QByteArrayView(text)).toHtmlEscaped().toStdString());
}

void HtmlPage::addHeading(const Message& text) {
    addElement("h2", text.render());
}

void HtmlPage::addParagraph(const Message& text) {
    addElement("p", text.render());
}

void HtmlPage::addWarning(const Message& text) {
    addElement("p", "⚠ " + text.render(), "warning");
}

void HtmlPage::addDefinitionList(const std::vector<std::pair<MessageTemplate, Message>>& entries) {
    html_ += "<dl>\n";
    for (const auto& [name, value] : entries) {
        if (const std::string text = value.render(); !text.empty()) {
            addElement("dt", name.translated());
            addElement("dd", text);
        }
    }
    html_ += "</dl>\n";
}

void HtmlPage::addTable(const std::vector<MessageTemplate>& titles, const std::vector<Row>& rows,
                        std::size_t firstNumericColumn) {
    const auto getCssClass = [&](auto column) { return std::cmp_less(column, firstNumericColumn) ? "" : "number"; };
    html_ += "<table>\n<thead><tr>\n";
    for (const auto& [column, title] : std::views::enumerate(titles))
        addElement("th", title.translated(), getCssClass(column));
    html_ += "</tr></thead>\n";
    for (const Row& row : rows) {
        html_ += row.isHighlighted ? "<tr class=\"marked\">\n" : "<tr>\n";
        for (const auto& [column, cell] : std::views::enumerate(row.cells))
            addElement("td", cell.render(), getCssClass(column));
        html_ += "</tr>\n";
    }
    html_ += "</table>\n";
}

void HtmlPage::addCodeBlock(std::string_view text) {
    addElement("pre", text);
}

bool HtmlPage::isGeneratedPage(std::string_view text) {
    return text.starts_with(pageStart);
}

bool HtmlPage::hasHtmlExtension(std::string_view path) {
    const QString name = QString::fromUtf8(QByteArrayView(path)).toLower();
    return name.endsWith(".html") || name.endsWith(".htm");
}

} // namespace mw
