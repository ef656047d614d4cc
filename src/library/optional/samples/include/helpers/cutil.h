// A stand-in for the utility header of the samples up to CUDA 4, which older courses still use.
#pragma once
#include <helpers/helper_cuda.h>
#include <helpers/helper_functions.h>

enum CUTBoolean { CUTFalse, CUTTrue };

#define CUDA_SAFE_CALL(call) checkCudaErrors(call)
#define CUDA_SAFE_CALL_NO_SYNC(call) checkCudaErrors(call)
#define CUT_SAFE_CALL(call) __ws::require_true((call), __FILE__, __LINE__)
#define CUT_CHECK_ERROR(message) getLastCudaError(message)
#define CUT_DEVICE_INIT(...) cudaSetDevice(0)
#define CUT_EXIT(...) exit(EXIT_SUCCESS)

namespace __ws {
inline void require_true(bool succeeded, const char *file, int line) {
  if (succeeded) return;
  fprintf(stderr, "Cut error in file '%s' in line %i.\n", file, line);
  exit(EXIT_FAILURE);
}

// A timer's number is its place here, from 1.
inline std::vector<StopWatchInterface> numbered_timers;
}

inline CUTBoolean cutCreateTimer(unsigned *timer) {
  __ws::numbered_timers.emplace_back();
  *timer = __ws::numbered_timers.size();
  return CUTTrue;
}
inline CUTBoolean cutDeleteTimer(unsigned) { return CUTTrue; }
inline CUTBoolean cutStartTimer(unsigned timer) { return __ws::numbered_timers[timer - 1].start(), CUTTrue; }
inline CUTBoolean cutStopTimer(unsigned timer) { return __ws::numbered_timers[timer - 1].stop(), CUTTrue; }
inline CUTBoolean cutResetTimer(unsigned timer) { return __ws::numbered_timers[timer - 1].reset(), CUTTrue; }
inline float cutGetTimerValue(unsigned timer) { return __ws::numbered_timers[timer - 1].getTime(); }
inline float cutGetAverageTimerValue(unsigned timer) { return __ws::numbered_timers[timer - 1].getAverageTime(); }

inline CUTBoolean cutCheckCmdLineFlag(int argc, const char **argv, const char *name) {
  return (CUTBoolean)checkCmdLineFlag(argc, argv, name);
}
inline CUTBoolean cutGetCmdLineArgumenti(int argc, const char **argv, const char *name, int *value) {
  return (CUTBoolean)getCmdLineArgumentValue(argc, argv, name, value);
}
inline CUTBoolean cutGetCmdLineArgumentstr(int argc, const char **argv, const char *name, char **value) {
  return (CUTBoolean)getCmdLineArgumentString(argc, argv, name, value);
}
inline char *cutFindFilePath(const char *name, const char *program) { return sdkFindFilePath(name, program); }
inline void cutFree(void *block) { free(block); }

inline CUTBoolean cutComparefe(const float *reference, const float *data, unsigned length, float epsilon) {
  return (CUTBoolean)compareData(reference, data, length, epsilon, 0);
}
inline CUTBoolean cutComparef(const float *reference, const float *data, unsigned length) {
  return cutComparefe(reference, data, length, 0);
}
inline CUTBoolean cutComparei(const int *reference, const int *data, unsigned length) {
  return (CUTBoolean)std::equal(reference, reference + length, data);
}
inline CUTBoolean cutCompareL2fe(const float *reference, const float *data, unsigned length, float epsilon) {
  return (CUTBoolean)sdkCompareL2fe(reference, data, length, epsilon);
}

#define __WS_NUMBER_FILES(suffix, T) \
  inline CUTBoolean cutReadFile##suffix(const char *path, T **data, unsigned *length, bool = false) { \
    return (CUTBoolean)sdkReadFile(path, data, length); \
  } \
  inline CUTBoolean cutWriteFile##suffix(const char *path, const T *data, unsigned length, T epsilon = 0, bool = false) { \
    return (CUTBoolean)sdkWriteFile(path, data, length, epsilon); \
  }
__WS_NUMBER_FILES(f, float)
__WS_NUMBER_FILES(i, int)
