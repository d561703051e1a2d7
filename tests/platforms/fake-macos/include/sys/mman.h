#pragma once
#include_next <sys/mman.h>

#undef MADV_DONTFORK
#undef MADV_HUGEPAGE
