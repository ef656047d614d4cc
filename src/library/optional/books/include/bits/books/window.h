// What the book shows in a window is saved as a picture.
#pragma once
#include <stdio.h>
#include <stdlib.h>

namespace __ws {
// `pixels` are red, green, blue and an alpha that is ignored. Their first row is at the bottom, as in OpenGL.
inline void save_window(const char *path, const unsigned char *pixels, int width, int height) {
  FILE *file = fopen(path, "wb");
  if (!file) return;
  fprintf(file, "P6\n%d %d\n255\n", width, height);
  unsigned char *row = (unsigned char *)malloc(3L * width);
  for (long y = height - 1; y >= 0; y--) {
    const unsigned char *from = pixels + 4 * y * width;
    for (int x = 0; x < width; x++)
      row[3 * x] = from[4 * x], row[3 * x + 1] = from[4 * x + 1], row[3 * x + 2] = from[4 * x + 2];
    fwrite(row, 3, width, file);
  }
  free(row);
  fclose(file);
}

inline void save_frame(int frame, const unsigned char *pixels, int width, int height) {
  char path[32];
  snprintf(path, sizeof path, "frame-%d.ppm", frame);
  save_window(path, pixels, width, height);
}

// After this many frames, an animation ends as if Escape had been pressed.
inline int frame_count() {
  const char *wanted = getenv("WARPSCOPE_FRAMES");
  return wanted ? atoi(wanted) : 3;
}
}
