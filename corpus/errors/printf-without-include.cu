__global__ void hello() {
  printf("hello\n");
}

int main() { hello<<<1, 1>>>(); }
