#pragma once

constexpr int BINS = 6;
constexpr int BIN_WIDTH = 5;

// Counts the n values into BINS ranges. The first and last also take what lies beyond them.
// Both pointers are to host memory.
void histogram(const float *values, int n, int *counts);
