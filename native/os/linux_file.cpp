#include <fcntl.h>
#include <linux/fs.h>
#include <linux/magic.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/vfs.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>

#include "os/posix.h"

namespace os {
namespace {

// btrfs buffers writes to a checksummed file, and takes this flag only while the file is empty.
bool disable_copy_on_write(int descriptor) {
  struct statfs volume {};
  if (::fstatfs(descriptor, &volume) != 0 || volume.f_type != BTRFS_SUPER_MAGIC) return false;
  int flags = 0;
  if (::ioctl(descriptor, FS_IOC_GETFLAGS, &flags) != 0) return false;
  flags = (flags & ~FS_COMPR_FL) | FS_NOCOW_FL;
  return ::ioctl(descriptor, FS_IOC_SETFLAGS, &flags) == 0;
}

bool alignment_allows_direct_io([[maybe_unused]] int descriptor) {
#ifdef STATX_DIOALIGN
  struct statx status {};
  if (::statx(descriptor, "", AT_EMPTY_PATH, STATX_DIOALIGN, &status) == 0 &&
      (status.stx_mask & STATX_DIOALIGN) != 0) {
    return status.stx_dio_offset_align != 0 && status.stx_dio_offset_align <= kAlignmentBytes;
  }
#endif
  return true;
}

class LinuxFile final : public ScratchFile {
 public:
  explicit LinuxFile(std::unique_ptr<posix::Descriptor> descriptor)
      : descriptor_(std::move(descriptor)),
        no_copy_on_write_(disable_copy_on_write(number())),
        // Asked for after opening, so that a refusal leaves no file behind.
        direct_(alignment_allows_direct_io(number()) && ::fcntl(number(), F_SETFL, O_DIRECT) == 0) {}

  void write(std::span<const std::byte> data, std::uint64_t offset_bytes) override {
    transfer("writing", [&] { return posix::write_fully(number(), data, offset_bytes); });
  }

  void read(std::span<std::byte> into, std::uint64_t offset_bytes) override {
    transfer("reading", [&] { return posix::read_fully(number(), into, offset_bytes); });
  }

  void flush(Flush /*through*/) override {
    if (::fdatasync(number()) != 0) posix::fail("flushing", errno);
  }

  void evict(std::uint64_t /*length_bytes*/) override {
    ::posix_fadvise(number(), 0, 0, POSIX_FADV_DONTNEED);
  }

  [[nodiscard]] bool bypasses_cache() const override { return direct_; }

  [[nodiscard]] std::string io_mode() const override {
    return std::string(direct_ ? "O_DIRECT" : "buffered") + ", fdatasync" +
           (no_copy_on_write_ ? ", copy-on-write off" : "");
  }

  [[nodiscard]] std::intptr_t native_handle() const override { return descriptor_->number(); }

 private:
  [[nodiscard]] int number() const { return descriptor_->number(); }

  // A file system can accept the flag and then refuse the first real transfer.
  template <typename Attempt>
  void transfer(std::string_view action, Attempt attempt) {
    int error_number = attempt();
    if (error_number == EINVAL && ::fcntl(number(), F_SETFL, 0) == 0) {
      direct_ = false;
      error_number = attempt();
    }
    if (error_number != 0) posix::fail(action, error_number);
  }

  std::unique_ptr<posix::Descriptor> descriptor_;
  bool no_copy_on_write_;
  std::atomic<bool> direct_;
};

}  // namespace

std::unique_ptr<ScratchFile> create_scratch(const std::filesystem::path& file) {
  const int nameless = ::open(file.parent_path().c_str(), O_TMPFILE | O_RDWR | O_EXCL | O_CLOEXEC, 0600);
  return std::make_unique<LinuxFile>(nameless >= 0 ? std::make_unique<posix::Descriptor>(nameless)
                                                   : posix::create_and_unlink(file));
}

std::string raise_io_priority() {
  constexpr int kThisThread = 1;
  constexpr int kClassShift = 13;
  constexpr int kBestEffortDefaultLevel = (2 << kClassShift) | 4;
  const bool granted = ::syscall(SYS_ioprio_set, kThisThread, 0, kBestEffortDefaultLevel) == 0;
  return granted ? "best effort" : "inherited";
}

}  // namespace os
