#include "engine/phase.h"

#include <thread>

namespace engine {

PhaseResult Phase::run(const std::function<void(unsigned)>& work,
                       const std::function<void(Sample)>& on_tick) {
  constexpr auto kTickInterval = std::chrono::milliseconds(100);
  const auto work_and_report = [&](unsigned index) {
    guard([&] {
      std::string priority = os::raise_io_priority();
      if (index == 0) result_.io_priority = std::move(priority);
      work(index);
    });
    const std::lock_guard lock(mutex_);
    ++finished_threads_;
    thread_finished_.notify_all();
  };

  std::vector<std::thread> threads;
  started_ = std::chrono::steady_clock::now();
  guard([&] {
    for (unsigned index = 0; index < limits_.depth; ++index) threads.emplace_back(work_and_report, index);
  });

  std::unique_lock lock(mutex_);
  while (
      !thread_finished_.wait_for(lock, kTickInterval, [&] { return finished_threads_ == threads.size(); })) {
    const Sample so_far = result_.total;
    lock.unlock();
    guard([&] { on_tick(so_far); });
    lock.lock();
  }
  lock.unlock();
  for (auto& thread : threads) thread.join();
  return result_;
}

double Phase::elapsed_seconds() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - started_).count();
}

std::size_t Phase::request_bytes() {
  const std::lock_guard lock(mutex_);
  return sizer_.request_bytes();
}

std::size_t Phase::claim(std::size_t wanted_bytes) {
  if (stop_requested_) stop(StopReason::requested);
  if (elapsed_seconds() >= limits_.max_seconds) stop(StopReason::time_limit);
  const std::lock_guard lock(mutex_);
  if (result_.stop_reason != StopReason::none) return 0;
  const std::uint64_t allowed =
      std::min<std::uint64_t>(wanted_bytes, limits_.max_bytes - result_.issued_bytes);
  const auto granted = static_cast<std::size_t>(allowed - allowed % os::kAlignmentBytes);
  if (granted == 0) result_.stop_reason = StopReason::byte_limit;
  result_.issued_bytes += granted;
  return granted;
}

void Phase::keep_pace(std::size_t length_bytes) {
  if (limits_.pace_bytes_per_second == 0) return;
  const double now_seconds = elapsed_seconds();
  std::unique_lock lock(mutex_);
  // Time lost to a slow drive is not made up later.
  const double due_seconds = std::max(next_request_seconds_, now_seconds);
  next_request_seconds_ = due_seconds + static_cast<double>(length_bytes) / limits_.pace_bytes_per_second;
  lock.unlock();
  std::this_thread::sleep_for(std::chrono::duration<double>(due_seconds - now_seconds));
  lock.lock();
  paced_seconds_ += (elapsed_seconds() - now_seconds) / limits_.depth;
}

std::uint64_t Phase::longest_paced_bytes() const {
  // Left idle for longer, a drive may start to empty its cache.
  constexpr double kLongestGapSeconds = 0.15;
  if (limits_.pace_bytes_per_second == 0) return std::numeric_limits<std::uint64_t>::max();
  const auto length_bytes = static_cast<std::uint64_t>(limits_.pace_bytes_per_second * kLongestGapSeconds);
  return std::max<std::uint64_t>(os::kAlignmentBytes, length_bytes - length_bytes % os::kAlignmentBytes);
}

void Phase::record_request(std::size_t length_bytes, double seconds, double data_wait_seconds) {
  const std::lock_guard lock(mutex_);
  sizer_.observe(length_bytes, seconds);
  result_.io_seconds += seconds;
  result_.data_wait_seconds += data_wait_seconds;
  result_.largest_request_bytes = std::max(result_.largest_request_bytes, length_bytes);
}

void Phase::record_done(std::uint64_t length_bytes) {
  const std::lock_guard lock(mutex_);
  result_.total = {elapsed_seconds(), result_.total.bytes + length_bytes, paced_seconds_};
}

void Phase::stop(StopReason reason) {
  const std::lock_guard lock(mutex_);
  if (result_.stop_reason == StopReason::none) result_.stop_reason = reason;
}

// A failure on any thread ends the phase and keeps what was measured before it.
void Phase::guard(const std::function<void()>& action) {
  const auto fail = [this](const os::Error& error) {
    const std::lock_guard lock(mutex_);
    if (!result_.failure) result_.failure = error;
    result_.stop_reason = StopReason::failed;
  };
  try {
    action();
  } catch (const os::Error& error) {
    fail(error);
  } catch (const std::exception& error) {
    fail(os::Error(os::Fault::io, error.what()));
  }
}

}  // namespace engine
