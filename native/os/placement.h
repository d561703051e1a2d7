// Where files lie on a disk. A `handle` is a descriptor or HANDLE of the same back end.
#pragma once

#include <vector>

#include "os/os.h"

namespace os::placement {

struct Extent {
  std::uint64_t offset_bytes = 0;
  // From the start of the volume. On btrfs it is the file system's own address.
  std::uint64_t address_bytes = 0;
  std::uint64_t length_bytes = 0;
  // False for reserved space, which reads as zeros without touching the disk. Only Linux tells.
  bool is_written = true;
};

struct Geometry {
  std::optional<std::uint64_t> volume_bytes;
  std::optional<std::uint64_t> start_bytes;
  std::optional<std::uint64_t> disk_bytes;
};

Geometry geometry_of(const std::filesystem::path& folder);

// Takes space for an empty file without writing it. False if there is no room, or no such call.
bool reserve(std::intptr_t handle, std::uint64_t length_bytes);

// The first few extents that end after the offset, in order. Empty if there are none, or the OS does not say.
std::vector<Extent> extents_from(std::intptr_t handle, std::uint64_t offset_bytes);

// A file of the user's, open for uncached reading and nothing else.
class ExistingFile : public Resource {
 public:
  // False if it could not be read in full, as when it has shrunk.
  virtual bool read(std::span<std::byte> into, std::uint64_t offset_bytes) = 0;
  [[nodiscard]] virtual std::intptr_t native_handle() const = 0;
};

// Empty for a link, and for a file that cannot be opened so.
std::unique_ptr<ExistingFile> open_existing(const std::filesystem::path& file);

}  // namespace os::placement
