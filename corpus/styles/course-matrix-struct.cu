// Matrices passed by value as a typedef'd struct, with sub-matrix views and shared tiles declared in a loop.
#include <stdio.h>

typedef struct {
    int width, height, stride;
    float* elements;
} Matrix;

#define TILE 4

__device__ float Get(const Matrix A, int row, int col) { return A.elements[row * A.stride + col]; }
__device__ void Set(Matrix A, int row, int col, float value) { A.elements[row * A.stride + col] = value; }
__device__ Matrix View(Matrix A, int row, int col)
{
    Matrix sub;
    sub.width = sub.height = TILE;
    sub.stride = A.stride;
    sub.elements = &A.elements[A.stride * TILE * row + TILE * col];
    return sub;
}

__global__ void Multiply(const Matrix, const Matrix, Matrix);

Matrix Upload(const Matrix& h)
{
    Matrix d = h;
    size_t size = h.width * h.height * sizeof(float);
    cudaMalloc(&d.elements, size);
    cudaMemcpy(d.elements, h.elements, size, cudaMemcpyHostToDevice);
    return d;
}

int main()
{
    static float a[8 * 12], b[12 * 8], c[8 * 8];
    for (int i = 0; i < 96; ++i) a[i] = i % 7 - 3, b[i] = i % 5;
    Matrix A = Upload({12, 8, 12, a}), B = Upload((Matrix){8, 12, 8, b}), C = Upload(Matrix{.width = 8, .height = 8, .stride = 8, .elements = c});
    dim3 dimBlock(TILE, TILE);
    dim3 dimGrid(B.width / dimBlock.x, A.height / dimBlock.y);
    Multiply<<<dimGrid, dimBlock>>>(A, B, C);
    cudaMemcpy(c, C.elements, sizeof(c), cudaMemcpyDeviceToHost);
    for (int i = 0; i < 64; ++i) printf("%6.1f%c", c[i], i % 8 == 7 ? '\n' : ' ');
    cudaFree(A.elements); cudaFree(B.elements); cudaFree(C.elements);
}

__global__ void Multiply(Matrix A, Matrix B, Matrix C)
{
    float value = 0;
    int row = threadIdx.y, col = threadIdx.x;
    for (int m = 0; m < (A.width / TILE); ++m) {
        __shared__ float As[TILE][TILE], Bs[TILE][TILE];
        As[row][col] = Get(View(A, blockIdx.y, m), row, col);
        Bs[row][col] = Get(View(B, m, blockIdx.x), row, col);
        __syncthreads();
#pragma unroll
        for (int e = 0; e < TILE; ++e) value += As[row][e] * Bs[e][col];
        __syncthreads();
    }
    Set(View(C, blockIdx.y, blockIdx.x), row, col, value);
}
