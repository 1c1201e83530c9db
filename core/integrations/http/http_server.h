#pragma once

#include "core/integrations/http/endpoints.h"

namespace mw {

struct ListenOptions {
    std::string address = "127.0.0.1";
    std::uint16_t port = 0; ///< 0 selects a free port.
    // Paths of PEM files. If they are empty, `address` must be a loopback address.
    std::string certificate;
    std::string privateKey;
};

/// Serves HTTP/1.1 requests until `progress` is cancelled, then completes the requests in progress. Calls `onStarted`
/// with the server's URL once it is listening.
Status serveHttp(const ListenOptions& listenOptions, const Endpoints& endpoints, const Progress& progress,
                 const std::function<void(const std::string&)>& onStarted);

} // namespace mw
