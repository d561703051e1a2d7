#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <vector>

#include "engine/request_sizer.h"
#include "os/os.h"

namespace engine {

// Running totals since the phase began, taken as a request completed.
struct Sample {
  double seconds = 0;
  std::uint64_t bytes = 0;
  // The part of `seconds` spent holding back to keep a pace.
  double paced_seconds = 0;
};

enum class StopReason { none, time_limit, byte_limit, requested, low_space, failed };

struct PhaseLimits {
  std::uint64_t max_bytes = 0;
  double max_seconds = 0;
  unsigned depth = 1;
  // A read goes on from where the last one stopped, and starts over at the end of the data.
  bool rereads = false;
  // A write holds no more than this on the volume, and then goes over its oldest data. Zero for no limit.
  std::uint64_t max_held_bytes = 0;
  // A write starts by going over what earlier ones wrote.
  bool overwrites = false;
  // Zero for full speed.
  double pace_bytes_per_second = 0;
};

struct PhaseResult {
  Sample total;
  // Everything handed to the OS, flushed or not.
  std::uint64_t issued_bytes = 0;
  // Summed over the threads.
  double io_seconds = 0;
  double data_wait_seconds = 0;
  std::size_t largest_request_bytes = 0;
  StopReason stop_reason = StopReason::none;
  std::optional<os::Error> failure;
  std::optional<std::uint64_t> disk_bytes;
  std::string io_mode;
  std::string io_priority;
};

// One timed stretch of reading or writing: the clock, limits and totals that its threads share.
class Phase {
 public:
  Phase(PhaseLimits limits, RequestSizer& sizer, const std::atomic<bool>& stop_requested)
      : limits_(limits), sizer_(sizer), stop_requested_(stop_requested) {}

  // Runs `work` on `depth` threads, and `on_tick` on this one ten times a second until they finish.
  PhaseResult run(const std::function<void(unsigned thread_index)>& work,
                  const std::function<void(Sample)>& on_tick);

  [[nodiscard]] double elapsed_seconds() const;
  [[nodiscard]] std::size_t request_bytes();
  // How much of a request may go ahead. Zero once the phase is over.
  std::size_t claim(std::size_t wanted_bytes);
  // Waits until the pace allows a request of this length.
  void keep_pace(std::size_t length_bytes);
  // The most that may go to the drive in one go without leaving it idle for long afterwards.
  [[nodiscard]] std::uint64_t longest_paced_bytes() const;
  void record_request(std::size_t length_bytes, double seconds, double data_wait_seconds);
  // Counts bytes as being on the drive, or read from it, as of now.
  void record_done(std::uint64_t length_bytes);
  void stop(StopReason reason);

 private:
  void guard(const std::function<void()>& action);

  PhaseLimits limits_;
  RequestSizer& sizer_;
  const std::atomic<bool>& stop_requested_;
  std::chrono::steady_clock::time_point started_;
  std::mutex mutex_;
  std::condition_variable thread_finished_;
  unsigned finished_threads_ = 0;
  double next_request_seconds_ = 0;
  double paced_seconds_ = 0;
  PhaseResult result_;
};

}  // namespace engine
