struct Cell {
  unsigned kind : 3, age : 5;
};
struct Score {
  char grade;
  int points;
};

__global__ void mark(Score *scores) {
  __shared__ Cell cells[32];
  int t = threadIdx.x;
  cells[t].kind = 1;
  cells[t].age = t;
  __syncthreads();
  scores[t].grade = 'A';
  scores[t].points = cells[31 - t].age;
}

int main() {
  Score *scores, copy[32];
  cudaMallocManaged(&scores, sizeof copy);
  mark<<<1, 32>>>(scores);
  cudaMemcpy(copy, scores, sizeof copy, cudaMemcpyDefault);
  cudaFree(scores);
  return copy[0].points != 31;
}
