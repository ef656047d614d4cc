#include <iostream>

int main() {
  int count = 0;
  cudaGetDeviceCount(&count);
  cout << count << "\n";
}
