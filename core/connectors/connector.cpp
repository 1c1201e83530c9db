#include "core/connectors/connector.h"

#include "core/connectors/file_signature.h"

#include <filesystem>

namespace mw {

bool Connector::recognizesLocation(const std::string& location) const {
    return hasFileSignature(location, traits_.signature);
}

Result<Dataset> FileConnector::openDataset(const DatasetRequest& request) const {
    std::string name = std::filesystem::path(request.relativePath).replace_extension().generic_string();
    return Dataset{.tables = {{std::move(name), request.location, request.relativePath}}};
}

} // namespace mw
