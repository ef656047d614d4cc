// Records are written field by field and swapped whole, padding and unused text included.
struct Entry { char tag; double score; char name[8]; };
__device__ double out[64];
__global__ void swap() {
  __shared__ Entry entries[64];
  Entry &mine = entries[threadIdx.x];
  mine.tag = 'a';
  mine.score = threadIdx.x;
  mine.name[0] = 0;
  __syncthreads();
  Entry theirs = entries[63 - threadIdx.x];
  out[threadIdx.x] = theirs.score;
}
int main() {
  swap<<<1, 64>>>();
  return cudaDeviceSynchronize();
}
