// Which parts of a file it shares with others, from FIEMAP.
#pragma once

#include <vector>

#include "os/tree.h"

namespace os::tree {

struct SharedExtents {
  std::vector<Extent> extents;
  bool has_compressed = false;
};

// Empty if the file system would not say.
std::optional<SharedExtents> shared_extents_of(int descriptor);

}  // namespace os::tree
