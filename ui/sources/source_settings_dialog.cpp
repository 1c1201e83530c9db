#include "ui/sources/source_settings_dialog.h"

#include "core/common/limits.h"
#include "core/io/text_stream.h"
#include "ui/text.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/file_chooser.h"
#include "ui/widgets/labels.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGroupBox>
#include <QLineEdit>

#include <ranges>

namespace mw::ui {

SourceSettingsDialog::SourceSettingsDialog(WorkspaceDocument& document, const NavigationModel& navigation,
                                           QWidget* parent)
    : QDialog(parent),
      source_{navigation.currentSource().settings.detection},
      table_{navigation.currentTable()->settings.detection},
      effectiveLabel_(makePlainLabel("detectionOutcome")),
      banner_(new Banner("settingsBanner", false)) {
    setWindowTitle(tr("Settings"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* provider = new QComboBox;
    provider->setObjectName("provider");
    provider->setEditable(true);
    provider->setToolTip(tr("The group that the source is listed in. Type a name to create a group."));
    for (const std::string& name : document.workspace().groupSourcesByProvider() | std::views::keys)
        provider->addItem(toQString(name));
    provider->setCurrentText(toQString(navigation.currentSource().settings.provider));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    applyButton_ = buttons->button(QDialogButtonBox::Ok);
    applyButton_->setObjectName("applySettings");
    auto* layout = new QFormLayout(this);
    layout->addRow(tr("&Provider"), provider);
    layout->addRow(makeDetectionEditor(
        source_, "source", tr("The source %1").arg(toDisplayLine(navigation.currentSource().title())), tr("(empty)")));
    layout->addRow(makeDetectionEditor(table_, "table",
                                       tr("The table %1").arg(toDisplayLine(navigation.currentTable()->ref.name)),
                                       tr("(inherit from the source)")));
    layout->addRow(effectiveLabel_);
    layout->addRow(banner_);
    layout->addRow(buttons);
    setMinimumWidth(90 * fontMetrics().averageCharWidth());
    updateState();

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, &document, [this, &document, provider, id = navigation.currentTableId()] {
        const WorkspaceTable& table = document.workspace().table(id);
        SourceSettings sourceSettings = document.workspace().sources()[table.source].settings;
        TableSettings tableSettings = table.settings;
        if (const QString name = provider->currentText().trimmed(); !name.isEmpty())
            sourceSettings.provider = name.toStdString();
        sourceSettings.detection = source_.settings;
        tableSettings.detection = table_.settings;
        if (tableSettings != table.settings || sourceSettings != document.workspace().sources()[table.source].settings)
            document.pushEdit(tr("change settings"),
                              {.tables = {{id, tableSettings}}, .sources = {{table.source, sourceSettings}}});
    });
}

QWidget* SourceSettingsDialog::makeDetectionEditor(DetectionEditor& editor, const QString& name, const QString& title,
                                                   const QString& unsetText) {
    editor.enabled = new QComboBox;
    editor.enabled->setObjectName(name + "Detection");
    editor.enabled->addItems({unsetText, tr("Off"), tr("On")});
    editor.language = new QComboBox;
    editor.language->setObjectName(name + "Language");
    editor.language->addItems({unsetText, tr("English"), tr("Spanish")});
    editor.json = new QLineEdit;
    editor.json->setObjectName(name + "Json");
    editor.json->setAccessibleName(tr("As JSON"));
    auto* row = new QHBoxLayout;
    row->addWidget(editor.json, 1);
    row->addWidget(makeButton(qPrintable(name + "Import"), tr("Import…"), [this, &editor] {
        chooseFiles(this, FileDialogMode::File, tr("Import detection settings"), {}, tr("JSON (*.json);;All files (*)"),
                    [this, &editor](const QStringList& paths) {
                        worker_.post([path = toNativePath(paths.value(0))](
                                         Progress&) { return readTextFile(path, limits::maxDocumentBytes); },
                                     [this, &editor](const Result<std::string>& text) { applyJson(editor, text); });
                    });
    }));
    auto* group = new QGroupBox(QString(title).replace('&', "&&"));
    auto* form = new QFormLayout(group);
    form->addRow(tr("Detect personal data"), editor.enabled);
    form->addRow(tr("Language of the data"), editor.language);
    form->addRow(tr("As JSON"), row);

    for (const QComboBox* box : {editor.enabled, editor.language}) {
        connect(box, &QComboBox::activated, this, [this, &editor] {
            const int enabled = editor.enabled->currentIndex();
            const int language = editor.language->currentIndex();
            editor.settings = {enabled == 0 ? std::nullopt : std::optional(enabled == 2),
                               language == 0 ? std::nullopt : std::optional(static_cast<Language>(language - 1))};
            updateState();
        });
    }
    connect(editor.json, &QLineEdit::textEdited, this, [this, &editor](const QString& text) {
        applyJson(editor, text.trimmed().isEmpty() ? "{}" : text.toStdString());
    });
    return group;
}

void SourceSettingsDialog::applyJson(DetectionEditor& editor, const Result<std::string>& text) {
    const Result<DetectionSettings> settings = text ? DetectionSettings::parse(*text) : Failure(text.error());
    if (settings) {
        editor.settings = *settings;
        updateState();
    } else {
        banner_->showWarning(settings.error());
        applyButton_->setEnabled(false);
    }
}

void SourceSettingsDialog::updateState() {
    for (const DetectionEditor* editor : {&source_, &table_}) {
        const DetectionSettings& settings = editor->settings;
        editor->enabled->setCurrentIndex(settings.piiDetectionEnabled ? 1 + static_cast<int>(settings.isEnabled()) : 0);
        editor->language->setCurrentIndex(settings.language ? 1 + std::to_underlying(*settings.language) : 0);
        if (focusWidget() != editor->json)
            editor->json->setText(toQString(settings.toText()));
    }
    const DetectionSettings effective = table_.settings.withDefaults(source_.settings);
    effectiveLabel_->setText((effective.isEnabled() ? tr("This table is scanned. Its language: %1.")
                                                    : tr("This table is not scanned. Its language: %1."))
                                 .arg(table_.language->itemText(1 + std::to_underlying(effective.dataLanguage()))));
    banner_->hide();
    applyButton_->setEnabled(true);
}

} // namespace mw::ui
