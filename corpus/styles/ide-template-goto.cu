// The shape of an IDE's new-project template: a status variable, and goto for clean-up.
#include "cuda_runtime.h"
#include "device_launch_parameters.h"

#include <stdio.h>

cudaError_t mulWithCuda(int *out, const int *x, const int *y, unsigned int size);

__global__ void mulKernel(int *out, const int *x, const int *y)
{
    int i = threadIdx.x;
    out[i] = x[i] * y[i];
}

int main()
{
    const int arraySize = 4;
    const int x[arraySize] = { 2, 3, 5, 7 };
    const int y[arraySize] = { 11, 13, 17, 19 };
    int out[arraySize] = { 0 };

    cudaError_t status = mulWithCuda(out, x, y, arraySize);
    if (status != cudaSuccess) {
        fprintf(stderr, "mulWithCuda failed!");
        return 1;
    }
    printf("{%d,%d,%d,%d}\n", out[0], out[1], out[2], out[3]);
    return cudaDeviceReset() != cudaSuccess;
}

cudaError_t mulWithCuda(int *out, const int *x, const int *y, unsigned int size)
{
    int *dev_x = 0;
    int *dev_y = 0;
    int *dev_out = 0;
    cudaError_t status;

    status = cudaSetDevice(0);
    if (status != cudaSuccess) goto Error;
    if ((status = cudaMalloc((void**)&dev_out, size * sizeof(int))) != cudaSuccess) goto Error;
    if ((status = cudaMalloc((void**)&dev_x, size * sizeof(int))) != cudaSuccess) goto Error;
    if ((status = cudaMalloc((void**)&dev_y, size * sizeof(int))) != cudaSuccess) goto Error;
    cudaMemcpy(dev_x, x, size * sizeof(int), cudaMemcpyHostToDevice);
    cudaMemcpy(dev_y, y, size * sizeof(int), cudaMemcpyHostToDevice);

    mulKernel << <1, size >> > (dev_out, dev_x, dev_y);

    status = cudaGetLastError();
    if (status != cudaSuccess) {
        fprintf(stderr, "launch failed: %s\n", cudaGetErrorString(status));
        goto Error;
    }
    status = cudaMemcpy(out, dev_out, size * sizeof(int), cudaMemcpyDeviceToHost);

Error:
    cudaFree(dev_out);
    cudaFree(dev_x);
    cudaFree(dev_y);
    return status;
}
