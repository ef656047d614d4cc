// A stand-in for the header of this name in "CUDA by Example".
#pragma once
#include <bits/books/window.h>
#include <iostream>

struct CPUAnimBitmap {
  unsigned char *pixels;
  int width, height;
  void *dataBlock;

  CPUAnimBitmap(int w, int h, void *data = nullptr)
      : pixels(new unsigned char[4L * w * h]), width(w), height(h), dataBlock(data) {}
  ~CPUAnimBitmap() { delete[] pixels; }

  unsigned char *get_ptr() const { return pixels; }
  long image_size() const { return 4L * width * height; }
  void click_drag(void (*)(void *, int, int, int, int)) {}

  void anim_and_exit(void (*draw)(void *, int), void (*finish)(void *)) {
    for (int frame = 1; frame <= __ws::frame_count(); frame++) {
      draw(dataBlock, frame);
      __ws::save_frame(frame, pixels, width, height);
    }
    if (finish) finish(dataBlock);
    exit(0);
  }
};
