#include "ui/connect/connection_dialog.h"

#include "ui/connect/connection_form.h"
#include "ui/connect/logins.h"
#include "ui/connect/table_browser.h"
#include "ui/text.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/buttons.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>

namespace mw::ui {
namespace {

Result<std::shared_ptr<db::Database>> openConnection(const std::string& location, const Progress& progress) {
    const std::optional<db::Address> address = db::Address::parseSource(location);
    if (!address)
        return makeError(ErrorCode::DatabaseAddress, MessageTemplate::tr("%1 is not a SQLite database."),
                         db::removeSecrets(location));
    return db::Database::open(*address, db::Database::ReadMode::Live, &progress);
}

} // namespace

ConnectionDialog::ConnectionDialog(const std::string& location, const std::optional<TableSelection>& selection,
                                   Banner& keychainBanner, QWidget* parent)
    : QDialog(parent),
      keychainBanner_(&keychainBanner),
      form_(new ConnectionForm(selection.has_value())),
      browser_(selection ? new TableBrowser(*selection) : nullptr),
      status_(new Banner("connectionStatus", false)) {
    setWindowTitle(selection ? tr("Connect to a database") : tr("Write to a database"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    acceptButton_ = buttons->addButton(selection ? tr("Open") : tr("Use"), QDialogButtonBox::AcceptRole);
    acceptButton_->setObjectName("useConnection");
    auto* left = new QVBoxLayout;
    left->addWidget(makeSavedLoginsBox());
    left->addWidget(form_);
    left->addWidget(makeButton("testConnection", selection ? tr("T&est and browse") : tr("T&est"),
                               [this] { testConnection(false); }),
                    0, Qt::AlignRight);
    left->addStretch(1);
    auto* columns = new QHBoxLayout;
    columns->addLayout(left, 2);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(columns, 1);
    layout->addWidget(status_);
    layout->addWidget(buttons);
    resize(selection ? 980 : 480, 600);

    connect(buttons, &QDialogButtonBox::accepted, this,
            [this] { isConnected_ ? acceptConnection() : testConnection(true); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(form_, &ConnectionForm::changed, this, [this] {
        worker_.cancelAll();
        status_->hide();
        if (std::exchange(isConnected_, false) && browser_ != nullptr)
            browser_->setDatabase(nullptr);
        acceptButton_->setEnabled(browser_ == nullptr || browser_->selection());
    });
    if (browser_ != nullptr) {
        columns->addWidget(browser_, 3);
        connect(browser_, &TableBrowser::changed, this,
                [this] { acceptButton_->setEnabled(browser_->selection().has_value()); });
        connect(browser_, &TableBrowser::previewFinished, this, [this](const Result<std::size_t>& rows) {
            rows ? status_->showInfo(tr("The query is valid. Rows shown: %1.").arg(*rows))
                 : status_->showWarning(rows.error());
        });
    }
    if (!location.empty())
        loadLogin(location);
}

QWidget* ConnectionDialog::makeSavedLoginsBox() {
    auto* box = new QComboBox(this);
    box->setObjectName("recentConnections");
    box->setPlaceholderText(tr("Recent connections"));
    box->setAccessibleName(box->placeholderText());
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    box->addItems(listSavedLogins());
    box->setVisible(box->count() > 0);
    connect(box, &QComboBox::textActivated, this, [this](const QString& login) { loadLogin(login.toStdString()); });
    return box;
}

void ConnectionDialog::loadLogin(const std::string& location) {
    loadSavedLogin(location, this, [this](const std::string& fullLocation) {
        form_->setLocation(fullLocation);
        form_->setFocus();
    });
}

void ConnectionDialog::testConnection(bool acceptOnSuccess) {
    worker_.cancelAll();
    status_->showInfo(tr("Connecting…"));
    worker_.post([location = form_->location()](Progress& progress) { return openConnection(location, progress); },
                 [this, acceptOnSuccess](const Result<std::shared_ptr<db::Database>>& database) {
                     isConnected_ = database.has_value();
                     if (!database) {
                         status_->showWarning(database.error());
                         return;
                     }
                     const auto tables =
                         std::ranges::count((*database)->tables(), TableMetadata::Kind::Table, &TableMetadata::kind);
                     status_->showInfo(
                         tr("Connected to %1. Tables: %2.").arg(toQString((*database)->product())).arg(tables));
                     if (acceptOnSuccess)
                         acceptConnection();
                     else if (browser_ != nullptr)
                         browser_->setDatabase(*database);
                 });
}

void ConnectionDialog::acceptConnection() {
    const std::string location = form_->location();
    if (db::isServer(location))
        saveLogin(location, form_->usesKeychain(), keychainBanner_,
                  [keychainBanner = keychainBanner_](const QString& reason) {
                      keychainBanner->showWarning(
                          tr("The password could not be saved in the keychain, so it will be requested again: %1")
                              .arg(reason));
                  });
    deletePendingSecrets(keychainBanner_, [keychainBanner = keychainBanner_](const QString& message) {
        keychainBanner->showWarning(message);
    });
    emit connectionSelected(location,
                            browser_ != nullptr ? browser_->selection().value_or(TableSelection()) : TableSelection());
    accept();
}

} // namespace mw::ui
