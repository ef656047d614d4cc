// The smaller additions of C++20.
#include <cstdio>
#include <memory>
#include <set>
#include <vector>

consteval int square(int n) { return n * n; }
consteval int fourth(int n) { return square(square(n)); }
constinit int calls = square(2);
enum class Colour { red, green };
struct Launch { int blocks = 1, threads = 32; float scale; };
struct Flags { unsigned ready : 1 = 1; unsigned count : 3 {5}; };
template <class A, class B> struct Pair { A a; B b; };
template <double Factor> double scaled(double x) { return x * Factor; }
template <class T> struct Traits { using type = T; };
template <class T> T::type zero() { using U = T::type; return static_cast<T::type>(U()); }
[[nodiscard("it is the only result")]] int pure() { return 1; }
#define LOG(format, ...) printf(format __VA_OPT__(, ) __VA_ARGS__)

const char *name(Colour colour) {
    switch (colour) {
        using enum Colour;
    [[likely]] case red: return "red";
    case green: return "green";
    }
    return "";
}
struct Palette {
    using enum Colour;
    int n = 3;
    auto getter() { return [=, this] { return n; }; }
};
int width(char) { return 1; }
int width(char8_t) { return 8; }

int main() {
    static constinit int local = 7;
    LOG("%d %d %d\n", fourth(2), calls++, local);
    Launch launch{.blocks = 2, .threads = 64, .scale = 0.5f};
    LOG("%d %d %g %d\n", launch.blocks, launch.threads, launch.scale, Flags{}.count);
    for (int index = 0; int value : {5, 6}) LOG("%d:%d ", index++, value);
    for (std::vector<int> values{1, 2}; auto &value : values) LOG("%d ", value);
    if (calls > 0) [[likely]] { LOG("likely\n"); } else [[unlikely]] LOG("unlikely\n");
    LOG("%s %s %d\n", name(Colour::red), name(Palette::green), Palette().getter()());
    Launch direct(2.9, 16);
    std::vector<Launch> launches;
    launches.emplace_back(3, 4, 1.5f);
    int numbers[](1, 2, 3);
    LOG("%d %g %d %d %d\n", direct.blocks, direct.scale, launches[0].threads, std::make_unique<Launch>(9)->blocks, numbers[2]);
    Pair pair{1, 2.5};
    LOG("%d %g %g %d\n", pair.a, pair.b, scaled<1.5>(2), zero<Traits<int>>());
    const char8_t *text = u8"é";
    LOG("%d %d %d\n", width('a'), width(u8'a'), text[0]);
    auto descending = [](int a, int b) { return a > b; };
    std::set<int, decltype(descending)> sorted{1, 3, 2};
    auto [a, b] = pair;
    LOG("%d %g %d\n", *sorted.begin(), [a, &b] { return a + b; }(), pure());
}
