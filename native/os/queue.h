// Many requests in flight from one thread, where the operating system offers that.
#pragma once

#include <vector>

#include "os/os.h"

namespace os {

struct Request {
  std::size_t file_index = 0;
  std::uint64_t offset_bytes = 0;
  std::span<std::byte> data;
  bool is_write = false;
};

// Makes one request with a plain call, and waits for it.
inline void transfer(ScratchFile& file, const Request& request) {
  if (request.is_write) {
    file.write(request.data, request.offset_bytes);
  } else {
    file.read(request.data, request.offset_bytes);
  }
}

// Belongs to the thread that opened it. Destroying it waits for what is still in flight.
class Queue : public Resource {
 public:
  // `slot` is below the depth, and not in flight. The request may be held back until the next `wait`.
  virtual void submit(unsigned slot, const Request& request) = 0;
  // Waits for at least one request, and appends the slots of all that have finished.
  virtual void wait(std::vector<unsigned>& finished_slots) = 0;
  [[nodiscard]] virtual const char* name() const = 0;
};

// Empty where there is none, where it is forbidden, or where plain calls serve this depth better.
std::unique_ptr<Queue> open_queue(const std::vector<ScratchFile*>& files, unsigned depth);

}  // namespace os
