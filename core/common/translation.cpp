#include "core/common/translation.h"

#include "core/common/message.h"
#include "core/common/resource.h"

#include <QLocale>
#include <QTranslator>

namespace mw {

QTranslator& getTranslator() {
    static QTranslator instance;
    return instance;
}

std::string translateKeyword(const std::string& word) {
    return MessageTemplate::tr(word.c_str()).translated();
}

void installTranslation(const QLocale& locale) {
    std::string_view catalog;
    for (const QString& name : locale.uiLanguages()) {
        const std::string language = name.section('-', 0, 0).toStdString();
        catalog = getResource("translations/" + language);
        if (!catalog.empty() || language == "en")
            break;
    }
    // Loading zero bytes clears the translator.
    static_cast<void>(
        getTranslator().load(reinterpret_cast<const uchar*>(catalog.data()), static_cast<int>(catalog.size())));
}

} // namespace mw
