#pragma once

#include <cstddef>

namespace mw::limits {

constexpr std::size_t maxRowBytes = std::size_t{64} << 20;
constexpr std::size_t maxColumns = 20'000;
constexpr std::size_t maxDocumentBytes = std::size_t{16} << 20; ///< The size of a plan or an assignment file.
constexpr std::size_t maxJsonDepth = 64;
constexpr std::size_t maxRecordCells = 10'000'000; ///< The rows of one JSON record times the paths of its file.
constexpr std::size_t maxRequestBytes = std::size_t{2} << 20;

} // namespace mw::limits
