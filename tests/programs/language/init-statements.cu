// The statement before a condition may run over several lines.
#include <cstdio>

int sum(int a, int b) { return a + b; }

int main() {
    if (int x = sum(1,
                    2);
        x > 2)
        printf("if %d\n", x);
    switch (int y[] = {4, 5};
            y[1]) {
    case 5:
        printf("switch %d\n", y[0]);
    }
    if (auto f = [] {
            return 6;
        };
        f() == 6)
        printf("lambda\n");
}
