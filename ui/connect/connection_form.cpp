#include "ui/connect/connection_form.h"

#include "core/connectors/sql/login.h"
#include "core/text/ascii.h"
#include "ui/connect/logins.h"
#include "ui/text.h"
#include "ui/widgets/file_chooser.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QStyle>

namespace mw::ui {
namespace {

using db::Engine;

/// A driver's parameter names and values for the TLS settings. An empty string marks an unsupported setting.
struct TlsNames {
    std::string mode;
    std::array<std::string, 5> modes; ///< In combo box order.
    std::array<std::string, 4> fields;
};

TlsNames getTlsNames(Engine engine) {
    if (engine == Engine::Postgres)
        return {"sslmode",
                {"", "require", "verify-full", "prefer", "disable"},
                {"sslrootcert", "sslcert", "sslkey", "sslpassword"}};
    if (engine == Engine::Mysql)
        return {"ssl-mode",
                {"", "required", "verify-identity", "preferred", "disabled"},
                {"ssl-ca", "ssl-cert", "ssl-key", "ssl-passphrase"}};
    return engine == Engine::Odbc ? TlsNames{.fields = {"", "", "PRIV_KEY_FILE", "PRIV_KEY_FILE_PWD"}} : TlsNames();
}

Engine getSelectedEngine(const QComboBox& box) {
    return static_cast<Engine>(box.currentData().toInt());
}

std::string getFieldText(const QLineEdit* field) {
    return (field->echoMode() == QLineEdit::Password ? field->text() : field->text().trimmed()).toStdString();
}

} // namespace

ConnectionForm::ConnectionForm(bool allowsSqlite)
    : form_(new QFormLayout(this)),
      engine_(new QComboBox),
      keychain_(new QCheckBox(tr("Save in the system keychain"))),
      tls_(new QComboBox) {
    form_->setContentsMargins({});
    engine_->setObjectName("engine");
    engine_->addItem("PostgreSQL", std::to_underlying(Engine::Postgres));
    engine_->addItem(tr("MySQL or MariaDB"), std::to_underlying(Engine::Mysql));
    engine_->addItem(tr("ODBC: SQL Server, Azure SQL, Snowflake…"), std::to_underlying(Engine::Odbc));
    if (allowsSqlite)
        engine_->addItem(tr("SQLite file"), std::to_underlying(Engine::Sqlite));
    form_->addRow(tr("Engi&ne"), engine_);
    file_ = addFileField("databaseFile", tr("&File"));
    host_ = addField("host", tr("&Host"), "localhost");
    port_ = addField("port", tr("P&ort"), tr("Default"));
    database_ = addField("database", tr("&Database"));
    options_ = addField("parameters", tr("Pa&rameters"));
    user_ = addField("user", tr("&User"));
    password_ = addPasswordField("password", tr("&Password"));
    keychain_->setObjectName("keychain");
    keychain_->setToolTip(tr("Otherwise the password is requested each time. It is never stored in the workspace."));
    form_->addRow(QString(), keychain_);
    tls_->setObjectName("tls");
    tls_->addItems({tr("Required, except on this machine"), tr("Required"), tr("Required, and verify the server"),
                    tr("Preferred, if the server supports it"), tr("Off")});
    form_->addRow(tr("T&LS"), tls_);
    tlsFields_ = {addFileField("authority", tr("CA certificate")),
                  addFileField("certificate", tr("Client certificate")), addFileField("keyFile", tr("Client key")),
                  addPasswordField("passphrase", tr("Passphrase"))};

    connect(engine_, &QComboBox::currentIndexChanged, this, &ConnectionForm::updateEngineFields);
    connect(tls_, &QComboBox::currentIndexChanged, this, &ConnectionForm::changed);
    updateEngineFields();
}

QLineEdit* ConnectionForm::addField(const char* name, const QString& label, const QString& placeholder) {
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setPlaceholderText(placeholder);
    form_->addRow(label, field);
    connect(field, &QLineEdit::textChanged, this, &ConnectionForm::changed);
    return field;
}

QLineEdit* ConnectionForm::addPasswordField(const char* name, const QString& label) {
    QLineEdit* field = addField(name, label);
    field->setEchoMode(QLineEdit::Password);
    return field;
}

QLineEdit* ConnectionForm::addFileField(const char* name, const QString& label) {
    QLineEdit* field = addField(name, label);
    QAction* browse = field->addAction(style()->standardIcon(QStyle::SP_DirOpenIcon), QLineEdit::TrailingPosition);
    browse->setText(tr("Browse…"));
    connect(browse, &QAction::triggered, this, [this, field, label] {
        chooseFiles(this, FileDialogMode::File, QString(label).remove('&'), field->text(), {},
                    [field](const QStringList& paths) { field->setText(paths.value(0)); });
    });
    return field;
}

void ConnectionForm::updateEngineFields() {
    const Engine engine = getSelectedEngine(*engine_);
    const TlsNames names = getTlsNames(engine);
    form_->setRowVisible(file_, engine == Engine::Sqlite);
    for (QWidget* field : std::initializer_list<QWidget*>{host_, port_, database_, tls_})
        form_->setRowVisible(field, !names.mode.empty());
    for (QWidget* field : std::initializer_list<QWidget*>{options_, user_, password_, keychain_})
        form_->setRowVisible(field, engine != Engine::Sqlite);
    for (std::size_t field = 0; field < tlsFields_.size(); ++field)
        form_->setRowVisible(tlsFields_.at(field), !names.fields.at(field).empty());
    options_->setPlaceholderText(engine == Engine::Odbc ? tr("DSN=name, or Driver={…};Server=…;Database=…")
                                                        : tr("Optional: name=value&name=value"));
    emit changed();
}

std::string ConnectionForm::location() const {
    db::ServerLocation server{.engine = getSelectedEngine(*engine_),
                              .options = getFieldText(options_),
                              .user = getFieldText(user_),
                              .password = getFieldText(password_)};
    if (server.engine == Engine::Sqlite)
        return toNativePath(resolveTypedPath(file_->text(), QDir::currentPath()));
    const TlsNames names = getTlsNames(server.engine);
    for (std::size_t field = 0; field < tlsFields_.size(); ++field) {
        if (const std::string value = getFieldText(tlsFields_.at(field));
            !value.empty() && !names.fields.at(field).empty())
            server.userSettings[names.fields.at(field)] =
                server.engine == Engine::Odbc ? db::quoteOdbcValue(value) : value;
    }
    if (server.engine == Engine::Odbc)
        return server.toText();
    server.host = getFieldText(host_);
    if (std::ranges::count(server.host, ':') > 1 && !server.host.contains('[') && !server.host.contains(','))
        server.host = "[" + server.host + "]";
    server.port = getFieldText(port_);
    server.database = getFieldText(database_);
    const bool isLocal =
        server.host.empty() || server.host.starts_with('/') || isInWordList(server.host, "localhost 127.0.0.1 [::1]");
    const std::string& mode = names.modes.at(tls_->currentIndex() == 0 && !isLocal ? 1 : tls_->currentIndex());
    if (!mode.empty() && !server.options.contains(names.mode + "="))
        server.userSettings[names.mode] = mode;
    return server.toText();
}

void ConnectionForm::setLocation(const std::string& location) {
    if (!db::isServer(location)) {
        engine_->setCurrentIndex(engine_->findData(std::to_underlying(Engine::Sqlite)));
        file_->setText(toQString(location));
        return;
    }
    db::ServerLocation server = db::ServerLocation::parse(location);
    const TlsNames names = getTlsNames(server.engine);
    engine_->setCurrentIndex(engine_->findData(std::to_underlying(server.engine)));
    for (std::size_t field = 0; field < tlsFields_.size(); ++field) {
        const auto value = server.userSettings.extract(names.fields.at(field));
        tlsFields_.at(field)->setText(value ? toQString(db::unquoteOdbcValue(value.mapped())) : QString());
    }
    tls_->setCurrentIndex(0);
    for (int mode = 1; mode < tls_->count(); ++mode) {
        if (server.userSettings.contains(names.mode) && server.userSettings[names.mode] == names.modes.at(mode)) {
            tls_->setCurrentIndex(mode);
            server.userSettings.erase(names.mode);
        }
    }
    for (const auto& [field, text] : {std::pair{host_, server.host},
                                      {port_, server.port},
                                      {database_, server.database},
                                      {user_, server.user},
                                      {password_, server.password}})
        field->setText(toQString(text));
    options_->setText(toQString(server.parameters()));
    keychain_->setChecked(isInKeychain(location));
    setFocusProxy(password_);
}

bool ConnectionForm::usesKeychain() const {
    return keychain_->isChecked();
}

} // namespace mw::ui
