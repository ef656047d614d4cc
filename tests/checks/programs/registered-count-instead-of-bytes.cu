//! says ends after 1000
//! says only bytes 0-999
#include <vector>
__global__ void last(const float *values, float *out) { *out = values[999]; } //! invalid-read
int main() {
    std::vector<float> values(1000);
    float *copy, *mapped;
    cudaMalloc(&copy, 4000);
    cudaHostRegister(values.data(), values.size(), cudaHostRegisterMapped);
    cudaMemcpy(copy, values.data(), 4000, cudaMemcpyHostToDevice); //! api-error
    cudaHostGetDevicePointer(&mapped, values.data(), 0);
    last<<<1, 1>>>(mapped, copy);
    cudaHostUnregister(values.data());
    cudaFree(copy);
}
