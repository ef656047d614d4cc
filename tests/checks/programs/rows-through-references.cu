#include <algorithm>

struct Slot {
  int id[1];
  int owner;
};

__device__ void bump(float &x) { x += 1; }

__global__ void cells() {
  float first[2][2] = {}, second[2][2] = {};
  for (int i = 0; i < 3; i++) {
    bump(first[0][i]); //! invalid-write
    const float &cell = second[0][i]; //! invalid-read
    first[1][1] = cell;
  }
}

int main(int argc, char **) {
  cells<<<1, 1>>>();
  cudaDeviceSynchronize();
  int n = argc + 2;
  int board[n][n], sorted[2][3] = {};
  for (int x = 0; x <= n; x++) board[0][x] = x; //! host-fault
  for (int x = 0; x < 3; x++) std::swap(sorted[0][x], sorted[0][x + 1]); //! host-fault
  std::sort(&board[0][0], &board[0][n]);
  Slot slot = {};
  slot.id[argc] = 4; //! host-fault
}
//! says the row `board[0]` has a length of 3
