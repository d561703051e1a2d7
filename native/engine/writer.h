#pragma once

#include "engine/data_feed.h"
#include "engine/phase.h"
#include "engine/scratch.h"
#include "engine/seal.h"

namespace engine {

// Fills files of its own from offset 0, in order: the one pattern that every file system takes at speed.
class Writer {
 public:
  struct Options {
    std::uint64_t max_file_bytes = 0;
    bool volume_writes_through = true;
    // From an earlier write, flush included. Zero if there was none.
    double known_bytes_per_second = 0;
    // How deep the flushes before the last one go.
    os::Flush interim_flush = os::Flush::system_cache;
    // If set, it is put on every block.
    const Seal* seal = nullptr;
  };

  Writer(Scratch& scratch, TestData& data, const RequestSizer& sizer, Options options);
  void write_until_stopped(Phase& phase);
  // How long the flush that ended the write took.
  [[nodiscard]] double closing_flush_seconds() const { return closing_flush_seconds_; }

 private:
  [[nodiscard]] bool may_be_buffered() const;
  [[nodiscard]] std::uint64_t flush_window_bytes() const;
  std::size_t make_room(Phase& phase, std::size_t wanted_bytes);
  void write_request(Phase& phase, std::span<std::byte> request, double data_wait_seconds);
  void flush(Phase& phase, os::Flush through);

  Scratch& scratch_;
  Options options_;
  FilledFile* current_;
  std::uint64_t offset_bytes_ = 0;
  std::uint64_t buffered_bytes_ = 0;
  std::uint64_t flush_after_bytes_;
  double last_flush_seconds_ = 0;
  double closing_flush_seconds_ = 0;
  DataFeed feed_;
};

}  // namespace engine
