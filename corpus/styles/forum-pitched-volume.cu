// Pitched allocations in two and three dimensions.
#include <stdio.h>
#include <cuda.h>
#include <device_launch_parameters.h>

#define gpuErrchk(ans) { gpuAssert((ans), __FILE__, __LINE__); }
inline void gpuAssert(cudaError_t code, const char *file, int line, bool abort=true)
{
   if (code != cudaSuccess)
   {
      fprintf(stderr,"GPUassert: %s %s %d\n", cudaGetErrorString(code), file, line);
      if (abort) exit(code);
   }
}

int iDivUp(int a, int b){ return ((a % b) != 0) ? (a / b + 1) : (a / b); }
#define W 5
#define H 3
#define D 2

__global__ void addPlane(cudaPitchedPtr volume, float *plane, size_t pitch)
{
    int x = blockIdx.x*blockDim.x + threadIdx.x, y = threadIdx.y, z = threadIdx.z;
    if (x >= W) return;
    char *slice = (char *)volume.ptr + z * volume.pitch * volume.ysize;
    ((float *)(slice + y * volume.pitch))[x] += ((float *)((char *)plane + y * pitch))[x];
}

int main()
{
    float plane[H][W], volume[D][H][W], *d_plane;
    for (int i = 0; i < D*H*W; i++) { (&plane[0][0])[i % (H*W)] = i % (H*W) * 100; ((float *)volume)[i] = i; }
    size_t pitch;
    gpuErrchk(cudaMallocPitch(&d_plane, &pitch, W * sizeof(float), H));
    gpuErrchk(cudaMemcpy2D(d_plane, pitch, plane, W*sizeof(float), W*sizeof(float), H, cudaMemcpyHostToDevice));
    cudaExtent extent = make_cudaExtent(W * sizeof(float), H, D);
    cudaPitchedPtr d_volume;
    gpuErrchk(cudaMalloc3D(&d_volume, extent));
    cudaMemcpy3DParms p = {0};
    p.srcPtr = make_cudaPitchedPtr(volume, W * sizeof(float), W, H);
    p.dstPtr = d_volume;
    p.extent = extent;
    p.kind = cudaMemcpyHostToDevice;
    gpuErrchk(cudaMemcpy3D(&p));
    addPlane<<<iDivUp(W, 4), dim3(4, H, D)>>>(d_volume, d_plane, pitch);
    gpuErrchk(cudaPeekAtLastError());
    std::swap(p.srcPtr, p.dstPtr);
    p.kind = cudaMemcpyDeviceToHost;
    gpuErrchk(cudaMemcpy3D(&p));
    printf("pitch %lu\n", (unsigned long)pitch);
    for (int z = 0; z < D; z++) for (int y = 0; y < H; y++) printf("%i %i: %g .. %g\n", z, y, volume[z][y][0], volume[z][y][W-1]);
    cudaFree(d_plane); cudaFree(d_volume.ptr);
}
