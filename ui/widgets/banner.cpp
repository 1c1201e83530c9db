#include "ui/widgets/banner.h"

#include "core/text/ascii.h"
#include "ui/text.h"
#include "ui/widgets/colors.h"
#include "ui/widgets/labels.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QPushButton>
#include <QStyle>
#include <QTimer>
#include <QToolButton>

namespace mw::ui {
namespace {

QString getAdvice(ErrorCode code) {
    const std::vector<std::pair<std::vector<ErrorCode>, QString>> advice{
        {{ErrorCode::CsvEncoding},
         Banner::tr("Choose the file's encoding. Files from Excel on Windows are usually Windows-1252.")},
        {{ErrorCode::CsvNoHeader},
         Banner::tr("Specify whether the first row is data or the header, or how many lines precede the header.")},
        {{ErrorCode::CsvTitle}, Banner::tr("Specify how many lines precede the header.")},
        {{ErrorCode::CsvFieldCount, ErrorCode::CsvOpenQuote},
         Banner::tr(
             "Misaligned cells could leak personal data. Fix the file, check the delimiter, or skip malformed rows.")},
        {{ErrorCode::DateOrder, ErrorCode::DateFormat}, Banner::tr("Choose the column's date format.")},
        {{ErrorCode::CsvUnnamedColumn},
         Banner::tr("Specify that the first row is the header, so that all its fields become columns.")},
        {{ErrorCode::MaskPersonalLetters}, Banner::tr("CM Alpha-Numeric masks letters too.")},
        {{ErrorCode::MaskNoId, ErrorCode::MaskSharedId},
         Banner::tr("Choose the Customer ID in the column's panel on the Review page.")},
        {{ErrorCode::MaskExternal}, Banner::tr("Set its fallback algorithm on the Algorithms page.")},
        {{ErrorCode::LeakFound, ErrorCode::LeakCopy},
         Banner::tr("Assign an algorithm to the column on the Review page, or keep it anyway.")},
        {{ErrorCode::EncodingOutput}, Banner::tr("Run the job again with UTF-8 output.")},
        {{ErrorCode::InputChanged, ErrorCode::JobUndecided, ErrorCode::JobKeptPersonal, ErrorCode::JobUnknownTable},
         Banner::tr("Scan the source again to load its current state.")},
        {{ErrorCode::DatabasePassword}, Banner::tr("Check the user and the password.")},
        {{ErrorCode::DatabaseLost}, Banner::tr("Nothing was written. Try again when the server is available.")},
        {{ErrorCode::DatabaseExists},
         Banner::tr("Run the job again, and choose whether to overwrite or reload the existing tables.")},
        {{ErrorCode::JobPreflight, ErrorCode::KeyConflict, ErrorCode::ConstraintMasked, ErrorCode::ProdLinkedKey},
         Banner::tr("Change the decision on the Review page.")},
        {{ErrorCode::LeakSchema},
         Banner::tr("Remove it from the source, or run the job again with the option to continue.")},
        {{ErrorCode::ProdNoList, ErrorCode::ProdNoId, ErrorCode::ProdNearId, ErrorCode::ProdPath,
          ErrorCode::ProdNoTable},
         Banner::tr("Resolve this on the Customers page.")},
        {{ErrorCode::ProdNoMatch},
         Banner::tr("Check the list and the ID column on the Customers page. If this is expected, run the job again "
                    "with the option to continue.")},
        {{ErrorCode::ProdPersonalId, ErrorCode::ProdMixedIds},
         Banner::tr(
             "Choose another ID column on the Customers page, or run the job again with the option to continue.")},
        {{ErrorCode::ProdKey}, Banner::tr("Keep the column, or mask it with Hash, a token or Null Secure Lookup.")},
        {{ErrorCode::ProdRoundedId}, Banner::tr("Export the table again with its IDs as text.")},
        {{ErrorCode::ProdDrop},
         Banner::tr("Use Null Secure Lookup to empty the column in the listed customers' rows.")},
        {{ErrorCode::ProdJoinedRows}, Banner::tr("Fix the quotes in the file.")},
        {{ErrorCode::RestoreErased, ErrorCode::RestoreNotAToken},
         Banner::tr("Check the columns, or run the job again with the option to copy such values unchanged.")},
        {{ErrorCode::RestoreUnknown}, Banner::tr("The token was stored in a different vault, or has been modified.")}};
    const auto found =
        std::ranges::find_if(advice, [&](const auto& entry) { return std::ranges::contains(entry.first, code); });
    return found == advice.end() ? QString() : found->second;
}

} // namespace

bool isImportError(const Error& error) {
    return isAnyOf(error.code(), {ErrorCode::JsonlRecord, ErrorCode::JsonlName, ErrorCode::NameColumn}) ||
           (isAnyOf(error.code(), {ErrorCode::CsvDelimiter, ErrorCode::CsvEmpty, ErrorCode::CsvEncoding,
                                   ErrorCode::CsvFieldCount, ErrorCode::CsvFormat, ErrorCode::CsvNoHeader,
                                   ErrorCode::CsvOpenQuote, ErrorCode::CsvTitle, ErrorCode::CsvUnnamedColumn}) &&
            !isAnyOf(error.code(), {ErrorCode::CsvFormat, ErrorCode::CsvEmpty}));
}

Banner::Banner(const char* name, bool closable)
    : icon_(new QLabel), text_(makePlainLabel("bannerText")), button_(new QPushButton), secondButton_(new QPushButton) {
    setObjectName(name);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    button_->setObjectName("bannerButton");
    secondButton_->setObjectName("bannerSecondButton");
    // Each callback is copied, because it may replace itself.
    connect(button_, &QPushButton::clicked, this, [this] { std::invoke(auto(action_)); });
    connect(secondButton_, &QPushButton::clicked, this, [this] { std::invoke(auto(secondAction_)); });
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 6, 6, 6);
    layout->addWidget(icon_);
    layout->addWidget(text_, 1);
    layout->addWidget(button_);
    layout->addWidget(secondButton_);
    if (closable) {
        auto* close = new QToolButton;
        close->setText("✕");
        close->setAccessibleName(tr("Dismiss"));
        close->setAutoRaise(true);
        connect(close, &QToolButton::clicked, this, &QWidget::hide);
        layout->addWidget(close);
    }
    hide();
}

