// Reads files to tell whether they are the same.
#pragma once

#include <atomic>
#include <vector>

#include "os/tree.h"

namespace engine::space {

// Each result is empty if a file could not be read, or if it was asked to stop.
class ContentReader {
 public:
  ContentReader(const std::atomic<bool>& stop_requested, std::function<void(std::uint64_t)> on_read)
      : stop_requested_(stop_requested), on_read_(std::move(on_read)) {}

  // Hashes only tell files apart. They never prove two equal.
  std::optional<std::uint64_t> hash_samples(const os::tree::File& file, std::uint64_t length_bytes);
  std::optional<std::uint64_t> hash_all(const os::tree::File& file, std::uint64_t length_bytes);
  std::optional<bool> are_equal(const os::tree::File& first, const os::tree::File& second,
                                std::uint64_t length_bytes);

 private:
  static constexpr std::size_t kChunkBytes = std::size_t{1024} * 1024;

  std::optional<std::string_view> read(const os::tree::File& file, std::uint64_t offset_bytes,
                                       std::uint64_t wanted_bytes, std::vector<std::byte>& buffer);

  const std::atomic<bool>& stop_requested_;
  std::function<void(std::uint64_t)> on_read_;
  std::vector<std::byte> first_buffer_ = std::vector<std::byte>(kChunkBytes);
  std::vector<std::byte> second_buffer_ = std::vector<std::byte>(kChunkBytes);
};

}  // namespace engine::space
