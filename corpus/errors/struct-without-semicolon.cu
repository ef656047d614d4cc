struct Pair {
  int a, b;
}

int main() {
  Pair p = {1, 2};
  return p.a;
}
