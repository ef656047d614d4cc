#include <algorithm>
#include <cstdio>
#include <random>

template <class Engine, class Distribution> void draw(Engine &engine, Distribution distribution) {
  for (int i = 0; i < 3; i++) printf(" %.7g", (double)distribution(engine));
}

template <class Engine> void exercise(Engine engine) {
  engine.discard(700);
  printf("%lu", engine());
  draw(engine, std::uniform_int_distribution<int>(-5, 100));
  draw(engine, std::uniform_int_distribution<long>(0, 1L << 40));
  draw(engine, std::uniform_real_distribution<float>(-1, 1));
  draw(engine, std::uniform_real_distribution<>());
  draw(engine, std::normal_distribution<float>(2, 3));
  draw(engine, std::normal_distribution<>());
  puts("");
  draw(engine, std::bernoulli_distribution(0.4));
  draw(engine, std::exponential_distribution<>(2));
  draw(engine, std::lognormal_distribution<>());
  draw(engine, std::gamma_distribution<>(0.5, 2));
  draw(engine, std::geometric_distribution<>(0.2));
  draw(engine, std::poisson_distribution<>(4));
  draw(engine, std::binomial_distribution<>(10, 0.7));
  draw(engine, std::discrete_distribution<>({1, 2, 7}));
  for (int size : {7, 8}) {
    std::vector<int> order(size);
    std::iota(order.begin(), order.end(), 0);
    std::shuffle(order.begin(), order.end(), engine);
    printf(" ");
    for (int n : order) printf("%d", n);
  }
  puts("");
}

int main() {
  std::seed_seq seeds{1, 2, 3};
  exercise(std::mt19937(42));
  exercise(std::mt19937(seeds));
  exercise(std::mt19937_64());
  exercise(std::default_random_engine(7));
}
