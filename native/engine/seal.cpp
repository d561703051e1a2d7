#include "engine/seal.h"

#include <array>
#include <bit>
#include <cstring>

#include "engine/test_data.h"

namespace engine {
namespace {

constexpr std::size_t kWordBytes = sizeof(std::uint64_t);
constexpr std::size_t kSealedBytes = 4096;
constexpr std::size_t kChecksumAt = kSealedBytes - kWordBytes;
constexpr std::size_t kAddressAt = kChecksumAt - kWordBytes;

std::uint64_t word_at(std::span<const std::byte> block, std::size_t offset) {
  std::uint64_t word = 0;
  std::memcpy(&word, &block[offset], kWordBytes);
  return word;
}

void set_word(std::span<std::byte> block, std::size_t offset, std::uint64_t word) {
  std::memcpy(&block[offset], &word, kWordBytes);
}

// One-to-one in each argument, so a change to any one word always shows.
std::uint64_t mix(std::uint64_t state, std::uint64_t word) {
  return std::rotl((state ^ word) * 0x9E3779B97F4A7C15U, 29);
}

// No file reaches 4 GiB.
std::uint64_t address_of(Seal::Place place, std::size_t offset) {
  return (place.file_index << 32U) | (place.offset_bytes + offset);
}

}  // namespace

Seal::Seal() : salt_(random_seed()) {}

std::uint64_t Seal::checksum(std::span<const std::byte> block) const {
  // Independent lanes keep the multiplier busy. Seven divide the 511 words evenly.
  std::array<std::uint64_t, 7> lanes{};
  lanes.fill(salt_);
  for (std::size_t offset = 0; offset < kChecksumAt;) {
    for (auto& lane : lanes) {
      lane = mix(lane, word_at(block, offset));
      offset += kWordBytes;
    }
  }
  std::uint64_t sum = salt_;
  for (const auto lane : lanes) sum = mix(sum, lane);
  return sum;
}

void Seal::apply(std::span<std::byte> data, Place place) const {
  for (std::size_t offset = 0; offset < data.size(); offset += kSealedBytes) {
    const auto block = data.subspan(offset, kSealedBytes);
    set_word(block, kAddressAt, address_of(place, offset) ^ salt_);
    set_word(block, kChecksumAt, checksum(block));
  }
}

void Seal::inspect(std::span<const std::byte> data, Place place, Damage& damage) const {
  for (std::size_t offset = 0; offset < data.size(); offset += kSealedBytes) {
    const auto block = data.subspan(offset, kSealedBytes);
    const bool is_intact = word_at(block, kChecksumAt) == checksum(block);
    if (is_intact && word_at(block, kAddressAt) == (address_of(place, offset) ^ salt_)) continue;
    damage.bad_bytes += kSealedBytes;
    if (is_intact) damage.misplaced_bytes += kSealedBytes;
  }
}

}  // namespace engine
