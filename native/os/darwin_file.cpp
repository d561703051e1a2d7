#include <fcntl.h>
#include <sys/mman.h>
#include <sys/mount.h>
#include <unistd.h>

#include <algorithm>
#include <bit>
#include <cerrno>

#include "os/posix.h"

namespace os {
namespace {

constexpr int kNoCacheExt = 112;  // F_NOCACHE_EXT: macOS 15 and later, absent from older headers
constexpr const char* kNoCacheExtName = "F_NOCACHE_EXT";

// Must come before the first write: the flag evicts nothing that is already cached.
const char* bypass_cache(int descriptor) {
  ::fcntl(descriptor, F_RDAHEAD, 0);
  if (::fcntl(descriptor, kNoCacheExt, 1) != -1) return kNoCacheExtName;
  if (::fcntl(descriptor, F_NOCACHE, 1) != -1) return "F_NOCACHE";
  return nullptr;
}

bool means_unsupported(int error_number) {
  return error_number == ENOTSUP || error_number == EOPNOTSUPP || error_number == ENOTTY ||
         error_number == EINVAL;
}

class DarwinFile final : public ScratchFile {
 public:
  explicit DarwinFile(std::unique_ptr<posix::Descriptor> descriptor)
      : descriptor_(std::move(descriptor)), bypass_flag_(bypass_cache(descriptor_->number())) {}

  void write(std::span<const std::byte> data, std::uint64_t offset_bytes) override {
    const int error_number = posix::write_fully(descriptor_->number(), data, offset_bytes);
    if (error_number != 0) posix::fail("writing", error_number);
  }

  void read(std::span<std::byte> into, std::uint64_t offset_bytes) override {
    const int error_number = posix::read_fully(descriptor_->number(), into, offset_bytes);
    if (error_number != 0) posix::fail("reading", error_number);
  }

  // Plain fsync leaves the data in the drive's own cache, so it is only the fallback.
  void flush(Flush through) override {
    if (through == Flush::drive_cache && full_flush_) {
      if (::fcntl(descriptor_->number(), F_FULLFSYNC) != -1) return;
      if (!means_unsupported(errno)) posix::fail("flushing", errno);
      full_flush_ = false;
    }
    if (::fsync(descriptor_->number()) != 0) posix::fail("flushing", errno);
  }

  // macOS has no posix_fadvise. Should this fail, the disk counters expose the cached reads.
  void evict(std::uint64_t length_bytes) override {
    void* pages = ::mmap(nullptr, length_bytes, PROT_READ, MAP_SHARED, descriptor_->number(), 0);
    if (pages == MAP_FAILED) return;
    ::msync(pages, length_bytes, MS_INVALIDATE);
    ::munmap(pages, length_bytes);
  }

  [[nodiscard]] bool bypasses_cache() const override { return bypass_flag_ != nullptr; }

  // F_NOCACHE_EXT lowers it to the volume's block size, if that is a power of two.
  [[nodiscard]] std::size_t uncached_write_unit_bytes() const override {
    struct statfs volume {};
    const bool is_lowered = bypass_flag_ == kNoCacheExtName &&
                            ::fstatfs(descriptor_->number(), &volume) == 0 &&
                            std::has_single_bit(volume.f_bsize);
    return is_lowered ? std::min<std::size_t>(volume.f_bsize, kAlignmentBytes) : kAlignmentBytes;
  }

  [[nodiscard]] std::string io_mode() const override {
    return std::string(bypasses_cache() ? bypass_flag_ : "buffered") +
           (full_flush_ ? ", F_FULLFSYNC" : ", fsync only");
  }

  [[nodiscard]] std::intptr_t native_handle() const override { return descriptor_->number(); }

 private:
  std::unique_ptr<posix::Descriptor> descriptor_;
  const char* bypass_flag_;
  bool full_flush_ = true;
};

}  // namespace

std::unique_ptr<ScratchFile> create_scratch(const std::filesystem::path& file) {
  return std::make_unique<DarwinFile>(posix::create_and_unlink(file));
}

}  // namespace os
