#include "engine/zone_survey.h"

namespace engine {
namespace {

constexpr std::size_t kRequestBytes = std::size_t{8} << 20U;
constexpr std::uint64_t kLongestLeadInBytes = std::uint64_t{2} << 20U;
constexpr std::uint64_t kFlushEveryBytes = std::uint64_t{256} << 20U;

constexpr std::uint64_t align_down(std::uint64_t bytes) { return bytes - bytes % os::kAlignmentBytes; }

}  // namespace

ZoneSurvey::ZoneSurvey(std::filesystem::path folder, std::uint64_t reserve_bytes,
                       const std::atomic<bool>& stop_requested)
    : folder_(std::move(folder)),
      scratch_(folder_, reserve_bytes),
      buffer_(kRequestBytes),
      stop_requested_(stop_requested) {}

std::optional<std::size_t> ZoneSurvey::add_piece(std::uint64_t length_bytes) {
  if (length_bytes > scratch_.spare_bytes()) return std::nullopt;
  FilledFile& piece = scratch_.add_file();
  reserved_bytes_.push_back(length_bytes);
  if (length_bytes == 0 || os::placement::reserve(piece.file->native_handle(), length_bytes))
    return reserved_bytes_.size() - 1;
  piece.file.reset();
  return std::nullopt;
}

FilledFile& ZoneSurvey::piece_at(std::size_t piece) {
  FilledFile& found = scratch_.files().at(piece);
  if (!found.file) throw std::logic_error("That piece has been released");
  return found;
}

Extents ZoneSurvey::locate_piece(std::size_t piece, std::uint64_t length_bytes) {
  return locate_range(piece_at(piece).file->native_handle(), 0, length_bytes);
}

void ZoneSurvey::release_piece(std::size_t piece) { scratch_.files().at(piece).file.reset(); }

TimedWindow ZoneSurvey::write_piece(std::size_t piece, std::uint64_t length_bytes, const Pulse& pulse) {
  os::raise_io_priority();
  FilledFile& filled = piece_at(piece);
  if (length_bytes > reserved_bytes_[piece]) length_bytes = std::min(length_bytes, scratch_.spare_bytes());
  length_bytes = align_down(length_bytes);
  std::uint64_t& done_bytes = filled.length_bytes;
  const CountedTiming timing = time_and_count(folder_, &os::DiskCounters::written_bytes, [&] {
    for (std::uint64_t flushed_bytes = 0; done_bytes < length_bytes && !stop_requested_;) {
      const auto request = buffer_.first(std::min<std::uint64_t>(kRequestBytes, length_bytes - done_bytes));
      data_.fill(request);
      if (done_bytes == 0) stamp_marker(request);
      filled.file->write(request, done_bytes);
      done_bytes += request.size();
      pulse(done_bytes);
      if (done_bytes - flushed_bytes < kFlushEveryBytes) continue;
      filled.file->flush(os::Flush::system_cache);
      flushed_bytes = done_bytes;
      if (scratch_.spare_bytes() == 0) break;
    }
    filled.file->flush(os::Flush::drive_cache);
  });
  return {done_bytes, timing, locate_piece(piece, done_bytes), filled.file->io_mode()};
}

TimedWindow ZoneSurvey::read_piece(std::size_t piece) {
  const FilledFile& filled = piece_at(piece);
  filled.file->evict(filled.length_bytes);
  const auto read = [&](std::span<std::byte> into, std::uint64_t offset_bytes) {
    filled.file->read(into, offset_bytes);
    return true;
  };
  return time_read(read, 0, filled.length_bytes);
}

const std::vector<PlacedFile>& ZoneSurvey::find_existing(std::uint64_t least_bytes, double max_seconds) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::duration<double>(max_seconds);
  existing_ = find_long_extents(
      folder_, least_bytes, [&] { return !stop_requested_ && std::chrono::steady_clock::now() < deadline; });
  return existing_;
}

TimedWindow ZoneSurvey::read_existing(std::size_t file, std::uint64_t offset_bytes,
                                      std::uint64_t length_bytes) {
  const auto opened = os::placement::open_existing(existing_.at(file).path);
  if (!opened) return {};
  const std::uint64_t from_bytes = align_down(offset_bytes + os::kAlignmentBytes - 1);
  const std::uint64_t aligned_bytes =
      align_down(length_bytes - std::min(length_bytes, from_bytes - offset_bytes));
  const auto read = [&](std::span<std::byte> into, std::uint64_t at_bytes) {
    return opened->read(into, at_bytes);
  };
  TimedWindow window = time_read(read, from_bytes, aligned_bytes);
  window.extents = locate_range(opened->native_handle(), from_bytes, aligned_bytes);
  return window;
}

TimedWindow ZoneSurvey::time_read(const Read& read, std::uint64_t offset_bytes, std::uint64_t length_bytes) {
  os::raise_io_priority();
  // Not timed: it moves the head there, and uses up what the drive read ahead while it was idle.
  const auto lead_in_bytes = static_cast<std::size_t>(
      std::clamp<std::uint64_t>(align_down(length_bytes / 4), os::kAlignmentBytes, kLongestLeadInBytes));
  if (length_bytes <= lead_in_bytes || !read(buffer_.first(lead_in_bytes), offset_bytes)) return {};
  std::uint64_t done_bytes = lead_in_bytes;
  bool is_whole = true;
  const CountedTiming timing = time_and_count(folder_, &os::DiskCounters::read_bytes, [&] {
    while (is_whole && done_bytes < length_bytes && !stop_requested_) {
      const auto request = buffer_.first(std::min<std::uint64_t>(kRequestBytes, length_bytes - done_bytes));
      is_whole = read(request, offset_bytes + done_bytes);
      done_bytes += request.size();
    }
  });
  return {is_whole ? done_bytes - lead_in_bytes : 0, timing, {}, {}};
}

}  // namespace engine
