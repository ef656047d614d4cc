// A stand-in for the header of this name in "CUDA by Example". Device memory takes the place of OpenGL's buffer.
#pragma once
#include <bits/books/window.h>
#include <cuda.h>
#include <iostream>

struct GPUAnimBitmap {
  int width, height;
  void *dataBlock;

  GPUAnimBitmap(int w, int h, void *data = nullptr) : width(w), height(h), dataBlock(data) {}

  long image_size() const { return 4L * width * height; }
  void click_drag(void (*)(void *, int, int, int, int)) {}
  void free_resources() {}

  void anim_and_exit(void (*draw)(uchar4 *, void *, int), void (*finish)(void *)) {
    unsigned char *shown = (unsigned char *)malloc(image_size());
    uchar4 *pixels = nullptr;
    cudaMalloc(&pixels, image_size());
    cudaMemset(pixels, 0, image_size());
    for (int frame = 1; frame <= __ws::frame_count(); frame++) {
      draw(pixels, dataBlock, frame);
      cudaError_t status = cudaMemcpy(shown, pixels, image_size(), cudaMemcpyDeviceToHost);
      if (status != cudaSuccess) {
        printf("%s in gpu_anim.h\n", cudaGetErrorString(status));
        cudaFree(pixels);
        exit(EXIT_FAILURE);
      }
      __ws::save_frame(frame, shown, width, height);
    }
    if (finish) finish(dataBlock);
    cudaFree(pixels);
    exit(0);
  }
};
