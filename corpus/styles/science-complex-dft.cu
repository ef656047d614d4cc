// A direct Fourier transform with cuComplex and the math constants.
#include <cuComplex.h>
#include <math_constants.h>
#include <stdio.h>

__global__ void dft(const cuFloatComplex *in, cuDoubleComplex *out, int n) {
  cuFloatComplex sum = make_cuFloatComplex(0, 0);
  for (int t = 0; t < n; t++) {
    cuComplex w;
    sincosf(-2 * CUDART_PI_F * (threadIdx.x * t % n) / n, &w.y, &w.x);
    sum = cuCaddf(sum, cuCmulf(in[t], w));
  }
  out[threadIdx.x] = cuComplexFloatToDouble(sum);
}

int main() {
  const int n = 8;
  cuFloatComplex in[n], *d_in;
  cuDoubleComplex out[n], *d_out;
  for (int t = 0; t < n; t++) in[t] = make_cuComplex(t * t % 5 + 0.3f * t, t % 3);
  cudaMalloc(&d_in, sizeof in); cudaMalloc(&d_out, sizeof out);
  cudaMemcpy(d_in, in, sizeof in, cudaMemcpyHostToDevice);
  dft<<<1, n>>>(d_in, d_out, n);
  cudaMemcpy(out, d_out, sizeof out, cudaMemcpyDeviceToHost);
  for (int k = 0; k < n; k++) printf("%d: %7.2f %+7.2fi  |%.2f|\n", k, cuCreal(out[k]), cuCimag(out[k]), cuCabs(out[k]));
  cudaFree(d_in); cudaFree(d_out);
}
