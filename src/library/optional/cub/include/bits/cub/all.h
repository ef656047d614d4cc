// What each of CUB's headers gives.
#pragma once
#include <bits/cub/block.h>
#include <bits/cub/device_folds.h>
#include <bits/cub/device_sorts.h>
#include <bits/cub/warp.h>
