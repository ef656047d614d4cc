struct Point {
  float x, y;
  float length() const { return sqrtf(x * x + y * y); }
};

__global__ void lengths(const Point *p, float *out) {
  out[threadIdx.x] = p[threadIdx.x].length();
}

int main() {}
