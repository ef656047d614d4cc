// Of a node's two children, the thread that finishes second goes on to the parent.
constexpr int LEAVES = 256;
__device__ int visits[LEAVES];

__global__ void build(int *node) {
  int i = LEAVES + blockIdx.x * blockDim.x + threadIdx.x;
  node[i] = 1;
  for (i /= 2; i >= 1; i /= 2) {
    __threadfence();
    if (atomicAdd(&visits[i], 1) == 0) return;
    node[i] = node[2 * i] + node[2 * i + 1];
  }
}

int main() {
  int *node, root;
  cudaMalloc(&node, 2 * LEAVES * sizeof(int));
  build<<<4, 64>>>(node);
  cudaMemcpy(&root, node + 1, sizeof root, cudaMemcpyDeviceToHost);
  cudaFree(node);
  return root != LEAVES;
}
