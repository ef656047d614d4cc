// The callback's data is deleted as soon as the callback is queued.
#include <cstdio>
void show(void *data) { printf("%d\n", *(int *)data); } //! host-fault
int main() {
    int *label = new int(3);
    cudaLaunchHostFunc(0, show, label);
    delete label;
    cudaDeviceSynchronize();
}
