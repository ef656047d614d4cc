// Sources include this out of habit. The driver API itself is not provided.
#pragma once
#include <bits/prelude.h>
#include <stdint.h>

#define CUDA_VERSION 13000
