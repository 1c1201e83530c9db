#pragma once

#include "core/masking/algorithms/name_lists.h"

namespace mw {

/// Whether `text` is a title such as Mr or Dra.
bool isTitle(std::string_view text);

/// Returns the sex in the masked output row of `value`, or `Unknown` if there is none.
Sex getMaskedSex(const ChunkValue& value, const ColumnChunk& chunk, const ColumnContext& context);

} // namespace mw
