#include "engine/scratch.h"

#include <algorithm>
#include <cstring>
#include <fstream>
#include <iomanip>
#include <limits>
#include <sstream>

#include "engine/test_data.h"

namespace engine {
namespace {

constexpr std::string_view kNamePrefix = ".storage-advisor-scratch-";
constexpr int kNameDigits = 16;
constexpr std::string_view kMarker = "Storage Advisor scratch file. Safe to delete.\n";

std::string new_name() {
  std::ostringstream name;
  name << kNamePrefix << std::hex << std::setfill('0') << std::setw(kNameDigits) << random_seed();
  return name.str();
}

bool has_our_name(const std::filesystem::path& file) {
  const auto name = file.filename().native();
  const auto is_hex_digit = [](auto c) { return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'f'); };
  return name.size() == kNamePrefix.size() + kNameDigits &&
         std::equal(kNamePrefix.begin(), kNamePrefix.end(), name.begin()) &&
         std::all_of(name.end() - kNameDigits, name.end(), is_hex_digit);
}

// What FUSE, NFS and SMB call a file that was unlinked while open.
bool has_unlinked_name(const std::filesystem::path& file) {
  const std::u8string name = file.filename().u8string();
  return name.starts_with(u8".fuse_hidden") || name.starts_with(u8".nfs") || name.starts_with(u8".smbdelete");
}

bool has_our_marker(const std::filesystem::path& file) {
  std::string start(kMarker.size(), '\0');
  std::ifstream(file, std::ios::binary).read(start.data(), static_cast<std::streamsize>(start.size()));
  return start == kMarker;
}

// Only regular files with our marker, under a name that we or the system gave them.
void sweep_leftovers(const std::filesystem::path& folder) {
  namespace fs = std::filesystem;
  std::error_code listing_error;
  std::error_code ignored;
  for (fs::directory_iterator entry(folder, listing_error);
       !listing_error && entry != fs::directory_iterator(); entry.increment(listing_error)) {
    const fs::path& file = entry->path();
    if (!(has_our_name(file) || has_unlinked_name(file)) ||
        !fs::is_regular_file(entry->symlink_status(ignored)))
      continue;
    // An empty one was cut off between its creation and its first write.
    if ((has_our_name(file) && fs::file_size(file, ignored) == 0) || has_our_marker(file))
      fs::remove(file, ignored);
  }
}

}  // namespace

Scratch::Scratch(std::filesystem::path folder, std::uint64_t reserve_bytes)
    : folder_(std::move(folder)), reserve_bytes_(reserve_bytes) {
  sweep_leftovers(folder_);
}

std::uint64_t Scratch::spare_bytes() const {
  const auto free_bytes = os::free_bytes(folder_);
  if (!free_bytes) return std::numeric_limits<std::uint64_t>::max();
  return *free_bytes - std::min(*free_bytes, reserve_bytes_);
}

FilledFile& Scratch::add_file() {
  auto file = os::create_scratch(folder_ / new_name());
  const std::lock_guard lock(mutex_);
  files_.push_back({std::move(file)});
  return files_.back();
}

void stamp_marker(std::span<std::byte> first_request) {
  std::memcpy(first_request.data(), kMarker.data(), kMarker.size());
}

}  // namespace engine
