// libwb's arguments, pictures and data files.
#pragma once
#include <math.h>
#include <string.h>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>
#include <bits/samples/netpbm.h>

typedef bool wbBool;
typedef float wbReal_t;

struct wbArg_t {
  int inputCount;
  char **inputFiles;
  char *outputFile, *expectedOutput, *type;
};

// `-i` takes the input files with commas between them, `-e` the expected output, `-o` a file to write, `-t` its type.
inline wbArg_t wbArg_read(int argc, char **argv) {
  wbArg_t args = {};
  for (int i = 1; i + 1 < argc; i++) {
    if (argv[i][0] != '-') continue;
    char option = argv[i][1], *value = strdup(argv[++i]);
    if (option == 'o') args.outputFile = value;
    if (option == 'e') args.expectedOutput = value;
    if (option == 't') args.type = value;
    if (option != 'i') continue;
    args.inputFiles = (char **)calloc(strlen(value) + 1, sizeof(char *));
    args.inputCount = 0;
    for (char *name = strtok(value, ","); name; name = strtok(nullptr, ",")) args.inputFiles[args.inputCount++] = name;
  }
  return args;
}

inline char *wbArg_getInputFile(const wbArg_t &args, int index) {
  if (index >= 0 && index < args.inputCount) return args.inputFiles[index];
  fprintf(stderr, "wb.h: input file %d was not given. The arguments are: -i INPUT0,INPUT1 -e EXPECTED -t TYPE\n", index);
  exit(EXIT_FAILURE);
}
inline int wbArg_getInputCount(const wbArg_t &args) { return args.inputCount; }
inline char *wbArg_getOutputFile(const wbArg_t &args) { return args.outputFile; }
inline char *wbArg_getExpectedOutputFile(const wbArg_t &args) { return args.expectedOutput; }
inline char *wbArg_getType(const wbArg_t &args) { return args.type; }

// Samples run from 0 to 1.
struct st_wbImage_t {
  int width, height, channels, pitch;
  float *data;
};
typedef st_wbImage_t *wbImage_t;

inline wbImage_t wbImage_new(int width, int height, int channels, float *data) {
  return new st_wbImage_t{width, height, channels, width * channels, data};
}
inline wbImage_t wbImage_new(int width, int height, int channels = 3) {
  return wbImage_new(width, height, channels, (float *)calloc((size_t)width * height * channels, sizeof(float)));
}
inline void wbImage_delete(wbImage_t image) {
  if (image) free(image->data);
  delete image;
}
inline int wbImage_getWidth(wbImage_t image) { return image->width; }
inline int wbImage_getHeight(wbImage_t image) { return image->height; }
inline int wbImage_getChannels(wbImage_t image) { return image->channels; }
inline int wbImage_getPitch(wbImage_t image) { return image->pitch; }
inline float *wbImage_getData(wbImage_t image) { return image->data; }
inline void wbImage_setData(wbImage_t image, float *data) { image->data = data; }

namespace __ws::wb {
inline void cannot_read(const char *path) {
  fprintf(stderr, "wb.h: cannot read %s\n", path);
  exit(EXIT_FAILURE);
}

inline bool has_ending(const char *path, const char *ending) {
  const char *dot = strrchr(path, '.');
  return dot && strcasecmp(dot, ending) == 0;
}
inline bool is_table(const char *path) { return has_ending(path, ".csv") || has_ending(path, ".tsv"); }

// A .csv or .tsv file has a row on each line. Any other starts with a line that gives its rows, and perhaps its columns.
inline std::vector<double> read_numbers(const char *path, int *rows, int *columns) {
  std::ifstream file(path);
  if (!file) cannot_read(path);
  std::vector<double> numbers;
  std::string line;
  *rows = 0, *columns = 1;
  if (!is_table(path) && std::getline(file, line)) sscanf(line.c_str(), "%d %d", rows, columns);
  while (std::getline(file, line)) {
    size_t before = numbers.size();
    for (char *at = line.data(), *end;; at = end + (*end == ',')) {
      double number = strtod(at, &end);
      if (end == at) break;
      numbers.push_back(number);
    }
    if (is_table(path) && numbers.size() > before) ++*rows, *columns = numbers.size() - before;
  }
  if (*rows < 0 || *columns < 0 || numbers.size() < (size_t)*rows * *columns) cannot_read(path);
  return numbers;
}

template <class T> T *import_numbers(const char *path, int *rows, int *columns) {
  std::vector<double> numbers = read_numbers(path, rows, columns);
  size_t count = (size_t)*rows * *columns;
  T *data = (T *)malloc(count * sizeof(T));
  for (size_t i = 0; i < count; i++) data[i] = (T)numbers[i];
  return data;
}

inline char *import_text(const char *path, int *length) {
  std::ifstream file(path);
  if (!file) cannot_read(path);
  std::ostringstream text;
  text << file.rdbuf();
  *length = text.str().size();
  return strdup(text.str().c_str());
}

inline float saturate(float sample) { return fminf(fmaxf(sample, 0), 1); }
}

// `type` is "Real", "Integer" or "Text". The memory is from `malloc`.
inline void *wbImport(const char *path, int *rows, int *columns, const char *type = "Real") {
  int ignored[2];
  if (!rows) rows = &ignored[0];
  if (!columns) columns = &ignored[1];
  if (strcmp(type, "Text") == 0 || __ws::wb::has_ending(path, ".txt") || __ws::wb::has_ending(path, ".text"))
    return *columns = 1, __ws::wb::import_text(path, rows);
  if (strcmp(type, "Integer") == 0) return __ws::wb::import_numbers<int>(path, rows, columns);
  return __ws::wb::import_numbers<float>(path, rows, columns);
}

inline void *wbImport(const char *path, int *length, const char *type = "Real") {
  int columns;
  void *data = wbImport(path, length, &columns, type);
  if (*length == 1) *length = columns;
  return data;
}

inline wbImage_t wbImport(const char *path) {
  int width, height, channels;
  unsigned char *samples = __ws::read_netpbm(path, &width, &height, &channels);
  if (!samples) __ws::wb::cannot_read(path);
  wbImage_t image = wbImage_new(width, height, channels);
  for (long i = 0, count = (long)height * image->pitch; i < count; i++) image->data[i] = samples[i] / 255.0f;
  free(samples);
  return image;
}
inline wbImage_t wbPPM_import(const char *path) { return wbImport(path); }

inline int wbImport_flag(const char *path) {
  int flag = 0;
  if (!(std::ifstream(path) >> flag)) __ws::wb::cannot_read(path);
  return flag;
}

template <class T> void wbExport(const char *path, const T *data, int rows, int columns = 1) {
  std::ofstream file(path);
  char between = !__ws::wb::is_table(path) ? ' ' : __ws::wb::has_ending(path, ".csv") ? ',' : '\t';
  if (between == ' ') file << rows << (columns == 1 ? "" : " " + std::to_string(columns)) << '\n';
  for (long i = 0; i < (long)rows * columns; i++) file << +data[i] << (i % columns == columns - 1 ? '\n' : between);
}

inline void wbExport(const char *path, wbImage_t image) {
  std::vector<unsigned char> samples((size_t)image->height * image->pitch);
  for (size_t i = 0; i < samples.size(); i++) samples[i] = (int)(__ws::wb::saturate(image->data[i]) * 255 + 0.5f);
  __ws::write_netpbm(path, samples.data(), image->width, image->height, image->channels);
}
inline void wbPPM_export(const char *path, wbImage_t image) { wbExport(path, image); }
