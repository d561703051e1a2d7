#include "engine/test_data.h"

#include <algorithm>
#include <cstring>
#include <random>

namespace engine {
namespace {

constexpr std::size_t kWordBytes = sizeof(std::uint64_t);
constexpr std::size_t kBlockBytes = 4096;
constexpr std::size_t kBlockWords = kBlockBytes / kWordBytes;
constexpr std::size_t kWindowStarts = 2048;  // keeps the pool inside the processor's first-level cache

// SplitMix64's finaliser (Steele, Lea and Flood). It is one-to-one, so keys never repeat.
std::uint64_t key_for(std::uint64_t block) {
  block = (block ^ (block >> 30U)) * 0xBF58476D1CE4E5B9U;
  block = (block ^ (block >> 27U)) * 0x94D049BB133111EBU;
  return block ^ (block >> 31U);
}

}  // namespace

std::uint64_t random_seed() {
  std::random_device entropy;
  return (std::uint64_t{entropy()} << 32U) | entropy();
}

TestData::TestData() : pool_(kWindowStarts + kBlockWords), next_block_(random_seed()) {
  std::ranges::generate(pool_, std::mt19937_64(random_seed()));
}

void TestData::fill(std::span<std::byte> into) {
  std::uint64_t block = next_block_.fetch_add(into.size() / kBlockBytes);
  for (std::size_t offset = 0; offset < into.size(); offset += kBlockBytes) {
    const std::uint64_t key = key_for(block++);
    const std::uint64_t* window = &pool_[key % kWindowStarts];
    std::byte* out = &into[offset];
#pragma GCC unroll 8
    for (std::size_t index = 0; index < kBlockWords; ++index) {
      const std::uint64_t word = window[index] ^ key;
      std::memcpy(out + index * kWordBytes, &word, kWordBytes);
    }
  }
}

void TestData::restamp(std::span<std::byte> filled) {
  constexpr std::size_t kMarkerWords = 8;  // a file's first block will get our marker here
  std::uint64_t block = next_block_.fetch_add(filled.size() / kBlockBytes);
  for (std::size_t offset = 0; offset < filled.size(); offset += kBlockBytes) {
    const std::uint64_t key = key_for(block++);
    // One fixed place would put every store in the same few lines of the processor's cache.
    const std::size_t word = kMarkerWords + key % (kBlockWords - kMarkerWords);
    std::memcpy(&filled[offset + word * kWordBytes], &key, kWordBytes);
  }
}

}  // namespace engine
