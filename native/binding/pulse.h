#pragma once

#include <chrono>

#include "binding/instrument.h"

namespace binding {

// Passes a running count on as progress, ten times a second at most.
inline std::function<void(std::uint64_t)> pulse_to(const Report& report) {
  using Clock = std::chrono::steady_clock;
  return [&report, last = Clock::now()](std::uint64_t count) mutable {
    if (Clock::now() - last < std::chrono::milliseconds(100)) return;
    last = Clock::now();
    report([count](Napi::Env env) { return Napi::Number::New(env, static_cast<double>(count)); });
  };
}

}  // namespace binding
