// Transposes picked from a table of kernel pointers.
#include <stdio.h>
#include <assert.h>

const int TILE_DIM = 16, BLOCK_ROWS = 4;

inline cudaError_t checkCuda(cudaError_t result)
{
#if defined(DEBUG) || defined(_DEBUG)
  if (result != cudaSuccess) assert(result == cudaSuccess);
#endif
  return result;
}

__global__ void naive(float *odata, const float *idata)
{
  int x = blockIdx.x * TILE_DIM + threadIdx.x, y = blockIdx.y * TILE_DIM + threadIdx.y, width = gridDim.x * TILE_DIM;
  for (int j = 0; j < TILE_DIM; j += BLOCK_ROWS) odata[x*width + (y+j)] = idata[(y+j)*width + x];
}

template <int PAD>
__global__ void tiled(float *odata, const float *idata)
{
  __shared__ float tile[TILE_DIM][TILE_DIM+PAD];
  int x = blockIdx.x * TILE_DIM + threadIdx.x, y = blockIdx.y * TILE_DIM + threadIdx.y, width = gridDim.x * TILE_DIM;
  for (int j = 0; j < TILE_DIM; j += BLOCK_ROWS) tile[threadIdx.y+j][threadIdx.x] = idata[(y+j)*width + x];
  __syncthreads();
  x = blockIdx.y * TILE_DIM + threadIdx.x;
  y = blockIdx.x * TILE_DIM + threadIdx.y;
  for (int j = 0; j < TILE_DIM; j += BLOCK_ROWS) odata[(y+j)*width + x] = tile[threadIdx.x][threadIdx.y + j];
}

int main()
{
  const int n = 48, bytes = n*n*sizeof(float);
  struct { char *name; void (*kernel)(float *, const float *); } cases[] = {
    {"naive", &naive}, {"coalesced", tiled<0>}, {"no bank conflicts", &tiled<1>},
  };
  float (*in)[n] = (float (*)[n])malloc(bytes), (*out)[n] = new float[n][n], *d_in, *d_out, ms;
  for (int i = 0; i < n*n; i++) in[i / n][i % n] = i;
  checkCuda( cudaMalloc(&d_in, bytes) );
  checkCuda( cudaMalloc(&d_out, bytes) );
  checkCuda( cudaMemcpy(d_in, in, bytes, cudaMemcpyHostToDevice) );
  cudaEvent_t start, stop;
  cudaEventCreate(&start); cudaEventCreate(&stop);
  printf("%25s%10s\n", "Routine", "Wrong");
  for (unsigned k = 0; k < sizeof(cases) / sizeof(*cases); k++) {
    cudaMemset(d_out, 0, bytes);
    cudaEventRecord(start, 0);
    cases[k].kernel<<<dim3(n/TILE_DIM, n/TILE_DIM), dim3(TILE_DIM, BLOCK_ROWS)>>>(d_out, d_in);
    cudaEventRecord(stop, 0);
    cudaEventSynchronize(stop);
    cudaEventElapsedTime(&ms, start, stop);
    assert(ms > 0);
    cudaMemcpy(out, d_out, bytes, cudaMemcpyDeviceToHost);
    int wrong = 0;
    for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) wrong += out[i][j] != in[j][i];
    printf("%25s%10d\n", cases[k].name, wrong);
  }
  cudaEventDestroy(start); cudaEventDestroy(stop);
  cudaFree(d_in); cudaFree(d_out); free(in); delete[] out;
}
