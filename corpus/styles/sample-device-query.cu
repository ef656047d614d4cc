// Prints the properties that every card of this architecture shares.
#include <iostream>
#include <string>
#include <cuda.h>
#include <cuda_runtime_api.h>

inline int coresPerSM(int major, int minor) {
  typedef struct { int SM; int Cores; } Entry;
  Entry table[] = {{0x70, 64}, {0x80, 64}, {0x86, 128}, {0x90, 128}, {-1, -1}};
  int index = 0;
  while (table[index].SM != -1) {
    if (table[index].SM == ((major << 4) + minor)) return table[index].Cores;
    index++;
  }
  return table[index - 1].Cores;
}

int main() {
  int count = 0, runtime = 0, mode;
  if (cudaError_t error = cudaGetDeviceCount(&count)) return static_cast<int>(error);
  cudaDeviceProp p{};
  cudaGetDeviceProperties(&p, 0);
  cudaRuntimeGetVersion(&runtime);
  cudaDeviceGetAttribute(&mode, cudaDevAttrMaxRegistersPerBlock, 0);
  printf("Runtime %d.%d, built with %d, header %d\n", runtime / 1000, (runtime % 100) / 10, CUDART_VERSION, CUDA_VERSION);
  printf("(%03d) cores/MP, %d registers\n", coresPerSM(p.major, p.minor), mode);
  printf("Constant %zu, shared %lu, per MP %zu, pitch %zu\n", p.totalConstMem, p.sharedMemPerBlock, p.sharedMemPerMultiprocessor, p.memPitch);
  printf("Block (%d, %d, %d)\n", p.maxThreadsDim[0], p.maxThreadsDim[1], p.maxThreadsDim[2]);
  printf("Texture alignment %zu, 2D=(%d, %d)\n", p.textureAlignment, p.maxTexture2D[0], p.maxTexture2D[1]);
  std::cout << "Grid " << p.maxGridSize[0] << ' ' << p.maxGridSize[1] << ' ' << p.maxGridSize[2] << std::endl;
  std::cout << "Threads per MP " << p.maxThreadsPerMultiProcessor << ", unified addressing " << (p.unifiedAddressing ? "Yes" : "No")
            << ", integrated " << p.integrated << ", concurrent " << p.concurrentKernels << "\n";
  std::string summary = "query";
  char temp[16];
#if defined(WIN32) || defined(_WIN32) || defined(WIN64) || defined(_WIN64)
  sprintf_s(temp, 10, "%d", count);
#else
  snprintf(temp, sizeof(temp), "%d", count);
#endif
  summary += ", NumDevs = ";
  summary += temp;
  printf("%s\n", summary.c_str());
  exit(EXIT_SUCCESS);
}
