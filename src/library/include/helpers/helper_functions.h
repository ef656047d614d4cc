// A stand-in for the CUDA samples' header of this name. Its functions for image files are left out.
#pragma once
#include <assert.h>
#include <algorithm>
#include <fstream>
#include <iostream>
#include <vector>
#include <helpers/helper_string.h>
#include <helpers/helper_timer.h>

// `threshold` is the share of the elements that may differ by more than `epsilon`.
template <class T, class Tolerance>
bool compareData(const T *reference, const T *data, unsigned length, Tolerance epsilon, float threshold) {
  unsigned wrong = 0;
  for (unsigned i = 0; i < length; i++) wrong += !(fabsf((float)reference[i] - (float)data[i]) <= epsilon);
  return threshold == 0 ? wrong == 0 : wrong < length * threshold;
}

inline bool sdkCompareL2fe(const float *reference, const float *data, unsigned length, float epsilon) {
  float error = 0, magnitude = 0;
  for (unsigned i = 0; i < length; i++) {
    error += (reference[i] - data[i]) * (reference[i] - data[i]);
    magnitude += reference[i] * reference[i];
  }
  return magnitude >= 1e-7f && sqrtf(error) / sqrtf(magnitude) < epsilon;
}
