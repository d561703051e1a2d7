#include "engine/space/ledger.h"

#include <algorithm>

namespace engine::space {
namespace {

constexpr std::uint64_t kUsualBlockBytes = 4096;
constexpr std::uint64_t kLargeBlockBytes = std::uint64_t{128} * 1024;

std::uint64_t round_up(std::uint64_t bytes, std::uint64_t block_bytes) {
  return (bytes + block_bytes - 1) / block_bytes * block_bytes;
}

void add(std::uint64_t& total, std::uint64_t bytes) { total = capped_sum(total, bytes); }

}  // namespace

std::uint64_t RangeSet::claim(os::tree::Extent extent) {
  std::uint64_t start = extent.start_bytes;
  std::uint64_t end = start + extent.length_bytes;
  std::uint64_t merged_bytes = 0;
  auto next = ends_by_start_.upper_bound(start);
  if (next != ends_by_start_.begin() && std::prev(next)->second >= start) --next;
  while (next != ends_by_start_.end() && next->first <= end) {
    start = std::min(start, next->first);
    end = std::max(end, next->second);
    merged_bytes += next->second - next->first;
    next = ends_by_start_.erase(next);
  }
  ends_by_start_.emplace_hint(next, start, end);
  return end - start - merged_bytes;
}

std::uint64_t length_of(std::span<const os::tree::Extent> extents) {
  std::uint64_t bytes = 0;
  for (const auto& extent : extents) bytes += extent.length_bytes;
  return bytes;
}

Totals totals_of_folder(const os::tree::Entry& folder) {
  return {.physical_bytes = folder.allocated_bytes,
          .folders = 1,
          .expanded_bytes = std::max(kUsualBlockBytes, folder.allocated_bytes),
          .large_block_bytes = kLargeBlockBytes};
}

bool Ledger::note_name(const os::tree::Entry& entry) {
  if (!entry.id) return true;
  const std::lock_guard lock(mutex_);
  return ++names_[*entry.id] == 1;
}

std::uint64_t Ledger::names_seen(os::tree::Id id) {
  const std::lock_guard lock(mutex_);
  return names_[id];
}

bool Ledger::count_file(const os::tree::Entry& file, Totals& totals) {
  add(totals.expanded_bytes, round_up(file.length_bytes, kUsualBlockBytes));
  add(totals.large_block_bytes, round_up(file.length_bytes, kLargeBlockBytes));
  if (!note_name(file)) {
    ++totals.extra_links;
    add(totals.linked_bytes, file.length_bytes);
    return false;
  }
  const std::uint64_t new_bytes = claim_data(file);
  ++totals.files;
  add(totals.logical_bytes, file.length_bytes);
  add(totals.physical_bytes, new_bytes);
  add(totals.cloned_bytes, excess(file.allocated_bytes, new_bytes));
  add(totals.sparse_bytes, excess(file.length_bytes, file.allocated_bytes));
  totals.estimated_files += file.is_estimate ? 1 : 0;
  return true;
}

std::uint64_t Ledger::claim_data(const os::tree::Entry& file) {
  if (file.shared_extents.empty() && !file.clone_id && file.unpaired_bytes == 0) return file.allocated_bytes;
  const std::lock_guard lock(mutex_);
  if (file.clone_id && ++clones_[*file.clone_id] > 1) return 0;
  unpaired_bytes_ += file.unpaired_bytes;
  largest_unpaired_bytes_ = std::max(largest_unpaired_bytes_, file.unpaired_bytes);
  std::uint64_t claimed_bytes = 0;
  for (const auto& extent : file.shared_extents) claimed_bytes += ranges_.claim(extent);
  range_bytes_ += claimed_bytes;
  return excess(file.allocated_bytes, length_of(file.shared_extents)) + claimed_bytes;
}

std::uint64_t Ledger::doubtful_bytes() {
  const std::lock_guard lock(mutex_);
  // At the least, all unpaired data is one file's, and that lies within the ranges already counted.
  return unpaired_bytes_ - excess(largest_unpaired_bytes_, range_bytes_);
}

}  // namespace engine::space
