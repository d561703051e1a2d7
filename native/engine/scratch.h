#pragma once

#include <deque>
#include <mutex>

#include "os/os.h"

namespace engine {

struct FilledFile {
  std::unique_ptr<os::ScratchFile> file;
  // Only this much has been written, and so only this much may be read.
  std::uint64_t length_bytes = 0;
};

// The files of one measurement. They vanish with it.
class Scratch {
 public:
  // First sweeps the folder of what an unplugged drive or a power cut left.
  Scratch(std::filesystem::path folder, std::uint64_t reserve_bytes);

  // How much may still be written before the volume's free space falls to the reserve.
  [[nodiscard]] std::uint64_t spare_bytes() const;

  // Safe to call from several threads. The reference stays valid.
  FilledFile& add_file();
  std::deque<FilledFile>& files() { return files_; }

 private:
  std::filesystem::path folder_;
  std::uint64_t reserve_bytes_;
  std::mutex mutex_;
  std::deque<FilledFile> files_;
};

// Puts our marker at the start of a file's first request.
void stamp_marker(std::span<std::byte> first_request);

}  // namespace engine
