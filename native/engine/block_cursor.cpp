#include "engine/block_cursor.h"

#include <algorithm>
#include <bit>

#include "engine/test_data.h"

namespace engine {
namespace {

// One-to-one on numbers of `bits` bits, as each of its steps is. So a shuffle needs no table.
std::uint64_t scramble(std::uint64_t number, std::uint64_t seed, unsigned bits) {
  const std::uint64_t mask = (std::uint64_t{1} << bits) - 1;
  for (int round = 0; round < 3; ++round) {
    number = (number * 0x9E3779B97F4A7C15U + std::rotl(seed, 21 * round)) & mask;
    number ^= number >> (bits / 2 + 1);
  }
  return number;
}

}  // namespace

BlockCursor::BlockCursor(std::vector<Block> files, std::size_t block_bytes, bool is_shuffled,
                         std::uint64_t skipped_bytes)
    : files_(std::move(files)),
      block_bytes_(block_bytes),
      is_shuffled_(is_shuffled),
      seed_(is_shuffled ? random_seed() : 0),
      step_(skipped_bytes / block_bytes) {
  std::uint64_t count = 0;
  for (const Block& file : files_) {
    count += (file.length_bytes + block_bytes - 1) / block_bytes;
    ends_.push_back(count);
  }
}

Block BlockCursor::next() {
  const std::uint64_t number = next_number();
  const auto position = static_cast<std::size_t>(std::ranges::upper_bound(ends_, number) - ends_.begin());
  const std::uint64_t offset_bytes = (number - (position == 0 ? 0 : ends_[position - 1])) * block_bytes_;
  const Block& file = files_[position];
  return {file.file_index, offset_bytes,
          std::min<std::uint64_t>(block_bytes_, file.length_bytes - offset_bytes)};
}

std::uint64_t BlockCursor::next_number() {
  const std::uint64_t count = ends_.back();
  if (!is_shuffled_) return step_++ % count;
  const auto bits = static_cast<unsigned>(std::bit_width(count - 1));
  while (true) {
    const std::uint64_t number = scramble(step_++, seed_, bits);
    if (number < count) return number;
  }
}

}  // namespace engine
