#include "ui/jobs/erase_dialog.h"

#include "core/masking/vault/erasure.h"
#include "ui/jobs/vault_field.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/lines.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>

namespace mw::ui {

EraseDialog::EraseDialog(KeyStore& keyStore, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Erase values from a vault"));
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(80 * fontMetrics().averageCharWidth());
    auto* vault = new VaultField(keyStore, false);
    QPlainTextEdit* values = makeLinesEdit("valuesToErase", tr("One complete value per line"));
    auto* result = new Banner("eraseResult", false);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* erase = buttons->addButton(tr("Erase permanently"), QDialogButtonBox::DestructiveRole);
    erase->setObjectName("erase");
    erase->setEnabled(false);
    auto* form = new QFormLayout(this);
    form->setRowWrapPolicy(QFormLayout::WrapAllRows);
    form->addRow(makeHeadingLabel("eraseWarning", tr("This cannot be undone. The tokens of these values can never be "
                                                     "restored, even if a later job tokenizes the same values.")));
    form->addRow(tr("&Vault:"), vault);
    form->addRow(tr("V&alues (case-insensitive):"), values);
    form->addRow(result);
    form->addRow(buttons);
    values->setFocus();

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(values, &QPlainTextEdit::textChanged, erase, [=] { erase->setEnabled(!values->document()->isEmpty()); });
    connect(erase, &QPushButton::clicked, this, [=, this, &keyStore] {
        result->showInfo(tr("Erasing…"));
        worker_.post(
            [path = vault->path(), key = keyStore.key(),
             lines =
                 parseValuesToErase(values->toPlainText().toStdString())](Progress& progress) -> Result<ErasureResult> {
                MW_TRY(key);
                return eraseValues({path, *key, progress}, lines);
            },
            [result](const Result<ErasureResult>& erasure) {
                if (erasure)
                    result->showInfo(renderMessage(erasure->describe()));
                else
                    result->showWarning(erasure.error());
            });
    });
}

} // namespace mw::ui
