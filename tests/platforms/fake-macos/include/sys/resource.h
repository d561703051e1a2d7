#pragma once
#include_next <sys/resource.h>

#include <cstdint>

#define IOPOL_TYPE_DISK 0
#define IOPOL_TYPE_VFS_ATIME_UPDATES 2
#define IOPOL_TYPE_VFS_MATERIALIZE_DATALESS_FILES 3
#define IOPOL_SCOPE_PROCESS 0
#define IOPOL_SCOPE_THREAD 1
#define IOPOL_IMPORTANT 1
#define IOPOL_THROTTLE 3
#define IOPOL_ATIME_UPDATES_OFF 1
#define IOPOL_MATERIALIZE_DATALESS_FILES_OFF 1
#define RUSAGE_INFO_V2 2

using rusage_info_t = void*;
struct rusage_info_v2 {
  std::uint64_t ri_diskio_bytesread, ri_diskio_byteswritten;
};

extern "C" int setiopolicy_np(int type, int scope, int policy);
extern "C" int getiopolicy_np(int type, int scope);
