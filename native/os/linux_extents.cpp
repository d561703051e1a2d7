#include "os/linux_extents.h"

#include <linux/fiemap.h>
#include <linux/fs.h>
#include <sys/ioctl.h>

#include <array>
#include <new>

namespace os::tree {
namespace {

constexpr std::uint32_t kExtentsPerCall = 128;
constexpr std::uint32_t kHasNoPosition =
    FIEMAP_EXTENT_UNKNOWN | FIEMAP_EXTENT_DELALLOC | FIEMAP_EXTENT_DATA_INLINE;

// A compressed extent's length is up to 32 times what it occupies, and would overlap its neighbours.
// Such extents get addresses of their own, that much further apart.
std::uint64_t address_of(const fiemap_extent& extent) {
  if ((extent.fe_flags & FIEMAP_EXTENT_ENCODED) == 0) return extent.fe_physical;
  return (std::uint64_t{1} << 63U) | (extent.fe_physical * 32);
}

}  // namespace

std::optional<SharedExtents> shared_extents_of(int descriptor) {
  alignas(fiemap) std::array<std::byte, sizeof(fiemap) + kExtentsPerCall * sizeof(fiemap_extent)> buffer;
  SharedExtents shared;
  for (std::uint64_t next_bytes = 0;;) {
    auto* request = new (buffer.data()) fiemap{};
    request->fm_start = next_bytes;
    request->fm_length = FIEMAP_MAX_OFFSET - next_bytes;
    request->fm_extent_count = kExtentsPerCall;
    if (::ioctl(descriptor, FS_IOC_FIEMAP, request) != 0) return std::nullopt;
    if (request->fm_mapped_extents == 0) return shared;
    for (const fiemap_extent& extent : std::span(&request->fm_extents[0], request->fm_mapped_extents)) {
      shared.has_compressed |= (extent.fe_flags & FIEMAP_EXTENT_ENCODED) != 0;
      if ((extent.fe_flags & FIEMAP_EXTENT_SHARED) != 0 && (extent.fe_flags & kHasNoPosition) == 0)
        shared.extents.push_back({address_of(extent), extent.fe_length});
      if ((extent.fe_flags & FIEMAP_EXTENT_LAST) != 0) return shared;
      next_bytes = extent.fe_logical + extent.fe_length;
    }
  }
}

}  // namespace os::tree
