// The real initcheck reports the padding of a record that is loaded whole.
struct Grade { double percent; char letter; };
__device__ double out;
__global__ void write(Grade *grades) { grades[0].percent = 1; grades[0].letter = 'A'; }
__global__ void read(const Grade *grades) {
  Grade grade = grades[0]; //! uninit-global warning
  out = grade.percent;
}
int main() {
  Grade *grades;
  cudaMalloc(&grades, sizeof(Grade));
  write<<<1, 1>>>(grades);
  read<<<1, 1>>>(grades);
  cudaFree(grades);
}
//! says padding included
