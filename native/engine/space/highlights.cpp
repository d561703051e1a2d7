#include "engine/space/highlights.h"

#include <algorithm>

namespace engine::space {
namespace {

constexpr std::size_t kMostPlaces = 12;

bool has_ending(os::tree::NameView name, const std::vector<os::tree::Name>& endings) {
  const auto matches = [](auto lower, auto given) {
    return lower == given || (given >= 'A' && given <= 'Z' && lower == given - 'A' + 'a');
  };
  return std::ranges::any_of(endings, [&](const os::tree::Name& ending) {
    return name.size() >= ending.size() && std::equal(ending.rbegin(), ending.rend(), name.rbegin(), matches);
  });
}

Totals totals_of(Pile pile) { return {.files = pile.files, .logical_bytes = pile.bytes}; }

}  // namespace

void Shortlist::offer(Place place) {
  const auto comes_before = [](const Place& first, const Place& second) {
    return first.rank != second.rank ? first.rank > second.rank : first.node->name < second.node->name;
  };
  const std::lock_guard lock(mutex_);
  const auto position = std::ranges::upper_bound(places_, place, comes_before);
  places_.insert(position, std::move(place));
  if (places_.size() > kMostPlaces) places_.pop_back();
}

bool Highlights::is_bundle(const Node& folder) const {
  return has_ending(folder.name, rules_.bundle_endings) || has_ending(folder.name, rules_.image_endings);
}

bool Highlights::note_file(const std::shared_ptr<Node>& folder, const os::tree::Entry& file) {
  if (file.length_bytes < rules_.least_image_bytes || !has_ending(file.name, rules_.image_endings))
    return false;
  // Inside a virtual machine's own folder, it is that folder which is flagged.
  for (const Node* above = folder.get(); above != nullptr; above = above->parent.get())
    if (has_ending(above->name, rules_.image_endings)) return false;
  images.offer(
      {std::make_shared<Node>(folder, file.name), totals_of({1, file.length_bytes}), file.length_bytes});
  return true;
}

void Highlights::note_folder(const std::shared_ptr<Node>& folder) {
  const Totals& totals = folder->totals;
  if (folder->depth == 1)
    top_folders.offer({folder, totals, capped_sum(totals.physical_bytes, totals.logical_bytes)});

  const Pile pile = folder->unflagged;
  if (pile.bytes >= rules_.least_image_bytes && has_ending(folder->name, rules_.image_endings)) {
    images.offer({folder, totals_of(pile), pile.bytes});
    folder->unflagged = {};
  } else if (!folder->is_in_bundle && pile.files >= rules_.least_small_files &&
             pile.bytes / pile.files <= rules_.most_mean_bytes) {
    small_file_trees.offer({folder, totals_of(pile), pile.files});
    folder->unflagged = {};
  }
}

}  // namespace engine::space
