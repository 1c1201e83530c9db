#include "ui/data_factory_dialog.h"

#include "core/integrations/data_factory/data_factory.h"
#include "ui/text.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/lines.h"

#include <QClipboard>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QGuiApplication>

namespace mw::ui {

DataFactoryDialog::DataFactoryDialog(const NavigationModel& navigation, const ColumnRules& fields,
                                     const QString& warningText, QWidget* parent)
    : QDialog(parent) {
    setWindowTitle(tr("For Azure Data Factory: %1").arg(toDisplayLine(navigation.currentTable()->ref.name)));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(860, 560);
    auto* warning = new Banner("factoryWarning", false);
    auto* statusBanner = new Banner("factoryState", false);
    auto* snippetLayout = new QGridLayout;
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(warning);
    layout->addWidget(statusBanner);
    layout->addLayout(snippetLayout, 1);
    layout->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    if (!warningText.isEmpty())
        warning->showWarning(warningText);
    statusBanner->showInfo(tr("Measuring row sizes…"));

    worker_.post(
        [table = navigation.currentTable()->ref, readOptions = navigation.currentTable()->settings.readOptions,
         fields](Progress& progress) { return DataFactoryExport::create(table, readOptions, fields, progress); },
        [statusBanner, snippetLayout](const Result<DataFactoryExport>& flow) {
            if (!flow) {
                statusBanner->showWarning(flow.error());
                return;
            }
            statusBanner->showInfo(renderMessage(flow->describeSize()));
            for (const DataFactoryExport::Expression& snippet : flow->expressions) {
                QPlainTextEdit* box = makeLinesEdit(toQString(snippet.name), {});
                box->setPlainText(toQString(snippet.text));
                box->setReadOnly(true);
                box->setAccessibleName(renderMessage(snippet.title));
                box->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
                const int row = snippetLayout->rowCount();
                snippetLayout->addWidget(makePlainLabel("pieceTitle", renderMessage(snippet.title)), row, 0);
                snippetLayout->addWidget(box, row + 1, 0);
                snippetLayout->addWidget(
                    makeButton((snippet.name + "Copy").c_str(), tr("Copy"),
                               [text = toQString(snippet.text)] { QGuiApplication::clipboard()->setText(text); }),
                    row + 1, 1, Qt::AlignTop);
                snippetLayout->setRowStretch(row + 1, snippet.text.size() > 80 ? 2 : 1);
            }
        });
}

} // namespace mw::ui
