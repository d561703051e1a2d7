#include <fcntl.h>
#include <linux/fiemap.h>
#include <linux/fs.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>

#include <cerrno>
#include <fstream>

#include "os/posix_placement.h"

namespace os::placement {
namespace {

std::optional<std::uint64_t> sectors_as_bytes(const std::string& file) {
  constexpr std::uint64_t kSectorBytes = 512;
  std::uint64_t sectors = 0;
  if (std::ifstream(file) >> sectors) return sectors * kSectorBytes;
  return std::nullopt;
}

}  // namespace

Geometry geometry_of(const std::filesystem::path& folder) {
  struct stat status {};
  if (::stat(folder.c_str(), &status) != 0) posix::fail("reading the volume", errno);
  const std::string device =
      "/sys/dev/block/" + std::to_string(major(status.st_dev)) + ":" + std::to_string(minor(status.st_dev));
  const auto volume_bytes = sectors_as_bytes(device + "/size");
  if (const auto start_bytes = sectors_as_bytes(device + "/start"))
    return {volume_bytes, start_bytes, sectors_as_bytes(device + "/../size")};
  // LVM, LUKS and RAID lie somewhere on other devices.
  std::error_code error;
  if (!std::filesystem::is_empty(device + "/slaves", error))
    return {volume_bytes, std::nullopt, std::nullopt};
  return {volume_bytes, 0, volume_bytes};
}

bool reserve(std::intptr_t handle, std::uint64_t length_bytes) {
  if (::fallocate(static_cast<int>(handle), 0, 0, static_cast<off_t>(length_bytes)) == 0) return true;
  if (errno == EIO) posix::fail("reserving space", errno);
  return false;
}

std::vector<Extent> extents_from(std::intptr_t handle, std::uint64_t offset_bytes) {
  constexpr std::uint32_t kMostExtents = 128;
  constexpr std::uint32_t kHasNoPlace =
      FIEMAP_EXTENT_UNKNOWN | FIEMAP_EXTENT_DELALLOC | FIEMAP_EXTENT_ENCODED | FIEMAP_EXTENT_NOT_ALIGNED;
  std::vector<std::uint64_t> words((sizeof(fiemap) + kMostExtents * sizeof(fiemap_extent)) /
                                   sizeof(std::uint64_t));
  auto* map = reinterpret_cast<fiemap*>(words.data());
  map->fm_start = offset_bytes;
  map->fm_length = FIEMAP_MAX_OFFSET - offset_bytes;
  map->fm_flags = FIEMAP_FLAG_SYNC;
  map->fm_extent_count = kMostExtents;
  std::vector<Extent> extents;
  if (::ioctl(static_cast<int>(handle), FS_IOC_FIEMAP, map) != 0) return extents;
  for (const auto& found : std::span(&map->fm_extents[0], map->fm_mapped_extents)) {
    if ((found.fe_flags & kHasNoPlace) != 0) continue;
    extents.push_back({found.fe_logical, found.fe_physical, found.fe_length,
                       (found.fe_flags & FIEMAP_EXTENT_UNWRITTEN) == 0});
  }
  return extents;
}

std::unique_ptr<ExistingFile> open_existing(const std::filesystem::path& file) {
  constexpr int kFlags = O_RDONLY | O_DIRECT | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC;
  // Only its owner may leave a file's time of last use alone.
  int number = ::open(file.c_str(), kFlags | O_NOATIME);
  if (number < 0) number = ::open(file.c_str(), kFlags);
  return number < 0 ? nullptr : std::make_unique<posix::ReadOnlyFile>(number);
}

}  // namespace os::placement
