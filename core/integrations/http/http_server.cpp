#include "core/integrations/http/http_server.h"

#include "core/common/limits.h"
#include "core/text/unicode.h"

#include <QScopeGuard>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http/basic_parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/status.hpp>
#include <boost/beast/ssl/ssl_stream.hpp>

#include <format>
#include <map>
#include <thread>

namespace mw {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
using Tcp = asio::ip::tcp;
using SystemErrorCode = boost::system::error_code;
template <class T = void>
using Task = asio::awaitable<T>;
using namespace std::chrono_literals;

constexpr std::uint32_t maxHeaderBytes = 256 << 10;
constexpr std::size_t maxConnections = 512;
constexpr auto ioTimeout = 30s;

/// Replaces Beast's request parser, which limits a header value to 64 KiB.
class RequestParser : public beast::http::basic_parser<true> {
public:
    RequestParser() {
        header_limit(maxHeaderBytes);
        body_limit(limits::maxRequestBytes);
    }

    http::Request request;

private:
    using View = beast::string_view;

    void on_request_impl(beast::http::verb /*verb*/, View method, View target, int /*version*/,
                         SystemErrorCode& /*fault*/) override {
        request.method = method;
        request.path = target.substr(0, target.find('?'));
    }
    void on_field_impl(beast::http::field /*field*/, View name, View value, SystemErrorCode& /*fault*/) override {
        // Trailer fields arrive after the headers were validated, so they are ignored.
        if (is_header_done())
            return;
        std::string& combinedValue = request.headers[foldCase(std::string(name))];
        combinedValue.append(combinedValue.empty() ? "" : ",").append(value);
    }
    std::size_t on_body_impl(View part, SystemErrorCode& /*fault*/) override {
        request.body.append(part);
        return part.size();
    }
    std::size_t on_chunk_body_impl(std::uint64_t /*left*/, View part, SystemErrorCode& errorCode) override {
        return on_body_impl(part, errorCode);
    }
    void on_response_impl(int /*code*/, View /*reason*/, int /*version*/, SystemErrorCode& /*fault*/) override {}
    void on_header_impl(SystemErrorCode& /*fault*/) override {}
    void on_body_init_impl(const boost::optional<std::uint64_t>& /*size*/, SystemErrorCode& /*fault*/) override {}
    void on_chunk_header_impl(std::uint64_t /*size*/, View /*extensions*/, SystemErrorCode& /*fault*/) override {}
    void on_finish_impl(SystemErrorCode& /*fault*/) override {}
};

std::string formatResponseHeader(const http::Response& response, bool keepAlive) {
    return std::format("HTTP/1.1 {} {}\r\nContent-Type: application/json\r\nContent-Length: {}\r\nCache-Control: "
                       "no-store\r\n{}{}Connection: {}\r\n\r\n",
                       response.status, std::string(obsolete_reason(static_cast<beast::http::status>(response.status))),
                       response.body.size(), response.status == 401 ? "WWW-Authenticate: Bearer\r\n" : "",
                       response.status == 405 ? "Allow: POST\r\n" : "", keepAlive ? "keep-alive" : "close");
}

/// The connections that are waiting for a TLS handshake, a request header or the client's close, oldest first.
class IdleConnections {
public:
    /// `stream` counts as idle until the returned guard is destroyed.
    [[nodiscard]] auto add(beast::tcp_stream& stream) {
        entries_.emplace(nextId_, Entry{&stream, Clock::now()});
        return qScopeGuard([this, id = nextId_++] { entries_.erase(id); });
    }

    /// While most connections are busy, a new one gets a second to send its header.
    [[nodiscard]] bool canEvict() const {
        return entries_.size() >= maxConnections / 2 ||
               (!entries_.empty() && Clock::now() - entries_.begin()->second.idleSince >= 1s);
    }

    /// Closes the oldest if `canEvict`. Its pending operation fails, which ends its coroutine.
    void evictOldest() {
        if (canEvict())
            entries_.extract(entries_.begin()).mapped().stream->close();
    }

private:
    using Clock = std::chrono::steady_clock;
    struct Entry {
        beast::tcp_stream* stream;
        Clock::time_point idleSince;
    };

