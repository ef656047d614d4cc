#include <assert.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <time.h>
#include <cuda_runtime.h>
#include "list.h"

typedef enum { false, true } bool;
enum colour { RED, GREEN, BLUE, COLOURS };
struct outer { struct inner { int a; } first; int class; enum { SMALL, LARGE } size; };
_Static_assert(sizeof('a') == sizeof(int), "a character constant is an int");
#define max(a, b) ((a) > (b) ? (a) : (b))
static float min(float a, float b) { return a < b ? a : b; }

static int compare(const void *a, const void *b) {
    const int *x = a, *y = b;
    return *x - *y;
}
static void scale(int n, float *restrict out, const float in[]) {
    for (register int i = 0; i < n; i++) out[i] = in[i] * 2;
}
static int later();

int main(int argc, char *argv[]) {
    node *list = NULL;
    for (enum colour c = RED; c < COLOURS; c++) list = push(list, c + 1);
    enum colour chosen = 2;
    chosen += 0;
    printf("%d %d %d %d %g\n", total(list), pushes, limit, chosen, twice(1.5));

    int numbers[] = {3.9, 1, 2};
    qsort(numbers, 3, sizeof *numbers, compare);
    float in[2] = {2, 0.5}, out[2];
    scale(2, out, in);
    printf("%d %g %.17g %d %g\n", numbers[2], out[0], sqrt(in[0]), abs(-2.5), min(1, max(2, 3)));

    char *name = "a,b";
    const char *fixed = name;
    char *comma = strchr(fixed, ',');
    unsigned char *bytes = name;
    struct inner inner = {4};
    struct outer outer = {inner, 5, LARGE};
    struct outer zero = {0};
    bool done = outer.class > 4;
    printf("%s %d %d %d %d %d %d\n", comma, bytes[0], outer.first.a, outer.size == LARGE, zero.class, done, later());

    if (argc > 5) goto end;
    int skipped = 3;
    switch (skipped) {
    case 3:;
        int declared = 4;
        printf("%d %zu\n", declared, sizeof(skipped < 4));
    default:
        break;
    }
    void *any = numbers;
    int *back = argc ? any : numbers;
    assert(back == any);
    struct timeval now;
    gettimeofday(&now, NULL);
    enum cudaMemcpyKind kind = cudaMemcpyHostToDevice;
    cudaError_t status = cudaSuccess;
    printf("%d %d\n", kind, status);
end:
    while (list) {
        node *next = list->next;
        free(list);
        list = next;
    }
    return 0;
}
static int later() { return 9; }
