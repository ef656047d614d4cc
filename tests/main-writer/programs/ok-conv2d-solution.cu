__global__ void conv(const float *in, const float *w, float *out, int N, int C, int H, int W, int kernel_size, int stride, int padding, int oh, int ow) {
  int i = blockIdx.x * blockDim.x + threadIdx.x; if (i >= N * oh * ow) return;
  int x = i % ow, y = i / ow % oh, n = i / ow / oh; float s = 0;
  for (int c = 0; c < C; c++) for (int a = 0; a < kernel_size; a++) for (int b = 0; b < kernel_size; b++) {
    int r = y * stride + a - padding, q = x * stride + b - padding;
    if (r >= 0 && r < H && q >= 0 && q < W) s += in[((n * C + c) * H + r) * W + q] * w[(c * kernel_size + a) * kernel_size + b]; }
  out[i] = s;
}
extern "C" void solution(const float *in, const float *w, float *out, size_t N, size_t C, size_t H, size_t W, int kernel_size, int stride, int padding) {
  int oh = (H + 2 * padding - kernel_size) / stride + 1, ow = (W + 2 * padding - kernel_size) / stride + 1;
  conv<<<(N * oh * ow + 255) / 256, 256>>>(in, w, out, N, C, H, W, kernel_size, stride, padding, oh, ow);
}
