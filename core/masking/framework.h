#pragma once

#include "core/crypto/secret_key.h"
#include "core/masking/algorithm.h"
#include "core/masking/column_context.h"
#include "core/masking/parameter.h"
#include "core/table/schema.h"

namespace mw {

class AlgorithmCatalog;
class ColumnMasker;

enum class NamePart : std::uint8_t { None, Given, Surname, Full };

/// The guarantees and requirements of an algorithm. Code outside a framework tests these, never the algorithm's name.
struct AlgorithmTraits {
    bool isOneToOne = false;
    bool isReversible = false;       ///< Maps a cell's exact bytes to a token, which the job records in a vault.
    bool isNonDeterministic = false; ///< Each occurrence of a value gets a different result.
    bool isDistinguishableFromInput = false; ///< No result can be mistaken for an original.
    std::size_t maxOutputLength = 0;         ///< In characters; 0 if it depends on the input.
    std::vector<ColumnType> columnTypes;     ///< The supported declared types; empty for all.
    /// Also preserves outer whitespace, which would reveal the input's length after a lookup.
    bool keepsLayout = false;
    bool keepsLetters = false;
    bool keepsUnmatchedText = false; ///< Copies the parts of a value that its pattern does not capture.
    bool outputsNull = false;
    bool dropsColumn = false;
    NamePart outputNamePart = NamePart::None;
    /// The category code of the values that it masks, used to label their mentions in free text. Empty if unknown.
    std::string valueCategory;
    /// If not 0, the required column length: results longer than this are rare.
    std::size_t minColumnLength = 0;
    bool masksSharedValues = false; ///< Rows normally share its inputs, so a sample of distinct ones implies no key.

    // The members of `ColumnContext` that it uses.
    bool usesDateFormat = false;
    bool usesCategory = false;
    bool usesCodes = false;
    bool usesPlaceholderDates = false;
    bool readsId = false;
    bool readsAddress = false;
    bool readsSex = false;
    bool requiresSex = false; ///< Binding fails without a sex column. Implies `readsSex`.
    bool readsNames = false;
    bool readsFreeText = false; ///< Receives free text without normalization, and changes only its findings.
    bool usesMaxLength = false;

    /// Whether its result can depend on other columns.
    [[nodiscard]] bool readsRow() const { return readsId || readsAddress || readsSex || readsNames || readsFreeText; }
    /// Columns are masked in ascending stage order, so a column may read the results of lower stages.
    [[nodiscard]] int maskingStage() const {
        return readsFreeText ? 3 : (2 * static_cast<int>(readsNames)) + static_cast<int>(readsSex);
    }
};

struct BindArguments {
    const Parameters& parameters; ///< Already validated.
    const SecretKey& key;         ///< The algorithm's own subkey.
    const ColumnContext& context;
    /// Binds the algorithm `name` with its own subkey, for masking parts of a value.
    std::function<Result<std::shared_ptr<const ColumnMasker>>(const std::string& name, const ColumnContext&)> bindInner;
};

/// A parameterized masking method. Each `AlgorithmDefinition` is a framework with parameter values.
struct Framework {
    std::string name;
    MessageTemplate description;
    std::vector<Parameter> parameters;
    AlgorithmTraits (*computeTraits)(const Parameters&);
    Result<std::unique_ptr<Algorithm>> (*bind)(const BindArguments&);
    /// Optional validation beyond the parameters' types. Runs before `computeTraits` and `bind`.
    Status (*validate)(const Parameters&) = nullptr;
    bool isExternal = false; ///< Its algorithms only declare names that exist in the user's Delphix account.
};

const std::vector<Framework>& getFrameworks();

/// Returns the valid values of `ColumnContext::category`.
std::vector<std::string> getIdentifierCategories();

} // namespace mw
