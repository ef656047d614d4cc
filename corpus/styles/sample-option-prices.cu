// Option pricing with the fast-math intrinsics, checked against doubles on the host.
#include <stdio.h>
#include <math.h>

#define DIV_UP(a, b) (((a) + (b) - 1) / (b))
const float RATE = 0.02f, VOLATILITY = 0.30f;

float RandFloat(float low, float high) {
  float t = (float)rand() / (float)RAND_MAX;
  return (1.0f - t) * low + t * high;
}

__device__ inline void price(float &call, float &put, float S, float X, float T) {
  float sqrtT = __fdividef(1.0F, rsqrtf(T));
  float d1 = __fdividef(__logf(S / X) + (RATE + 0.5f * VOLATILITY * VOLATILITY) * T, VOLATILITY * sqrtT);
  float d2 = d1 - VOLATILITY * sqrtT, discount = __expf(-RATE * T);
  call = S * normcdff(d1) - X * discount * normcdff(d2);
  put = call - S + X * discount;
}

__launch_bounds__(128) __global__ void prices(float2 *__restrict out, const float3 *__restrict in, int n) {
  const int i = blockDim.x * blockIdx.x + threadIdx.x;
  if (i < n) price(out[i].x, out[i].y, in[i].x, in[i].y, in[i].z);
}

static double cnd(double d) { return 0.5 * erfc(-d * M_SQRT1_2); }

int main() {
  enum { N = 300 };
  float3 in[N], *d_in;
  float2 out[N], *d_out;
  srand(5347);
  for (float3 &o : in) { o.x = RandFloat(5, 30); o.y = RandFloat(1, 100); o.z = RandFloat(0.25f, 10); }
  cudaMalloc(&d_in, sizeof in); cudaMalloc(&d_out, sizeof out);
  cudaMemcpy(d_in, in, sizeof in, cudaMemcpyDefault);
  prices<<<DIV_UP(N, 128), 128>>>(d_out, d_in, N);
  cudaMemcpy(out, d_out, sizeof out, cudaMemcpyDefault);
  double delta = 0, sum = 0;
  for (int i = 0; i < N; i++) {
    double s = VOLATILITY * sqrt(in[i].z), d1 = (log(in[i].x / in[i].y) + RATE * in[i].z) / s + s / 2;
    double ref = in[i].x * cnd(d1) - in[i].y * exp(-RATE * in[i].z) * cnd(d1 - s);
    delta += fabs(ref - out[i].x);
    sum += fabs(ref);
  }
  printf("sum %.3E, first put %.2f, %s\n", sum, out[0].y, delta / sum < 1e-5 ? "Test passed" : "Test failed!");
  cudaFree(d_in); cudaFree(d_out);
}
