// Remembers shared data, so that it is counted once. It holds nothing for a file that shares nothing.
#pragma once

#include <map>
#include <mutex>
#include <unordered_map>

#include "engine/space/totals.h"
#include "os/tree.h"

namespace engine::space {

class RangeSet {
 public:
  // Returns how many of its bytes were not in the set before.
  std::uint64_t claim(os::tree::Extent extent);

 private:
  std::map<std::uint64_t, std::uint64_t> ends_by_start_;
};

std::uint64_t length_of(std::span<const os::tree::Extent> extents);

// Of the folder itself, without its contents.
Totals totals_of_folder(const os::tree::Entry& folder);

class Ledger {
 public:
  // True for the first name of a file or folder.
  bool note_name(const os::tree::Entry& entry);
  [[nodiscard]] std::uint64_t names_seen(os::tree::Id id);
  // Adds a file to the totals. False if it was met before under another name.
  bool count_file(const os::tree::Entry& file, Totals& totals);
  // By how much the physical total could be too high.
  [[nodiscard]] std::uint64_t doubtful_bytes();

 private:
  struct IdHash {
    std::size_t operator()(os::tree::Id id) const noexcept { return id.low ^ (id.high << 40U); }
  };
  using Counts = std::unordered_map<os::tree::Id, std::uint32_t, IdHash>;

  std::uint64_t claim_data(const os::tree::Entry& file);

  std::mutex mutex_;
  Counts names_;
  Counts clones_;
  RangeSet ranges_;
  std::uint64_t range_bytes_ = 0;
  std::uint64_t unpaired_bytes_ = 0;
  std::uint64_t largest_unpaired_bytes_ = 0;
};

}  // namespace engine::space
