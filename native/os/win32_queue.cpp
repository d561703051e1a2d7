// Overlapped I/O with a completion port.
#include "os/win32.h"

#include <deque>

#include "os/queue.h"

namespace os {
namespace {

class CompletionPort final : public Queue {
 public:
  explicit CompletionPort(unsigned depth)
      : port_(::CreateIoCompletionPort(INVALID_HANDLE_VALUE, nullptr, 0, 1)),
        states_(depth),
        requests_(depth),
        completions_(depth) {}

  // Windows writes to a request's OVERLAPPED until it completes.
  ~CompletionPort() override {
    while (in_flight_ > 0 && !take_completions().empty()) continue;
  }

  [[nodiscard]] bool is_valid() const { return port_.is_valid(); }

  // A handle can join only one port, for good, so each queue opens the file again.
  bool attach(const ScratchFile& file) {
    const auto& handle = handles_.emplace_back(
        ::ReOpenFile(reinterpret_cast<HANDLE>(file.native_handle()), GENERIC_READ | GENERIC_WRITE,
                     FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                     FILE_FLAG_NO_BUFFERING | FILE_FLAG_OVERLAPPED));
    return handle.is_valid() && ::CreateIoCompletionPort(handle.get(), port_.get(), 0, 0) != nullptr;
  }

  void submit(unsigned slot, const Request& request) override {
    requests_[slot] = request;
    OVERLAPPED& state = states_[slot] = {};
    state.Offset = static_cast<DWORD>(request.offset_bytes);
    state.OffsetHigh = static_cast<DWORD>(request.offset_bytes >> 32U);
    HANDLE file = handles_[request.file_index].get();
    const auto length_bytes = static_cast<DWORD>(request.data.size());
    // One that finishes at once reaches the port too.
    const BOOL is_done = request.is_write
                             ? ::WriteFile(file, request.data.data(), length_bytes, nullptr, &state)
                             : ::ReadFile(file, request.data.data(), length_bytes, nullptr, &state);
    if (is_done == 0 && ::GetLastError() != ERROR_IO_PENDING) win32::fail(action_of(request));
    ++in_flight_;
  }

  void wait(std::vector<unsigned>& finished_slots) override {
    const auto completions = take_completions();
    if (completions.empty()) win32::fail("waiting for requests");
    for (const OVERLAPPED_ENTRY& completion : completions) {
      const auto slot = static_cast<unsigned>(completion.lpOverlapped - states_.data());
      const Request& request = requests_[slot];
      HANDLE file = handles_[request.file_index].get();
      DWORD moved_bytes = 0;
      if (::GetOverlappedResult(file, completion.lpOverlapped, &moved_bytes, FALSE) == 0)
        win32::fail(action_of(request));
      if (moved_bytes < request.data.size()) win32::fail(action_of(request), ERROR_IO_DEVICE);
      finished_slots.push_back(slot);
    }
  }

  [[nodiscard]] const char* name() const override { return "overlapped"; }

 private:
  static const char* action_of(const Request& request) { return request.is_write ? "writing" : "reading"; }

  // Empty if the port failed.
  std::span<const OVERLAPPED_ENTRY> take_completions() {
    ULONG count = 0;
    if (::GetQueuedCompletionStatusEx(port_.get(), completions_.data(),
                                      static_cast<ULONG>(completions_.size()), &count, INFINITE, FALSE) == 0)
      return {};
    in_flight_ -= count;
    return {completions_.data(), count};
  }

  win32::Handle port_;
  std::deque<win32::Handle> handles_;
  std::vector<OVERLAPPED> states_;
  std::vector<Request> requests_;
  std::vector<OVERLAPPED_ENTRY> completions_;
  ULONG in_flight_ = 0;
};

}  // namespace

std::unique_ptr<Queue> open_queue(const std::vector<ScratchFile*>& files, unsigned depth) {
  auto port = std::make_unique<CompletionPort>(depth);
  if (!port->is_valid()) return nullptr;
  for (const ScratchFile* file : files) {
    if (!port->attach(*file)) return nullptr;
  }
  return port;
}

}  // namespace os
