#include "engine/session.h"

namespace engine {
namespace {

// Hands out the written ranges of the scratch files, in order, to any number of readers.
class ReadCursor {
 public:
  struct Range {
    os::ScratchFile* file;
    std::uint64_t offset_bytes;
    std::size_t length_bytes;
  };

  ReadCursor(const std::deque<FilledFile>& files, ReadPosition& position, bool rereads)
      : files_(files), at_(position), rereads_(rereads) {
    if (!rereads) at_ = {};
  }

  std::optional<Range> next(Phase& phase) {
    const std::lock_guard lock(mutex_);
    skip_finished_files();
    if (rereads_ && at_.file_index == files_.size()) {
      at_.file_index = 0;
      skip_finished_files();
    }
    const std::uint64_t left_bytes =
        at_.file_index < files_.size() ? files_[at_.file_index].length_bytes - at_.offset_bytes : 0;
    const std::size_t length_bytes = phase.claim(std::min<std::uint64_t>(phase.request_bytes(), left_bytes));
    if (length_bytes == 0) return std::nullopt;
    const Range range{files_[at_.file_index].file.get(), at_.offset_bytes, length_bytes};
    at_.offset_bytes += length_bytes;
    return range;
  }

 private:
  void skip_finished_files() {
    while (at_.file_index < files_.size() && at_.offset_bytes == files_[at_.file_index].length_bytes) {
      ++at_.file_index;
      at_.offset_bytes = 0;
    }
  }

  const std::deque<FilledFile>& files_;
  ReadPosition& at_;
  bool rereads_;
  std::mutex mutex_;
};

}  // namespace

Session::Session(SessionOptions options, const std::atomic<bool>& stop_requested)
    : options_(std::move(options)),
      writer_options_{options_.max_file_bytes, os::describe_volume(options_.folder).writes_through},
      scratch_(options_.folder, options_.reserve_bytes),
      stop_requested_(stop_requested) {}

PhaseResult Session::write(PhaseLimits limits, const SampleSink& on_sample) {
  const std::uint64_t room_bytes = scratch_.spare_bytes();
  const bool limited_by_room = room_bytes < limits.max_bytes;
  limits.max_bytes = std::min(limits.max_bytes, room_bytes);

  std::deque<Writer> writers;
  for (unsigned index = 0; index < limits.depth; ++index) {
    writers.emplace_back(scratch_, data_, sizer_, writer_options_);
  }
  Phase phase(limits, sizer_, stop_requested_);
  PhaseResult result = measure(
      phase, &os::DiskCounters::written_bytes,
      [&](unsigned index) { writers[index].write_until_stopped(phase); },
      [&](Sample so_far) {
        on_sample(so_far);
        if (scratch_.spare_bytes() == 0) phase.stop(StopReason::low_space);
      });
  if (limited_by_room && result.stop_reason == StopReason::byte_limit) {
    result.stop_reason = StopReason::low_space;
  }
  learn_from(result, limits.depth);
  return result;
}

// A long last flush betrays a cache that we cannot bypass, in a disk or a virtual machine's host.
// Later writes then flush as they go, or they would overrun their time.
void Session::learn_from(const PhaseResult& write, unsigned depth) {
  constexpr double kLongFlushSeconds = 0.15;
  if (write.total.bytes == 0) return;
  writer_options_.known_bytes_per_second = static_cast<double>(write.total.bytes) / write.total.seconds;
  if (write.total.seconds - write.io_seconds / depth > kLongFlushSeconds) {
    writer_options_.volume_writes_through = false;
    writer_options_.interim_flush = os::Flush::drive_cache;
  }
}

PhaseResult Session::read(PhaseLimits limits, const SampleSink& on_sample) {
  for (auto& filled : scratch_.files()) {
    if (filled.length_bytes > 0) filled.file->evict(filled.length_bytes);
  }
  std::deque<Buffer> buffers;
  for (unsigned index = 0; index < limits.depth; ++index) buffers.emplace_back(kMaxRequestBytes);
  ReadCursor cursor(scratch_.files(), read_position_, limits.rereads);
  Phase phase(limits, sizer_, stop_requested_);
  const auto read_until_stopped = [&](unsigned index) {
    while (true) {
      const auto range = cursor.next(phase);
      if (!range) return;
      const double started_seconds = phase.elapsed_seconds();
      range->file->read(buffers[index].first(range->length_bytes), range->offset_bytes);
      phase.record_request(range->length_bytes, phase.elapsed_seconds() - started_seconds, 0);
      phase.record_done(range->length_bytes);
    }
  };
  return measure(phase, &os::DiskCounters::read_bytes, read_until_stopped, on_sample);
}

PhaseResult Session::measure(Phase& phase, std::uint64_t os::DiskCounters::*counter,
                             const std::function<void(unsigned)>& work, const SampleSink& on_tick) {
  const auto before = os::disk_counters(options_.folder);
  PhaseResult result = phase.run(work, on_tick);
  if (!scratch_.files().empty()) result.io_mode = scratch_.files().back().file->io_mode();
  // After a failure the volume may be gone, and asking it again would lose the result.
  if (result.failure || !before) return result;
  if (const auto after = os::disk_counters(options_.folder)) {
    result.disk_bytes = (*after).*counter - (*before).*counter;
  }
  return result;
}

}  // namespace engine
