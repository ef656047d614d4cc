// Strings on the device, with no string library there.
#include <iostream>
#include <string>
#include <vector>
using std::cout; using std::endl; using std::string;

const int N = 16;
__device__ const char *STR = "HELLO WORLD!";
__constant__ char key[] = "lemon";

__device__ int my_strlen(const char *s) { const char *p = s; while (*p++); return p - s - 1; }
__device__ char *my_strcpy(char *dest, const char *src) { int i = 0; do { dest[i] = src[i]; } while (src[i++] != 0); return dest; }

__global__ void greet(char *out) { my_strcpy(out, STR); printf("%s has %d letters, %5.3s|%-4c|\n", out, my_strlen(STR), STR, STR[4]); }

__global__ void vigenere(char *text, int n, int sign) {
    int i = threadIdx.x;
    if (i >= n) return;
    char c = text[i], base = c >= 'a' ? 'a' : 'A';
    if ((c | 32) < 'a' || (c | 32) > 'z') return;
    text[i] = base + (c - base + 26 + sign * (key[i % (sizeof(key) - 1)] - 'a')) % 26;
}

int main() {
    char *d;
    cudaMalloc(&d, 4 * N);
    greet<<<1, 1>>>(d);
    cudaDeviceSynchronize();
    std::vector<string> lines = {"Attack at dawn", "Größe: 12", string(5, 'z') + "!"};
    for (std::vector<string>::iterator it = lines.begin(); it != lines.end(); ++it) {
        cudaMemcpy(d, it->c_str(), it->length() + 1, cudaMemcpyHostToDevice);
        for (int sign : {1, -1}) {
            string result(it->size(), '\0');
            vigenere<<<1, 64>>>(d, (int)it->size(), sign);
            cudaMemcpy(&result[0], d, result.size(), cudaMemcpyDeviceToHost);
            cout << result << (result == *it ? " (same)" : "") << endl;
        }
    }
    cudaFree(d);
}
