__global__ void count(int *total) {
  atomicAdd(total[0], 1);
}

int main() {}
