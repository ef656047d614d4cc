#include <cstdio>
#include <vector>
#include <string>
#define N 8
enum Color { RED, GREEN = 5 };
struct Base { int id; };
struct P : Base { float3 pos; double m; char tag[6]; Color c; bool on; int *p; int twice() const { return 2 * id; } };
__device__ int counter;
__constant__ float coef[3] = {1.5f, 2, 3};
int total = 3;
template <class T> __device__ T add(T a, T b) {
    T s = a + b;
    return s;
}
__global__ void k(int *out, P p, int n) {
    __shared__ int grid[2][4];
    extern __shared__ float dyn[];
    int t = threadIdx.x;
    if (t >= n) return;
    int loc[3] = {t, 2, 3};
    grid[t / 4][t % 4] = t;
    for (int j = 0; j < 2; j++) {
        loc[j] = add(loc[j], j);
    }
    out[t] = loc[0];
}
__global__ void bad(int *out) {
    int t = threadIdx.x;
    out[t + (t == 3 ? 1 << 28 : 0)] = t;
}
int fact(int n) {
    if (n < 2) return 1;
    return n * fact(n - 1);
}
void show(const P &p, const char *s) {
    printf("%d %s\n", p.id, s);
}
int main(int argc, char **argv) {
    P p; p.id = 4; p.pos = make_float3(0.1f, 2, 1e10f); p.m = 0.1; snprintf(p.tag, 6, "ab"); p.c = GREEN; p.on = true; p.p = 0;
    std::vector<int> v = {1, 2, 3};
    std::string s = "hi";
    int big[300] = {1, 2};
    char ch = 'A';
    total = fact(3);
    show(p, "x");
    for (int i = 0; i < 3; i++) {
        total += i;
    }
    int *out;
    cudaMalloc(&out, 64);
    k<<<1, 12, 16>>>(out, p, N);
    cudaDeviceSynchronize();
    bad<<<1, 8>>>(out);
    cudaDeviceSynchronize();
    return 3;
}
