// The result is printed through the device pointer.
#include <cstdio>
int main() {
  float *d_result;
  cudaMalloc(&d_result, sizeof(float));
  printf("%f\n", *d_result); //! host-fault
}
//! says That is device memory
