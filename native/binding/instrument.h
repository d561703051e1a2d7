// How an engine class is offered to JavaScript. Each has one file here that registers it by name.
#pragma once

#include <napi.h>

#include <atomic>
#include <functional>
#include <memory>
#include <string>

namespace binding {

// Made on any thread, and called later on the JavaScript one.
using MakeValue = std::function<Napi::Value(Napi::Env)>;
using Report = std::function<void(MakeValue progress)>;
// Runs off the JavaScript thread. It may throw os::Error.
using Work = std::function<MakeValue(const Report& report)>;

class Instrument {
 public:
  Instrument() = default;
  Instrument(const Instrument&) = delete;
  Instrument& operator=(const Instrument&) = delete;
  virtual ~Instrument() = default;

  // Reads a call's options on the JavaScript thread. Empty if there is no such method.
  virtual Work prepare(const std::string& method, const Napi::Object& options) = 0;
};

// The flag outlives the instrument. It is set when the running call should end early.
using Factory = std::unique_ptr<Instrument> (*)(const Napi::Object& options,
                                                const std::atomic<bool>& stop_requested);

bool register_factory(const char* name, Factory factory) noexcept;

template <typename Kind>
bool register_instrument(const char* name) noexcept {
  return register_factory(name, [](const Napi::Object& options, const std::atomic<bool>& stop_requested) {
    return std::unique_ptr<Instrument>(std::make_unique<Kind>(options, stop_requested));
  });
}

}  // namespace binding
