#pragma once

#include <deque>
#include <optional>

#include "engine/buffer.h"
#include "engine/test_data.h"

namespace engine {

// The buffers of a pass. Making each write's data afresh would cost as much processor time as the write
// itself. So the buffers are filled before the clock starts, used in turn, and restamped for each write.
class BlockPool {
 public:
  void prepare(std::size_t block_bytes, unsigned depth, bool is_write) {
    // Longer than the window of any drive's or file system's compressor.
    constexpr std::size_t kCycleBytes = std::size_t{32} * 1024 * 1024;
    const std::size_t needed_bytes = std::max(kCycleBytes, block_bytes * depth);
    if (needed_bytes > capacity_bytes_) memory_.emplace(capacity_bytes_ = needed_bytes);
    const std::size_t count = is_write ? needed_bytes / block_bytes : depth;
    const auto memory = memory_->first(count * block_bytes);  // NOLINT(bugprone-unchecked-optional-access)
    if (is_write) data_.fill(memory);
    idle_.clear();
    for (std::size_t index = 0; index < count; ++index) idle_.push_back(&memory[index * block_bytes]);
  }

  // These two need the caller's lock.
  std::span<std::byte> take(std::size_t length_bytes) {
    std::byte* start = idle_.front();
    idle_.pop_front();
    return {start, length_bytes};
  }
  void give_back(std::span<std::byte> buffer) { idle_.push_back(buffer.data()); }

  void make_unique(std::span<std::byte> buffer) { data_.restamp(buffer); }

 private:
  TestData data_;
  std::optional<Buffer> memory_;
  std::size_t capacity_bytes_ = 0;
  std::deque<std::byte*> idle_;
};

}  // namespace engine
