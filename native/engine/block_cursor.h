#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace engine {

// A range of one file.
struct Block {
  std::size_t file_index = 0;
  std::uint64_t offset_bytes = 0;
  std::uint64_t length_bytes = 0;
};

// Hands out the blocks of some files, round and round, in order or shuffled. None comes up twice in a lap,
// so that a cache gains nothing from a repeat.
class BlockCursor {
 public:
  // `files` are whole files, at least one, and none is empty.
  BlockCursor(std::vector<Block> files, std::size_t block_bytes, bool is_shuffled,
              std::uint64_t skipped_bytes);

  Block next();

 private:
  std::uint64_t next_number();

  std::vector<Block> files_;
  // For each file, the number of the first block after it.
  std::vector<std::uint64_t> ends_;
  std::size_t block_bytes_;
  bool is_shuffled_;
  std::uint64_t seed_;
  std::uint64_t step_ = 0;
};

}  // namespace engine
