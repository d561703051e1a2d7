#pragma once

#include <functional>

#include "os/placement.h"

namespace engine {

using Extents = std::vector<os::placement::Extent>;

// Where a range of a file lies, cut to that range, with neighbouring extents joined.
Extents locate_range(std::intptr_t handle, std::uint64_t offset_bytes, std::uint64_t length_bytes);

struct PlacedFile {
  std::filesystem::path path;
  Extents extents;
};

// Files under the folder, nearest first, with their written extents of at least `least_bytes`.
// It looks for as long as `goes_on` says, and skips what it may not read.
std::vector<PlacedFile> find_long_extents(const std::filesystem::path& folder, std::uint64_t least_bytes,
                                          const std::function<bool()>& goes_on);

}  // namespace engine
