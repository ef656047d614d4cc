// A stand-in for libwb, the library of the labs of "Programming Massively Parallel Processors". It prints plain lines.
#pragma once
#include <assert.h>
#include <cuda.h>
#include <sys/time.h>
#include <algorithm>
#include <iostream>
#include <map>
#include <bits/wb/data.h>

using namespace std;

#define wbTrue true
#define wbFalse false
#define wbImage_channels 3
#define wbAssert(condition) assert(condition)
#define wbMalloc(size) malloc(size)
#define wbFree(block) free(block)
#define wbNewArray(T, count) ((T *)calloc(count, sizeof(T)))
#define wbDelete(block) free(block)
#define wbLog(level, ...) __ws::wb::log(#level, __ws::wb::joined(__VA_ARGS__))
#define wbTime_start(kind, ...) __ws::wb::start_timer(#kind, __ws::wb::joined(__VA_ARGS__))
#define wbTime_stop(kind, ...) __ws::wb::stop_timer(#kind, __ws::wb::joined(__VA_ARGS__))

namespace __ws::wb {
template <class... Parts> std::string joined(const Parts &...parts) {
  std::ostringstream text;
  (text << ... << parts);
  return text.str();
}

inline void log(const char *level, const std::string &text) { printf("[%s] %s\n", level, text.c_str()); }

inline std::map<std::string, long> timers;

inline void start_timer(const char *kind, const std::string &name) {
  timers[kind + name] = clock_nanoseconds(CLOCK_MONOTONIC);
}

inline void stop_timer(const char *kind, const std::string &name) {
  auto timer = timers.find(kind + name);
  if (timer == timers.end()) return;
  printf("[%s] %.6f s: %s\n", kind, (clock_nanoseconds(CLOCK_MONOTONIC) - timer->second) * 1e-9, name.c_str());
}

inline bool give_verdict(const std::string &fault = "") {
  puts(fault.empty() ? "Solution is correct." : fault.c_str());
  return fault.empty();
}

// Data sets hold rounded numbers, and a picture has 256 levels.
inline bool is_near(double expected, double got) { return fabs(expected - got) <= fmax(5e-3, 1e-3 * fabs(expected)); }

template <class T> bool grade(const wbArg_t &args, const T *data, int rows, int columns) {
  if (args.outputFile) wbExport(args.outputFile, data, rows, columns);
  if (!args.expectedOutput) return give_verdict("No expected output was given with -e.");
  int expectedRows, expectedColumns;
  std::vector<double> expected = read_numbers(args.expectedOutput, &expectedRows, &expectedColumns);
  if (columns == 1 && expectedRows == 1) std::swap(expectedRows, expectedColumns);
  if (rows != expectedRows || columns != expectedColumns)
    return give_verdict(joined("The solution has ", rows, " rows and ", columns, " columns. Expecting ", expectedRows,
                               " and ", expectedColumns, "."));
  for (long i = 0; i < (long)rows * columns; i++) {
    if (std::is_integral_v<T> ? expected[i] == data[i] : is_near(expected[i], data[i])) continue;
    std::string column = columns == 1 ? "" : joined("column ", i % columns, " and ");
    return give_verdict(joined("The solution did not match the expected results at ", column, "row ", i / columns,
                               ". Expecting ", expected[i], " but got ", +data[i], "."));
  }
  return give_verdict();
}

inline std::string picture_fault(wbImage_t expected, wbImage_t got) {
  if (expected->width != got->width || expected->height != got->height || expected->channels != got->channels)
    return "The size of the expected image does not match that of the solution.";
  for (long i = 0, count = (long)got->height * got->pitch; i < count; i++) {
    if (got->data[i] == got->data[i] && is_near(expected->data[i], saturate(got->data[i]))) continue;
    return joined("Image pixels do not match at position (", i / got->pitch, ", ", i % got->pitch / got->channels, ", ",
                  i % got->channels, "). Expecting ", expected->data[i], " but got ", got->data[i], ".");
  }
  return "";
}
}

// The type that `-t` names says how to read untyped data.
inline bool wbSolution(const wbArg_t &args, const void *data, int rows, int columns = 1) {
  std::string type = args.type ? args.type : "";
  if (type == "integral_vector") return __ws::wb::grade(args, (const int *)data, rows, columns);
  if (type == "histogram") return __ws::wb::grade(args, (const unsigned char *)data, rows, columns);
  return __ws::wb::grade(args, (const float *)data, rows, columns);
}
inline bool wbSolution(const wbArg_t &args, const int *data, int rows, int columns = 1) {
  return __ws::wb::grade(args, data, rows, columns);
}
inline bool wbSolution(const wbArg_t &args, const unsigned *data, int rows, int columns = 1) {
  return __ws::wb::grade(args, data, rows, columns);
}

inline bool wbSolution(const wbArg_t &args, wbImage_t image) {
  if (args.outputFile) wbExport(args.outputFile, image);
  if (!args.expectedOutput) return __ws::wb::give_verdict("No expected output was given with -e.");
  wbImage_t expected = wbImport(args.expectedOutput);
  std::string fault = __ws::wb::picture_fault(expected, image);
  wbImage_delete(expected);
  return __ws::wb::give_verdict(fault);
}
