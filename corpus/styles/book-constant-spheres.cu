// A textbook ray caster: an array of structs with methods, in constant memory.
#include <stdio.h>
#include "cuda.h"

#define rnd( x ) (x * rand() / RAND_MAX)
#define INF 2e10f
#define BALLS 6
const int DIM = 32;

struct Ball {
    float   shade, radius;
    float   x,y,z;
    __device__ float hit( float ox, float oy, float *n ) {
        float dx = ox - x, dy = oy - y;
        if (dx*dx + dy*dy < radius*radius) {
            float dz = sqrtf( radius*radius - dx*dx - dy*dy );
            *n = dz / sqrtf( radius * radius );
            return dz + z;
        }
        return -INF;
    }
};

__constant__ Ball s[BALLS];

__global__ void kernel( char *ptr ) {
    int x = threadIdx.x + blockIdx.x * blockDim.x;
    int y = threadIdx.y + blockIdx.y * blockDim.y;
    float   nearest = -INF, light = 0;
    for(int i=0; i<BALLS; i++) {
        float   n;
        float   t = s[i].hit( x - DIM/2, y - DIM/2, &n );
        if (t > nearest) { light = s[i].shade * n; nearest = t; }
    }
    ptr[x + y * blockDim.x * gridDim.x] = nearest == -INF ? '.' : '0' + (int)(light * 9);
}

int main( void ) {
    Ball *temp = (Ball*)malloc( sizeof(Ball) * BALLS );
    for (int i=0; i<BALLS; i++) {
        temp[i].shade = rnd( 0.5f ) + 0.5f;
        temp[i].x = rnd( 24.0f ) - 12;
        temp[i].y = rnd( 24.0f ) - 12;
        temp[i].z = rnd( 24.0f ) - 12;
        temp[i].radius = rnd( 5.0f ) + 3;
    }
    cudaMemcpyToSymbol( s, temp, sizeof(Ball) * BALLS );
    free( temp );
    char *dev, image[DIM*DIM];
    cudaMalloc( (void**)&dev, DIM*DIM );
    dim3    grids(DIM/16,DIM/16), threads(16,16);
    kernel<<<grids,threads>>>( dev );
    cudaMemcpy( image, dev, DIM*DIM, cudaMemcpyDeviceToHost );
    for (int y=0; y<DIM; y++) { fwrite( image + y*DIM, 1, DIM, stdout ); putchar( '\n' ); }
    cudaFree( dev );
}
