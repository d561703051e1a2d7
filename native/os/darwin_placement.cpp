#include <fcntl.h>

#include <cerrno>

#include "os/posix_placement.h"

namespace os::placement {

// Where a partition starts can be asked only of the device, which an ordinary user cannot always open.
Geometry geometry_of(const std::filesystem::path& folder) {
  return {describe_volume(folder).capacity_bytes, std::nullopt, std::nullopt};
}

// The length stays 0, so nothing is zero-filled, and closing the file gives the space back.
bool reserve(std::intptr_t handle, std::uint64_t length_bytes) {
  fstore_t request{};
  request.fst_posmode = F_PEOFPOSMODE;
  request.fst_length = static_cast<off_t>(length_bytes);
  request.fst_flags = F_ALLOCATECONTIG | F_ALLOCATEALL;
  if (::fcntl(static_cast<int>(handle), F_PREALLOCATE, &request) != -1) return true;
  request.fst_flags = F_ALLOCATEALL;
  if (::fcntl(static_cast<int>(handle), F_PREALLOCATE, &request) != -1) return true;
  if (errno == EIO) posix::fail("reserving space", errno);
  return false;
}

std::vector<Extent> extents_from(std::intptr_t handle, std::uint64_t offset_bytes) {
  constexpr off_t kLongestBytes = off_t{1} << 30;
  // The file's offset and length go in, and the device's come out in the same fields.
  struct log2phys place {};
  place.l2p_devoffset = static_cast<off_t>(offset_bytes);
  place.l2p_contigbytes = kLongestBytes;
  if (::fcntl(static_cast<int>(handle), F_LOG2PHYS_EXT, &place) == -1 || place.l2p_devoffset < 0 ||
      place.l2p_contigbytes <= 0) {
    return {};
  }
  return {{offset_bytes, static_cast<std::uint64_t>(place.l2p_devoffset),
           static_cast<std::uint64_t>(place.l2p_contigbytes), true}};
}

std::unique_ptr<ExistingFile> open_existing(const std::filesystem::path& file) {
  const int number = ::open(file.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
  if (number < 0) return nullptr;
  auto opened = std::make_unique<posix::ReadOnlyFile>(number);
  ::fcntl(number, F_RDAHEAD, 0);
  if (::fcntl(number, F_NOCACHE, 1) == -1) return nullptr;
  return opened;
}

}  // namespace os::placement
