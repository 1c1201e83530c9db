#include "ui/session/session_queries.h"
#include "core/io/key_file.h"

namespace mw::ui {

PreviewContext makePreviewMasking(const WorkspaceDocument& document, const NavigationModel& navigation,
                                  const KeyStore& keyStore, TableDecisions decisions) {
    const WorkspaceTable& table = *navigation.currentTable();
    PreviewContext masking{table.schema(), std::move(decisions), keyStore.maskerCache(),
                           document.workspace().customers().scope()};
    if (masking.scope.isProd() && !table.isExcluded())
        masking.customerRows = navigation.getCustomerRows();
    return masking;
}

std::vector<std::string> listProtectedFiles(const WorkspaceDocument& document, const NavigationModel& navigation,
                                            const KeyStore& keyStore) {
    std::vector<std::string> files{keyStore.keyFile(), getDefaultKeyPath(), keyStore.vaultPath(),
                                   document.store().path()};
    for (const TableId id : navigation.listTablesIn(std::max(navigation.reviewScope(), ReviewScope::Source)))
        files.push_back(document.workspace().table(id).ref.location);
    return files;
}

} // namespace mw::ui
