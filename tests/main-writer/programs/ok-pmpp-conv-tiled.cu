#define FILTER_RADIUS 2
#define IN_TILE_DIM 32
#define OUT_TILE_DIM ((IN_TILE_DIM) - 2 * (FILTER_RADIUS))
__constant__ float F[2 * FILTER_RADIUS + 1][2 * FILTER_RADIUS + 1];
__global__ void conv(float *N, float *P, int width, int height) {
  int col = blockIdx.x * OUT_TILE_DIM + threadIdx.x - FILTER_RADIUS, row = blockIdx.y * OUT_TILE_DIM + threadIdx.y - FILTER_RADIUS;
  __shared__ float N_s[IN_TILE_DIM][IN_TILE_DIM];
  N_s[threadIdx.y][threadIdx.x] = row >= 0 && row < height && col >= 0 && col < width ? N[row * width + col] : 0;
  __syncthreads();
  int tc = threadIdx.x - FILTER_RADIUS, tr = threadIdx.y - FILTER_RADIUS;
  if (col >= 0 && col < width && row >= 0 && row < height && tc >= 0 && tc < OUT_TILE_DIM && tr >= 0 && tr < OUT_TILE_DIM) {
    float v = 0; for (int a = 0; a < 5; a++) for (int b = 0; b < 5; b++) v += F[a][b] * N_s[tr + a][tc + b];
    P[row * width + col] = v; } }
