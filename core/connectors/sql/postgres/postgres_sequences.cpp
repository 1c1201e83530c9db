#include "core/connectors/sql/postgres/postgres_sequences.h"

#include "core/connectors/sql/free_sequences.h"
#include "core/connectors/sql/sql_text.h"
#include "core/table/column_constraints.h"

#include <format>
#include <map>

namespace mw::db {
namespace {

struct SequenceColumn {
    const DestinationTable* table = nullptr;
    std::string name;
    bool isNumeric = true;

    [[nodiscard]] bool isMasked() const { return table->isMasked(name); }
};

struct Sequence {
    std::int64_t increment = 1;
    std::int64_t minimum = 1;
    std::int64_t maximum = 1;
    /// The value that `nextval` returns next; unset if the user may not read it.
    std::optional<SequenceValue> next;
    bool isOwned = false;
    bool isAlterable = false;
    std::vector<SequenceColumn> columns;
};

/// By quoted, schema-qualified name.
using Sequences = std::map<std::string, Sequence>;

std::optional<std::int64_t> parseInteger(const std::string& text) {
    std::int64_t value = 0;
    return parseEntireNumber(text, value) ? std::optional(value) : std::nullopt;
}

Result<Sequences> readSequences(Connection& connection) {
    const Connection::Rows rows = MW_TRY(connection.query(R"(
        SELECT format('%I.%I', nspname, relname), seqincrement, seqmin, seqmax, seqstart,
            has_sequence_privilege(seqrelid, 'SELECT')::int, has_sequence_privilege(seqrelid, 'USAGE')::int,
            EXISTS (SELECT FROM pg_depend WHERE (classid, objid) = (c.tableoid, seqrelid) AND deptype IN ('a', 'i', 'e')
                OR (classid, refobjid) = ('pg_attrdef'::regclass, seqrelid))::int, pg_has_role(relowner, 'USAGE')::int
        FROM pg_sequence JOIN pg_class c ON c.oid = seqrelid JOIN pg_namespace n ON n.oid = relnamespace
        WHERE has_schema_privilege(n.oid, 'USAGE') AND relpersistence <> 't'
            AND (relpersistence = 'p' OR NOT pg_is_in_recovery()))"));
    Sequences sequences;
    for (const std::vector<std::string>& row : rows) {
        Sequence& sequence = sequences[row[0]] = {.increment = std::stoll(row[1]),
                                                  .minimum = std::stoll(row[2]),
                                                  .maximum = std::stoll(row[3]),
                                                  .isOwned = row[7] == "1",
                                                  .isAlterable = row[8] == "1"};
        if (row[5] == "1") {
            const auto state = MW_TRY(connection.queryRow("SELECT last_value, is_called::int FROM " + row[0]));
            sequence.next = SequenceValue{std::stoll(state[0])} + (state[1] == "1" ? sequence.increment : 0);
        } else if (row[6] == "1") {
            const auto last = parseInteger(
                MW_TRY(connection.queryValue("SELECT pg_sequence_last_value(" + quoteWith(row[0], '\'') + ")")));
            sequence.next = last ? SequenceValue{*last} + sequence.increment : std::stoll(row[4]);
        }
    }
    return sequences;
}

/// Adds to each sequence the columns of `targets` that own it or take their default from it.
Status addSequenceColumns(Connection& connection, std::span<const DestinationTable> targets, Sequences& sequences) {
    std::vector<std::string> tables;
    for (const DestinationTable& target : targets) {
        std::vector<std::string> names = target.metadata.partitions;
        names.push_back(target.metadata.sql);
        for (const std::string& name : names)
            tables.push_back(std::format("({}::regclass, {})", quoteWith(name, '\''), &target - targets.data()));
    }
    const Connection::Rows rows = MW_TRY(connection.query(R"(
        SELECT DISTINCT format('%I.%I', nspname, relname), t.target, a.attname, (y.typcategory = 'N')::int
        FROM (SELECT objid, refobjid, refobjsubid FROM pg_depend
              WHERE classid = 'pg_class'::regclass AND refclassid = 'pg_class'::regclass AND deptype IN ('a', 'i')
              UNION SELECT d.refobjid, f.adrelid, f.adnum FROM pg_depend d JOIN pg_attrdef f ON f.oid = d.objid
              WHERE d.classid = 'pg_attrdef'::regclass AND d.refclassid = 'pg_class'::regclass) u(seq, tbl, col)
        JOIN pg_class c ON c.oid = u.seq AND c.relkind = 'S' JOIN pg_namespace n ON n.oid = c.relnamespace
        JOIN pg_attribute a ON a.attrelid = u.tbl AND a.attnum = u.col JOIN pg_type y ON y.oid = a.atttypid
        JOIN (VALUES )" + joinStrings(tables, std::identity()) +
                                                          ") t(tbl, target) ON t.tbl = u.tbl"));
    for (const std::vector<std::string>& row : rows) {
        if (const auto found = sequences.find(row[0]); found != sequences.end())
            found->second.columns.push_back({&targets[std::stoul(row[1])], row[2], row[3] == "1"});
    }
    return {};
}

/// The largest value of `column` in the table `tableSql`, or the smallest if `isAscending` is false.
Result<std::optional<std::int64_t>> readLastKey(Connection& connection, const std::string& tableSql,
                                                const std::string& column, bool isAscending) {
    return parseInteger(MW_TRY(connection.queryValue(std::format(
        "SELECT trunc({}({})::numeric) FROM {}", isAscending ? "max" : "min", connection.quote(column), tableSql))));
}

class SequenceSetter {
public:
    SequenceSetter(Connection& destination, std::span<const DestinationTable> targets, Connection* source)
        : destination_(&destination), targets_(targets), source_(source) {}

    Result<std::vector<Message>> run() {
        Sequences sequences = MW_TRY(readSequences(*destination_));
        MW_TRY(addSequenceColumns(*destination_, targets_, sequences));
        // A reload keeps the destination's own values.
        const bool isReload = targets_[0].origin == DestinationTable::Origin::Existing;
        Sequences originals;
        if (source_ != nullptr)
            originals = isReload ? sequences : MW_TRY(readSequences(*source_));
        std::vector<Message> unreadable;
        for (const auto& [name, sequence] : sequences) {
            const auto original = originals.find(name);
            if (!sequence.columns.empty()) {
                MW_TRY(setUsedSequence(name, sequence,
                                       original != originals.end() ? original->second.next : sequence.next));
            } else if (original != originals.end() && sequence.isAlterable) {
                MW_TRY(setFreeSequence(name, sequence, original->second.next));
                if (!original->second.next && !sequence.isOwned)
                    unreadable.emplace_back(name);
            }
        }
        if (unreadable.empty())
            return {};
        return std::vector{
            Message(MessageTemplate::tr(
                        "The source's user lacks SELECT on these sequences, so they continue above the largest integer "
                        "key in the copy and not from their own values: %1."),
                    Message::join(std::move(unreadable)))};
    }

private:
    /// RESTART is rolled back with the transaction, and setval is not.
    Status restart(const std::string& name, const Sequence& sequence, SequenceValue next, bool replacesStart) {
        // A user-chosen start value or bound is the first original key.
        const bool isAscending = sequence.increment > 0;
        const std::int64_t minimum =
            replacesStart && isAscending ? std::min<std::int64_t>(sequence.minimum, 1) : sequence.minimum;
        const auto maximum =
            replacesStart && !isAscending
                ? static_cast<std::int64_t>(std::clamp<SequenceValue>(next, std::max<std::int64_t>(minimum + 1, -1),
                                                                      std::max<std::int64_t>(sequence.maximum, -1)))
                : sequence.maximum;
        const auto value = static_cast<std::int64_t>(std::clamp<SequenceValue>(next, minimum, maximum));
        return destination_->execute(
            replacesStart ? std::format("ALTER SEQUENCE {} MINVALUE {} MAXVALUE {} START WITH {} RESTART", name,
                                        minimum, maximum, value)
                          : std::format("ALTER SEQUENCE {} RESTART WITH {}", name, value));
    }

    Status setUsedSequence(const std::string& name, const Sequence& sequence, std::optional<SequenceValue> next) {
        const bool isAscending = sequence.increment > 0;
        const int step = isAscending ? 1 : -1;
        const bool isMasked = std::ranges::any_of(sequence.columns, &SequenceColumn::isMasked);
        std::vector<SequenceValue> candidates;
        if (next && !isMasked)
            candidates.push_back(*next);
        for (const SequenceColumn& column : sequence.columns) {
            const auto last =
                column.isNumeric
                    ? MW_TRY(readLastKey(*destination_, column.table->metadata.sql, column.name, isAscending))
                    : std::nullopt;
            if (last)
                candidates.push_back(SequenceValue{*last} + step);
        }
        if (candidates.empty())
            return isMasked ? restart(name, sequence, step, true) : Status();
        const SequenceValue value = isAscending ? std::ranges::max(candidates) : std::ranges::min(candidates);
        return isMasked || value != sequence.next ? restart(name, sequence, value, isMasked) : Status();
    }

    Status setFreeSequence(const std::string& name, const Sequence& sequence, std::optional<SequenceValue> next) {
        constexpr int maxUnusedSteps = 64;
        if (sequence.isOwned || sequence.increment < 0)
            return next && next != sequence.next ? restart(name, sequence, *next, false) : Status();
        if (!manualKeys_)
            manualKeys_ = MW_TRY(readManualKeys(*destination_, *source_, targets_));
        if (const auto concealed =
                next ? concealSequenceValue(*next, SequenceValue{sequence.increment} * maxUnusedSteps, *manualKeys_)
                     : std::nullopt)
            return restart(name, sequence, *concealed, true);
        SequenceValue result = next.value_or(sequence.next.value_or(1));
        for (const ManualKey& key : next ? std::span<const ManualKey>() : *manualKeys_)
            result = std::max(result, SequenceValue{key.largest} + 1);
        return result != sequence.next ? restart(name, sequence, result, false) : Status();
    }

    Connection* destination_;
    std::span<const DestinationTable> targets_;
    Connection* source_;
    std::optional<std::vector<ManualKey>> manualKeys_;
};

} // namespace

Result<std::vector<Message>> setPostgresSequences(Connection& destination, std::span<const DestinationTable> targets,
                                                  Connection* source) {
    return SequenceSetter(destination, targets, source).run();
}

} // namespace mw::db
