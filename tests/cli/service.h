#pragma once

#include "tests/support/fixtures.h"

namespace mw::test {

constexpr const char* maskPath = "/v1/masking/batchMask";

/// `runServeCommand` on a free port, with curl as its client.
struct ServiceFixture {
    explicit ServiceFixture(const std::string& arguments = {})
        : cli(home, "serve --port 0 --token-file " + home.write("token", "open-sesame\r\n") + " --key-file " +
                        writeTestKey(home) + " " + arguments) {
        QTRY_VERIFY2(cli.readStandardError().contains(" with the key"), cli.readStandardError().c_str());
        url = QString::fromStdString(cli.readStandardError()).section(' ', 2, 2).toStdString();
    }

    /// Returns the HTTP status code and the response body, separated by a space.
    [[nodiscard]] std::string post(const std::string& path, const std::string& body, const Strings& headers = {},
                                   const std::string& token = "open-sesame") const {
        QStringList arguments{"--silent",          "--noproxy", "*",
                              "--data-binary",     "@-",        "--write-out",
                              "%{http_code}",      "-H",        ("Authorization: Bearer " + token).c_str(),
                              (url + path).c_str()};
        for (const std::string& header : headers)
            arguments << "-H" << header.c_str();
        QProcess curl;
        curl.start("curl", arguments + options);
        curl.write(QByteArray::fromStdString(body));
        curl.closeWriteChannel();
        curl.waitForFinished();
        const QByteArray reply = curl.readAllStandardOutput();
        return QByteArray(reply.right(3) + " " + reply.left(reply.size() - 3)).toStdString();
    }

    TemporaryDirectory home;
    CliProcess cli;
    std::string url;
    QStringList options;
};

} // namespace mw::test
