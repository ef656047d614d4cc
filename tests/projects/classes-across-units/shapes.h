#pragma once
#include <functional>
#include <map>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

struct Shape {
  virtual ~Shape();
  virtual double area() const = 0;
  virtual std::string name() const;
  static int made;
  static constexpr int sides = 4;
  inline static std::string unit = "cm";
};
struct Square : Shape {
  explicit Square(double side);
  double area() const override;
  double side;
};
struct BadShape : std::runtime_error { using std::runtime_error::runtime_error; };
std::unique_ptr<Shape> makeShape(const std::string &kind);
void each(const std::vector<int> &values, std::function<void(int)> visit);

class Hidden {
public:
  Hidden();
  ~Hidden();
  int get() const;
private:
  struct Inside;
  std::unique_ptr<Inside> inside;
};

template <class T> T sum(const T *values, int n);
template <class T> struct Stack {
  void push(T value);
  T top() const;
  std::vector<T> items;
  static int count;
};
extern template struct Stack<int>;
template <class T> const char *describe(T);
template <> const char *describe(char);
template <class T> int &counter() { static int n; return n; }

namespace config { extern std::map<std::string, int> table; extern const float weights[]; }
int announce(const char *what);
inline int once = announce("inline variable");
typedef struct { int x; } Plain;
enum class Mode { fast, slow };
int pick(Plain plain, Mode mode);
inline int square(int x) { return x * x; }
int (*squareFromOtherUnit())(int);