    std::map<std::uint64_t, Entry> entries_;
    std::uint64_t nextId_ = 0;
};

/// One thread performs all network I/O, and a pool with one thread per core handles the requests.
class HttpServer {
public:
    HttpServer(const Endpoints& endpoints, const Progress& progress) : endpoints_(&endpoints), progress_(&progress) {}

    /// Returns the server's URL. Throws `boost::system::system_error` on failure.
    std::string listen(const ListenOptions& listenOptions, const asio::ip::address& address) {
        if (!listenOptions.certificate.empty()) {
            tls_.emplace(asio::ssl::context::tls_server);
            SSL_CTX_set_min_proto_version(tls_->native_handle(), TLS1_2_VERSION);
            tls_->use_certificate_chain_file(listenOptions.certificate);
            tls_->use_private_key_file(listenOptions.privateKey, asio::ssl::context::pem);
        }
        acceptor_ = Tcp::acceptor(ioContext_, {address, listenOptions.port});
        return std::format("{}://{}:{}", tls_ ? "https" : "http",
                           address.is_v6() ? "[" + address.to_string() + "]" : address.to_string(),
                           acceptor_.local_endpoint().port());
    }

    void run() {
        asio::co_spawn(ioContext_, acceptConnections(), asio::detached);
        while (!progress_->isCancelled())
            ioContext_.run_for(100ms);
        acceptor_.close();
        while (activeRequestCount_ > 0)
            ioContext_.run_for(10ms);
    }

private:
    Task<> acceptConnections() {
        asio::steady_timer retryTimer(ioContext_);
        while (acceptor_.is_open()) {
            SystemErrorCode errorCode = asio::error::would_block;
            if (connectionCount_ < maxConnections || idleConnections_.canEvict()) {
                Tcp::socket socket =
                    co_await acceptor_.async_accept(asio::redirect_error(asio::use_awaitable, errorCode));
                if (connectionCount_ >= maxConnections || errorCode == asio::error::no_descriptors)
                    idleConnections_.evictOldest();
                if (!errorCode) {
                    ++connectionCount_;
                    asio::co_spawn(ioContext_, serveConnection(beast::tcp_stream(std::move(socket))),
                                   [this](const std::exception_ptr&) { --connectionCount_; });
                    continue;
                }
            }
            retryTimer.expires_after(20ms);
            co_await retryTimer.async_wait(asio::use_awaitable);
        }
    }

    Task<> serveConnection(beast::tcp_stream stream) {
        stream.socket().set_option(Tcp::no_delay(true));
        if (tls_) {
            beast::ssl_stream<beast::tcp_stream&> tlsStream(stream, *tls_);
            stream.expires_after(ioTimeout);
            {
                const auto idleGuard = idleConnections_.add(stream);
                co_await tlsStream.async_handshake(asio::ssl::stream_base::server, asio::use_awaitable);
            }
            co_await serveRequests(tlsStream);
        } else {
            co_await serveRequests(stream);
        }
        // Closing with unread data resets the connection and loses the response, so the rest of a rejected body is
        // discarded.
        stream.socket().shutdown(Tcp::socket::shutdown_send);
        stream.expires_after(2s);
        const auto idleGuard = idleConnections_.add(stream);
        for (std::array<char, 16 << 10> discardBuffer{};;)
            co_await stream.async_read_some(asio::buffer(discardBuffer), asio::use_awaitable);
    }

    [[nodiscard]] std::optional<http::Response> makeReadErrorResponse(const http::Request& request,
                                                                      const SystemErrorCode& errorCode) const {
        if (errorCode == beast::http::error::body_limit)
            return endpoints_->rejectRequest(
                request, 413,
                makeError(ErrorCode::LimitRequest, MessageTemplate::tr("The body is larger than the limit of %1 MiB."),
                          limits::maxRequestBytes >> 20)
                    .error());
        if (errorCode == beast::http::error::header_limit || errorCode == beast::http::error::buffer_overflow)
            return endpoints_->rejectRequest(
                request, 431,
                makeError(ErrorCode::LimitHeaders,
                          MessageTemplate::tr("The headers are larger than the limit of %1 KiB."), maxHeaderBytes >> 10)
                    .error());
        if (errorCode && errorCode != beast::http::error::end_of_stream &&
            errorCode.category() == make_error_code(beast::http::error::bad_method).category())
            return endpoints_->rejectRequest(request, 400,
                                             makeError(ErrorCode::RequestHttp,
                                                       MessageTemplate::tr("The request is not valid HTTP: %1."),
                                                       errorCode.message())
                                                 .error());
        return std::nullopt;
    }

