// A stand-in for the header of this name in "CUDA by Example".
#pragma once
#include <bits/books/window.h>

struct CPUBitmap {
  unsigned char *pixels;
  int x, y;
  void *dataBlock;

  CPUBitmap(int width, int height, void *data = nullptr)
      : pixels(new unsigned char[4L * width * height]), x(width), y(height), dataBlock(data) {}
  ~CPUBitmap() { delete[] pixels; }

  unsigned char *get_ptr() const { return pixels; }
  long image_size() const { return 4L * x * y; }

  void display_and_exit(void (*finish)(void *) = nullptr) {
    __ws::save_window("bitmap.ppm", pixels, x, y);
    if (finish && dataBlock) finish(dataBlock);
    exit(0);
  }
};
