__global__ void window(float *out, int width) {
  float values[width];
  values[0] = 1;
  *out = values[0];
}

int main() {}
