#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <limits>
#include <mutex>

#include "engine/block_cursor.h"
#include "engine/block_pool.h"
#include "engine/latency_histogram.h"
#include "engine/phase.h"
#include "os/queue.h"

namespace engine {

struct PassSpec {
  bool is_write = false;
  bool is_random = false;
  std::size_t block_bytes = 0;
  unsigned depth = 1;
  std::uint64_t max_bytes = 0;
  double max_seconds = 0;
};

struct PassResult {
  // A write counts once it is flushed, and its time includes the flush.
  Sample total;
  std::uint64_t issued_bytes = 0;
  double flush_seconds = 0;
  double cpu_seconds = 0;
  LatencyHistogram latencies;
  StopReason stop_reason = StopReason::none;
  std::optional<os::Error> failure;
  std::optional<std::uint64_t> disk_bytes;
  // The system's cache lay between the requests and the drive.
  bool is_buffered = false;
  std::string engine;
  std::string io_mode;
};

// Requests of one size, kept at one depth until a limit is reached.
class Pass {
 public:
  using Clock = std::chrono::steady_clock;

  struct Setup {
    std::vector<os::ScratchFile*> files;
    // Slot N draws on cursor N, modulo their number.
    std::vector<BlockCursor> cursors;
    bool may_queue = true;
    // Set where writes may be buffered: how much goes between flushes. The pass adjusts it.
    std::uint64_t* flush_window_bytes = nullptr;
    // A block that is written twice between flushes would reach the drive only once.
    std::uint64_t longest_window_bytes = std::numeric_limits<std::uint64_t>::max();
    os::Flush last_flush = os::Flush::drive_cache;
  };

  Pass(PassSpec spec, Setup setup, BlockPool& pool, const std::atomic<bool>& stop_requested)
      : spec_(spec), setup_(std::move(setup)), pool_(pool), stop_requested_(stop_requested) {}

  // Works on a thread of its own, and calls `on_tick` on this one meanwhile.
  PassResult run(const std::function<void(Sample)>& on_tick);
  void stop(StopReason reason);

 private:
  // One place in the queue. Its request has no data while it is idle.
  struct Slot {
    unsigned index = 0;
    os::Request request{};
    Clock::time_point started{};
  };

  void run_timed();
  void drive_queue(os::Queue& queue);
  void drive_threads();
  bool flush_window();
  // Books the slot's finished request, if it has one, and readies the next. False if there is none.
  bool advance(Slot& slot, Clock::time_point now);
  std::optional<Block> claim(unsigned slot_index, double elapsed_seconds);
  void guard(const std::function<void()>& action);
  [[nodiscard]] double seconds_until(Clock::time_point moment) const;

  PassSpec spec_;
  Setup setup_;
  BlockPool& pool_;
  const std::atomic<bool>& stop_requested_;
  Clock::time_point started_;
  std::mutex mutex_;
  PassResult result_;
};

}  // namespace engine
