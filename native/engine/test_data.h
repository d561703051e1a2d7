#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace engine {

std::uint64_t random_seed();

// Data that no drive or file system can compress or deduplicate, made at the speed of a copy: each
// 4 KiB block is its own window on a random pool, scrambled by a key that no other block has.
class TestData {
 public:
  TestData();
  // The length must be a multiple of 4 KiB. Safe to call from several threads.
  void fill(std::span<std::byte> into);
  // Makes data from `fill` unique again, by giving each block a new key in one place. It is as
  // incompressible as before, but only within the length that was filled.
  void restamp(std::span<std::byte> filled);

 private:
  std::vector<std::uint64_t> pool_;
  std::atomic<std::uint64_t> next_block_;
};

}  // namespace engine
