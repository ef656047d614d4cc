// Reads a month of temperatures from a file, and counts on the GPU
// how many of them fall into each range.
#include <cstdio>
#include <vector>
#include "histogram.cuh"

int main(int argc, char **argv) {
    const char *path = argc > 1 ? argv[1] : "temperatures.txt";
    FILE *file = fopen(path, "r");
    if (!file) {
        fprintf(stderr, "cannot open %s\n", path);
        return 1;
    }
    std::vector<float> degrees;
    float value;
    while (fscanf(file, "%f", &value) == 1) degrees.push_back(value);
    fclose(file);

    int counts[BINS];
    histogram(degrees.data(), (int)degrees.size(), counts);

    for (int bin = 0; bin < BINS; bin++) {
        printf("%2d to %2d: %2d ", bin * BIN_WIDTH, (bin + 1) * BIN_WIDTH, counts[bin]);
        for (int day = 0; day < counts[bin]; day++) putchar('#');
        putchar('\n');
    }
}
