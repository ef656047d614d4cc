// The host's stand-in for a `const` device variable has its value, and a byte may be shifted into the sign bit.
__constant__ const int taps = 3;
__device__ const float weights[2] = {1, 2};

int main(int argc, char **) {
  const int *address = &taps;
  unsigned char bytes[2] = {0, 0xc0};
  int sample = (bytes[1] << 24) + (bytes[0] << 16);
  return !(taps == 3 && *address == 3 && weights[argc] == 2 && sample / 2147483648.0 == -0.5);
}
