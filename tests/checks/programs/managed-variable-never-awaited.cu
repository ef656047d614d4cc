// The program ends without ever waiting.
#include <cstdio>
__managed__ int answer;
__global__ void compute() { answer = 42; } //! global-race
int main() {
  compute<<<1, 1>>>();
  printf("%d\n", answer); //! global-race
}
