// Whole structs are copied while an array member, or most of it, has no value.
struct Bucket { int count; int items[6]; };
struct Pair { Bucket left, right; float2 spare[2]; };
__device__ int out[32];
__device__ int size(Bucket bucket) { return bucket.count; }
__global__ void copy() {
  __shared__ Bucket buckets[32], copies[32];
  __shared__ Pair pair;
  extern __shared__ char raw[];
  Bucket *more = (Bucket *)raw;
  int t = threadIdx.x;
  buckets[t].count = more[t].count = 0;
  if (t == 0) pair.left.count = pair.right.count = 1, pair.left.items[0] = 2;
  __syncthreads();
  copies[t] = buckets[31 - t];
  Pair mine = pair;
  Bucket left = pair.left, other = more[31 - t];
  out[t] = size(copies[t]) + mine.right.count + left.items[0] + other.count + size(pair.right);
}
int main() {
  copy<<<1, 32, 32 * sizeof(Bucket)>>>();
  return cudaDeviceSynchronize();
}
