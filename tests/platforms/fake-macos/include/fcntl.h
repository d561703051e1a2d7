#pragma once
#include_next <fcntl.h>

#define F_PREALLOCATE 42
#define F_RDAHEAD 45
#define F_NOCACHE 48
#define F_FULLFSYNC 51
#define F_LOG2PHYS_EXT 65
#define F_ALLOCATECONTIG 0x2
#define F_ALLOCATEALL 0x4
#define F_PEOFPOSMODE 3

struct fstore_t {
  unsigned fst_flags;
  int fst_posmode;
  off_t fst_offset, fst_length, fst_bytesalloc;
};

struct log2phys {
  unsigned l2p_flags;
  off_t l2p_contigbytes, l2p_devoffset;
};
