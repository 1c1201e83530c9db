#pragma once

#include "core/common/result.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace mw::ui {

/// An inline information or warning message with at most two buttons. Hidden until a message is set.
class Banner : public QFrame {
    Q_OBJECT

public:
    Banner(const char* name, bool closable);

    void showInfo(const QString& text);
    void showWarning(const QString& text);
    /// Shows `error`, followed by the advice for its code.
    void showWarning(const Error& error);
    /// Adds a button to the current message.
    void setButton(const QString& label, std::function<void()> action);
    /// Adds a button after that of `setButton`, if there is one.
    void setSecondButton(const QString& label, std::function<void()> action);

    [[nodiscard]] QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showMessage(const QString& text, bool isWarning);

    QLabel* icon_;
    QLabel* text_;
    QPushButton* button_;
    QPushButton* secondButton_;
    std::function<void()> action_;
    std::function<void()> secondAction_;
    bool isWarning_ = false;
};

/// True if different import options could fix `error`.
bool isImportError(const Error& error);

} // namespace mw::ui
