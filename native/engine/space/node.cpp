#include "engine/space/node.h"

#include <vector>

namespace engine::space {

Node::Node(std::shared_ptr<Node> parent_node, os::tree::NameView own_name)
    : parent(std::move(parent_node)), name(own_name), depth(parent ? parent->depth + 1 : 0) {}

Node::~Node() {
  // Left to itself, a long line of ancestors would be destroyed recursively and overflow the stack.
  while (parent.use_count() == 1) {
    auto grandparent = parent->parent;
    parent = std::move(grandparent);
  }
}

os::tree::Opened Node::open() const {
  std::vector<const Node*> closed;
  const Node* nearest = this;
  for (; !nearest->held; nearest = nearest->parent.get()) closed.push_back(nearest);
  os::tree::Opened opened{nearest->held};
  for (; !closed.empty() && opened.folder; closed.pop_back())
    opened = opened.folder->open_folder(closed.back()->name);
  return opened;
}

void Node::add(const Totals& more, Pile more_unflagged) {
  const std::lock_guard lock(mutex);
  totals += more;
  unflagged = {unflagged.files + more_unflagged.files, capped_sum(unflagged.bytes, more_unflagged.bytes)};
}

bool Node::may_stay_open() const { return depth < 16 || depth % 32 == 0; }

os::tree::Name Node::path() const {
  std::vector<const Node*> line;
  for (const Node* node = this; node != nullptr; node = node->parent.get()) line.push_back(node);
  constexpr auto kSeparator = std::filesystem::path::preferred_separator;
  os::tree::Name joined;
  for (; !line.empty(); line.pop_back()) {
    if (!joined.empty() && !joined.ends_with(kSeparator)) joined += kSeparator;
    joined += line.back()->name;
  }
  return joined;
}

}  // namespace engine::space
