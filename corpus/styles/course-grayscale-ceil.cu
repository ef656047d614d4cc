// A first image kernel as lecture slides give it: the grid comes from ceil() of a double.
#include <cuda.h>
#include <stdio.h>
#include <math.h>

#define CHANNELS 3
typedef unsigned char uchar;

__global__
void toGray(uchar* Pout, uchar* Pin, int width, int height) {
  int col = blockIdx.x*blockDim.x + threadIdx.x;
  int row = blockIdx.y*blockDim.y + threadIdx.y;
  if (col < width && row < height) {
    int at = row*width + col;
    uchar r = Pin[at*CHANNELS], g = Pin[at*CHANNELS + 1], b = Pin[at*CHANNELS + 2];
    Pout[at] = 0.25f*r + 0.625f*g + 0.125f*b;
  }
}

int main(int argc, char** argv) {
  int m = argc > 1 ? atoi(argv[1]) : 21, n = argc > 2 ? atoi(argv[2]) : 18;
  uchar *in_h = new uchar[m*n*CHANNELS], *out_h = new uchar[m*n](), *in_d, *out_d;
  srand(408);
  for (int i = 0; i < m*n*CHANNELS; i++) in_h[i] = rand() % 256;
  cudaMalloc((void **) &in_d, m*n*CHANNELS);
  cudaMalloc((void **) &out_d, m*n);
  cudaMemcpy(in_d, in_h, m*n*CHANNELS, cudaMemcpyHostToDevice);
  dim3 dimGrid(ceil(m/16.0), ceil(n/16.0), 1);
  dim3 dimBlock = dim3(16, 16, 1);
  toGray<<<dimGrid, dimBlock>>>(out_d, in_d, m, n);
  toGray<<<ceil(m/256.0), 256>>>(out_d, in_d, m, 1);
  cudaMemcpy(out_h, out_d, m*n, cudaMemcpyDeviceToHost);
  printf("grid %u x %u\n", dimGrid.x, dimGrid.y);
  for (int y = 0; y < n; y += 4) { for (int x = 0; x < m; x++) printf("%02hhx", out_h[y*m + x]); puts(""); }
  cudaFree(in_d), cudaFree(out_d);
  delete[] in_h;
  delete [] out_h;
  return(0);
}
