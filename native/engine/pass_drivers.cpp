// The two ways to keep a pass at its depth. Each returns once its last request has finished.
#include <numeric>
#include <thread>

#include "engine/pass.h"

namespace engine {

void Pass::drive_queue(os::Queue& queue) {
  std::vector<Slot> slots(spec_.depth);
  std::vector<unsigned> idle(spec_.depth);
  std::iota(idle.begin(), idle.end(), 0U);
  unsigned in_flight = 0;
  while (true) {
    const auto now = Clock::now();
    for (const unsigned index : idle) {
      Slot& slot = slots[index];
      slot.index = index;
      if (!advance(slot, now)) continue;
      slot.started = Clock::now();
      queue.submit(index, slot.request);
      ++in_flight;
    }
    if (in_flight == 0) return;
    idle.clear();
    queue.wait(idle);
    in_flight -= static_cast<unsigned>(idle.size());
  }
}

void Pass::drive_threads() {
  const auto keep_slot_busy = [this](unsigned index) {
    guard([&] {
      if (index > 0) os::raise_io_priority();
      for (Slot slot{.index = index}; advance(slot, Clock::now());) {
        slot.started = Clock::now();
        os::transfer(*setup_.files[slot.request.file_index], slot.request);
      }
    });
  };
  std::vector<std::thread> others;
  guard([&] {
    for (unsigned index = 1; index < spec_.depth; ++index) others.emplace_back(keep_slot_busy, index);
  });
  keep_slot_busy(0);
  for (auto& thread : others) thread.join();
}

}  // namespace engine
