#pragma once
#include_next <unistd.h>

#define SYNC_VOLUME_FULLSYNC 0x1
#define SYNC_VOLUME_WAIT 0x2

extern "C" int sync_volume_np(const char* path, int flags);
