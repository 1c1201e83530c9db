#pragma once

#include "core/workspace/workspace.h"

#include <QFrame>

class QLabel;
class QLineEdit;
class QListWidget;

namespace mw::ui {

/// A pop-up list of algorithms. Typing filters it, the arrow keys move the selection, and Enter confirms it.
class AlgorithmPicker : public QFrame {
    Q_OBJECT

public:
    explicit AlgorithmPicker(QWidget* parent);

    void showPopup(const Workspace& workspace, const std::string& current, QPoint position);

signals:
    void algorithmSelected(const QString& name);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void applyFilter(const QString& search);
    void selectCurrentItem();

    QLineEdit* search_;
    QListWidget* list_;
    QLabel* description_;
};

} // namespace mw::ui
