#pragma once

#include <QWidget>

class QLineEdit;

namespace mw::ui {

class Banner;

/// Edits the location of a copy: a file, a directory or a database.
class CopyField : public QWidget {
    Q_OBJECT

public:
    CopyField();

    /// `location` may include secrets, which are not shown.
    void setLocation(const std::string& location);
    /// Sets the base of a relative path, where the file dialogs also start.
    void setBaseDirectory(const QString& directory) { baseDirectory_ = directory; }
    /// Empty if nothing is entered.
    [[nodiscard]] std::string location() const;
    void chooseServer();

signals:
    void changed();
    void returnPressed();

private:
    void choosePath(bool isDirectory);

    QLineEdit* path_;
    Banner* keychainBanner_;
    QString baseDirectory_;
    std::string server_; ///< The last server location that was set, including its secrets.
};

} // namespace mw::ui
