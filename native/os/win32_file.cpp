#include "os/win32.h"

#include <winioctl.h>

namespace os {
namespace {

// No FILE_FLAG_WRITE_THROUGH: it also bypasses the drive's cache, which the other systems do not.
// Without FILE_FLAG_OVERLAPPED, Windows would serialise the threads that share this handle.
HANDLE create_unbuffered(const std::filesystem::path& file) {
  HANDLE handle = ::CreateFileW(win32::long_path(file).c_str(), GENERIC_READ | GENERIC_WRITE,
                                FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, CREATE_NEW,
                                FILE_ATTRIBUTE_NOT_CONTENT_INDEXED | FILE_FLAG_NO_BUFFERING |
                                    FILE_FLAG_OVERLAPPED | FILE_FLAG_DELETE_ON_CLOSE,
                                nullptr);
  if (handle == INVALID_HANDLE_VALUE) win32::fail("creating a test file");
  return handle;
}

class WindowsFile final : public ScratchFile {
 public:
  explicit WindowsFile(const std::filesystem::path& file) : handle_(create_unbuffered(file)) {
    if ((attributes() & FILE_ATTRIBUTE_COMPRESSED) == 0) return;
    USHORT format = COMPRESSION_FORMAT_NONE;
    complete("turning compression off", 0, 0, [&](OVERLAPPED* request) {
      return ::DeviceIoControl(handle_.get(), FSCTL_SET_COMPRESSION, &format, sizeof format, nullptr, 0,
                               nullptr, request);
    });
  }

  void write(std::span<const std::byte> data, std::uint64_t offset_bytes) override {
    complete("writing", offset_bytes, data.size(), [&](OVERLAPPED* request) {
      return ::WriteFile(handle_.get(), data.data(), static_cast<DWORD>(data.size()), nullptr, request);
    });
  }

  void read(std::span<std::byte> into, std::uint64_t offset_bytes) override {
    complete("reading", offset_bytes, into.size(), [&](OVERLAPPED* request) {
      return ::ReadFile(handle_.get(), into.data(), static_cast<DWORD>(into.size()), nullptr, request);
    });
  }

  void flush(Flush /*through*/) override {
    if (::FlushFileBuffers(handle_.get()) == 0) win32::fail("flushing");
  }

  // The file has only ever had this unbuffered handle, so Windows holds none of it.
  void evict(std::uint64_t /*length_bytes*/) override {}

  [[nodiscard]] bool bypasses_cache() const override { return true; }

  [[nodiscard]] std::string io_mode() const override {
    const bool encrypted = (attributes() & FILE_ATTRIBUTE_ENCRYPTED) != 0;
    return std::string("FILE_FLAG_NO_BUFFERING, FlushFileBuffers") + (encrypted ? ", encrypted" : "");
  }

  [[nodiscard]] std::intptr_t native_handle() const override {
    return reinterpret_cast<std::intptr_t>(handle_.get());
  }

 private:
  [[nodiscard]] DWORD attributes() const {
    BY_HANDLE_FILE_INFORMATION information{};
    return ::GetFileInformationByHandle(handle_.get(), &information) != 0 ? information.dwFileAttributes : 0;
  }

  template <typename Start>
  void complete(std::string_view action, std::uint64_t offset_bytes, std::size_t length_bytes, Start start) {
    const win32::Handle done(::CreateEventW(nullptr, TRUE, FALSE, nullptr));
    if (!done.is_valid()) win32::fail(action);
    OVERLAPPED request{};
    request.Offset = static_cast<DWORD>(offset_bytes);
    request.OffsetHigh = static_cast<DWORD>(offset_bytes >> 32U);
    request.hEvent = done.get();
    if (start(&request) == 0 && ::GetLastError() != ERROR_IO_PENDING) win32::fail(action);
    DWORD moved_bytes = 0;
    if (::GetOverlappedResult(handle_.get(), &request, &moved_bytes, TRUE) == 0) win32::fail(action);
    if (moved_bytes < length_bytes) win32::fail(action, ERROR_IO_DEVICE);
  }

  win32::Handle handle_;
};

}  // namespace

std::unique_ptr<ScratchFile> create_scratch(const std::filesystem::path& file) {
  return std::make_unique<WindowsFile>(file);
}

}  // namespace os
