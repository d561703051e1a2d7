// Everything the engine needs from an operating system. The build links one back end behind it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>

namespace os {

// Offsets, lengths and buffers are multiples of this. Below it, macOS silently uses its cache.
constexpr std::size_t kAlignmentBytes = std::size_t{16} * 1024;
// The one exception: the benchmark's small requests, which ask the file whether they are uncached.
constexpr std::size_t kSmallestBlockBytes = 4096;

enum class Fault { no_space, read_only, forbidden, not_found, busy, lock_file, io };

class Error : public std::runtime_error {
 public:
  Error(Fault fault, const std::string& message) : std::runtime_error(message), fault_(fault) {}
  [[nodiscard]] Fault fault() const noexcept { return fault_; }

 private:
  Fault fault_;
};

// `indirect`: a driver outside the kernel, or a file system with a cache of its own, sits in between.
enum class VolumeKind { local, network, indirect, memory };

struct Volume {
  std::filesystem::path mount_point;
  std::string file_system;
  VolumeKind kind = VolumeKind::local;
  std::optional<std::uint64_t> capacity_bytes;
  std::optional<std::uint64_t> free_bytes;
  bool is_startup = false;
  bool is_read_only = false;
  // False where a growing write may be accepted as uncached and be buffered all the same.
  bool writes_through = true;
};

Volume describe_volume(const std::filesystem::path& folder);
std::optional<std::uint64_t> free_bytes(const std::filesystem::path& folder);

struct DiskCounters {
  std::uint64_t read_bytes = 0;
  std::uint64_t written_bytes = 0;
};

// Running totals of what really reached the disk. Empty where the OS cannot tell for this volume.
std::optional<DiskCounters> disk_counters(const std::filesystem::path& folder);

// Something that the OS takes back when its owner is destroyed or the process dies.
class Resource {
 public:
  Resource() = default;
  Resource(const Resource&) = delete;
  Resource& operator=(const Resource&) = delete;
  virtual ~Resource() = default;
};

// macOS alone tells the two apart. Emptying the drive's cache there can stall the whole system.
enum class Flush { system_cache, drive_cache };

class ScratchFile : public Resource {
 public:
  virtual void write(std::span<const std::byte> data, std::uint64_t offset_bytes) = 0;
  // Several threads may read at once.
  virtual void read(std::span<std::byte> into, std::uint64_t offset_bytes) = 0;
  virtual void flush(Flush through) = 0;
  // Drops whatever the OS still holds of this file in memory.
  virtual void evict(std::uint64_t length_bytes) = 0;
  [[nodiscard]] virtual bool bypasses_cache() const = 0;
  // A write is uncached only if its offset and length are multiples of this.
  [[nodiscard]] virtual std::size_t uncached_write_unit_bytes() const { return kSmallestBlockBytes; }
  // The flags and flush call that the OS granted, for the record.
  [[nodiscard]] virtual std::string io_mode() const = 0;
  // Its descriptor or HANDLE, for the rest of the same back end.
  [[nodiscard]] virtual std::intptr_t native_handle() const = 0;
};

// Always a new file, which the OS removes even if the process is killed.
std::unique_ptr<ScratchFile> create_scratch(const std::filesystem::path& file);

// Empty if another process holds the lock.
std::unique_ptr<Resource> try_lock(const std::filesystem::path& file);

// Straight from the kernel: Electron's allocator aborts on very large aligned requests.
std::span<std::byte> map_pages(std::size_t length_bytes);
void unmap_pages(std::span<std::byte> pages) noexcept;

// Opts the calling thread and its process out of background throttling. Returns the policy in force.
std::string raise_io_priority();

// Of all this process's threads, in the kernel and outside it.
double process_cpu_seconds();

}  // namespace os
