class Solver {
  float *data;
public:
  __global__ void step() { data[threadIdx.x] = 0; }
};

int main() {}
