// Runs the macOS record parser on any system. Each line in is a batch in hex, and each line out is JSON.
#include <iostream>
#include <vector>

#include "engine/space/ledger.h"
#include "os/darwin_records.h"

int main() {
  const char* kinds[] = {"file",       "folder",       "other",      "mount",
                         "cloud-file", "cloud-folder", "unreadable", "gone"};
  for (std::string line; std::getline(std::cin, line);) {
    std::vector<std::byte> batch(line.size() / 2);
    for (std::size_t index = 0; index < batch.size(); ++index)
      batch[index] = static_cast<std::byte>(std::stoi(line.substr(2 * index, 2), nullptr, 16));
    engine::space::Ledger ledger;
    engine::space::Totals totals;
    std::cout << R"({"entries":[)";
    for (std::span<const std::byte> rest = batch; !rest.empty();) {
      const auto [entry, is_firmlink] = os::tree::records::take_record(rest);
      if (entry.kind == os::tree::Kind::file) ledger.count_file(entry, totals);
      std::cout << R"({"kind":")" << kinds[static_cast<int>(entry.kind)] << R"(","isFirmlink":)"
                << is_firmlink << R"(,"name":[)";
      for (const char& letter : entry.name) std::cout << (&letter == entry.name.data() ? "" : ",") << +letter;
      std::cout << "]}" << (rest.empty() ? "" : ",");
    }
    std::cout << R"(],"logical":)" << totals.logical_bytes << R"(,"high":)" << totals.physical_bytes
              << R"(,"low":)" << totals.physical_bytes - ledger.doubtful_bytes() << "}\n";
  }
}
