#include <studio.h>

int main() { printf("hello\n"); }
