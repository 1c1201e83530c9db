#include "ui/review/review_model.h"

#include "core/text/unicode.h"
#include "ui/text.h"
#include "ui/widgets/colors.h"

#include <QFont>
#include <QGuiApplication>

namespace mw::ui {
namespace {

/// Folds case and accents, so that "direccion" matches "Dirección".
QString normalizeForSearch(const QString& text) {
    return QString::fromStdString(fold(text.toStdString()));
}

} // namespace

ReviewModel::ReviewModel(const WorkspaceDocument& document, const NavigationModel& navigation,
                         const ScanScheduler& scanScheduler, SampleEvaluator& sampleEvaluator)
    : document_(&document),
      navigation_(&navigation),
      sampleEvaluator_(&sampleEvaluator),
      refreshThrottle_([this] { refresh(); }) {
    connect(&navigation, &NavigationModel::currentTableChanged, this, &ReviewModel::refresh);
    connect(&navigation, &NavigationModel::reviewScopeChanged, this, &ReviewModel::refresh);
    connect(&document, &WorkspaceDocument::decisionsChanged, this, &ReviewModel::refresh);
    connect(&scanScheduler, &ScanScheduler::allTablesScanned, &refreshThrottle_, &Throttle::flush);
    connect(&scanScheduler, &ScanScheduler::tableScanned, this,
            [this](TableId id) { id == navigation_->currentTableId() ? refresh() : refreshThrottle_.request(); });
    connect(&sampleEvaluator, &SampleEvaluator::changed, this, &ReviewModel::emitDataChanged);
    connect(&Preferences::instance(), &Preferences::hidesOriginalsChanged, this, &ReviewModel::emitDataChanged);
}

void ReviewModel::setFilter(const ColumnFilter& filter) {
    filter_ = filter;
    refresh();
}

void ReviewModel::setSearch(const QString& words) {
    searchWords_ = normalizeForSearch(words).split(' ', Qt::SkipEmptyParts);
    refresh();
}

void ReviewModel::sort(int section, Qt::SortOrder order) {
    sortSection_ = section;
    sortOrder_ = order;
    refresh();
}

void ReviewModel::refresh() {
    refreshThrottle_.stop();
    const Workspace& workspace = document_->workspace();
    ColumnRefs rows = listColumns(workspace, navigation_->listTablesIn(navigation_->reviewScope()));
    counts_ = ReviewCounts::compute(workspace, rows);
    std::erase_if(rows, [&](ColumnRef ref) { return !filter_.accepts(workspace, ref) || !matchesSearch(ref); });
    sortRows(rows);
    if (rows == rows_) {
        emitDataChanged();
    } else {
        beginResetModel();
        rows_ = std::move(rows);
        endResetModel();
    }
    emit refreshed();
}

void ReviewModel::emitDataChanged() {
    if (!rows_.empty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, SectionCount - 1));
}

bool ReviewModel::matchesSearch(ColumnRef ref) const {
    if (searchWords_.isEmpty())
        return true;
    QStringList texts{formatCell(ref, Name), formatCell(ref, Classification), formatProposal(ref),
                      toQString(document_->workspace().table(ref.table).getRecord(ref.column).note)};
    if (navigation_->reviewScope() != ReviewScope::Table)
        texts << formatCell(ref, Table);
    const QString all = normalizeForSearch(texts.join(' '));
    return std::ranges::all_of(searchWords_, [&](const QString& word) { return all.contains(word); });
}

