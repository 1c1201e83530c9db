#include "core/connectors/file_signature.h"

#include <filesystem>
#include <fstream>

namespace mw {

bool hasFileSignature(const std::string& path, std::string_view signature) {
    if (std::error_code error; signature.empty() || path == "-" || !std::filesystem::is_regular_file(path, error))
        return false;
    std::string prefix(signature.size(), '\0');
    return std::ifstream(path, std::ios::binary).read(prefix.data(), std::ssize(prefix)) && prefix == signature;
}

} // namespace mw
