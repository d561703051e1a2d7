#pragma once

#include "engine/phase.h"
#include "engine/scratch.h"
#include "engine/test_data.h"
#include "engine/writer.h"

namespace engine {

struct SessionOptions {
  std::filesystem::path folder;

  // Writing stops when the volume's free space falls to this.
  std::uint64_t reserve_bytes = 0;
  std::uint64_t max_file_bytes = 0;
  // Needed for `inspect`.
  bool seals_blocks = false;
};

struct ReadPosition {
  std::size_t file_index = 0;
  std::uint64_t offset_bytes = 0;
};

// One measurement in one folder. Its phases run one after another, and its files go when it does.
class Session {
 public:
  using SampleSink = std::function<void(Sample)>;

  // Once the flag is set, a running phase ends after its current requests.
  Session(SessionOptions options, const std::atomic<bool>& stop_requested);

  PhaseResult write(PhaseLimits limits, const SampleSink& on_sample);
  // Reads what has been written, oldest first. Unless it rereads, the drive's own memory cannot serve it.
  PhaseResult read(PhaseLimits limits, const SampleSink& on_sample);
  // Reads sealed data back and counts what has changed: all of it, or this many places spread over it.
  PhaseResult inspect(PhaseLimits limits, unsigned spot_count, const SampleSink& on_sample);
  // Of the latest inspection. Safe to call while it runs.
  [[nodiscard]] const Damage& damage() const { return damage_; }

 private:
  void evict_all();
  void learn_from(const PhaseResult& write, const std::deque<Writer>& writers);
  PhaseResult measure(Phase& phase, std::uint64_t os::DiskCounters::*counter,
                      const std::function<void(unsigned)>& work, const SampleSink& on_tick);

  SessionOptions options_;

  Writer::Options writer_options_;
  TestData data_;
  Seal seal_;
  Damage damage_;
  Scratch scratch_;
  RequestSizer sizer_;
  ReadPosition read_position_;
  const std::atomic<bool>& stop_requested_;
};

}  // namespace engine
