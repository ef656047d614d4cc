// Moves data through pitched, three-dimensional, mapped, registered and stream-ordered memory.
#include <stdint.h>
#include <stdio.h>

const int W = 5, H = 4, D = 3;
__constant__ int weights[4];
__device__ int total;

__global__ void stamp(cudaPitchedPtr box)
{
    char *slice = (char *)box.ptr + blockIdx.x * box.pitch * box.ysize;
    ((int *)(slice + threadIdx.y * box.pitch))[threadIdx.x] += 1000 * blockIdx.x;
}

__global__ void weigh(int *values)
{
    values[threadIdx.x] *= weights[threadIdx.x % 4];
    atomicAdd(&total, values[threadIdx.x]);
}

static void print(const char *title, const int *values, int count)
{
    printf("%s:", title);
    for (int i = 0; i < count; i++) printf(" %d", values[i]);
    printf("\n");
}

int main()
{
    int host[D][H][W], corner[2][2][2];
    for (int i = 0; i < D * H * W; i++) host[i / (H * W)][i / W % H][i % W] = i;
    cudaPitchedPtr box;
    cudaExtent extent = make_cudaExtent(W * sizeof(int), H, D);
    cudaMalloc3D(&box, extent);
    printf("pitch %zu, %zu x %zu\n", box.pitch, box.xsize, box.ysize);
    cudaMemset3D(box, 0, extent);
    cudaMemcpy3DParms in = {0};
    in.srcPtr = make_cudaPitchedPtr(host, W * sizeof(int), W, H);
    in.dstPtr = box;
    in.extent = extent;
    in.kind = cudaMemcpyHostToDevice;
    cudaMemcpy3D(&in);
    stamp<<<D, dim3(W, H)>>>(box);
    cudaMemcpy3DParms out = {0};
    out.srcPtr = box;
    out.srcPos = make_cudaPos(3 * sizeof(int), 2, 1);
    out.dstPtr = make_cudaPitchedPtr(corner, 2 * sizeof(int), 2, 2);
    out.extent = make_cudaExtent(2 * sizeof(int), 2, 2);
    out.kind = cudaMemcpyDeviceToHost;
    cudaMemcpy3DAsync(&out);
    print("corner", &corner[0][0][0], 8);
    cudaFree(box.ptr);

    cudaStream_t stream;
    cudaStreamCreateWithPriority(&stream, cudaStreamNonBlocking, -100);
    int *rows, *pinned, *mapped, *scratch, priority, sum;
    unsigned streamFlags, hostFlags;
    size_t pitch;
    cudaMallocPitch(&rows, &pitch, 513, 2);
    cudaHostAlloc(&pinned, 8 * sizeof(int), cudaHostAllocMapped | cudaHostAllocPortable);
    cudaStreamGetPriority(stream, &priority);
    cudaStreamGetFlags(stream, &streamFlags);
    cudaHostGetFlags(&hostFlags, pinned);
    printf("pitch %zu, priority %d, flags %u and %u\n", pitch, priority, streamFlags, hostFlags);
    cudaMemset2DAsync(rows, pitch, 0, 16, 2, stream);
    cudaMemset2DAsync(rows + 1, pitch, 1, 2, 2, stream);
    cudaMemcpy2DAsync(pinned, 16, rows, pitch, 16, 2, cudaMemcpyDeviceToHost, stream);
    cudaStreamSynchronize(stream);
    print("rows", pinned, 8);

    int factors[4] = {2, 3, 5, 7};
    cudaMemcpyToSymbolAsync(weights, factors, sizeof(factors), 0, cudaMemcpyHostToDevice, stream);
    factors[1] = -1;
    cudaHostGetDevicePointer(&mapped, pinned, 0);
    weigh<<<1, 8, 0, stream>>>(mapped);
    cudaMemcpyFromSymbolAsync(&sum, total, sizeof(int), 0, cudaMemcpyDeviceToHost, stream);
    cudaStreamSynchronize(stream);
    print("mapped", pinned, 8);
    printf("total %d\n", sum);

    int *registered = (int *)malloc(4096);
    for (int i = 0; i < 8; i++) registered[i] = i + 1;
    cudaHostRegister(registered, 4096, cudaHostRegisterDefault);
    cudaMemPool_t pool;
    uint64_t threshold = UINT64_MAX;
    cudaDeviceGetDefaultMemPool(&pool, 0);
    cudaMemPoolSetAttribute(pool, cudaMemPoolAttrReleaseThreshold, &threshold);
    cudaMallocAsync(&scratch, 32, stream);
    cudaMemcpyAsync(rows, registered, 32, cudaMemcpyDefault, stream);
    cudaMemcpyPeerAsync(scratch, 0, rows, 0, 32, stream);
    weigh<<<1, 8, 0, stream>>>(scratch);
    cudaMemcpyAsync(registered, scratch, 32, cudaMemcpyDeviceToHost, stream);
    cudaFreeAsync(scratch, stream);
    cudaStreamSynchronize(stream);
    print("registered", registered, 8);

    cudaHostUnregister(registered);
    free(registered);
    cudaFreeHost(pinned);
    cudaFree(rows);
    cudaStreamDestroy(stream);
    printf("%s\n", cudaGetErrorName(cudaGetLastError()));
    return 0;
}
