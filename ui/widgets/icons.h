#pragma once

#include <QIcon>

namespace mw::ui {

/// Returns a scalable icon for "resources/icons/NAME.svg", drawn in the palette's current text color.
QIcon loadIcon(const char* name);

} // namespace mw::ui