void Banner::showMessage(const QString& text, bool isWarning) {
    constexpr qsizetype maxLines = 8;
    QStringList lines = text.split('\n');
    if (lines.size() > maxLines)
        lines = lines.first(maxLines - 2) << "…" << lines.last();
    isWarning_ = isWarning;
    icon_->setPixmap(style()
                         ->standardIcon(isWarning ? QStyle::SP_MessageBoxWarning : QStyle::SP_MessageBoxInformation)
                         .pixmap(20, 20));
    text_->setText(lines.join('\n'));
    text_->setToolTip(text_->text() == text ? QString() : makePlainTooltip(text));
    button_->hide();
    secondButton_->hide();
    show();
    update();
    // A dialog does not resize automatically for wrapped text.
    if (QWidget* dialog = window(); dialog->inherits("QDialog") && dialog->isVisible())
        QTimer::singleShot(0, dialog, [dialog] {
            dialog->resize(dialog->width(), std::max(dialog->height(), dialog->heightForWidth(dialog->width())));
        });
}

void Banner::showInfo(const QString& text) {
    showMessage(text, false);
}

void Banner::showWarning(const QString& text) {
    showMessage(text, true);
}

void Banner::showWarning(const Error& error) {
    showWarning((toQString(error.render()) + "\n" + getAdvice(error.code())).trimmed());
}

void Banner::setButton(const QString& label, std::function<void()> action) {
    action_ = std::move(action);
    button_->setText(label);
    button_->show();
}

void Banner::setSecondButton(const QString& label, std::function<void()> action) {
    secondAction_ = std::move(action);
    secondButton_->setText(label);
    secondButton_->show();
}

QString Banner::text() const {
    return isHidden() ? QString() : text_->text();
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor fill = isWarning_ ? getWarningBackground(palette()) : getHighlightBackground(palette());
    painter.setPen(blendColors(fill, palette().text().color(), 0.2F));
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
}

} // namespace mw::ui
