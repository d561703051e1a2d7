#include "engine/writer.h"

namespace engine {
namespace {

constexpr std::uint64_t kSmallestFlushWindowBytes = std::uint64_t{256} * 1024;
constexpr double kFlushIntervalSeconds = 0.5;

std::uint64_t to_flush_window(double wanted_bytes) {
  const auto window_bytes = static_cast<std::uint64_t>(wanted_bytes);
  return std::max(kSmallestFlushWindowBytes, window_bytes - window_bytes % os::kAlignmentBytes);
}

}  // namespace

Writer::Writer(Scratch& scratch, TestData& data, const RequestSizer& sizer, Options options)
    : scratch_(scratch),
      options_(options),
      current_(&scratch.next_file(nullptr)),
      flush_after_bytes_(to_flush_window(options.known_bytes_per_second * kFlushIntervalSeconds)),
      feed_(data, std::min<std::uint64_t>(sizer.request_bytes(), flush_window_bytes())) {}

void Writer::write_until_stopped(Phase& phase) {
  while (true) {
    const double asked_seconds = phase.elapsed_seconds();
    // A buffered request returns at once whatever the drive's speed, so the flush window caps its size.
    const auto prepared = feed_.take(
        std::min<std::uint64_t>({phase.request_bytes(), flush_window_bytes(), phase.longest_paced_bytes()}));
    const double data_wait_seconds = phase.elapsed_seconds() - asked_seconds;
    const std::size_t length_bytes =
        phase.claim(make_room(phase, std::min<std::uint64_t>(prepared.size(), phase.longest_paced_bytes())));
    if (length_bytes == 0) break;
    phase.keep_pace(length_bytes);
    write_request(phase, prepared.first(length_bytes), data_wait_seconds);
  }
  const double stopped_seconds = phase.elapsed_seconds();
  flush(phase, os::Flush::drive_cache);
  closing_flush_seconds_ = phase.elapsed_seconds() - stopped_seconds;
}

// How much of a request fits at the offset, after moving on to another file if none does.
std::size_t Writer::make_room(Phase& phase, std::size_t wanted_bytes) {
  const std::uint64_t limit_bytes = options_.max_file_bytes - options_.max_file_bytes % os::kAlignmentBytes;
  while (true) {
    const std::uint64_t written_bytes = current_->length_bytes - offset_bytes_;
    if (written_bytes > 0) return std::min<std::uint64_t>(wanted_bytes, written_bytes);
    const std::uint64_t growth_bytes =
        scratch_.grant_growth(std::min<std::uint64_t>(wanted_bytes, limit_bytes - offset_bytes_));
    if (growth_bytes > 0) return growth_bytes;
    const bool was_empty = current_->length_bytes == 0;
    flush(phase, options_.interim_flush);
    current_ = &scratch_.next_file(current_);
    offset_bytes_ = 0;
    if (was_empty && current_->length_bytes == 0) {
      phase.stop(StopReason::low_space);
      return 0;
    }
  }
}

bool Writer::may_be_buffered() const {
  return !options_.volume_writes_through || !current_->file->bypasses_cache();
}

std::uint64_t Writer::flush_window_bytes() const {
  return may_be_buffered() ? flush_after_bytes_ : kMaxRequestBytes;
}

void Writer::write_request(Phase& phase, std::span<std::byte> request, double data_wait_seconds) {
  if (offset_bytes_ == 0) stamp_marker(request);
  if (options_.seal != nullptr) options_.seal->apply(request, {current_->index, offset_bytes_});
  const double started_seconds = phase.elapsed_seconds();
  current_->file->write(request, offset_bytes_);
  phase.record_request(request.size(), phase.elapsed_seconds() - started_seconds, data_wait_seconds);
  offset_bytes_ += request.size();
  current_->length_bytes = std::max(current_->length_bytes, offset_bytes_);

  if (!may_be_buffered()) {
    phase.record_done(request.size());
    return;
  }
  // Memory would swallow gigabytes in the time allowed, and the last flush would then take minutes.
  buffered_bytes_ += request.size();
  if (buffered_bytes_ >= std::min(flush_after_bytes_, phase.longest_paced_bytes()))
    flush(phase, options_.interim_flush);
}

void Writer::flush(Phase& phase, os::Flush through) {
  current_->file->flush(through);
  phase.record_done(buffered_bytes_);
  const double now_seconds = phase.elapsed_seconds();
  const double growth = std::min(4.0, kFlushIntervalSeconds / (now_seconds - last_flush_seconds_));
  flush_after_bytes_ = to_flush_window(static_cast<double>(buffered_bytes_) * growth);
  last_flush_seconds_ = now_seconds;
  buffered_bytes_ = 0;
}

}  // namespace engine