    Task<http::Response> handleRequest(const http::Request* request) const {
        try {
            co_return endpoints_->handleRequest(*request);
        } catch (const std::exception&) {
            co_return endpoints_->rejectRequest(
                *request, 500,
                makeError(ErrorCode::OutOfMemory, MessageTemplate::tr("There is not enough memory.")).error());
        }
    }

    template <class Stream>
    Task<> serveRequests(Stream& stream) {
        beast::tcp_stream& socket = beast::get_lowest_layer(stream);
        beast::flat_buffer buffer(2 * maxHeaderBytes);
        // Beast limits each read to the buffer's free capacity.
        buffer.reserve(64 << 10);
        for (bool keepAlive = true; keepAlive;) {
            RequestParser parser;
            SystemErrorCode errorCode;
            socket.expires_after(ioTimeout);
            {
                const auto idleGuard = idleConnections_.add(socket);
                co_await beast::http::async_read_header(stream, buffer, parser,
                                                        asio::redirect_error(asio::use_awaitable, errorCode));
            }
            std::optional<http::Response> response = errorCode ? makeReadErrorResponse(parser.request, errorCode)
                                                               : endpoints_->validateHeaders(parser.request);
            if (!errorCode && !response) {
                if (foldCase(parser.request.header("expect")) == "100-continue")
                    co_await asio::async_write(stream, asio::buffer(std::string_view("HTTP/1.1 100 Continue\r\n\r\n")),
                                               asio::use_awaitable);
                co_await beast::http::async_read(stream, buffer, parser,
                                                 asio::redirect_error(asio::use_awaitable, errorCode));
                response = makeReadErrorResponse(parser.request, errorCode);
            }
            if ((errorCode && !response) || progress_->isCancelled())
                co_return;
            keepAlive = !response && parser.keep_alive();
            ++activeRequestCount_;
            const auto activeRequestGuard = qScopeGuard([this] { --activeRequestCount_; });
            if (!response)
                response = co_await asio::co_spawn(workerPool_, handleRequest(&parser.request), asio::use_awaitable);
            const http::Response finalResponse = std::move(response).value_or({});
            const std::string responseHeader = formatResponseHeader(finalResponse, keepAlive);
            const std::array parts{asio::buffer(responseHeader), asio::buffer(finalResponse.body)};
            socket.expires_after(ioTimeout);
            co_await asio::async_write(stream, parts, asio::use_awaitable);
        }
    }

    const Endpoints* endpoints_;
    const Progress* progress_;
    std::size_t connectionCount_ = 0;
    std::size_t activeRequestCount_ = 0;
    IdleConnections idleConnections_; ///< Outlives `ioContext_`, whose coroutines hold its guards.
    std::optional<asio::ssl::context> tls_;
    asio::io_context ioContext_{1};
    Tcp::acceptor acceptor_{ioContext_};
    asio::thread_pool workerPool_{std::max(2U, std::thread::hardware_concurrency())};
};

} // namespace

Status serveHttp(const ListenOptions& listenOptions, const Endpoints& endpoints, const Progress& progress,
                 const std::function<void(const std::string&)>& onStarted) {
    SystemErrorCode errorCode;
    const asio::ip::address address =
        asio::ip::make_address(listenOptions.address == "localhost" ? "127.0.0.1" : listenOptions.address, errorCode);
    if (errorCode)
        return makeUsageError(ErrorCode::Usage, MessageTemplate::tr("%1 is not an IP address."),
                              quoteName(listenOptions.address));
    if (!address.is_loopback() && listenOptions.certificate.empty())
        return makeUsageError(
            ErrorCode::ServeTls,
            MessageTemplate::tr("Other machines could reach %1, and would send personal data unencrypted."),
            listenOptions.address);
    HttpServer server(endpoints, progress);
    try {
        onStarted(server.listen(listenOptions, address));
    } catch (const boost::system::system_error& error) {
        return makeError(ErrorCode::ServeListen, MessageTemplate::tr("Cannot listen on port %1: %2."),
                         listenOptions.port, error.what());
    }
    server.run();
    return {};
}

} // namespace mw
