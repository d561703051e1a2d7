#include "os/win32.h"

namespace os::win32 {
namespace {

Fault fault_of(DWORD error_code) {
  switch (error_code) {
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
      return Fault::no_space;
    case ERROR_WRITE_PROTECT:
      return Fault::read_only;
    case ERROR_ACCESS_DENIED:
    case ERROR_PRIVILEGE_NOT_HELD:
      return Fault::forbidden;
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
      return Fault::not_found;
    default:
      return Fault::io;
  }
}

}  // namespace

void fail(std::string_view action, DWORD error_code) {
  throw Error(fault_of(error_code), std::string(action) + ": Windows error " + std::to_string(error_code));
}

std::wstring long_path(const std::filesystem::path& path) {
  if (path.native().starts_with(LR"(\\?\)")) return path.native();
  // The prefix turns off Windows' own tidying of slashes and dots, so that is done first.
  std::wstring full(::GetFullPathNameW(path.c_str(), 0, nullptr, nullptr), L'\0');
  full.resize(::GetFullPathNameW(path.c_str(), static_cast<DWORD>(full.size()), full.data(), nullptr));
  return full.starts_with(LR"(\\)") ? LR"(\\?\UNC\)" + full.substr(2) : LR"(\\?\)" + full;
}

}  // namespace os::win32

namespace os {

std::unique_ptr<Resource> try_lock(const std::filesystem::path& file) {
  HANDLE unshared = ::CreateFileW(win32::long_path(file).c_str(), GENERIC_WRITE, 0, nullptr, OPEN_ALWAYS,
                                  FILE_ATTRIBUTE_NORMAL, nullptr);
  if (unshared != INVALID_HANDLE_VALUE) return std::make_unique<win32::Handle>(unshared);
  if (::GetLastError() == ERROR_SHARING_VIOLATION) return nullptr;
  win32::fail("opening the lock file");
}

std::span<std::byte> map_pages(std::size_t length_bytes) {
  void* pages = ::VirtualAlloc(nullptr, length_bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
  if (pages == nullptr) win32::fail("allocating a buffer");
  return {static_cast<std::byte*>(pages), length_bytes};
}

void unmap_pages(std::span<std::byte> pages) noexcept { ::VirtualFree(pages.data(), 0, MEM_RELEASE); }

std::string raise_io_priority() {
  PROCESS_POWER_THROTTLING_STATE state{};
  state.Version = PROCESS_POWER_THROTTLING_CURRENT_VERSION;
  state.ControlMask = PROCESS_POWER_THROTTLING_EXECUTION_SPEED;
  const bool granted =
      ::SetProcessInformation(::GetCurrentProcess(), ProcessPowerThrottling, &state, sizeof state) != 0;
  return granted ? "power throttling off" : "inherited";
}

double process_cpu_seconds() {
  FILETIME unused{};
  FILETIME kernel{};
  FILETIME user{};
  ::GetProcessTimes(::GetCurrentProcess(), &unused, &unused, &kernel, &user);
  const auto seconds_of = [](FILETIME time) {
    return static_cast<double>((std::uint64_t{time.dwHighDateTime} << 32U) | time.dwLowDateTime) * 1e-7;
  };
  return seconds_of(kernel) + seconds_of(user);
}

}  // namespace os
