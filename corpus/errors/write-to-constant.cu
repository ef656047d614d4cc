__constant__ float scale;

__global__ void set(float value) {
  scale = value;
}

int main() { set<<<1, 1>>>(2); }
