// A textbook fractal: a complex struct with device operators, and one block a pixel.
#include <stdio.h>

#define DIM 24
#define CHECK( err ) (Check( err, __FILE__, __LINE__ ))

static void Check( cudaError_t err, const char *file, int line ) {
    if (err != cudaSuccess) {
        printf( "%s in %s at line %d\n", cudaGetErrorString( err ), file, line );
        exit( EXIT_FAILURE );
    }
}

struct cuComplex {
    float   r;
    float   i;
    __device__ cuComplex( float a, float b ) : r(a), i(b)  {}
    __device__ float norm2( void ) { return r * r + i * i; }
    __device__ cuComplex operator*(const cuComplex& a) { return cuComplex(r*a.r - i*a.i, i*a.r + r*a.i); }
    __device__ cuComplex operator+(const cuComplex& a) { return cuComplex(r+a.r, i+a.i); }
};

__device__ int escape( int x, int y ) {
    cuComplex c( 3.0 * (float)(x - 2*DIM/3)/DIM, 3.0 * (float)(DIM/2 - y)/DIM );
    cuComplex z( 0, 0 );
    int i = 0;
    for (i=0; i<9; i++) {
        z = z * z + c;
        if (z.norm2() > 5) return i;
    }
    return 9;
}

__global__ void kernel( unsigned char *ptr ) {
    int offset = blockIdx.x + blockIdx.y * gridDim.x;
    ptr[offset] = " .:-=+*%@#"[escape( blockIdx.x, blockIdx.y )];
}

struct DataBlock { unsigned char *dev_bitmap; };

int main( void ) {
    DataBlock   data;
    unsigned char bitmap[DIM][DIM];
    CHECK( cudaMalloc( (void**)&data.dev_bitmap, sizeof bitmap ) );
    dim3    grid(DIM,DIM);
    kernel<<<grid,1>>>( data.dev_bitmap );
    CHECK( cudaMemcpy( bitmap, data.dev_bitmap, sizeof bitmap, cudaMemcpyDeviceToHost ) );
    for (int y=0; y<DIM; y++) printf( "%.*s|\n", DIM, bitmap[y] );
    CHECK( cudaFree( data.dev_bitmap ) );
}
