#define N 16
__global__ void MatAdd(float A[N][N], float B[N][N], float C[N][N]) { int i = threadIdx.x, j = threadIdx.y; C[i][j] = A[i][j] + B[i][j]; }
