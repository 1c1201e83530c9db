#pragma once

#include "core/masking/algorithm_definition.h"
#include "core/plan/decision.h"

namespace mw {

/// Returns `column` without the constraints that `sample` already violates, as SQLite data can.
Column relaxConstraints(Column column, std::span<const Cell> sample);

/// Returns why the results of `algorithm` would violate the constraints of `declared`, with a suggested fix, or
/// nullopt. `masked` holds the results for `sample`, or is empty if they are unknown.
std::optional<Message> validateColumnConstraints(const Column& declared, const AlgorithmDefinition& algorithm,
                                                 const Decision& decision, std::span<const Cell> sample,
                                                 std::span<const Cell> masked);

/// Returns `reason` followed by a suggestion of an algorithm, other than `rejectedAlgorithm`, that fits `column`.
Message appendSuggestedFix(const Message& reason, const Column& column, const std::string& rejectedAlgorithm);

/// Returns the canonical name of an algorithm that is valid for any value of `column`; empty if there is none.
std::string selectCompatibleAlgorithm(const Column& column);

/// Whether any direct or transitive input of the generated `column` is masked.
bool hasMaskedInput(const Schema& schema, std::size_t column, std::span<const Decision> decisions);

} // namespace mw
