// What each of Thrust's headers gives, apart from complex.h and random.h. The real ones bring much of the C++ library along.
#pragma once
#include <algorithm>
#include <cassert>
#include <cfloat>
#include <cstdint>
#include <functional>
#include <iostream>
#include <iterator>
#include <limits>
#include <tuple>
#include <bits/thrust/ordering.h>
#include <bits/thrust/selections.h>
#include <bits/thrust/vectors.h>

#define THRUST_VERSION 300001
#define THRUST_MAJOR_VERSION 3
#define THRUST_MINOR_VERSION 0
#define THRUST_SUBMINOR_VERSION 1
#define THRUST_PATCH_NUMBER 0
#define THRUST_DEVICE_SYSTEM_CUDA 1
#define THRUST_DEVICE_SYSTEM_OMP 2
#define THRUST_DEVICE_SYSTEM_TBB 3
#define THRUST_DEVICE_SYSTEM_CPP 4
#ifndef THRUST_DEVICE_SYSTEM
#define THRUST_DEVICE_SYSTEM THRUST_DEVICE_SYSTEM_CUDA
#endif
