struct Body { float x, y, z, vx, vy, vz; };
__global__ void force(Body *p, float dt, int n) { int i = blockDim.x * blockIdx.x + threadIdx.x;
  if (i < n) { float f = 0; for (int j = 0; j < n; j++) { float dx = p[j].x - p[i].x; f += dx * rsqrtf(dx * dx + 1e-9f); } p[i].vx += dt * f; } }
__global__ void move(float4 *pos, const float4 *vel, float dt, int n) { int i = blockDim.x * blockIdx.x + threadIdx.x; if (i < n) pos[i].x += vel[i].x * dt; }
