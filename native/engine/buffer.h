#pragma once

#include <cstring>

#include "os/os.h"

namespace engine {

// Page-aligned memory, touched once so that no page fault lands in a timed request.
class Buffer {
 public:
  explicit Buffer(std::size_t length_bytes) : pages_(os::map_pages(length_bytes)) {
    std::memset(pages_.data(), 0, pages_.size());
  }
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;
  ~Buffer() { os::unmap_pages(pages_); }

  [[nodiscard]] std::span<std::byte> first(std::size_t length_bytes) const {
    return pages_.first(length_bytes);
  }

 private:
  std::span<std::byte> pages_;
};

}  // namespace engine
