// The arithmetic of common course kernels, with a checksum of the bits that each gives.
#include <cstdio>
#include <cstring>

const int N = 64;

__device__ float3 operator-(float3 a, float3 b) { return make_float3(a.x - b.x, a.y - b.y, a.z - b.z); }
__device__ float3 operator*(float3 a, float s) { return make_float3(a.x * s, a.y * s, a.z * s); }
__device__ void operator+=(float3& a, float3 b) { a.x += b.x; a.y += b.y; a.z += b.z; }
__device__ float dot(const float3& a, const float3& b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
__device__ float square(float x) { return x * x; }

struct Complex {
    float r, i;
    __device__ Complex(float a, float b) : r(a), i(b) {}
    __device__ float magnitude2() { return r * r + i * i; }
    __device__ Complex operator*(const Complex& a) { return Complex(r * a.r - i * a.i, i * a.r + r * a.i); }
    __device__ Complex operator+(const Complex& a) { return Complex(r + a.r, i + a.i); }
};

#define KERNEL(name) __global__ void name(const float* in, float* out, int n, float k)
#define THREAD int t = threadIdx.x

KERNEL(saxpy) { THREAD; out[t] = k * in[t] + in[t + N]; }
KERNEL(axpby) { THREAD; out[t] = k * in[t] + 0.3f * in[t + N]; }
KERNEL(blend) { THREAD; float a = in[t], b = in[t + N], f = in[t + 2 * N]; out[t] = (1 - f) * a + f * b; }
KERNEL(grey) { THREAD; out[t] = 0.299f * in[3 * t] + 0.587f * in[3 * t + 1] + 0.114f * in[3 * t + 2]; }
KERNEL(heat) { THREAD; out[t] = in[t + 1] + k * (in[t] - 2 * in[t + 1] + in[t + 2]); }
KERNEL(distance) { THREAD; out[t] = sqrtf(square(in[t] - in[t + N]) + square(in[t + 1] - in[t + 2 * N])); }
KERNEL(horner) { THREAD; float s = 0; for (int i = 0; i < n; i++) s = s * in[t] + in[i]; out[t] = s; }
KERNEL(variance) { THREAD; float s = 0, q = 0; for (int i = 0; i < n; i++) { s += in[t + i]; q += in[t + i] * in[t + i]; } s /= n; out[t] = q / n - s * s; }
KERNEL(rotate) { THREAD; float x = in[t], y = in[t + N], c = in[0], s = in[1]; out[t] = (x * c - y * s) / (x * s + y * c); }
KERNEL(euler) { THREAD; float x = in[t], v = in[t + N]; for (int i = 0; i < n; i++) { v += -x * k; x += v * k; } out[t] = x; }
KERNEL(trapezoid) { THREAD; float s = 0; for (int i = 0; i < n; i++) { float x = (t + i + 0.5f) * k; s += 4 / (1 + x * x); } out[t] = s * k; }

KERNEL(mandelbrotWhile) {
    THREAD;
    float cx = -in[t], cy = in[t + N] / 4, x = 0, y = 0;
    for (int i = 0; x * x + y * y <= 4 && i < n; i++) {
        float next = x * x - y * y + cx;
        y = 2 * x * y + cy;
        x = next;
    }
    out[t] = x;
}

KERNEL(mandelbrotBreak) {
    THREAD;
    float cx = -in[t], cy = in[t + N] / 4, x = 0, y = 0;
    for (int i = 0; i < n; i++) {
        float next = x * x - y * y + cx;
        y = 2 * x * y + cy;
        x = next;
        if (x * x + y * y > 4) break;
    }
    out[t] = x;
}

KERNEL(julia) {
    THREAD;
    Complex c(-0.8f, 0.156f), a(in[t] / 2, in[t + N] / 2);
    for (int i = 0; i < n; i++) {
        a = a * a + c;
        if (a.magnitude2() > 1000) break;
    }
    out[t] = a.r;
}

KERNEL(bodies) {
    THREAD;
    const float3* p = (const float3*)in;
    float3 own = p[t], pull = {0, 0, 0};
    for (int j = 0; j < n; j++) {
        float3 r = p[j] - own;
        float inverse = 1 / sqrtf(dot(r, r) + 0.01f);
        pull += r * (inverse * inverse * inverse);
    }
    out[t] = pull.x / pull.y / pull.z;
}

KERNEL(registerTile) {
    THREAD;
    float sums[2][2] = {}, left[2], right[2];
    for (int step = 0; step < n; step++) {
        for (int i = 0; i < 2; i++) left[i] = in[t + step + i] * k;
        for (int j = 0; j < 2; j++) right[j] = in[2 * step + j];
        for (int i = 0; i < 2; i++)
            for (int j = 0; j < 2; j++) sums[i][j] += left[i] * right[j];
    }
    out[t] = sums[0][0] / sums[0][1] - sums[1][0] / sums[1][1];
}

KERNEL(productsInArray) {
    THREAD;
    float products[3], s = in[t];
    for (int i = 0; i < 3; i++) products[i] = in[t + i] * in[t + N + i];
    for (int i = 0; i < 3; i++) s += products[i];
    out[t] = s;
}

int main() {
    float h[4 * N], *in, *out;
    unsigned seed = 1;
    for (float& x : h) x = ((seed = seed * 1664525 + 1013904223) >> 8) / 16777216.0f + 0.25f;
    cudaMalloc(&in, sizeof h);
    cudaMalloc(&out, N * sizeof(float));
    cudaMemcpy(in, h, sizeof h, cudaMemcpyHostToDevice);
#define RUN(name) { \
        unsigned bits[N], sum = 0; \
        name<<<1, N>>>(in, out, 13, 0.37f); \
        cudaMemcpy(bits, out, sizeof bits, cudaMemcpyDeviceToHost); \
        for (unsigned b : bits) sum = sum * 31 + b; \
        printf("%-16s %08x\n", #name, sum); }
    RUN(saxpy) RUN(axpby) RUN(blend) RUN(grey) RUN(heat) RUN(distance) RUN(horner) RUN(variance) RUN(rotate) RUN(euler)
    RUN(trapezoid) RUN(mandelbrotWhile) RUN(mandelbrotBreak) RUN(julia) RUN(bodies) RUN(registerTile) RUN(productsInArray)
    cudaFree(in);
    cudaFree(out);
}
