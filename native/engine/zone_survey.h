#pragma once

#include <atomic>

#include "engine/buffer.h"
#include "engine/counted_timing.h"
#include "engine/file_places.h"
#include "engine/scratch.h"
#include "engine/test_data.h"

namespace engine {

struct TimedWindow {
  std::uint64_t bytes = 0;
  CountedTiming timing;
  Extents extents;
  std::string io_mode;
};

// Times short windows at known places on a disk. The free space is taken as many pieces, and only the start
// of a piece is written, so that no file system has a gap to fill with zeros.
class ZoneSurvey {
 public:
  // Called with a count that grows while a call works.
  using Pulse = std::function<void(std::uint64_t)>;

  ZoneSurvey(std::filesystem::path folder, std::uint64_t reserve_bytes,
             const std::atomic<bool>& stop_requested);

  // Makes the next piece, and reserves space for it unless that is 0. Empty if it could not.
  std::optional<std::size_t> add_piece(std::uint64_t length_bytes);
  Extents locate_piece(std::size_t piece, std::uint64_t length_bytes);
  void release_piece(std::size_t piece);

  // From the start of the piece, flush included. It writes less if the free space runs low.
  TimedWindow write_piece(std::size_t piece, std::uint64_t length_bytes, const Pulse& pulse);
  TimedWindow read_piece(std::size_t piece);

  const std::vector<PlacedFile>& find_existing(std::uint64_t least_bytes, double max_seconds);
  // It has no bytes if the file has gone or cannot be read.
  TimedWindow read_existing(std::size_t file, std::uint64_t offset_bytes, std::uint64_t length_bytes);

 private:
  using Read = std::function<bool(std::span<std::byte>, std::uint64_t offset_bytes)>;

  FilledFile& piece_at(std::size_t piece);
  TimedWindow time_read(const Read& read, std::uint64_t offset_bytes, std::uint64_t length_bytes);

  std::filesystem::path folder_;
  Scratch scratch_;
  std::vector<std::uint64_t> reserved_bytes_;
  std::vector<PlacedFile> existing_;
  TestData data_;
  Buffer buffer_;
  const std::atomic<bool>& stop_requested_;
};

}  // namespace engine
