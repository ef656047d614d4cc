// 矩阵每行求和：注释和输出都不是英文。
#include <stdio.h>
#include <iostream>

#define 行数 4
typedef float real; // 精度可以改成 double
const unsigned WIDTH = 40; /* Ширина строки */

void __global__ row_sum(const real *d_x, real *d_y); // 限定符可以写在返回类型后面
real __device__ twice(const real x) { return x + x; }

int main(void)
{
    real h_x[行数 * WIDTH], h_y[行数], *d_x, *d_y;
    for (int n = 0; n < 行数 * WIDTH; ++n) h_x[n] = 0.25 * n;
    cudaMalloc((void **)&d_x, sizeof(h_x));   // 分配显存
    cudaMalloc((void **)&d_y, sizeof(h_y));
    cudaMemcpy(d_x, h_x, sizeof(h_x), cudaMemcpyHostToDevice);
    row_sum<<<行数, 64, sizeof(real) * 64>>>(d_x, d_y);
    cudaMemcpy(h_y, d_y, sizeof(h_y), cudaMemcpyDeviceToHost);
    for (int n = 0; n < 行数; ++n) printf("第%d行：%-8.1f%8s|\n", n, h_y[n], "é✓");
    std::cout << "完成！" << std::endl;
    cudaFree(d_x);
    cudaFree(d_y);
    return 0;
}

void __global__ row_sum(const real *d_x, real *d_y)
{
    const int tid = threadIdx.x;
    extern __shared__ real s_y[];
    s_y[tid] = (tid < WIDTH) ? twice(d_x[blockIdx.x * WIDTH + tid]) : 0.0;
    __syncthreads();
    for (int offset = blockDim.x >> 1; offset > 0; offset >>= 1)
    {
        if (tid < offset) s_y[tid] += s_y[tid + offset];
        if (offset > 32) __syncthreads(); else __syncwarp();
    }
    if (tid == 0) d_y[blockIdx.x] = s_y[0];
}
