// `<=>`, defaulted comparisons, and the operators that are rewritten to use them.
#include <algorithm>
#include <cmath>
#include <compare>
#include <cstdio>
#include <map>
#include <string>
#include <type_traits>
#include <vector>

struct Point {
    int x, y;
    auto operator<=>(const Point &) const = default;
};
struct Sample : Point {
    float weights[2];
    auto operator<=>(const Sample &) const = default;
};
struct Person {
    std::string name;
    std::vector<Point> route;
    friend auto operator<=>(const Person &, const Person &) = default;
    friend bool operator==(const Person &, const Person &) = default;
};
struct Old {
    int n;
    bool operator==(const Old &o) const { return n == o.n; }
    bool operator<(const Old &o) const { return n < o.n; }
};
struct Holder {
    Old old;
    std::weak_ordering operator<=>(const Holder &) const = default;
    bool operator!=(const Holder &) const = default;
};
struct Metres {
    int n;
    std::strong_ordering operator<=>(int other) const { printf("[<=>]"); return n <=> other; }
    bool operator==(int other) const { printf("[==]"); return n == other; }
    bool operator>=(int other) const { printf("[>=]"); return n >= other; }
};
template <class T> struct Wrapped {
    T value;
    friend bool operator==(Wrapped, Wrapped) = default;
};
struct Version {
    int major, minor;
    std::strong_ordering operator<=>(const Version &other) const {
        if (auto order = major <=> other.major; order != 0) return order;
        return minor < other.minor ? std::strong_ordering::less : minor <=> other.minor;
    }
    bool operator==(const Version &) const = default;
};
enum class Size { small, large };

const char *spell(std::partial_ordering order) {
    if (order == std::partial_ordering::unordered) return "unordered";
    return order < 0 ? "less" : 0 < order ? "greater" : "equal";
}

template <class T> void all(const T &a, const T &b) {
    printf("%d%d%d%d%d%d %s\n", a == b, a != b, a < b, a <= b, a > b, a >= b, spell(a <=> b));
}

int main() {
    int cells[2];
    printf("%s %s %s\n", spell(1 <=> 2L), spell(2.5 <=> 1), spell(NAN <=> 1.f));
    printf("%s %s %d\n", spell(Size::large <=> Size::small), spell(cells + 0 <=> cells + 1), std::is_lteq(1 <=> 1));
    all(Point{1, 2}, Point{1, 3});
    all(Sample{{1, 2}, {1, 5}}, Sample{{1, 2}, {1, 4}});
    all(Sample{{1, 2}, {NAN, 5}}, Sample{{1, 2}, {1, 4}});
    all(Person{"ada", {{1, 2}}}, Person{"ada", {{1, 2}}});
    all(Person{"ada", {{1, 2}}}, Person{"ada", {{0, 9}}});
    all(Holder{{1}}, Holder{{2}});
    all(Version{1, 2}, Version{1, 1});
    all(std::string("a"), std::string("b"));
    static_assert(Point{1, 2} < Point{2, 0} && Point{} == Point{0, 0});
    static_assert(std::is_same_v<decltype(Sample{} <=> Sample{}), std::partial_ordering>);
    static_assert(std::is_same_v<decltype(Person{} <=> Person{}), std::strong_ordering>);
    Metres m{3};
    printf("%d\n", 2 < m);
    printf("%d\n", 3 != m);
    printf("%d\n", m >= 4);
    printf("%d\n", 4 >= m);
    printf("%s\n", spell(4 <=> m));
    printf("%d %d\n", Wrapped<int>{1} != Wrapped<int>{2}, Old{1} != Old{1});
    std::vector<Point> points{{2, 1}, {1, 5}, {1, 2}};
    std::sort(points.begin(), points.end());
    std::map<Point, int> seen;
    for (auto point : points) seen[point] = point.y;
    for (auto [point, y] : seen) printf("%d,%d ", point.x, y);
    printf("%d\n", (int)std::count(points.begin(), points.end(), Point{1, 5}));
}
