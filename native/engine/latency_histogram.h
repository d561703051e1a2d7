#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>

namespace engine {

// Counts any number of durations in fixed memory. A percentile is within 0.8% of the true one.
class LatencyHistogram {
 public:
  void add(std::uint64_t nanoseconds) {
    const auto width = static_cast<unsigned>(std::bit_width(nanoseconds));
    const unsigned shift = std::max(width, kKeptBits) - kKeptBits;
    ++buckets_[shift * kBucketsPerDoubling + (nanoseconds >> shift)];
    ++count_;
    total_nanoseconds_ += nanoseconds;
    longest_nanoseconds_ = std::max(longest_nanoseconds_, nanoseconds);
  }

  [[nodiscard]] std::uint64_t count() const { return count_; }
  [[nodiscard]] double total_seconds() const { return static_cast<double>(total_nanoseconds_) * 1e-9; }
  [[nodiscard]] double longest_seconds() const { return static_cast<double>(longest_nanoseconds_) * 1e-9; }

  // The time that this share of the requests kept within.
  [[nodiscard]] double seconds_at(double share) const {
    const auto rank = static_cast<std::uint64_t>(std::ceil(share * static_cast<double>(count_)));
    std::size_t bucket = 0;
    for (std::uint64_t seen = buckets_[0]; seen < rank; seen += buckets_[bucket]) ++bucket;
    const std::size_t shift = std::max<std::size_t>(bucket / kBucketsPerDoubling, 1) - 1;
    const double middle = static_cast<double>(bucket - shift * kBucketsPerDoubling) + 0.5;
    return std::min(std::ldexp(middle, static_cast<int>(shift)) * 1e-9, longest_seconds());
  }

 private:
  static constexpr unsigned kKeptBits = 7;
  static constexpr std::size_t kBucketsPerDoubling = std::size_t{1} << (kKeptBits - 1);

  std::array<std::uint64_t, (64 - kKeptBits + 2) * kBucketsPerDoubling> buckets_{};
  std::uint64_t count_ = 0;
  std::uint64_t total_nanoseconds_ = 0;
  std::uint64_t longest_nanoseconds_ = 0;
};

}  // namespace engine
