__global__ void bfs(const int *offsets, const int *edges, int *level, int *changed, int numVertices, int current) { int v = blockIdx.x * blockDim.x + threadIdx.x;
  if (v < numVertices && level[v] == current) for (int e = offsets[v]; e < offsets[v + 1]; e++) if (atomicCAS(&level[edges[e]], -1, current + 1) == -1) atomicExch(changed, 1); }