void ReviewModel::sortRows(ColumnRefs& rows) const {
    if (sortSection_ < 0 || sortSection_ > DecisionText)
        return;
    using Key = std::pair<int, QString>;
    const auto getSortKey = [this](ColumnRef ref) -> Key {
        if (sortSection_ == Confidence)
            return {
                document_->workspace().table(ref.table).getColumnScan(ref.column).finding.getClassificationPercent(),
                {}};
        if (sortSection_ == DecisionText)
            return {std::to_underlying(getReviewStatus(document_->workspace(), ref)), formatProposal(ref)};
        return {0, normalizeForSearch(formatCell(ref, sortSection_))};
    };
    std::vector<std::pair<Key, ColumnRef>> keyed;
    for (const ColumnRef ref : rows)
        keyed.emplace_back(getSortKey(ref), ref);
    std::ranges::stable_sort(keyed, [this](const auto& a, const auto& b) {
        return sortOrder_ == Qt::AscendingOrder ? a.first < b.first : b.first < a.first;
    });
    std::ranges::transform(keyed, rows.begin(), [](const auto& each) { return each.second; });
}

bool ReviewModel::hasNonConformingValues() const {
    return std::ranges::any_of(rows_, [this](ColumnRef ref) {
        const SampleResult* sampleResult = hasColumn(ref) ? sampleEvaluator_->getResult(ref) : nullptr;
        return sampleResult != nullptr && sampleResult->counts.nonConforming > 0;
    });
}

int ReviewModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int ReviewModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : SectionCount;
}

QString ReviewModel::formatProposal(ColumnRef ref) const {
    const Decision decision = document_->workspace().getProposedDecision(ref.table, ref.column);
    if (decision.masks())
        return shortenAlgorithmName(decision.algorithm);
    if (!decision.isDecided())
        return tr("undecided");
    return decision.action == Decision::Action::KeepAnyway ? tr("Keep anyway") : tr("Keep");
}

QString ReviewModel::formatDecision(ColumnRef ref) const {
    const WorkspaceTable& table = document_->workspace().table(ref.table);
    const Decision decision = document_->workspace().getProposedDecision(ref.table, ref.column);
    QString label = formatProposal(ref);
    if (table.isExcluded() && navigation_->reviewScope() != ReviewScope::Table)
        return tr("excluded");
    if (!decision.isDecided())
        return label;
    if (table.getKeyRole(ref.column).proposedDecision.masks())
        label = tr("%1, inherited").arg(label);
    if (!table.getDecision(ref.column).isDecided())
        return (sampleEvaluator_->getProblem(ref) ? "⚠ " : "") + tr("%1?").arg(label);
    if (decision.masks()) {
        const auto definition = document_->workspace().catalog().find(decision.algorithm);
        if (definition && !document_->workspace().isAlgorithmAvailable(**definition))
            return tr("⚠ %1, not in Delphix").arg(label);
    }
    const SampleResult* sampleResult = sampleEvaluator_->getResult(ref);
    const bool hasProblem = table.needsDecision(ref.column) || sampleEvaluator_->getProblem(ref) ||
                            (sampleResult != nullptr && sampleResult->error);
    return (hasProblem ? "⚠ " : "✓ ") + label;
}

QString ReviewModel::formatExample(ColumnRef ref) const {
    const WorkspaceTable& table = document_->workspace().table(ref.table);
    if (const std::optional<Message> problem = sampleEvaluator_->getProblem(ref))
        return "⚠ " + renderMessage(*problem);
    const SampleResult* sampleResult = sampleEvaluator_->getResult(ref);
    if (sampleResult == nullptr)
        return table.scanError || table.isMissing ? "" : "…";
    if (sampleResult->error)
        return "⚠ " + renderMessage(sampleResult->error->message);
    if (sampleResult->examples.empty())
        return tr("(no values in the sample)");
    const auto& [before, after] = sampleResult->examples.front();
    const Decision decision = document_->workspace().getProposedDecision(ref.table, ref.column);
    QString original = formatOriginalValue(before);
    if (!decision.masks())
        return original;
    // Truncate the original, so that the masked value fits in the narrow column.
    constexpr qsizetype maxOriginalLength = 12;
    const bool drops = document_->workspace().catalog().getTraits(decision.algorithm).dropsColumn;
    const QString emptyText = drops ? tr("(dropped)") : tr("(null)");
    return (original.size() > maxOriginalLength ? original.first(maxOriginalLength - 2) + "…" : original) + "  →  " +
           (after.empty() ? emptyText : formatMaskedValue(before, after));
}

