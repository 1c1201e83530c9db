#include "ui/connect/logins.h"

#include "core/connectors/sql/login.h"
#include "ui/text.h"

#include <QCoreApplication>
#include <QSettings>
#include <qt6keychain/keychain.h>

namespace mw::ui {
namespace {

constexpr const char* keychainService = "Maskwright";
/// The setting that is true while the keychain may still hold a secret that the user has chosen not to keep.
constexpr const char* pendingDeletionKey = "pendingDeletion";

struct Logins {
    Q_DECLARE_TR_FUNCTIONS(mw::ui::Logins)
};

class SavedLogins : public QSettings {
public:
    SavedLogins() : QSettings(IniFormat, UserScope, "maskwright", "connections") {}
    explicit SavedLogins(const std::string& location) : SavedLogins() {
        beginGroup(QByteArray::fromStdString(db::removeLogin(location)).toPercentEncoding());
    }
};

/// Returns `location` in canonical form, without secrets.
std::string normalizeLogin(const std::string& location) {
    return db::removeSecrets(db::ServerLocation::parse(location).toText());
}

bool hasSecret(const std::string& location) {
    const std::optional<db::Address> address = db::Address::parseSource(location);
    return address && (!address->password.empty() || !address->secrets.empty());
}

} // namespace

QStringList listSavedLogins() {
    const SavedLogins saved;
    QStringList logins;
    for (const QString& group : saved.childGroups())
        logins << saved.value(group + "/login").toString();
    return logins;
}

bool isInKeychain(const std::string& location) {
    return SavedLogins(location).value("keychain").toBool();
}

void loadSavedLogin(const std::string& location, QObject* context, std::function<void(const std::string&)> callback) {
    const std::string saved = SavedLogins(location).value("login").toString().toStdString();
    const std::string requested = normalizeLogin(location);
    if (saved.empty() || hasSecret(location) || (requested != saved && requested != db::removeLogin(location))) {
        callback(location);
    } else if (!isInKeychain(location)) {
        callback(saved);
    } else {
        auto* job = new QKeychain::ReadPasswordJob(keychainService);
        job->setKey(toQString(db::removeLogin(location)));
        QObject::connect(job, &QKeychain::Job::finished, context, [job, saved, callback = std::move(callback)] {
            callback(job->error() == QKeychain::NoError ? job->textData().toStdString() : saved);
        });
        job->start();
    }
}

void saveLogin(const std::string& location, bool usesKeychain, QObject* context,
               std::function<void(const QString&)> onError) {
    usesKeychain &= hasSecret(location);
    SavedLogins saved(location);
    const bool hasOldSecret = isInKeychain(location) || saved.value(pendingDeletionKey).toBool();
    saved.setValue("login", toQString(normalizeLogin(location)));
    saved.setValue("keychain", usesKeychain);
    // A write replaces the old secret.
    saved.setValue(pendingDeletionKey, hasOldSecret && !usesKeychain);
    if (!usesKeychain)
        return;
    auto* job = new QKeychain::WritePasswordJob(keychainService);
    job->setKey(toQString(db::removeLogin(location)));
    job->setTextData(toQString(location));
    QObject::connect(job, &QKeychain::Job::finished, context, [=, onError = std::move(onError)] {
        if (job->error() != QKeychain::NoError) {
            SavedLogins(location).setValue("keychain", false);
            if (hasOldSecret)
                SavedLogins(location).setValue(pendingDeletionKey, true);
            onError(job->errorString());
        }
    });
    job->start();
}

void deletePendingSecrets(QObject* context, const std::function<void(const QString&)>& onError) {
    for (const QString& login : listSavedLogins()) {
        const std::string location = login.toStdString();
        if (!SavedLogins(location).value(pendingDeletionKey).toBool())
            continue;
        auto* job = new QKeychain::DeletePasswordJob(keychainService);
        job->setKey(toQString(db::removeLogin(location)));
        QObject::connect(job, &QKeychain::Job::finished, context, [=] {
            if (job->error() == QKeychain::NoError || job->error() == QKeychain::EntryNotFound)
                SavedLogins(location).remove(pendingDeletionKey);
            else
                onError(Logins::tr("The password for %1 could not be deleted from the keychain: %2. It is no longer "
                                   "used, and the deletion is retried at the next start.")
                            .arg(job->key(), job->errorString()));
        });
        job->start();
    }
}

} // namespace mw::ui
