#include "os/queue.h"

namespace os {

// POSIX aio allows a process 16 requests and serves them with 4 workers, so threads do better.
std::unique_ptr<Queue> open_queue(const std::vector<ScratchFile*>& /*files*/, unsigned /*depth*/) {
  return nullptr;
}

}  // namespace os
