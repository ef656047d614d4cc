// A bit sieve with atomics, and Collatz lengths in unsigned long long.
#include <iostream>
#include <bitset>
#include <algorithm>
#include <ctime>

typedef unsigned long long int ull;
#define LIMIT 4'096

__global__ static void sieve(unsigned *composite) {
    const unsigned p = threadIdx.x + 2;
    for (unsigned m = p * p; m < LIMIT; m += p) atomicOr(composite + m / 32, 1u << m % 32);
}

__global__ void collatz(const unsigned *composite, ull *best) {
    ull start = blockIdx.x * (ull)blockDim.x + threadIdx.x, n = start, steps = 0;
    if (start < 2 || composite[start >> 5] >> (start & 31) & 1) return;
    for (; n != 1; steps++) n = n & 1 ? 3 * n + 1 : n / 2;
    atomicMax(best, steps << 32 | start);
}

int main() {
    std::clock_t begin = std::clock();
    unsigned words[LIMIT / 32], *d;
    ull best = 0, *d_best;
    cudaMalloc(&d, sizeof words); cudaMalloc(&d_best, sizeof best);
    cudaMemset(d, 0, sizeof words); cudaMemset(d_best, 0, sizeof best);
    sieve<<<1, (int)sqrt(LIMIT) - 1>>>(d);
    collatz<<<LIMIT / 256, 256>>>(d, d_best);
    cudaMemcpy(words, d, sizeof words, cudaMemcpyDeviceToHost);
    cudaMemcpy(&best, d_best, sizeof best, cudaMemcpyDeviceToHost);
    int primes = -2;
    for (unsigned w : words) primes += __builtin_popcount(~w);
    std::cout << std::bitset<32>(~words[0]) << "\n" << primes << " primes; " << (best & 0xFFFFFFFF) << " takes " << (best >> 32)
              << " steps\n" << std::hex << std::showbase << best << std::dec << std::endl;
    std::clog << double(std::clock() - begin) / CLOCKS_PER_SEC << " s\n";
    cudaFree(d); cudaFree(d_best);
}
