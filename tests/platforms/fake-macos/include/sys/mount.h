#pragma once
#include <cstdint>

#define MNT_RDONLY 0x1
#define MNT_LOCAL 0x1000

struct statfs {
  std::uint32_t f_bsize;
  std::uint64_t f_blocks, f_bfree, f_bavail;
  std::uint32_t f_flags;
  char f_fstypename[16], f_mntonname[1024], f_mntfromname[1024];
};

extern "C" int statfs(const char* path, struct statfs* status);
extern "C" int fstatfs(int descriptor, struct statfs* status);
