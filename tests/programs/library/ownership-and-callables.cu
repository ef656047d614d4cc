#include <chrono>
#include <cstdio>
#include <functional>
#include <memory>
#include <optional>
#include <thread>
#include <tuple>
#include <vector>

struct Shape : std::enable_shared_from_this<Shape> {
  virtual ~Shape() { puts("gone"); }
};
struct Square : Shape {
  int side;
  explicit Square(int n) : side(n) {}
};

static int subtract(int a, int b) { return a - b; }

int main() {
  std::vector<std::unique_ptr<Shape>> shapes;
  for (int i = 0; i < 2; i++) shapes.push_back(std::make_unique<Square>(i));
  shapes.erase(shapes.begin());
  auto zeros = std::make_unique<int[]>(4);
  auto release = [](int *p) { printf("release %d\n", *p), delete p; };
  std::unique_ptr<int, decltype(release)> custom(new int(5), release);
  printf("%d %zu %d\n", zeros[3], sizeof zeros, shapes[0] != nullptr);

  std::weak_ptr<Shape> watcher;
  {
    std::shared_ptr<Shape> shape = std::make_shared<Square>(3);
    watcher = shape->shared_from_this();
    auto square = std::dynamic_pointer_cast<Square>(watcher.lock());
    printf("%d %ld\n", square->side, shape.use_count());
  }
  printf("%d\n", watcher.expired());

  std::function<int(int)> factorial = [&](int n) { return n ? n * factorial(n - 1) : 1; };
  std::function<int(int, int)> difference = subtract, none;
  auto from_ten = std::bind(difference, 10, std::placeholders::_1);
  printf("%d %d %d\n", factorial(5), from_ten(3), (bool)none);

  auto record = std::make_tuple(1, 2.5, 'c');
  auto [whole, real, letter] = record;
  std::tie(whole, std::ignore) = std::make_pair(9, 0);
  printf("%d %g %c %d %d\n", whole, real, letter, record < std::make_tuple(1, 3.0, 'a'),
         std::apply(subtract, std::tuple(5, 1)));
  std::optional<int> maybe;
  printf("%d ", maybe.value_or(-1));
  maybe = 4;
  printf("%d %d\n", *maybe, maybe == std::nullopt);

  using namespace std::chrono;
  auto start = steady_clock::now();
  std::this_thread::sleep_for(15ms);
  duration<double, std::milli> elapsed = steady_clock::now() - start;
  printf("%d %ld %ld %g\n", elapsed >= 15ms, duration_cast<seconds>(2500ms).count(), (1min + 2 * 5s).count(),
         duration<double>(250us).count());
}
