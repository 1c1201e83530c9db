#include "core/plan/constraints.h"

#include "core/table/column_constraints.h"
#include "core/text/ascii.h"

namespace mw {
namespace {

/// Whether `column` is an interval, a range, a vector or a geometry.
bool hasEmptyValue(const Column& column) {
    std::string_view type = column.declaredType;
    type = type.substr(0, type.find_first_of("( "));
    type.remove_prefix(type.rfind('.') + 1);
    return !column.isUnique && !column.declaredType.ends_with("[]") &&
           (type.ends_with("range") ||
            isInWordList(type, "interval vector halfvec geometry geography point linestring polygon multipoint "
                               "multilinestring multipolygon geometrycollection geomcollection box circle path lseg"));
}

std::string selectTextAlgorithm(const Column& column) {
    if (!column.enumValues.empty())
        return algorithm_name::pickFromColumn;
    switch (column.syntax) {
    case TextSyntax::Free:
        return algorithm_name::alphanumeric;
    case TextSyntax::Uuid:
        return algorithm_name::uuid;
    case TextSyntax::IpAddress:
        return algorithm_name::ipAddress;
    default:
        if (column.declaredType.starts_with("macaddr"))
            return algorithm_name::hex;
        if (column.nullable && !(column.isUnique && column.hasUniqueNull))
            return algorithm_name::null;
        if (hasEmptyValue(column))
            return algorithm_name::emptyValue;
        if (column.declaredType.ends_with("ltree"))
            return algorithm_name::alphanumeric;
        return column.syntax != TextSyntax::Time &&
                       (column.syntax != TextSyntax::Other || column.declaredType.ends_with("[]"))
                   ? algorithm_name::emptyObject
                   : "";
    }
}

/// Returns the column length that `algorithm` requires, or 0 if that depends on the value.
std::size_t getRequiredColumnLength(const AlgorithmDefinition& algorithm, const Decision& decision) {
    if (algorithm.traits.readsAddress && decision.getSetting("part") != "city")
        return 0;
    return algorithm.traits.minColumnLength > 0 ? algorithm.traits.minColumnLength : algorithm.traits.maxOutputLength;
}

/// Returns the violation of `masked`, unless `original` has the same one: SQLite enforces neither types nor lengths.
ConstraintViolation findNewViolation(const Column& column, const Cell& masked, const Cell& original) {
    const ConstraintViolation violation =
        masked.isReplaced ? findConstraintViolation(column, masked) : ConstraintViolation::None;
    return violation != ConstraintViolation::None && findConstraintViolation(column, original) == violation
               ? ConstraintViolation::None
               : violation;
}

std::optional<Message> findIncompatibility(const Column& column, const AlgorithmDefinition& algorithm,
                                           const Decision& decision, std::span<const Cell> sample,
                                           std::span<const Cell> masked) {
    const AlgorithmTraits& traits = algorithm.traits;
    if (traits.outputsNull && column.isUnique && column.hasUniqueNull && !traits.dropsColumn)
        return Message(
            ErrorCode::ConstraintUnique,
            MessageTemplate::tr("The algorithm outputs nulls, and the column's unique key allows only one null."));
    if (traits.outputsNull)
        return column.nullable || traits.dropsColumn
                   ? std::nullopt
                   : std::optional(
                         Message(ErrorCode::ConstraintNull,
                                 MessageTemplate::tr("The algorithm outputs nulls, and the column is NOT NULL.")));
    if (column.isUnique && !traits.isOneToOne)
        return Message(
            ErrorCode::ConstraintUnique,
            MessageTemplate::tr("The algorithm can map two values to the same result, and the column must be unique."));
    if (const std::size_t requiredLength = getRequiredColumnLength(algorithm, decision);
        column.maxLength > 0 && requiredLength > column.maxLength)
        return Message(ErrorCode::ConstraintLength,
                       MessageTemplate::tr("The algorithm outputs up to %1 characters, and the column holds %2."),
                       requiredLength, column.maxLength);
    for (std::size_t row = 0; row < masked.size(); ++row) {
        if (const ConstraintViolation violation = findNewViolation(column, masked[row], sample[row]);
            violation != ConstraintViolation::None)
            return Message(ErrorCode::ConstraintSample,
                           MessageTemplate::tr("For the sample, the algorithm outputs %1."),
                           describeConstraintViolation(violation, column, masked[row]));
    }
    const bool acceptsText =
        column.type == ColumnType::Undeclared || (column.type == ColumnType::Binary && !traits.keepsLayout);
    if (acceptsText || traits.columnTypes.empty() || std::ranges::count(traits.columnTypes, column.type) > 0)
        return std::nullopt;
    if (column.isUnique && (column.type == ColumnType::Integer || column.type == ColumnType::Decimal))
        return Message(ErrorCode::ConstraintType,
                       MessageTemplate::tr("The type %1 would lose a leading zero, so two keys could become one."),
                       column.declaredType);
    // Valid sample results are sufficient, because every row is checked again when it is written.
    if (column.type != ColumnType::Binary && std::ranges::any_of(masked, &Cell::isReplaced))
        return std::nullopt;
    return Message(ErrorCode::ConstraintType, MessageTemplate::tr("The algorithm does not support the type %1."),
                   column.declaredType);
}

} // namespace

Column relaxConstraints(Column column, std::span<const Cell> sample) {
    for (const Cell& cell : sample) {
        column.nullable |= cell.kind == CellKind::Null;
        if (findConstraintViolation(column, cell) == ConstraintViolation::Length)
            column.maxLength = 0;
        if (column.precision > 0 && findConstraintViolation(column, cell) == ConstraintViolation::Type)
            column.precision = column.scale = 0;
        if (findConstraintViolation(column, cell) == ConstraintViolation::Type) {
            column.type = ColumnType::Undeclared;
            column.syntax = TextSyntax::Free;
            column.enumValues.clear();
            column.hasTimeZone = column.isAutoIncrement = false;
        }
    }
    return column;
}

std::string selectCompatibleAlgorithm(const Column& column) {
    constexpr std::size_t hashLength = 32;
    switch (column.type) {
    case ColumnType::Integer:
    case ColumnType::Decimal:
    case ColumnType::Real:
        return algorithm_name::numeric;
    case ColumnType::Date:
    case ColumnType::Timestamp:
        return algorithm_name::dateShiftVariable;
    case ColumnType::Boolean:
        return algorithm_name::pickFromColumn;
    case ColumnType::Binary:
        if (column.nullable && !column.isUnique)
            return algorithm_name::null;
        if (hasEmptyValue(column) && !column.declaredType.starts_with("vector"))
            return algorithm_name::emptyValue;
        return column.maxLength == 0 || column.maxLength >= hashLength ? algorithm_name::hash : "";
    default:
        return selectTextAlgorithm(column);
    }
}

std::optional<Message> validateColumnConstraints(const Column& declared, const AlgorithmDefinition& algorithm,
                                                 const Decision& decision, std::span<const Cell> sample,
                                                 std::span<const Cell> masked) {
    if (declared.isGenerated && !algorithm.traits.dropsColumn) {
        std::vector<Message> inputs;
        std::ranges::transform(declared.generatedFrom, std::back_inserter(inputs), quoteName);
        return Message(ErrorCode::ConstraintGenerated,
                       MessageTemplate::tr(
                           "The column is generated from %1. Mask its inputs so that it is recomputed, or keep both."),
                       Message::join(std::move(inputs)));
    }
    const Column column = relaxConstraints(declared, sample);
    const std::optional<Message> reason = findIncompatibility(column, algorithm, decision, sample, masked);
    return reason.transform([&](const Message& cause) { return appendSuggestedFix(cause, column, algorithm.name); });
}

Message appendSuggestedFix(const Message& reason, const Column& column, const std::string& rejectedAlgorithm) {
    const std::string fix = selectCompatibleAlgorithm(column);
    if (fix.empty() || fix == rejectedAlgorithm)
        return {reason.code(),
                MessageTemplate::tr("%1 Use a constant or a custom lookup with valid values, or drop the column."),
                reason};
    return {reason.code(), MessageTemplate::tr("%1 %2 fits."), reason, fix};
}

bool hasMaskedInput(const Schema& schema, std::size_t column, std::span<const Decision> decisions) {
    std::vector<std::size_t> dependencies{column};
    for (std::size_t next = 0; next < dependencies.size(); ++next) {
        for (const std::string& name : schema[dependencies[next]].generatedFrom) {
            if (const auto input = findColumnIndex(schema, name);
                input && std::ranges::count(dependencies, *input) == 0)
                dependencies.push_back(*input);
        }
    }
    return std::any_of(dependencies.begin() + 1, dependencies.end(),
                       [&](std::size_t input) { return decisions[input].masks(); });
}

} // namespace mw
