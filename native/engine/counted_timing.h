#pragma once

#include <chrono>

#include "os/os.h"

namespace engine {

struct CountedTiming {
  double seconds = 0;
  std::optional<std::uint64_t> disk_bytes;
};

// Times `action`, and notes how far one of the OS's disk counters moved meanwhile.
template <typename Action>
CountedTiming time_and_count(const std::filesystem::path& folder, std::uint64_t os::DiskCounters::*counter,
                             Action action) {
  const auto before = os::disk_counters(folder);
  const auto started = std::chrono::steady_clock::now();
  action();
  CountedTiming timing;
  timing.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count();
  const auto after = os::disk_counters(folder);
  if (before && after) timing.disk_bytes = (*after).*counter - (*before).*counter;
  return timing;
}

}  // namespace engine
