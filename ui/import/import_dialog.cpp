#include "ui/import/import_dialog.h"

#include "core/connectors/csv/dialect.h"
#include "core/io/encoding.h"
#include "ui/text.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/first_rows.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace mw::ui {
namespace {

using Choices = QList<std::pair<QString, QString>>;

/// Makes `box` an editable combo box of `choices` (label and value), with `value` selected or typed in.
void populateEditableBox(QComboBox* box, const char* name, const Choices& choices, const QString& value) {
    box->setObjectName(name);
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setCompleter(nullptr);
    for (const auto& [title, choice] : choices)
        box->addItem(title, choice);
    if (const int index = value.isEmpty() ? 0 : box->findData(value, Qt::UserRole, Qt::MatchFixedString); index >= 0)
        box->setCurrentIndex(index);
    else
        box->setEditText(value);
}

std::string getBoxValue(const QComboBox* box) {
    const int index = box->findText(box->currentText());
    return (index >= 0 ? box->itemData(index).toString() : box->currentText()).toStdString();
}

} // namespace

ImportDialog::ImportDialog(const WorkspaceTable& table, bool hasOtherFiles, QWidget* parent)
    : QDialog(parent),
      table_(table.ref),
      failedOptions_(table.settings.readOptions),
      failure_(table.scanError),
      encoding_(new QComboBox),
      delimiter_(new QComboBox),
      header_(new QComboBox),
      skipRows_(new QSpinBox),
      skipBadRows_(new QCheckBox(tr("Skip malformed rows"))),
      applyToAllFiles_(new QCheckBox(tr("Use for all files of this source"))),
      banner_(new Banner("importBanner", false)),
      view_(makeTableView("importPreview", tr("First rows"))) {
    setWindowTitle(tr("Import options: %1").arg(toDisplayLine(table.ref.relativePath)));
    setAttribute(Qt::WA_DeleteOnClose);
    view_->setModel(&rows_);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    applyButton_ = buttons->button(QDialogButtonBox::Ok);
    applyButton_->setObjectName("applyOptions");
    auto* footer = new QHBoxLayout;
    footer->addWidget(applyToAllFiles_);
    footer->addWidget(buttons, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(makeForm(table.settings.readOptions));
    layout->addWidget(banner_);
    layout->addWidget(view_, 1);
    layout->addLayout(footer);
    applyToAllFiles_->setVisible(hasOtherFiles);
    resize(900, 560);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    for (const QComboBox* box : {encoding_, delimiter_, header_})
        connect(box, &QComboBox::currentTextChanged, this, &ImportDialog::updatePreview);
    connect(skipRows_, &QSpinBox::valueChanged, this, &ImportDialog::updatePreview);
    connect(skipBadRows_, &QCheckBox::toggled, this, &ImportDialog::updatePreview);
    updatePreview();
}

QLayout* ImportDialog::makeForm(const ReadOptions& readOptions) {
    populateEditableBox(encoding_, "encoding",
                        {{tr("UTF-8, or from the byte-order mark"), ""},
                         {tr("Windows-1252 (Western)"), "windows-1252"},
                         {tr("ISO-8859-15 (Western)"), "iso-8859-15"},
                         {tr("Windows-1250 (Central European)"), "windows-1250"},
                         {tr("Windows-1251 (Cyrillic)"), "windows-1251"},
                         {tr("Mac Roman"), "macintosh"},
                         {"UTF-16LE", "utf-16le"},
                         {"UTF-16BE", "utf-16be"},
                         {"Shift-JIS", "shift_jis"},
                         {"GB18030", "gb18030"}},
                        toQString(readOptions.encoding));
    populateEditableBox(
        delimiter_, "delimiter",
        {{tr("Automatic"), ""}, {tr("Comma"), ","}, {tr("Semicolon"), ";"}, {tr("Tab"), "tab"}, {tr("Pipe"), "|"}},
        readOptions.delimiter ? toQString(csv::formatDelimiter(*readOptions.delimiter)) : QString());
    header_->setObjectName("header");
    header_->addItem(tr("Header, unless it looks like data"));
    header_->addItem(tr("Header"), true);
    header_->addItem(tr("Data (no header)"), false);
    header_->setCurrentIndex(readOptions.header ? header_->findData(*readOptions.header) : 0);
    skipRows_->setObjectName("skipRows");
    skipRows_->setRange(-1, std::numeric_limits<int>::max());
    skipRows_->setSpecialValueText(tr("Automatic"));
    skipRows_->setValue(readOptions.skipRows ? static_cast<int>(*readOptions.skipRows) : -1);
    skipBadRows_->setObjectName("skipBadRows");
    skipBadRows_->setChecked(readOptions.skipBadRows);

    auto* left = new QFormLayout;
    left->addRow(tr("&Encoding"), encoding_);
    left->addRow(tr("&Delimiter"), delimiter_);
    auto* right = new QFormLayout;
    right->addRow(tr("&First row"), header_);
    right->addRow(tr("Lines to &skip"), skipRows_);
    right->addRow(QString(), skipBadRows_);
    auto* form = new QHBoxLayout;
    form->addLayout(left, 1);
    form->addSpacing(20);
    form->addLayout(right, 1);
    return form;
}

Result<ReadOptions> ImportDialog::readOptions() const {
    ReadOptions options{.encoding = getBoxValue(encoding_), .skipBadRows = skipBadRows_->isChecked()};
    MW_TRY(Encoding::fromName(options.encoding));
    if (const std::string delimiter = getBoxValue(delimiter_); !delimiter.empty())
        options.delimiter = MW_TRY(csv::parseDelimiter(delimiter));
    if (header_->currentData().isValid())
        options.header = header_->currentData().toBool();
    if (skipRows_->value() >= 0)
        options.skipRows = skipRows_->value();
    return options;
}

bool ImportDialog::appliesToAllFiles() const {
    return applyToAllFiles_->isChecked();
}

void ImportDialog::updatePreview() {
    worker_.cancelAll();
    const Result<ReadOptions> options = readOptions();
    if (!options) {
        showPage(Failure(options.error()));
        return;
    }
    using Preview = std::pair<Result<std::shared_ptr<const PreviewPage>>, std::optional<Error>>;
    const auto read = [table = table_, readOptions = *options](Progress&) -> Result<Preview> {
        // Sampling detects errors that the first rows do not show: a header that is data, or invalid bytes later in the
        // file.
        const auto profiler = Profiler::create().value();
        const auto sampled = openSampledTable(table, readOptions, *profiler);
        if (sampled)
            return std::pair(readPreviewPage(table, readOptions, std::nullopt, std::nullopt), std::optional<Error>());
        // Read leniently, because the user must see the rows to choose the header.
        const ReadOptions lenient = ReadOptions{.header = false, .skipBadRows = true}.withFallback(readOptions);
        return std::pair(readPreviewPage(table, lenient, std::nullopt, std::nullopt), std::optional(sampled.error()));
    };
    worker_.post(read, [this, readOptions = *options](const Result<Preview>& preview) {
        if (!preview) {
            showPage(Failure(preview.error()));
            return;
        }
        const Preview& result = *preview;
        showPage(result.first);
        const std::optional<Error> error = result.second || readOptions != failedOptions_ ? result.second : failure_;
        if (error)
            banner_->showWarning(*error);
        applyButton_->setEnabled(result.first && !result.second);
    });
}

void ImportDialog::showPage(const Result<std::shared_ptr<const PreviewPage>>& page) {
    rows_.clear();
    applyButton_->setEnabled(page.has_value());
    if (!page) {
        banner_->showWarning(page.error());
        return;
    }
    const PreviewPage& read = **page;
    SkippedLines skipped;
    skipped.add(read.batch);
    std::vector<Message> notes = read.notes;
    notes.insert(notes.begin(), formatCount(read.schema.size(), MessageTemplate::tr("%1 column."),
                                            MessageTemplate::tr("%1 columns.")));
    skipped.appendNotes(notes);
    banner_->showInfo(renderMessage(Message::join(notes, " ")));
    showFirstRows(*view_, rows_, read.schema, read.batch);
}

} // namespace mw::ui
