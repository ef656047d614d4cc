// A table of pointers, and 8 bytes that happen to be enough.
__global__ void use(float **rows, double *total) { *total = rows[0][0] + rows[1][0]; }
int main() {
  float *rows[2], **table;
  double *total, result;
  for (float *&row : rows) cudaMalloc(&row, 16), cudaMemset(row, 0, 16);
  cudaMalloc(&table, 2 * sizeof(float *)), cudaMalloc(&total, sizeof(total));
  cudaMemcpy(table, rows, 2 * sizeof(rows[0]), cudaMemcpyHostToDevice);
  use<<<1, 1>>>(table, total);
  cudaMemcpy(&result, total, sizeof(total), cudaMemcpyDeviceToHost);
  cudaFree(rows[0]), cudaFree(rows[1]), cudaFree(table), cudaFree(total);
  return result != 0;
}
