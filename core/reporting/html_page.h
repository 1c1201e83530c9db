#pragma once

#include "core/common/message.h"

namespace mw {

/// Builds a self-contained HTML page that runs no script and loads no resource. All input is escaped.
class HtmlPage {
public:
    struct Row {
        std::vector<Message> cells;
        bool isHighlighted = false; ///< The row is highlighted.
    };

    explicit HtmlPage(const Message& title);

    void addHeading(const Message& text);
    void addParagraph(const Message& text);
    void addWarning(const Message& text);
    /// Adds a definition list, omitting the entries whose value is empty.
    void addDefinitionList(const std::vector<std::pair<MessageTemplate, Message>>& entries);
    /// The columns from index `firstNumericColumn` on are right-aligned.
    void addTable(const std::vector<MessageTemplate>& titles, const std::vector<Row>& rows,
                  std::size_t firstNumericColumn = SIZE_MAX);
    void addCodeBlock(std::string_view text);

    [[nodiscard]] std::string toHtml() const { return html_ + "</body>\n</html>\n"; }

    /// Whether `text` starts like the output of this class.
    static bool isGeneratedPage(std::string_view text);
    /// Whether `path` ends in `.html` or `.htm`.
    static bool hasHtmlExtension(std::string_view path);

private:
    void addElement(std::string_view tag, std::string_view text, std::string_view cssClass = {});

    std::string html_;
};

} // namespace mw
