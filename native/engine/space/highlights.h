// The few places that a result names: the largest folders, and those that slow a backup.
#pragma once

#include <vector>

#include "engine/space/node.h"

namespace engine::space {

struct FlagRules {
  // Endings of names, in lower case.
  std::vector<os::tree::Name> bundle_endings;
  std::vector<os::tree::Name> image_endings;
  std::uint64_t least_image_bytes = 0;
  std::uint64_t least_small_files = 0;
  std::uint64_t most_mean_bytes = 0;
};

struct Place {
  std::shared_ptr<const Node> node;
  Totals totals;
  std::uint64_t rank = 0;
};

// Keeps the highest-ranked places, in order.
class Shortlist {
 public:
  void offer(Place place);
  [[nodiscard]] const std::vector<Place>& places() const { return places_; }

 private:
  std::mutex mutex_;
  std::vector<Place> places_;
};

class Highlights {
 public:
  explicit Highlights(FlagRules rules) : rules_(std::move(rules)) {}

  [[nodiscard]] bool is_bundle(const Node& folder) const;
  // True if it is flagged.
  bool note_file(const std::shared_ptr<Node>& folder, const os::tree::Entry& file);
  // Once everything in it is counted. Empties its unflagged pile if that is now flagged.
  void note_folder(const std::shared_ptr<Node>& folder);

  Shortlist top_folders;
  Shortlist small_file_trees;
  Shortlist images;
  Shortlist unreadable;

 private:
  FlagRules rules_;
};

}  // namespace engine::space
