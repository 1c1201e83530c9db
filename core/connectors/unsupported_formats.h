#pragma once

#include "core/common/result.h"

// Detection of unsupported formats, so that the error names the format.
namespace mw {

/// Fails if `signature`, the first bytes of a file, denotes an unsupported binary format.
Status rejectBinaryFormats(std::string_view signature);
/// Fails if `text`, the start of a file, contains NUL bytes or is JSON or markup. JSON and markup are accepted if
/// `isHeaderSpecified`: the user has stated whether the first row is a header.
Status rejectTextFormats(std::string_view text, bool isHeaderSpecified);

/// Fails with a usage error if the extension of `destination` denotes a format that no connector writes. An existing
/// directory, or a path that ends in `/`, may have any name. The `optInExtensions` of the connector named
/// `requestedFormat` are accepted.
Status checkDestinationExtension(const std::string& destination, std::string_view requestedFormat = {});

} // namespace mw
