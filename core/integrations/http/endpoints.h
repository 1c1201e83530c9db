#pragma once

#include "core/execution/job_spec.h"
#include "core/integrations/http/http.h"

#include <functional>

namespace mw {

/// Implements Delphix's masking and profiling endpoints with `runJob` and `SourceScanner`. Immutable and thread-safe.
class Endpoints {
public:
    struct Settings {
        /// Its custom algorithms and classifiers apply. Its decisions apply if it has exactly one table.
        Plan plan;
        std::optional<Language> language;
        std::string vault;
        std::string token;
        /// Receives one line for each request, without any cell value. It is called from any thread.
        std::function<void(const std::string&)> log;
    };

    static Result<Endpoints> create(Settings settings, const SecretKey& key);

    /// Checks the token, path, method and encoding of `request` before its body is read. Returns the error response if
    /// one is invalid.
    [[nodiscard]] std::optional<http::Response> validateHeaders(const http::Request& request) const;
    [[nodiscard]] http::Response handleRequest(const http::Request& request) const;
    [[nodiscard]] http::Response rejectRequest(const http::Request& request, int status, const Error& error) const;

private:
    Endpoints(Settings settings, const SecretKey& key, std::shared_ptr<JobResources> tools)
        : settings_(std::move(settings)), key_(key), tools_(std::move(tools)) {}

    [[nodiscard]] Result<JobSpec> createJob(const http::Request& request, std::string lines) const;
    [[nodiscard]] Result<std::string> maskRows(const http::Request& request, std::string lines) const;
    [[nodiscard]] Result<std::string> profileRows(std::string lines) const;
    void logRequest(const http::Request& request, int status, const std::string& outcome) const;

    Settings settings_;
    SecretKey key_;
    std::shared_ptr<JobResources> tools_;
};

} // namespace mw
