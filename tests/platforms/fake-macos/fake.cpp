#include "fake.h"

#include <unistd.h>

#include <cerrno>
#include <fstream>
#include <iomanip>
#include <mutex>

namespace fake {

std::string setting(const std::string& name, const char* fallback) {
  const char* value = std::getenv(("FAKE_MACOS_" + name).c_str());
  return value != nullptr ? value : fallback;
}

std::int64_t number(const std::string& name, std::int64_t fallback) {
  const std::string value = setting(name, "");
  return value.empty() ? fallback : std::stoll(value);
}

bool refuses(const std::string& call, Details details, const std::string& text) {
  static std::mutex log_mutex;
  {
    const std::lock_guard lock(log_mutex);
    std::ofstream log(setting("log", "/dev/null"), std::ios::app);
    log << R"({"call":")" << call << R"(","thread":)" << ::gettid() << R"(,"text":)" << std::quoted(text);
    for (const auto& [name, value] : details) log << ",\"" << name << "\":" << value;
    log << "}\n";
  }
  errno = static_cast<int>(number(call, 0));
  return errno != 0;
}

}  // namespace fake
