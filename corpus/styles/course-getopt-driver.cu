// An assignment's driver: getopt_long, a usage function, a timer class and a variadic log.
#include <stdio.h>
#include <stdarg.h>
#include <getopt.h>
#include <string>
#include <sys/time.h>
#include <driver_functions.h>

enum LogLevel { TRACE, INFO, WARN };
static const char* const levelNames[] = {"trace", "info", "warn"};

static void logLine(LogLevel level, const char* format, ...) __attribute__((format(printf, 2, 3)));
static void logLine(LogLevel level, const char* format, ...) {
    char text[128];
    va_list args;
    va_start(args, format);
    vsnprintf(text, sizeof text, format, args);
    va_end(args);
    printf("[%-5s] %s\n", levelNames[level], text);
}

class Timer {
public:
    static double seconds() {
        struct timeval tv;
        gettimeofday(&tv, (struct timezone*)0);
        return tv.tv_sec + 1e-6 * tv.tv_usec;
    }
private:
    Timer();
};

static inline int nextPow2(int n) {
    n--;
    for (int shift = 1; shift < 32; shift <<= 1) n |= n >> shift;
    return ++n;
}

extern "C" __global__ void flagRepeats(const int* input, int length, int* count) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i + 1 < length and input[i] == input[i + 1]) atomicAdd(count, 1);
}

int main(int argc, char** argv) {
    int N = 1000, opt;
    std::string input("random");
    static struct option long_options[] = {{"size", 1, 0, 'n'}, {"input", required_argument, 0, 'i'}, {0, 0, 0, 0}};
    while ((opt = getopt_long(argc, argv, "n:i:", long_options, NULL)) != EOF) {
        switch (opt) {
        case 'n': N = atoi(optarg); break;
        case 'i': input = optarg; break;
        default: printf("Usage: %s [options]\n", argv[0]); return 1;
        }
    }
    int* values = new int[N];
    for (int i = 0; i < N; i++) values[i] = input.compare("random") == 0 ? rand() % 4 : 1;
    int *device, repeats;
    cudaMalloc((void**)&device, sizeof(int) * (nextPow2(N) + 1));
    cudaMemcpy(device + 1, values, N * sizeof(int), cudaMemcpyHostToDevice);
    cudaMemset(device, 0, sizeof(int));
    double start = Timer::seconds();
    flagRepeats<<<nextPow2(N) / 256, 256>>>(device + 1, N, device);
    cudaMemcpy(&repeats, device, sizeof(int), cudaMemcpyDeviceToHost);
    logLine(INFO, "%d repeats in %d %s values", repeats, N, input.c_str());
    logLine(TRACE, "time went %s", Timer::seconds() >= start ? "on" : "back");
    cudaFree(device);
    delete[] values;
}
