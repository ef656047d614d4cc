#pragma once
// The part of the C++ library that nvcc makes visible with no #include.
#include <bits/algorithm_base.h>
#include <limits>
