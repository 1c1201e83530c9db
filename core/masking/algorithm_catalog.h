#pragma once

#include "core/masking/algorithm_definition.h"

namespace mw {

/// The built-in algorithms, followed by a plan's custom algorithms. Immutable, thread-safe and cheap to copy.
class AlgorithmCatalog {
public:
    /// Contains only the built-in algorithms of resources/catalogue.json.
    AlgorithmCatalog();

    /// Returns a catalog that also contains `custom`. Fails if a name is in use or reserved, or if a definition
    /// references an algorithm that cannot be nested.
    static Result<AlgorithmCatalog> create(std::vector<AlgorithmDefinition> custom);

    /// Looks up `name`, ignoring case, spaces, and the `dlpx-core:` and `Legacy` prefixes. The error lists similar
    /// names.
    [[nodiscard]] Result<const AlgorithmDefinition*> find(std::string_view name) const;

    /// Returns the traits of the resolved algorithm with the canonical `name`, or default traits if there is none.
    [[nodiscard]] const AlgorithmTraits& getTraits(std::string_view name) const;
    /// Whether the canonical `name` is a built-in algorithm with `AlgorithmTraits::requiresSex`. Callers supply its sex
    /// column where the user cannot specify one, as in an assignment.
    [[nodiscard]] bool infersSexColumn(std::string_view name) const;
    /// Returns the fallback algorithm (`standIn`) of an external `definition` that has one, and otherwise `definition`.
    [[nodiscard]] const AlgorithmDefinition& resolve(const AlgorithmDefinition& definition) const;

    [[nodiscard]] std::span<const AlgorithmDefinition> all() const { return entries_->definitions; }
    [[nodiscard]] std::span<const AlgorithmDefinition> custom() const { return all().subspan(entries_->builtInCount); }

    /// What `algorithms --json` prints.
    [[nodiscard]] Json toJson() const;

private:
    struct Entries {
        explicit Entries(Json builtIn);
        Status add(AlgorithmDefinition custom);

        std::vector<AlgorithmDefinition> definitions;
        std::size_t builtInCount = 0;
        std::map<std::string, std::size_t, std::less<>> indexByName;
        std::map<std::string, std::size_t, std::less<>> indexByNormalizedName;
    };

    [[nodiscard]] Status validateReferences(const AlgorithmDefinition& definition) const;

    std::shared_ptr<const Entries> entries_;
};

} // namespace mw
