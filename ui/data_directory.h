#pragma once

#include "core/platform/output_file.h"
#include "ui/text.h"

#include <QDir>

namespace mw::ui {

/// Returns the path of the subdirectory `name` of the user's data directory, and creates it if it does not exist.
inline QString ensureDataDirectory(const QString& name) {
    QString path = fromNativePath(getUserDataPath(toNativePath(name)));
    QDir().mkpath(path);
    return path;
}

} // namespace mw::ui
