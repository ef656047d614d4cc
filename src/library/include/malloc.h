#pragma once
#include <stdlib.h>

inline void *memalign(size_t, size_t size) { return malloc(size); }
