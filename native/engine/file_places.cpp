#include "engine/file_places.h"

#include <algorithm>
#include <deque>
#include <system_error>

#include "os/named_files.h"

namespace engine {
namespace {

using os::placement::Extent;

void append_or_join(Extents& extents, const Extent& next) {
  if (!extents.empty()) {
    Extent& last = extents.back();
    if (last.offset_bytes + last.length_bytes == next.offset_bytes &&
        last.address_bytes + last.length_bytes == next.address_bytes && last.is_written == next.is_written) {
      last.length_bytes += next.length_bytes;
      return;
    }
  }
  extents.push_back(next);
}

// Fault::io stands for every error without a name of its own, such as a path that is too long.
bool is_drive_at_fault(const std::filesystem::path& folder) {
  std::error_code cause;
  const std::filesystem::directory_iterator second_try(folder, cause);
  return !cause || cause == std::errc::io_error || cause == std::errc::no_such_device ||
         cause == std::errc::no_such_device_or_address;
}

std::vector<os::named::Entry> list_if_allowed(const std::filesystem::path& folder) {
  try {
    return os::named::list(folder);
  } catch (const os::Error& error) {
    if (error.fault() == os::Fault::io && is_drive_at_fault(folder)) throw;
    return {};
  }
}

}  // namespace

Extents locate_range(std::intptr_t handle, std::uint64_t offset_bytes, std::uint64_t length_bytes) {
  constexpr std::size_t kMostExtents = 1000;
  const std::uint64_t end_bytes = offset_bytes + length_bytes;
  Extents extents;
  while (offset_bytes < end_bytes && extents.size() < kMostExtents) {
    const std::uint64_t asked_bytes = offset_bytes;
    for (const Extent& found : os::placement::extents_from(handle, offset_bytes)) {
      const std::uint64_t from_bytes = std::max(offset_bytes, found.offset_bytes);
      const std::uint64_t to_bytes = std::min(end_bytes, found.offset_bytes + found.length_bytes);
      if (from_bytes >= to_bytes) continue;
      append_or_join(extents, {from_bytes, found.address_bytes + (from_bytes - found.offset_bytes),
                               to_bytes - from_bytes, found.is_written});
      offset_bytes = to_bytes;
    }
    if (offset_bytes == asked_bytes) break;
  }
  return extents;
}

std::vector<PlacedFile> find_long_extents(const std::filesystem::path& folder, std::uint64_t least_bytes,
                                          const std::function<bool()>& goes_on) {
  std::vector<PlacedFile> files;
  for (std::deque waiting{folder}; !waiting.empty() && goes_on(); waiting.pop_front()) {
    for (const auto& entry : list_if_allowed(waiting.front())) {
      if (entry.is_folder) waiting.push_back(waiting.front() / entry.name);
      if (entry.is_folder || entry.size_bytes < least_bytes || !goes_on()) continue;
      const auto path = waiting.front() / entry.name;
      const auto file = os::placement::open_existing(path);
      if (!file) continue;
      Extents extents = locate_range(file->native_handle(), 0, entry.size_bytes);
      std::erase_if(extents, [&](const Extent& extent) {
        return !extent.is_written || extent.length_bytes < least_bytes;
      });
      if (!extents.empty()) files.push_back({path, std::move(extents)});
    }
  }
  return files;
}

}  // namespace engine
