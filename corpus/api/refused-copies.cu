// Hands the memory calls one wrong argument at a time, beside odd ones that they accept.
#include <stdio.h>

#define SHOW(...) show(#__VA_ARGS__, __VA_ARGS__)

__device__ int table[4];
int onHost;

static void show(const char *call, cudaError_t status)
{
    printf("%s: %s, last %d\n", call, cudaGetErrorName(status), (int)cudaGetLastError());
}

int main()
{
    int stack[128] = {}, *heap = (int *)calloc(64, 4), *a, *b, *pinned, *none = stack;
    size_t size;
    void *address;
    cudaMalloc(&a, 256);
    cudaMalloc(&b, 256);
    cudaMallocHost(&pinned, 256);
    cudaMemset(b, 0, 256);
    SHOW(cudaMemset(pinned, 0, 256));
    SHOW(cudaMalloc(&none, 0));
    printf("null %d\n", none == NULL);
    SHOW(cudaMalloc(&none, 1ull << 50));
    SHOW(cudaMalloc((void **)NULL, 4));
    SHOW(cudaHostAlloc(&none, 4, 64));
    SHOW(cudaFree(a + 1));
    SHOW(cudaFree(pinned));
    SHOW(cudaFreeHost(a));
    SHOW(cudaFreeHost(heap));
    SHOW(cudaFreeAsync(heap, 0));
    SHOW(cudaFreeHost(NULL));
    SHOW(cudaFree(NULL));

    SHOW(cudaMemcpy(a, stack, 16, cudaMemcpyDeviceToHost));
    SHOW(cudaMemcpy(stack, b, 16, cudaMemcpyHostToDevice));
    SHOW(cudaMemcpy(a, b, 16, cudaMemcpyHostToDevice));
    SHOW(cudaMemcpy(stack, heap, 16, cudaMemcpyHostToDevice));
    SHOW(cudaMemcpy(a, heap, 16, cudaMemcpyDeviceToDevice));
    SHOW(cudaMemcpy(a, heap, 16, cudaMemcpyHostToHost));
    SHOW(cudaMemcpy(pinned, b, 16, cudaMemcpyHostToDevice));
    SHOW(cudaMemcpy(a, stack, 16, (cudaMemcpyKind)7));
    SHOW(cudaMemcpy(a, NULL, 16, cudaMemcpyHostToDevice));
    SHOW(cudaMemcpy(NULL, NULL, 0, cudaMemcpyDeviceToHost));
    SHOW(cudaMemcpy(a + 1, stack, 256, cudaMemcpyHostToDevice));
    SHOW(cudaMemcpy(pinned + 1, b, 256, cudaMemcpyDeviceToHost));
    SHOW(cudaMemcpy(table, stack, 16, cudaMemcpyHostToDevice));
    SHOW(cudaMemcpy2D(a, 8, stack, 16, 16, 2, cudaMemcpyHostToDevice));
    SHOW(cudaMemcpy2D(a, 128, stack, 16, 16, 3, cudaMemcpyHostToDevice));
    SHOW(cudaMemcpyPeer(a, 0, b, 1, 16));
    SHOW(cudaMemset(heap, 0, 4));
    SHOW(cudaMemset(a, 0, 257));
    SHOW(cudaMemset2D(a, 8, 0, 16, 2));

    SHOW(cudaMemcpyToSymbol(table, stack, 20));
    SHOW(cudaMemcpyToSymbol(table, stack, 8, 12));
    SHOW(cudaMemcpyToSymbol(onHost, stack, 4));
    SHOW(cudaMemcpyToSymbol("table", stack, 4));
    SHOW(cudaMemcpyToSymbol(&table, stack, 4));
    SHOW(cudaMemcpyToSymbol((const void *)table, stack, 4));
    SHOW(cudaMemcpyToSymbol(table, stack, 4, 0, cudaMemcpyDeviceToHost));
    SHOW(cudaGetSymbolSize(&size, onHost));

    SHOW(cudaHostGetDevicePointer(&address, heap, 0));
    SHOW(cudaHostUnregister(heap));
    SHOW(cudaHostRegister(heap, 256, 0));
    SHOW(cudaHostRegister(heap, 256, 0));
    SHOW(cudaHostUnregister(heap));
    SHOW(cudaHostRegister(pinned, 256, 0));
    cudaFree(a);
    cudaFree(b);
    cudaFreeHost(pinned);
    free(heap);
    return 0;
}
