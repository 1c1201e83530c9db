#include "core/masking/algorithm_names.h"
#include "core/masking/algorithms/frameworks.h"

// Frameworks whose algorithms can appear in an assignment but cannot be executed.
namespace mw {

Framework createShuffleFramework() {
    return {"shuffle",
            MessageTemplate::tr("Refused: it leaves every real value in the output."),
            {},
            [](const Parameters&) { return AlgorithmTraits{}; },
            [](const BindArguments&) -> Result<std::unique_ptr<Algorithm>> {
                return makeDecisionError(
                    ErrorCode::MaskShuffle,
                    MessageTemplate::tr("Shuffling is refused, because it leaves every real value in the output."));
            }};
}

Framework createExternalFramework() {
    return {
        framework_name::external,
        MessageTemplate::tr("A name that exists only in your Delphix account. It is imported and exported unchanged."),
        {{"standIn", Parameter::Type::Algorithm, MessageTemplate::tr("Fallback algorithm"),
          MessageTemplate::tr("The algorithm that Maskwright runs instead. Without one, Maskwright cannot run it."),
          ""}},
        [](const Parameters&) { return AlgorithmTraits{}; },
        [](const BindArguments&) -> Result<std::unique_ptr<Algorithm>> {
            return makeDecisionError(
                ErrorCode::MaskExternal,
                MessageTemplate::tr("The algorithm exists only in Delphix, and has no fallback algorithm (standIn)."));
        },
        nullptr,
        /*isExternal=*/true};
}

} // namespace mw
