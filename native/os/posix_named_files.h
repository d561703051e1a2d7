#pragma once

#include <sys/stat.h>

#include "os/named_files.h"
#include "os/posix.h"

namespace os::posix {

// Its contents are in the cloud, and using it would download them.
bool is_placeholder(const struct stat& status);

}  // namespace os::posix
