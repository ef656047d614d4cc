__global__ void clear(float *matrix) {
  matrix[threadIdx.y][threadIdx.x] = 0;
}

int main() {}
