#include <stdio.h>

#ifndef BLOCK
#define BLOCK 32

int main() { printf("%d\n", BLOCK); }
