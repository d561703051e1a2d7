// What a scan counts.
#pragma once

#include <array>
#include <cstdint>

namespace engine::space {

struct Totals {
  // A file with several names counts once in these three.
  std::uint64_t files = 0;
  std::uint64_t logical_bytes = 0;
  std::uint64_t physical_bytes = 0;
  std::uint64_t folders = 0;
  // Every name written out in full, in blocks of 4 KiB and of 128 KiB.
  std::uint64_t expanded_bytes = 0;
  std::uint64_t large_block_bytes = 0;
  // Holes, and what compression saves.
  std::uint64_t sparse_bytes = 0;
  std::uint64_t cloned_bytes = 0;
  std::uint64_t linked_bytes = 0;
  std::uint64_t extra_links = 0;
  std::uint64_t cloud_files = 0;
  std::uint64_t cloud_bytes = 0;
  std::uint64_t cloud_folders = 0;
  std::uint64_t mounts = 0;
  std::uint64_t unreadable = 0;
  std::uint64_t estimated_files = 0;

  Totals& operator+=(const Totals& other);
};

struct TotalsField {
  const char* name;
  std::uint64_t Totals::*member;
};

constexpr auto kTotalsFields = std::to_array<TotalsField>({
    {"files", &Totals::files},
    {"logicalBytes", &Totals::logical_bytes},
    {"physicalBytes", &Totals::physical_bytes},
    {"folderCount", &Totals::folders},
    {"expandedBytes", &Totals::expanded_bytes},
    {"exfatBytes", &Totals::large_block_bytes},
    {"sparseBytes", &Totals::sparse_bytes},
    {"clonedBytes", &Totals::cloned_bytes},
    {"hardLinkedBytes", &Totals::linked_bytes},
    {"extraHardLinks", &Totals::extra_links},
    {"cloudFiles", &Totals::cloud_files},
    {"cloudBytes", &Totals::cloud_bytes},
    {"cloudFolders", &Totals::cloud_folders},
    {"mountCount", &Totals::mounts},
    {"unreadableCount", &Totals::unreadable},
    {"estimatedFiles", &Totals::estimated_files},
});

// A sparse file may claim exabytes, and three of those would wrap a sum round to nearly nothing.
constexpr std::uint64_t capped_sum(std::uint64_t first, std::uint64_t second) {
  return first + second < first ? UINT64_MAX : first + second;
}

constexpr std::uint64_t excess(std::uint64_t value, std::uint64_t over) {
  return value > over ? value - over : 0;
}

inline Totals& Totals::operator+=(const Totals& other) {
  for (const auto& field : kTotalsFields)
    this->*field.member = capped_sum(this->*field.member, other.*field.member);
  return *this;
}

}  // namespace engine::space
