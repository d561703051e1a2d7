#include "os/win32_tree.h"

namespace os::tree {
namespace {

// MinGW's headers lack the first two.
constexpr DWORD kRecallOnOpen = 0x40000;
constexpr DWORD kRecallOnDataAccess = 0x400000;
constexpr DWORD kStoredSmaller =
    FILE_ATTRIBUTE_SPARSE_FILE | FILE_ATTRIBUTE_COMPRESSED | FILE_ATTRIBUTE_REPARSE_POINT;

class WindowsFile final : public File {
 public:
  explicit WindowsFile(const Name& path)
      : handle_(open_to_read(path, GENERIC_READ)), info_(standard_info(handle_)) {}

  [[nodiscard]] bool is_plain_file_of(std::uint64_t length_bytes) const {
    FILE_BASIC_INFO basic{};
    return info_ && !info_->Directory &&
           static_cast<std::uint64_t>(info_->EndOfFile.QuadPart) == length_bytes &&
           ::GetFileInformationByHandleEx(handle_.get(), FileBasicInfo, &basic, sizeof basic) &&
           !is_in_cloud(basic.FileAttributes) &&
           // Its contents would be read without the filter that gives them their meaning.
           (basic.FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0;
  }

  [[nodiscard]] bool read(std::span<std::byte> into, std::uint64_t offset_bytes) const override {
    OVERLAPPED position{};
    position.Offset = static_cast<DWORD>(offset_bytes);
    position.OffsetHigh = static_cast<DWORD>(offset_bytes >> 32U);
    DWORD read_bytes = 0;
    return ::ReadFile(handle_.get(), into.data(), static_cast<DWORD>(into.size()), &read_bytes, &position) &&
           read_bytes == into.size();
  }

  [[nodiscard]] std::uint64_t skip_hole(std::uint64_t offset_bytes) const override { return offset_bytes; }
  [[nodiscard]] std::uint64_t link_count() const override { return info_->NumberOfLinks; }

 private:
  win32::Handle handle_;
  std::optional<FILE_STANDARD_INFO> info_;
};

}  // namespace

HANDLE open_to_read(const Name& path, DWORD access, bool follows) {
  const DWORD link_flag = follows ? 0 : FILE_FLAG_OPEN_REPARSE_POINT;
  return ::CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                       OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS | link_flag | FILE_FLAG_OPEN_NO_RECALL,
                       nullptr);
}

bool is_in_cloud(DWORD attributes) {
  return (attributes & (kRecallOnOpen | kRecallOnDataAccess | FILE_ATTRIBUTE_OFFLINE)) != 0;
}

std::optional<FILE_STANDARD_INFO> standard_info(const win32::Handle& handle) {
  FILE_STANDARD_INFO info{};
  if (!handle.is_valid() ||
      !::GetFileInformationByHandleEx(handle.get(), FileStandardInfo, &info, sizeof info))
    return std::nullopt;
  return info;
}

void refresh_sizes(const Name& path, DWORD attributes, Entry& entry) {
  // A listing is stale for a file that was changed under another name, and does not say which have one.
  // Opening every file would be many times slower, so only those are opened where it could matter.
  constexpr std::uint64_t kWorthOpeningBytes = 1'000'000;
  const bool is_stored_smaller = (attributes & kStoredSmaller) != 0;
  if (!is_stored_smaller && (!entry.id || entry.length_bytes < kWorthOpeningBytes)) return;
  if (const auto info = standard_info(win32::Handle(open_to_read(path, FILE_READ_ATTRIBUTES)))) {
    entry.length_bytes = static_cast<std::uint64_t>(info->EndOfFile.QuadPart);
    entry.allocated_bytes = static_cast<std::uint64_t>(info->AllocationSize.QuadPart);
  }
  if (!is_stored_smaller) return;
  DWORD high = 0;
  ::SetLastError(NO_ERROR);
  const DWORD low = ::GetCompressedFileSizeW(path.c_str(), &high);
  if (low != INVALID_FILE_SIZE || ::GetLastError() == NO_ERROR)
    entry.allocated_bytes = (std::uint64_t{high} << 32U) | low;
}

std::unique_ptr<File> open_file_at(const Name& path, std::uint64_t length_bytes) {
  auto file = std::make_unique<WindowsFile>(path);
  if (!file->is_plain_file_of(length_bytes)) return nullptr;
  return file;
}

}  // namespace os::tree
