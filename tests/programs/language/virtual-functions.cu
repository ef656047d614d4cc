#include <cstdio>

struct Animal {
  Animal() { printf("born %s, ", name()); }
  virtual ~Animal() { printf("gone %s\n", name()); }
  virtual const char *name() const { return "animal"; }
  virtual Animal *clone() const = 0;
  virtual int legs(int extra = 1) const { return extra; }
  int describe() const { return sound() + legs(0); }
private:
  virtual int sound() const { return 100; }
};
struct Swimmer {
  int depth = 7;
  virtual int dive() { return depth; }
  virtual Swimmer *self() { return this; }
  virtual ~Swimmer() { printf("dry, "); }
};
struct Duck : Animal, Swimmer {
  int bonus = 30;
  const char *name() const override { return "duck"; }
  Duck *clone() const override { return new Duck(*this); }
  Duck *self() override { return this; }
  int legs(int extra = 5) const final { return 2 + Animal::legs(extra); }
  int dive() override { return depth + bonus; }
  int sound() const override { return 200; }
  ~Duck() { printf("quiet, "); }
};

int main() {
  Duck duck;
  const Animal &animal = duck;
  printf("%s %d %d %d %s\n", animal.name(), animal.legs(), duck.legs(), animal.describe(), animal.Animal::name());
  Swimmer *swimmer = duck.clone();
  printf("%d %d %d\n", swimmer->dive(), swimmer->self()->depth, Swimmer(*swimmer).dive());
  delete swimmer;
}
