// Addresses at the end of a row, flat walks, a struct that ends in a longer array, and arithmetic that wraps on purpose.
#include <algorithm>
#include <cstdio>
#include <cstdlib>

struct Packet { int length; int data[1]; };

int hashOf(const char *text) {
  int hash = 7;
  while (*text) hash = hash * 31 + *text++;
  return hash;
}

int main() {
  int rows[3][4] = {}, buckets[16] = {}, next = 0;
  std::fill(&rows[1][0], &rows[1][4], 2);
  for (int i = 0; i < 12; i++) *(rows[0] + i) += i, (&rows[0][0])[i]++, ((int *)rows)[i]++, ((int *)&rows[0])[i]--;
  rows[next][next + 3] = 0;
  rows[2][next++] = 5;
  Packet *packet = (Packet *)calloc(1, sizeof(Packet) + 3 * sizeof(int));
  for (int i = 0; i < 4; i++) packet->data[i] = i;
  buckets[hashOf("a long enough text to wrap") & 15]++;
  unsigned wide = 3000000000u;
  long long product = (long long)rows[2][3] * 2000000000 + wide * 2;
  printf("%d %lld\n", rows[2][0] + packet->data[3], product);
}
