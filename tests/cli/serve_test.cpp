#include "core/platform/file_descriptor.h"
#include "tests/cli/service.h"

#include <QUrl>
#include <arpa/inet.h>
#include <nlohmann/json.hpp>
#include <sys/socket.h>

namespace mw::test {

class ServeTest : public QObject {
    Q_OBJECT

private slots:

    static void serviceOutputMatchesJob() {
        ServiceFixture service;
        const std::string assignment =
            R"(Field-Algorithm-Assignment: {"100%25 name":"dlpx-core:FirstName","Born":"mw:Year Only"})";
        const std::string expected =
            "200 {\"items\":[{\"DELPHIX_COMPLIANCE_SERVICE_BATCH_ID\":4000123456789017,\"100%25 name\":\"" +
            maskValue("FirstName", "Mira") +
            "\",\"Born\":19840101},{\"DELPHIX_COMPLIANCE_SERVICE_BATCH_ID\":9223372036854775807,\"100%25 "
            "name\":null,\"Born\":null}]}";
        const Strings headers{assignment, R"(Field-Date-Format: {"Born":"yyyyMMdd"})", "Run-Id: night-7"};
        MW_COMPARE(
            service.post(
                maskPath,
                R"({"items":[{"DELPHIX_COMPLIANCE_SERVICE_BATCH_ID":4000123456789017,"100%25 name":"Mira","Born":19840312},)"
                "\n"
                R"({"DELPHIX_COMPLIANCE_SERVICE_BATCH_ID":9223372036854775807,"100%25 name":null,"Born":null}]})",
                headers),
            expected);
        MW_COMPARE(service.post(maskPath + std::string("ByColumn"),
                                R"({"DELPHIX_COMPLIANCE_SERVICE_BATCH_ID":[4000123456789017, 9223372036854775807],)"
                                R"("100%25 name":["Mira",null],"Born":[19840312,null]})",
                                headers),
                   expected);
        MW_COMPARE(service.post(maskPath, R"({"items":[]})", headers), R"(200 {"items":[]})");

        const auto details = nlohmann::json::parse(
            service.post("/v1/discovery/profileByColumn", R"({"contact":["a@example.org","b@example.org"],"n":[1]})")
                .substr(4))["items"]["details"];
        QVERIFY(details[0]["domain"] == "EMAIL" && details[0]["algorithm"] == "dlpx-core:Email SL" &&
                details[0]["rowsConsidered"] == 2 && details[1]["domain"].get<std::string>().empty());
        MW_VERIFY_CONTAINS(service.cli.readStandardError(), "night-7");
        MW_VERIFY_LACKS(service.cli.readStandardError(), "Mira");
        QCOMPARE(service.cli.stop(), 0);
    }

