__global__ void spmv(int num_rows, const int *row_ptr, const int *col, const float *val, const float *x, float *y) {
  int row = blockIdx.x * blockDim.x + threadIdx.x;
  if (row < num_rows) { float dot = 0; for (int j = row_ptr[row]; j < row_ptr[row + 1]; j++) dot += val[j] * x[col[j]]; y[row] = dot; }
}
