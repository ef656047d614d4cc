#include <stdio.h>

/* Prints from each thread.
__global__ void hello() { printf("hello\n"); }

int main() { hello<<<1, 4>>>(); }
