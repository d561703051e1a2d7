// What a pass may do next, and its books. pass_drivers.cpp makes the requests.
#include "engine/pass.h"

#include <future>

#include "engine/scratch.h"

namespace engine {

PassResult Pass::run(const std::function<void(Sample)>& on_tick) {
  constexpr auto kTickInterval = std::chrono::milliseconds(250);
  auto worker = std::async(std::launch::async, [this] { guard([this] { run_timed(); }); });
  while (worker.wait_for(kTickInterval) != std::future_status::ready) {
    std::unique_lock lock(mutex_);
    const Sample so_far = result_.total;
    lock.unlock();
    guard([&] { on_tick(so_far); });
  }
  return result_;
}

void Pass::stop(StopReason reason) {
  const std::lock_guard lock(mutex_);
  if (result_.stop_reason == StopReason::none) result_.stop_reason = reason;
}

void Pass::run_timed() {
  os::raise_io_priority();
  const auto queue = setup_.may_queue ? os::open_queue(setup_.files, spec_.depth) : nullptr;
  result_.engine = queue ? queue->name() : "threads";
  const double cpu_seconds_before = os::process_cpu_seconds();
  started_ = Clock::now();
  do {
    queue ? drive_queue(*queue) : drive_threads();
  } while (spec_.is_write && flush_window());
  result_.cpu_seconds = os::process_cpu_seconds() - cpu_seconds_before;
}

// Memory would swallow gigabytes in the time allowed, and the last flush would then take minutes. So a
// buffered pass goes in windows of about half a second. Returns whether another one follows.
bool Pass::flush_window() {
  constexpr double kWindowSeconds = 0.5;
  std::unique_lock lock(mutex_);
  if (result_.failure) return false;
  const bool is_last = result_.stop_reason != StopReason::none;
  lock.unlock();

  const auto began = Clock::now();
  for (os::ScratchFile* file : setup_.files) {
    // Emptying the drive's cache once serves all of its files.
    file->flush(is_last && file == setup_.files.back() ? setup_.last_flush : os::Flush::system_cache);
  }
  const double now_seconds = seconds_until(Clock::now());

  lock.lock();
  if (!is_last) {
    const double growth = std::min(4.0, kWindowSeconds / (now_seconds - result_.total.seconds));
    const auto window_bytes = static_cast<double>(result_.issued_bytes - result_.total.bytes);
    *setup_.flush_window_bytes = std::clamp<std::uint64_t>(static_cast<std::uint64_t>(window_bytes * growth),
                                                           1, setup_.longest_window_bytes);
  }
  result_.flush_seconds += now_seconds - seconds_until(began);
  result_.total = {now_seconds, result_.issued_bytes};
  return !is_last;
}

bool Pass::advance(Slot& slot, Clock::time_point now) {
  const double elapsed_seconds = seconds_until(now);
  os::Request& request = slot.request;
  {
    const std::lock_guard lock(mutex_);
    if (!request.data.empty()) {
      result_.latencies.add(static_cast<std::uint64_t>(std::chrono::nanoseconds(now - slot.started).count()));
      if (setup_.flush_window_bytes == nullptr)
        result_.total = {std::max(elapsed_seconds, result_.total.seconds),
                         result_.total.bytes + request.data.size()};
      pool_.give_back(request.data);
    }
    request = {};
    const auto block = claim(slot.index, elapsed_seconds);
    if (!block) return false;
    request = {block->file_index, block->offset_bytes, pool_.take(block->length_bytes), spec_.is_write};
  }
  if (request.is_write) {
    pool_.make_unique(request.data);
    if (request.offset_bytes == 0) stamp_marker(request.data);
  }
  return true;
}

std::optional<Block> Pass::claim(unsigned slot_index, double elapsed_seconds) {
  StopReason& reason = result_.stop_reason;
  if (reason != StopReason::none) return std::nullopt;
  if (stop_requested_) {
    reason = StopReason::requested;
  } else if (result_.issued_bytes == spec_.max_bytes) {
    reason = StopReason::byte_limit;
  } else if (elapsed_seconds >= spec_.max_seconds && result_.issued_bytes > 0) {
    reason = StopReason::time_limit;
  } else if (setup_.flush_window_bytes == nullptr ||
             result_.issued_bytes - result_.total.bytes < *setup_.flush_window_bytes) {
    const Block block = setup_.cursors[slot_index % setup_.cursors.size()].next();
    if (block.length_bytes <= spec_.max_bytes - result_.issued_bytes) {
      result_.issued_bytes += block.length_bytes;
      return block;
    }
    reason = StopReason::byte_limit;
  }
  return std::nullopt;
}

void Pass::guard(const std::function<void()>& action) {
  std::optional<os::Error> failure;
  try {
    return action();
  } catch (const os::Error& error) {
    failure = error;
  } catch (const std::exception& error) {
    failure.emplace(os::Fault::io, error.what());
  }
  const std::lock_guard lock(mutex_);
  if (!result_.failure) result_.failure = failure;
  result_.stop_reason = StopReason::failed;
}

double Pass::seconds_until(Clock::time_point moment) const {
  return std::chrono::duration<double>(moment - started_).count();
}

}  // namespace engine
