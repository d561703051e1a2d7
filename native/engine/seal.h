#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <span>

namespace engine {

struct Damage {
  std::atomic<std::uint64_t> bad_bytes = 0;
  // The part of the bad data that is ours and intact, but was written to another place.
  std::atomic<std::uint64_t> misplaced_bytes = 0;
};

// Ends each 4 KiB block with its address and a checksum, so that it can be checked without a copy.
class Seal {
 public:
  struct Place {
    std::uint64_t file_index;
    std::uint64_t offset_bytes;
  };

  Seal();
  // Lengths and offsets are multiples of 4 KiB.
  void apply(std::span<std::byte> data, Place place) const;
  void inspect(std::span<const std::byte> data, Place place, Damage& damage) const;

 private:
  [[nodiscard]] std::uint64_t checksum(std::span<const std::byte> block) const;

  // Keeps a block left by an earlier run from passing.
  std::uint64_t salt_;
};

}  // namespace engine
