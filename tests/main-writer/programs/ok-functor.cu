template <class F> __global__ void apply(float *x, F f) { x[threadIdx.x] = f(x[threadIdx.x]); }
struct Twice { __device__ float operator()(float v) const { return 2 * v; } };
template <class T> void twice(T *x, int n) { apply<<<1, 64>>>(x, Twice()); }
