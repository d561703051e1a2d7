#include "engine/space/contents.h"

#include <algorithm>

namespace engine::space {
namespace {

std::uint64_t mix(std::uint64_t hash, std::uint64_t offset_bytes, std::string_view data) {
  return (hash + offset_bytes) * 0x9E3779B97F4A7C15 + std::hash<std::string_view>{}(data);
}

}  // namespace

std::optional<std::string_view> ContentReader::read(const os::tree::File& file, std::uint64_t offset_bytes,
                                                    std::uint64_t wanted_bytes,
                                                    std::vector<std::byte>& buffer) {
  const auto into = std::span(buffer).first(std::min<std::uint64_t>(wanted_bytes, kChunkBytes));
  if (stop_requested_ || !file.read(into, offset_bytes)) return std::nullopt;
  on_read_(into.size());
  return std::string_view(reinterpret_cast<const char*>(into.data()), into.size());
}

std::optional<std::uint64_t> ContentReader::hash_samples(const os::tree::File& file,
                                                         std::uint64_t length_bytes) {
  const std::uint64_t sample_bytes = std::min<std::uint64_t>(4096, length_bytes);
  std::uint64_t hash = 0;
  for (const std::uint64_t offset_bytes : {std::uint64_t{0}, length_bytes - sample_bytes}) {
    const auto data = read(file, offset_bytes, sample_bytes, first_buffer_);
    if (!data) return std::nullopt;
    hash = mix(hash, offset_bytes, *data);
  }
  return hash;
}

std::optional<std::uint64_t> ContentReader::hash_all(const os::tree::File& file, std::uint64_t length_bytes) {
  std::uint64_t hash = 0;
  for (std::uint64_t offset_bytes = 0; offset_bytes < length_bytes; offset_bytes += kChunkBytes) {
    offset_bytes = std::max(offset_bytes, file.skip_hole(offset_bytes) / kChunkBytes * kChunkBytes);
    if (offset_bytes >= length_bytes) break;
    const auto data = read(file, offset_bytes, length_bytes - offset_bytes, first_buffer_);
    if (!data) return std::nullopt;
    // Written zeros must hash as a hole does.
    if (data->find_first_not_of('\0') != std::string_view::npos) hash = mix(hash, offset_bytes, *data);
  }
  return hash;
}

std::optional<bool> ContentReader::are_equal(const os::tree::File& first, const os::tree::File& second,
                                             std::uint64_t length_bytes) {
  for (std::uint64_t offset_bytes = 0; offset_bytes < length_bytes; offset_bytes += kChunkBytes) {
    offset_bytes = std::min(first.skip_hole(offset_bytes), second.skip_hole(offset_bytes));
    if (offset_bytes >= length_bytes) break;
    const auto ours = read(first, offset_bytes, length_bytes - offset_bytes, first_buffer_);
    const auto theirs = read(second, offset_bytes, length_bytes - offset_bytes, second_buffer_);
    if (!ours || !theirs) return std::nullopt;
    if (*ours != *theirs) return false;
  }
  return true;
}

}  // namespace engine::space
