#include "os/posix.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cerrno>
#include <ctime>
#include <system_error>

namespace os::posix {
namespace {

Fault fault_of(int error_number) {
  switch (error_number) {
    case ENOSPC:
    case EDQUOT:
    case EFBIG:
      return Fault::no_space;
    case EROFS:
      return Fault::read_only;
    case EACCES:
    case EPERM:
      return Fault::forbidden;
    case ENOENT:
    case ENOTDIR:
      return Fault::not_found;
    default:
      return Fault::io;
  }
}

template <typename Byte, typename Call>
int transfer_fully(Call call, int descriptor, std::span<Byte> rest, std::uint64_t offset_bytes) {
  while (!rest.empty()) {
    const ssize_t moved = call(descriptor, rest.data(), rest.size(), static_cast<off_t>(offset_bytes));
    if (moved < 0 && errno == EINTR) continue;
    if (moved < 0) return errno;
    if (moved == 0) return EIO;
    rest = rest.subspan(static_cast<std::size_t>(moved));
    offset_bytes += static_cast<std::uint64_t>(moved);
  }
  return 0;
}

}  // namespace

void fail(std::string_view action, int error_number) {
  throw Error(fault_of(error_number),
              std::string(action) + ": " + std::generic_category().message(error_number));
}

Descriptor::~Descriptor() {
  ::close(number_);
  if (!linked_name_.empty()) ::unlink(linked_name_.c_str());
}

std::unique_ptr<Descriptor> create_and_unlink(const std::filesystem::path& file) {
  const int number = ::open(file.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
  if (number < 0) fail("creating a test file", errno);
  // Some shares refuse to unlink an open file.
  const bool unlinked = ::unlink(file.c_str()) == 0;
  return std::make_unique<Descriptor>(number, unlinked ? std::filesystem::path() : file);
}

int write_fully(int descriptor, std::span<const std::byte> data, std::uint64_t offset_bytes) {
  return transfer_fully(::pwrite, descriptor, data, offset_bytes);
}

int read_fully(int descriptor, std::span<std::byte> into, std::uint64_t offset_bytes) {
  return transfer_fully(::pread, descriptor, into, offset_bytes);
}

}  // namespace os::posix

namespace os {

std::unique_ptr<Resource> try_lock(const std::filesystem::path& file) {
  const int number = ::open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (number < 0) posix::fail("opening the lock file", errno);
  auto descriptor = std::make_unique<posix::Descriptor>(number);
  // A data folder on a share without locks should not stop every measurement.
  if (::flock(number, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) return nullptr;
  return descriptor;
}

std::span<std::byte> map_pages(std::size_t length_bytes) {
  // A fork during direct I/O on private memory can corrupt the transfer, so a child must share these
  // pages or not have them.
#ifdef MADV_DONTFORK
  void* pages = ::mmap(nullptr, length_bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
  if (pages == MAP_FAILED) posix::fail("allocating a buffer", errno);
  ::madvise(pages, length_bytes, MADV_DONTFORK);
  // Huge pages are pinned faster, and reach the device as a few long segments in place of hundreds.
  ::madvise(pages, length_bytes, MADV_HUGEPAGE);
#else
  void* pages = ::mmap(nullptr, length_bytes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
  if (pages == MAP_FAILED) posix::fail("allocating a buffer", errno);
#endif
  return {static_cast<std::byte*>(pages), length_bytes};
}

void unmap_pages(std::span<std::byte> pages) noexcept { ::munmap(pages.data(), pages.size()); }

double process_cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

}  // namespace os
