#pragma once

#include "os/placement.h"
#include "os/posix.h"

namespace os::posix {

class ReadOnlyFile final : public placement::ExistingFile {
 public:
  explicit ReadOnlyFile(int number) : descriptor_(number) {}

  bool read(std::span<std::byte> into, std::uint64_t offset_bytes) override {
    return read_fully(descriptor_.number(), into, offset_bytes) == 0;
  }

  [[nodiscard]] std::intptr_t native_handle() const override { return descriptor_.number(); }

 private:
  Descriptor descriptor_;
};

}  // namespace os::posix
