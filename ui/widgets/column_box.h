#pragma once

#include "core/table/schema.h"
#include "ui/text.h"

#include <QAbstractItemView>
#include <QComboBox>

namespace mw::ui {

/// Fills `box` with an item labeled `noneLabel`, followed by the columns of `schema`. An item's data is its column
/// name.
inline void populateColumnBox(QComboBox& box, const Schema& schema, const QString& noneLabel,
                              const std::string& selectedName) {
    // Refilling would close the pop-up while the user is choosing from it.
    if (box.view()->isVisible())
        return;
    box.clear();
    box.addItem(noneLabel, QString());
    for (const Column& column : schema)
        box.addItem(formatColumnName(column.name), toQString(column.name));
    box.setCurrentIndex(box.findData(toQString(selectedName)));
}

} // namespace mw::ui
