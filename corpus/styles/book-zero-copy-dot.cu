// A textbook dot product over mapped host memory.
#include <stdio.h>
#define imin(a,b) (a<b?a:b)
#define sum_squares(x)  (x*(x+1)*(2*x+1)/6)

const int N = 3 * 1024;
const int threadsPerBlock = 128;
const int blocksPerGrid = imin( 8, (N+threadsPerBlock-1) / threadsPerBlock );

__global__ void dot( int size, double *a, double *b, double *c ) {
    __shared__ double cache[threadsPerBlock];
    int tid = threadIdx.x + blockIdx.x * blockDim.x;
    double temp = 0;
    while (tid < size) {
        temp += a[tid] * b[tid];
        tid += blockDim.x * gridDim.x;
    }
    cache[threadIdx.x] = temp;
    __syncthreads();
    int i = blockDim.x/2;
    while (i != 0) {
        if (threadIdx.x < i) cache[threadIdx.x] += cache[threadIdx.x + i];
        __syncthreads();
        i /= 2;
    }
    if (threadIdx.x == 0) c[blockIdx.x] = cache[0];
}

int main( void ) {
    cudaDeviceProp  prop;
    int which;
    memset( &prop, 0, sizeof( cudaDeviceProp ) );
    prop.major = 1;
    prop.minor = 3;
    cudaChooseDevice( &which, &prop );
    cudaGetDeviceProperties( &prop, which );
    if (prop.canMapHostMemory != 1) return 0;
    cudaSetDeviceFlags( cudaDeviceMapHost );

    double *a, *b, *part, *dev_a, *dev_b, *dev_part;
    cudaHostAlloc( (void**)&a, N*sizeof(double), cudaHostAllocWriteCombined | cudaHostAllocMapped );
    cudaHostAlloc( (void**)&b, N*sizeof(double), cudaHostAllocWriteCombined | cudaHostAllocMapped );
    cudaHostAlloc( (void**)&part, blocksPerGrid*sizeof(double), cudaHostAllocMapped );
    cudaHostGetDevicePointer( &dev_a, a, 0 );
    cudaHostGetDevicePointer( &dev_b, b, 0 );
    cudaHostGetDevicePointer( &dev_part, part, 0 );
    for (int i=0; i<N; i++) { a[i] = i; b[i] = i*2; }

    dot<<<blocksPerGrid,threadsPerBlock>>>( N, dev_a, dev_b, dev_part );
    cudaDeviceSynchronize();
    double c = 0;
    for (int i=0; i<blocksPerGrid; i++) c += part[i];
    printf( "Does %.6g = %.6g?\n", c, 2 * sum_squares( (float)(N - 1) ) );
    cudaFreeHost( a ); cudaFreeHost( b ); cudaFreeHost( part );
}
