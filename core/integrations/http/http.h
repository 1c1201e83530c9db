#pragma once

#include <map>
#include <string>

namespace mw::http {

struct Request {
    std::string method;
    std::string path;                                        ///< Without the query string.
    std::map<std::string, std::string, std::less<>> headers; ///< Keyed by lowercase name.
    std::string body;

    /// Empty if the request has no header `name`, which must be lowercase.
    [[nodiscard]] std::string header(std::string_view name) const {
        const auto found = headers.find(name);
        return found == headers.end() ? "" : found->second;
    }
};

/// An HTTP response with a JSON body.
struct Response {
    int status = 200;
    std::string body;
};

} // namespace mw::http
