// WMMA in each shape, type and layout: the product, and which elements one lane holds.
#include <mma.h>
#include <cstdio>
using namespace nvcuda::wmma;

template <int M, int N, int K, class T, class Stored, class Sum, class LayoutA, class LayoutB>
__global__ void product(layout_t layout) {
    __shared__ __align__(32) Stored a[32 * 32], b[32 * 32];
    __shared__ __align__(32) Sum c[32 * 32];
    for (int i = threadIdx.x; i < 1024; i += 32) a[i] = (float)(i * 7 % 11), b[i] = (float)(i * 5 % 7), c[i] = (float)(i % 97);
    __syncwarp();
    fragment<matrix_a, M, N, K, T, LayoutA> fa;
    fragment<matrix_b, M, N, K, T, LayoutB> fb;
    fragment<accumulator, M, N, K, Sum> fc;
    load_matrix_sync(fa, a, 32);
    load_matrix_sync(fb, b, 32);
    load_matrix_sync(fc, c, 32, layout);
    int held[3] = {};
    for (int i = 0; i < fa.num_elements; i++) held[0] += (int)fa.x[i] * (i + 1);
    for (int i = 0; i < fb.num_elements; i++) held[1] += (int)fb.x[i] * (i + 1);
    for (int i = 0; i < fc.num_elements; i++) held[2] += (int)fc.x[i] * (i + 1);
    mma_sync(fc, fa, fb, fc);
    __syncwarp();
    store_matrix_sync(c, fc, 32, layout);
    __syncwarp();
    if (threadIdx.x != 13) return;
    unsigned hash = 0;
    for (int i = 0; i < 1024; i++) hash = hash * 31 + (int)c[i];
    printf("%dx%dx%d: %08x, elements %d %d %d, held %d %d %d\n", M, N, K, hash, fa.num_elements, fb.num_elements, fc.num_elements, held[0], held[1], held[2]);
}

int main() {
    product<16, 16, 16, half, half, float, row_major, row_major><<<1, 32>>>(mem_row_major);
    product<16, 16, 16, half, half, half, col_major, col_major><<<1, 32>>>(mem_col_major);
    product<32, 8, 16, half, half, float, col_major, row_major><<<1, 32>>>(mem_row_major);
    product<8, 32, 16, half, half, float, row_major, col_major><<<1, 32>>>(mem_row_major);
    product<8, 32, 16, nv_bfloat16, nv_bfloat16, float, col_major, row_major><<<1, 32>>>(mem_col_major);
    product<16, 16, 16, unsigned char, unsigned char, int, col_major, row_major><<<1, 32>>>(mem_row_major);
    product<16, 16, 8, precision::tf32, float, float, row_major, row_major><<<1, 32>>>(mem_row_major);
    product<8, 8, 4, double, double, double, row_major, col_major><<<1, 32>>>(mem_row_major);
    cudaDeviceSynchronize();
}
