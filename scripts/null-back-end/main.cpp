// The engine with its files replaced by ones that drop every write. bench-engine.js builds it in place of
// native/os/linux_file.cpp. It is no part of the addon, so no user can measure with it.
#include <iostream>

#include "engine/data_feed.h"
#include "engine/workload.h"

namespace {

constexpr std::size_t kMebibyte = std::size_t{1024} * 1024;
constexpr double kSeconds = 0.5;

class NullFile final : public os::ScratchFile {
 public:
  void write(std::span<const std::byte> /*data*/, std::uint64_t /*offset_bytes*/) override {}
  void read(std::span<std::byte> /*into*/, std::uint64_t /*offset_bytes*/) override {}
  void flush(os::Flush /*through*/) override {}
  void evict(std::uint64_t /*length_bytes*/) override {}
  [[nodiscard]] bool bypasses_cache() const override { return true; }
  [[nodiscard]] std::string io_mode() const override { return "null"; }
  [[nodiscard]] std::intptr_t native_handle() const override { return -1; }
};

// As the speed check and the long tests write: every byte is new.
double fresh_bytes_per_second() {
  constexpr std::size_t kRequestBytes = 4 * kMebibyte;
  engine::TestData data;
  engine::DataFeed feed(data, kRequestBytes);
  const auto file = os::create_scratch({});
  const auto started = std::chrono::steady_clock::now();
  std::chrono::duration<double> elapsed{};
  std::uint64_t bytes = 0;
  for (; elapsed.count() < kSeconds; elapsed = std::chrono::steady_clock::now() - started) {
    file->write(feed.take(kRequestBytes), bytes);
    bytes += kRequestBytes;
  }
  return static_cast<double>(bytes) / elapsed.count();
}

// As the benchmark and the sweep write.
double pass_bytes_per_second(const char* folder, std::size_t block_bytes, bool is_random) {
  const std::atomic<bool> never = false;
  engine::Workload workload({.folder = folder, .may_queue = false}, never);
  engine::PassSpec spec{true, is_random, block_bytes, 1, 256 * kMebibyte, kSeconds};
  workload.add_file(spec, os::Flush::drive_cache, [](engine::Sample) {});
  spec.max_bytes = std::numeric_limits<std::uint64_t>::max();
  const engine::Sample total = workload.run_pass(spec, [](engine::Sample) {}).total;
  return static_cast<double>(total.bytes) / total.seconds;
}

}  // namespace

std::unique_ptr<os::ScratchFile> os::create_scratch(const std::filesystem::path& /*file*/) {
  return std::make_unique<NullFile>();
}

std::string os::raise_io_priority() { return "inherited"; }

// Takes a folder, in which it writes nothing. Prints bytes a second.
int main(int count, char** arguments) {
  if (count != 2) return 2;
  std::cout << fresh_bytes_per_second() << ' ' << pass_bytes_per_second(arguments[1], kMebibyte, false) << ' '
            << pass_bytes_per_second(arguments[1], os::kSmallestBlockBytes, true) << '\n';
}