    static void errorResponseNamesCause() {
        const ServiceFixture service;
        const std::string name = R"(Field-Algorithm-Assignment: {"name":"FirstName"})";
        const std::string body = R"({"items":[{"name":"Mira"}]})";
        const auto expect = [&](const std::string& reply, const char* status, const char* cause) {
            QVERIFY2(reply.starts_with(status) && reply.contains(cause) && !reply.contains("Mira"), reply.c_str());
            const auto error = nlohmann::json::parse(reply.substr(4));
            QVERIFY(error.contains("timestamp") && error.contains("status") && error.contains("trace_id"));
        };
        expect(service.post(maskPath, body, {name}, "wrong"), "401", "Bearer");
        expect(service.post("/v1/restore", body, {name}), "404", "batchMask");
        expect(service.post(maskPath, body), "400", "Field-Algorithm-Assignment");
        for (const char* broken : {R"({"items":[{"name":Mira}]})", R"({"items":[{"name":"Mira"})", "",
                                   R"({"items":[],"x":tru})", R"(1,"items":[])"})
            expect(service.post(maskPath, broken, {name}), "400", "JSON");
        expect(service.post(maskPath, R"({"items":["Mira"]})", {name}), "400", "JSON object");
        expect(service.post(maskPath + std::string("ByColumn"), R"({"name":["Mira"],"n":[]})", {name}), "400",
               "has 0 values");
        expect(service.post(maskPath, body, {R"(Field-Algorithm-Assignment: {"name":"FirstNane"})"}), "400",
               "FirstNane");
        expect(service.post(maskPath, body, {R"(Field-Algorithm-Assignment: {"nane":"FirstName"})"}), "400", "nane");
        expect(service.post(maskPath, R"({"items":[{"name":"Mira","to":"a@example.org"}]})", {name}), "400",
               "classified as personal");
        expect(
            service.post(maskPath, body,
                         {R"(Field-Algorithm-Assignment: {"name":"Phone US"})", "Fail-On-Non-Conformant-Data: true"}),
            "400", "is non-conforming");
        expect(service.post(maskPath, body, {R"(Field-Algorithm-Assignment: {"name":"mw:Token Unique"})"}), "400",
               "vault");

        const std::string largest = body + std::string((2 << 20) - body.size(), ' ');
        for (const char* framing : {"Accept: */*", "Transfer-Encoding: chunked", "Expect:"}) {
            QVERIFY(service.post(maskPath, largest, {name, framing}).starts_with("200"));
            expect(service.post(maskPath, largest + " ", {name, framing}), "413", "2 MiB");
        }
        QVERIFY(service
                    .post(maskPath, body,
                          {R"(Field-Algorithm-Assignment: {"name":)" + std::string(65'536, ' ') + R"("FirstName"})"})
                    .starts_with("200"));
    }

    static void serviceUsesPlanDefaultsAndRecordsTokens() {
        const TemporaryDirectory directory;
        const std::string plan = directory.write(
            "plan.json",
            R"({"version":1,"tables":{"t":{"columns":{"v":"mw:Token Unique","d":{"algorithm":"mw:Year Only","dateFormat":"dd/MM/yyyy"}}}}})");
        const ServiceFixture service("--plan " + plan + " --vault " + directory.path("v.vault"));
        MW_COMPARE(
            service.post(maskPath, R"([{"d":"01/02/1984"}])", {R"(Field-Algorithm-Assignment: {"d":"mw:Year Only"})"}),
            R"(200 {"items":[{"d":"01/01/1984"}]})");
        const auto reply = nlohmann::json::parse(service.post(maskPath, R"([{"v":"Mira"}])").substr(4));
        MW_COMPARE(
            invokeCli(directory,
                      "restore - -o - --format jsonl --vault v.vault --column v --key-file " + writeTestKey(directory),
                      reply["items"][0].dump())
                .out,
            R"({"v":"Mira"})");
    }

    static void nonLoopbackAddressRequiresTls() {
        const TemporaryDirectory directory;
        directory.write("token", "open-sesame");
        const CliResult refused = invokeCli(directory, "serve --port 0 --token-file token --address 0.0.0.0");
        QVERIFY(refused.status == 2 && refused.err.contains("unencrypted"));
        QProcess openssl;
        openssl.setWorkingDirectory(directory.path().c_str());
        openssl.startCommand("openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout k.pem -out "
                             "c.pem -subj /CN=test -addext subjectAltName=IP:127.0.0.1");
        QVERIFY(openssl.waitForFinished() && openssl.exitCode() == 0);
        ServiceFixture service("--tls-certificate " + directory.path("c.pem") + " --tls-key " +
                               directory.path("k.pem"));
        service.options = {"--cacert", directory.path("c.pem").c_str()};
        QVERIFY(service.url.starts_with("https://127.0.0.1:"));
        MW_COMPARE(service.post(maskPath, R"([{"v":"x"}])", {R"(Field-Algorithm-Assignment: {"v":"mw:Constant"})"}),
                   R"(200 {"items":[{"v":"REDACTED"}]})");
    }

    static void servesDataFactoryRequests() {
        const TemporaryDirectory directory;
        directory.write("in.csv", "id,O'Neil name,a{b},Born\n" +
                                      QByteArray("1,Voss,Lane,25/12/1984\n").repeated(50'000).toStdString());
        directory.write("a.json",
                        "{\"O'Neil name\":\"LastName\",\"a{b}\":\"LastName\",\"Born\":\"Date Shift Variable\"}");
        const auto flow = nlohmann::json::parse(
            invokeCli(directory, "scan in.csv --assignment a.json --write-data-factory - --json").out);
        MW_COMPARE(
            flow["assignment"].get<std::string>(),
            "'{\"O\\'Neil name\":\"dlpx-core:LastName\",\"x617b627d\":\"dlpx-core:LastName\",\"Born\":\"Date Shift "
            "Variable\"}'");
        MW_COMPARE(flow["dateFormats"].get<std::string>(), "'{\"Born\":\"dd/MM/yyyy\"}'");
        MW_VERIFY_CONTAINS(
            flow["aggregate"].get<std::string>(),
            "BATCH_ID, {O'Neil name} = {O'Neil name}, x617b627d = toString(byName('a{b}')), Born = Born))");
        MW_VERIFY_CONTAINS(flow["replyType"].get<std::string>(),
                           "as long, {O'Neil name} as string, x617b627d as string, Born as string)[])");
        const std::size_t row = std::string("{\"DELPHIX_COMPLIANCE_SERVICE_BATCH_ID\":50000,\"O'Neil "
                                            "name\":\"Voss\",\"x617b627d\":\"Lane\",\"Born\":\"25/12/1984\"},")
                                    .size();
        const auto batches = flow["batches"].get<std::size_t>();
        QVERIFY(50'000 * row / batches < 1'800'000 && 50'000 * row / batches > 1'000'000);
        MW_COMPARE(flow["batching"].get<std::string>(),
                   "DELPHIX_COMPLIANCE_SERVICE_BATCH_ID%" + std::to_string(batches));
    }

    static void planMatchesHexEncodedFieldNames() {
        const TemporaryDirectory directory;
        const ServiceFixture service(
            "--plan " +
            directory.write(
                "plan.json",
                R"({"version":1,"tables":{"t":{"idColumn":"id","columns":{"id":"CM Numeric","nom":"Surname By Customer",)"
                R"("d":{"algorithm":"mw:Year Only","dateFormat":"dd/MM/yyyy"}}}}})"));
        const QString plainReply =
            QString::fromStdString(service.post(maskPath, R"([{"id":417,"nom":"Voss","d":"01/02/1984"}])"));
        QVERIFY(plainReply.startsWith("200"));
        const std::string expected = QString(plainReply)
                                         .replace("\"id\"", "\"x6964\"")
                                         .replace("\"nom\"", "\"x6E6F6D\"")
                                         .replace("\"d\"", "\"x64\"")
                                         .toStdString();
        const std::string body = R"({"x6964":[417],"x6E6F6D":["Voss"],"x64":["01/02/1984"]})";
        const std::string path = maskPath + std::string("ByColumn");
        MW_COMPARE(service.post(path, body), expected);
        MW_COMPARE(
            service.post(
                path, body,
                {R"(Field-Algorithm-Assignment: {"x6964":"CM Numeric","x6E6F6D":"Surname By Customer","x64":"mw:Year Only"})"}),
            expected);
    }

    static void dateFormatForAnAbsentFieldIsIgnored() {
        const ServiceFixture service;
        MW_COMPARE(service.post(maskPath, R"([{"v":"x"}])",
                                {R"(Field-Algorithm-Assignment: {"v":"mw:Constant"})",
                                 R"(Field-Date-Format: {"birth_date":"yyyyMMdd"})"}),
                   R"(200 {"items":[{"v":"REDACTED"}]})");
    }

    static void batchMayOmitAnAllNullField() {
        const ServiceFixture service;
        const Strings headers{
            R"(Field-Algorithm-Assignment: {"v":"mw:Constant","born":"Date Shift Variable","ssn":"National ID"})"};
        MW_COMPARE(service.post(maskPath, R"([{"v":"x"},{}])", headers), R"(200 {"items":[{"v":"REDACTED"},{}]})");
        MW_COMPARE(service.post(maskPath, "[{}]", headers), R"(200 {"items":[{}]})");
        MW_VERIFY_CONTAINS(service.post(maskPath, R"([{"email":"iris@example.org"}])", headers),
                           "classified as personal");
    }

    static void idleConnectionsDoNotDelayARequest() {
        ServiceFixture service;
        service.options = {"--max-time", "5"};
        const sockaddr_in address{.sin_family = AF_INET,
                                  .sin_port = htons(static_cast<std::uint16_t>(QUrl(service.url.c_str()).port())),
                                  .sin_addr = {htonl(INADDR_LOOPBACK)}};
        // Above the service's connection limit, and below the default limit of 1,024 descriptors.
        std::vector<Descriptor> sockets;
        while (sockets.size() < 900) {
            const Descriptor& socket = sockets.emplace_back(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
            QCOMPARE(::connect(socket.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address), 0);
        }
        MW_COMPARE(service.post(maskPath, R"([{"v":"x"}])", {R"(Field-Algorithm-Assignment: {"v":"mw:Constant"})"}),
                   R"(200 {"items":[{"v":"REDACTED"}]})");
    }
};

MW_TEST(ServeTest)

} // namespace mw::test

#include "serve_test.moc"