QString ReviewModel::formatCell(ColumnRef ref, int section) const {
    const WorkspaceTable& table = document_->workspace().table(ref.table);
    const Finding& finding = table.getColumnScan(ref.column).finding;
    switch (section) {
    case Table:
        return toDisplayLine(table.ref.title());
    case Name:
        if (const Drift drift = table.getDrift(ref.column); drift != Drift::None)
            return (drift == Drift::New ? tr("%1 (new)") : tr("%1 (changed)"))
                .arg(formatColumnName(table.getColumnName(ref.column)));
        return formatColumnName(table.getColumnName(ref.column));
    case Classification:
        if (!table.isClassified(ref.column))
            return tr("not scanned");
        return finding.category ? renderMessage(finding.label) : tr("not personal");
    case Confidence:
        return table.isClassified(ref.column) ? tr("%1%").arg(finding.getClassificationPercent()) : "?";
    case DecisionText:
        return formatDecision(ref);
    case NonConformingCount: {
        const SampleResult* sampleResult = sampleEvaluator_->getResult(ref);
        return sampleResult == nullptr || sampleResult->counts.nonConforming == 0
                   ? QString()
                   : formatNumberText(sampleResult->counts.nonConforming);
    }
    default:
        return formatExample(ref);
    }
}

QVariant ReviewModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || !hasColumn(rows_[index.row()]))
        return {};
    const ColumnRef ref = rows_[index.row()];
    const WorkspaceTable& table = document_->workspace().table(ref.table);
    const Finding& finding = table.getColumnScan(ref.column).finding;
    const bool suggested = index.column() == DecisionText && !table.getDecision(ref.column).isDecided();
    switch (role) {
    case Qt::DisplayRole:
        return formatCell(ref, index.column());
    case Qt::ToolTipRole:
        if (index.column() == Classification || index.column() == Confidence)
            return makePlainTooltip(formatCell(ref, Classification) + "\n" +
                                    renderMessage(Message::join(finding.evidence, "\n")));
        if (index.column() == NonConformingCount)
            return tr("The number of sampled values that do not match the algorithm's input format. Their letters and "
                      "digits are replaced.");
        return makePlainTooltip(formatCell(ref, index.column()) +
                                (suggested ? "\n" + tr("A suggestion that you have not accepted yet") : ""));
    case Qt::FontRole: {
        QFont font;
        font.setItalic(suggested);
        font.setBold(index.column() == Name && finding.isPersonal());
        return font;
    }
    case Qt::ForegroundRole: {
        const bool isMuted = suggested || table.isExcluded() ||
                             (index.column() == Classification && !finding.isPersonal()) ||
                             (index.column() == Example && !finding.isPersonal() &&
                              !document_->workspace().getProposedDecision(ref.table, ref.column).masks());
        return isMuted ? QVariant(getMutedTextColor(QGuiApplication::palette())) : QVariant();
    }
    case Qt::BackgroundRole: {
        const bool keepsPersonalData = index.column() == DecisionText && finding.isPersonal() &&
                                       getReviewStatus(document_->workspace(), ref) == ReviewStatus::Kept;
        return keepsPersonalData ? QVariant(getWarningBackground(QGuiApplication::palette())) : QVariant();
    }
    case PercentRole:
        return finding.getClassificationPercent();
    case PersonalRole:
        return finding.isPersonal();
    default:
        return {};
    }
}

QVariant ReviewModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Table"),    tr("Column"),         tr("Classification"), tr("Confidence"),
                       tr("Decision"), tr("Non-conforming"), tr("Before → After")}
        .value(section);
}

} // namespace mw::ui
