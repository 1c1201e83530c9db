#pragma once

#include "ui/session/key_store.h"
#include "ui/session/navigation_model.h"

namespace mw::ui {

/// Returns the inputs for masking a preview of the current table with `decisions`. Requires a scanned current table and
/// a loaded key.
[[nodiscard]] PreviewContext makePreviewMasking(const WorkspaceDocument& document, const NavigationModel& navigation,
                                                const KeyStore& keyStore, TableDecisions decisions);

/// Returns the paths that a job or an export must not overwrite: the key files, the vault, the workspace file and the
/// files of the sources under review.
[[nodiscard]] std::vector<std::string> listProtectedFiles(const WorkspaceDocument& document,
                                                          const NavigationModel& navigation, const KeyStore& keyStore);

} // namespace mw::ui
