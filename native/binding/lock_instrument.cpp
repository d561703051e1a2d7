// Held for as long as a measurement runs, so that two copies of the app cannot measure at once.
#include <thread>

#include "binding/instrument.h"
#include "binding/values.h"

namespace binding {
namespace {

// The engine of a parent that was just killed needs a moment to let go.
std::unique_ptr<os::Resource> acquire_lock(const std::filesystem::path& file) {
  for (int attempt = 0; attempt < 10; ++attempt) {
    try {
      if (auto lock = os::try_lock(file)) return lock;
    } catch (const os::Error& error) {
      throw os::Error(os::Fault::lock_file, error.what());
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }
  throw os::Error(os::Fault::busy, "another measurement is running");
}

class LockInstrument final : public Instrument {
 public:
  LockInstrument(const Napi::Object& options, const std::atomic<bool>& /*stop_requested*/)
      : lock_(acquire_lock(to_path(options.Get("file")))) {}

  Work prepare(const std::string& /*method*/, const Napi::Object& /*options*/) override { return {}; }

 private:
  std::unique_ptr<os::Resource> lock_;
};

[[maybe_unused]] const bool kIsRegistered = register_instrument<LockInstrument>("lock");

}  // namespace
}  // namespace binding
