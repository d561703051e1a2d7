#include "os/win32.h"

#include <winioctl.h>

#include <array>

#include "os/placement.h"

namespace os::placement {
namespace {

// NOLINTNEXTLINE(performance-no-int-to-ptr)
HANDLE to_handle(std::intptr_t handle) { return reinterpret_cast<HANDLE>(handle); }

// Waits for a call on a handle that may be overlapped. Returns the bytes moved, or nothing if it failed.
template <typename Start>
std::optional<DWORD> wait_for(HANDLE handle, std::uint64_t offset_bytes, Start start) {
  const win32::Handle done(::CreateEventW(nullptr, TRUE, FALSE, nullptr));
  OVERLAPPED request{};
  request.Offset = static_cast<DWORD>(offset_bytes);
  request.OffsetHigh = static_cast<DWORD>(offset_bytes >> 32U);
  request.hEvent = done.get();
  const auto goes_on = [] {
    return ::GetLastError() == ERROR_IO_PENDING || ::GetLastError() == ERROR_MORE_DATA;
  };
  DWORD moved_bytes = 0;
  if (!done.is_valid() || (start(&request) == 0 && !goes_on())) return std::nullopt;
  if (::GetOverlappedResult(handle, &request, &moved_bytes, TRUE) == 0 && !goes_on()) return std::nullopt;
  return moved_bytes;
}

template <typename Answer>
bool ask(HANDLE handle, DWORD code, Answer& answer) {
  DWORD returned_bytes = 0;
  return ::DeviceIoControl(handle, code, nullptr, 0, &answer, sizeof answer, &returned_bytes, nullptr) != 0;
}

std::optional<std::uint64_t> cluster_bytes_of(HANDLE file) {
  std::wstring path(32768, L'\0');
  if (::GetFinalPathNameByHandleW(file, path.data(), static_cast<DWORD>(path.size()), 0) == 0)
    return std::nullopt;
  std::wstring root(path.size(), L'\0');
  std::array<DWORD, 4> figures{};
  if (::GetVolumePathNameW(path.c_str(), root.data(), static_cast<DWORD>(root.size())) == 0 ||
      ::GetDiskFreeSpaceW(root.c_str(), figures.data(), &figures[1], &figures[2], &figures[3]) == 0) {
    return std::nullopt;
  }
  return std::uint64_t{figures[0]} * figures[1];
}

class UnbufferedFile final : public ExistingFile {
 public:
  explicit UnbufferedFile(HANDLE handle) : handle_(handle) {}

  bool read(std::span<std::byte> into, std::uint64_t offset_bytes) override {
    return wait_for(handle_.get(), offset_bytes, [&](OVERLAPPED* request) {
             return ::ReadFile(handle_.get(), into.data(), static_cast<DWORD>(into.size()), nullptr, request);
           }) == into.size();
  }

  [[nodiscard]] std::intptr_t native_handle() const override {
    return reinterpret_cast<std::intptr_t>(handle_.get());
  }

 private:
  win32::Handle handle_;
};

}  // namespace

// Both questions need only a handle with no access rights, which cannot read or write the device.
Geometry geometry_of(const std::filesystem::path& folder) {
  const Volume described = describe_volume(folder);
  const Geometry unplaced{described.capacity_bytes, std::nullopt, std::nullopt};
  std::array<wchar_t, MAX_PATH> name{};
  if (::GetVolumeNameForVolumeMountPointW(described.mount_point.c_str(), name.data(), MAX_PATH) == 0)
    return unplaced;
  std::wstring device = name.data();
  device.pop_back();  // with its last backslash, the name would open the root folder
  const win32::Handle volume(::CreateFileW(device.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                                           OPEN_EXISTING, 0, nullptr));
  VOLUME_DISK_EXTENTS extents{};
  std::array<DISK_GEOMETRY_EX, 8> disk{};  // room for the partition and firmware records that follow it
  if (!volume.is_valid() || !ask(volume.get(), IOCTL_VOLUME_GET_VOLUME_DISK_EXTENTS, extents) ||
      !ask(volume.get(), IOCTL_DISK_GET_DRIVE_GEOMETRY_EX, disk)) {
    return unplaced;
  }
  // A driver may accept the question and fill in nothing.
  if (extents.Extents[0].ExtentLength.QuadPart == 0 || disk[0].DiskSize.QuadPart == 0) return unplaced;
  return {static_cast<std::uint64_t>(extents.Extents[0].ExtentLength.QuadPart),
          static_cast<std::uint64_t>(extents.Extents[0].StartingOffset.QuadPart),
          static_cast<std::uint64_t>(disk[0].DiskSize.QuadPart)};
}

// The length stays 0. Writing from the start of the file then zero-fills nothing.
bool reserve(std::intptr_t handle, std::uint64_t length_bytes) {
  FILE_ALLOCATION_INFO request{};
  request.AllocationSize.QuadPart = static_cast<LONGLONG>(length_bytes);
  return ::SetFileInformationByHandle(to_handle(handle), FileAllocationInfo, &request, sizeof request) != 0;
}

std::vector<Extent> extents_from(std::intptr_t handle, std::uint64_t offset_bytes) {
  HANDLE file = to_handle(handle);
  const auto cluster_bytes = cluster_bytes_of(file);
  if (!cluster_bytes) return {};
  STARTING_VCN_INPUT_BUFFER from{};
  from.StartingVcn.QuadPart = static_cast<LONGLONG>(offset_bytes / *cluster_bytes);
  RETRIEVAL_POINTERS_BUFFER answer{};
  const auto returned_bytes = wait_for(file, 0, [&](OVERLAPPED* request) {
    return ::DeviceIoControl(file, FSCTL_GET_RETRIEVAL_POINTERS, &from, sizeof from, &answer, sizeof answer,
                             nullptr, request);
  });
  if (!returned_bytes || answer.ExtentCount == 0 || answer.Extents[0].Lcn.QuadPart < 0) return {};
  const auto to_bytes = [&](LONGLONG clusters) {
    return static_cast<std::uint64_t>(clusters) * *cluster_bytes;
  };
  return {{to_bytes(answer.StartingVcn.QuadPart), to_bytes(answer.Extents[0].Lcn.QuadPart),
           to_bytes(answer.Extents[0].NextVcn.QuadPart - answer.StartingVcn.QuadPart), true}};
}

std::unique_ptr<ExistingFile> open_existing(const std::filesystem::path& file) {
  HANDLE handle = ::CreateFileW(
      win32::long_path(file).c_str(), GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
      nullptr, OPEN_EXISTING,
      FILE_FLAG_NO_BUFFERING | FILE_FLAG_OVERLAPPED | FILE_FLAG_OPEN_REPARSE_POINT | FILE_FLAG_OPEN_NO_RECALL,
      nullptr);
  if (handle == INVALID_HANDLE_VALUE) return nullptr;
  auto opened = std::make_unique<UnbufferedFile>(handle);
  // Windows reads these two kinds through its cache whatever we ask.
  BY_HANDLE_FILE_INFORMATION information{};
  if (::GetFileInformationByHandle(handle, &information) == 0 ||
      (information.dwFileAttributes & (FILE_ATTRIBUTE_COMPRESSED | FILE_ATTRIBUTE_ENCRYPTED)) != 0) {
    return nullptr;
  }
  return opened;
}

}  // namespace os::placement
