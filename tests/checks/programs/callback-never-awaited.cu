//! says only queues `report`
#include <cstdio>
void report(void *) { puts("done"); }
int main() {
    cudaLaunchHostFunc(0, report, nullptr); //! lost-output
}
