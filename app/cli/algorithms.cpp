#include "app/cli/commands.h"
#include "app/cli/console.h"

#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

namespace mw::cli {

Command declareAlgorithmsCommand(CLI::App& app) {
    app.description("List the masking algorithms");
    app.footer(R"(Names match regardless of case, spaces, and the "dlpx-core:" and "Legacy" prefixes.
Under every algorithm, null and empty cells are unchanged, and a non-conforming value
has all its letters and digits replaced.)");
    auto asJson = std::make_shared<bool>(false);
    app.add_flag("--json", *asJson, "Print JSON, with each algorithm's properties and each framework's parameters");
    return [asJson] {
        const AlgorithmCatalog catalog;
        if (*asJson)
            return printOutput(dumpIndentedJson(catalog.toJson()));
        std::vector<std::vector<std::string>> rows{translateHeaderRow(
            {MessageTemplate::tr("Name"), MessageTemplate::tr("One-to-one"), MessageTemplate::tr("Result")})};
        for (const AlgorithmDefinition& definition : catalog.all())
            rows.push_back(
                {definition.name,
                 (definition.traits.isOneToOne ? MessageTemplate::tr("yes") : MessageTemplate::tr("no")).translated(),
                 definition.getDescription()});
        return printOutput(formatTable(rows));
    };
}

} // namespace mw::cli
