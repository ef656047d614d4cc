// A brute-force search over a toy hash: byte tables, unions, memcpy and rotates on the device.
#include <stdio.h>
#include <stdint.h>
#include <ctype.h>

typedef uint8_t BYTE;
typedef uint32_t WORD;
#define ROTL(a,b) (((a) << (b)) | ((a) >> (32-(b))))
#define ROUND(n) h = ROTL(h ^ block.words[n % 2], 5 + n) * K##n
#define K0 0x85ebca6bU
#define K1 0xc2b2ae35U
#define K2 0x27d4eb2fU

static const __device__ __constant__ BYTE charset[] = "abcdefghijklmnop";
__device__ volatile int hits;
__device__ char answer[4];

__host__ __device__ static WORD digest(const void *text, size_t len) {
    union { BYTE bytes[8]; WORD words[2]; } block;
    memset(&block, 0, sizeof(block));
    memcpy(block.bytes, text, len);
    block.bytes[len] = 0x80;
    WORD h = ~0U;
    ROUND(0); ROUND(1); ROUND(2);
    return h ^ h >> 15;
}

__global__ void search(WORD wanted) {
    BYTE guess[4] = { charset[blockIdx.x], charset[threadIdx.y], charset[threadIdx.x] };
    if (digest(guess, 3) != wanted) return;
    atomicAdd((int *)&hits, 1);
    memcpy(answer, guess, sizeof guess);
}

int main() {
    char found[4];
    int count;
    WORD wanted = digest("fog", 3);
    search<<<16, dim3(16, 16)>>>(wanted);
    cudaMemcpyFromSymbol(found, answer, 4);
    cudaMemcpyFromSymbol(&count, hits, sizeof(int));
    for (char *p = found; *p; ++p) *p = toupper(*p);
    printf("%08X <- %s (%d)\n", wanted, found, count);
    return !count;
}
