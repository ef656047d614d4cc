// Binary PGM and PPM files with a byte for each sample.
#pragma once
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

namespace __ws {
// Skips white space and comments, and takes the one character after the number.
inline int read_header_number(FILE *file) {
  int c = fgetc(file), number = 0;
  for (bool inComment = false; c != EOF && (inComment || c == '#' || isspace(c)); c = fgetc(file))
    inComment = c == '#' || (inComment && c != '\n');
  for (; isdigit(c) && number < 100000000; c = fgetc(file)) number = 10 * number + c - '0';
  return number;
}

// The samples, from `malloc`, or null. `S6` is libwb's format, whose header gives the number of channels.
inline unsigned char *read_netpbm(const char *path, int *width, int *height, int *channels) {
  FILE *file = path ? fopen(path, "rb") : nullptr;
  if (!file) return nullptr;
  int letter = fgetc(file), digit = fgetc(file);
  *width = read_header_number(file);
  *height = read_header_number(file);
  *channels = letter == 'S' ? read_header_number(file) : digit == '5' ? 1 : 3;
  bool isKnown = (letter == 'P' || letter == 'S') && (digit == '5' || digit == '6') && read_header_number(file) < 256;
  size_t size = (size_t)*width * *height * *channels;
  unsigned char *samples = isKnown && size > 0 ? (unsigned char *)malloc(size) : nullptr;
  if (samples && fread(samples, 1, size, file) < size) free(samples), samples = nullptr;
  fclose(file);
  return samples;
}

inline bool write_netpbm(const char *path, const unsigned char *samples, int width, int height, int channels) {
  FILE *file = fopen(path, "wb");
  if (!file) return false;
  if (channels == 1 || channels == 3) fprintf(file, "P%d\n%d %d\n255\n", channels == 1 ? 5 : 6, width, height);
  else fprintf(file, "S6\n%d %d\n%d\n255\n", width, height, channels);
  fwrite(samples, channels, (size_t)width * height, file);
  return fclose(file) == 0;
}
}
