// Where CUDA 12 and earlier kept it.
#pragma once
#include <nvtx3/nvToolsExt.h>
